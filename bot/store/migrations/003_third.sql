-- ===== The official app, corrections and names =====

-- What has been learned about an app recap's day. The day itself is worked out again whenever more is.
ALTER TABLE recaps ADD COLUMN card_day INTEGER;
ALTER TABLE recaps ADD COLUMN answered_day INTEGER;
ALTER TABLE recaps ADD COLUMN lead REAL;  -- In votes, over the next likeliest day. NULL until they are counted.
ALTER TABLE recaps ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX recaps_by_day ON recaps (guild_id, day);

ALTER TABLE app_games ADD COLUMN is_numbered INTEGER NOT NULL DEFAULT 0;  -- Its day is from the card, not the clock.
ALTER TABLE app_games ADD COLUMN progress TEXT NOT NULL DEFAULT 'unknown';
ALTER TABLE app_games ADD COLUMN has_others INTEGER NOT NULL DEFAULT 0;  -- The card has players who are not identified.
CREATE INDEX app_games_by_message ON app_games (message_id);
CREATE INDEX app_games_by_day ON app_games (day);

-- For a press of Replace: the message whose share took over. The removal ends if that share is deleted.
ALTER TABLE removals ADD COLUMN replaced_by INTEGER;
UPDATE removals SET replaced_by = (
    SELECT shares.message_id FROM players JOIN shares USING (guild_id)
    WHERE players.id = removals.player_id AND owner_id = players.id AND stands
      AND (shares.game, shares.day) = (removals.game, removals.day) AND shares.message_id BETWEEN 1 AND removal_id
);

-- A new player may have the same name as a hidden one, so that new results never join those that someone deleted.
DROP INDEX players_by_name;
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL AND hidden_at IS NULL;

-- ===== Rules, titles and the daily post =====

-- Rules are a JSON array of the fields of league.rules.Rules. Any that are left off have their defaults.
ALTER TABLE guilds ADD COLUMN rules TEXT NOT NULL DEFAULT '["average"]';
ALTER TABLE guilds ADD COLUMN late_days INTEGER NOT NULL DEFAULT 1;
ALTER TABLE guilds ADD COLUMN titled_until INTEGER NOT NULL DEFAULT 0;  -- Periods that end before it have their titles,
ALTER TABLE guilds ADD COLUMN titled_under TEXT NOT NULL DEFAULT '';  -- which were worked out from these settings.
ALTER TABLE guilds ADD COLUMN results_stamp INTEGER NOT NULL DEFAULT 0;  -- It changes with any result, for the caches.

ALTER TABLE posts DROP COLUMN crowns_unstored;
UPDATE posts SET topic = substr(topic, 1, instr(topic, ':') - 1);

-- Every finished period's titles, whether or not a post announced them.
CREATE TABLE new_titles (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    period TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    last_day INTEGER NOT NULL,
    game TEXT NOT NULL,  -- Empty for the cup.
    rules TEXT NOT NULL,
    figure TEXT NOT NULL DEFAULT '',
    runners_up TEXT NOT NULL DEFAULT '[]',  -- A JSON array of players' ids.
    lead TEXT NOT NULL DEFAULT '',
    post_day INTEGER,  -- The post that announces it.
    erased INTEGER NOT NULL,  -- A value of league.titles.Erased.
    UNIQUE (guild_id, last_day, first_day, game)
);
-- Schema 2's titles were won by the margin. They needed no second player with a place, as if a rival had been erased.
INSERT INTO new_titles (id, guild_id, period, first_day, last_day, game, rules, post_day, erased)
SELECT id, guild_id, period, first_day,
       iif(period = 'week', first_day + 6, julianday(first_day + 1721424.5, '+1 ' || period) - 1721425.5),
       game, '["margin"]', post_day,
       iif(id IN (SELECT title_id FROM title_holders JOIN players ON players.id = player_id WHERE hidden_at IS NULL), 1, 2)
FROM titles;
DROP TABLE titles;
ALTER TABLE new_titles RENAME TO titles;

-- The days whose titles must be worked out again. Triggers add them in the transaction that changes a result, so a
-- crash cannot leave a title out of date.
CREATE TABLE changed_days (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;

CREATE TRIGGER result_added AFTER INSERT ON shares BEGIN
    INSERT INTO changed_days VALUES (new.guild_id, new.day) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER result_changed AFTER UPDATE OF day, owner_id, stands, score, solved, rank ON shares BEGIN
    INSERT INTO changed_days VALUES (old.guild_id, old.day), (new.guild_id, new.day) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER day_changed BEFORE INSERT ON changed_days BEGIN
    UPDATE guilds SET results_stamp = random() WHERE id = new.guild_id;
END;
-- It selects from guilds, because shares are also deleted along with their guild.
CREATE TRIGGER result_deleted AFTER DELETE ON shares BEGIN
    INSERT INTO changed_days SELECT id, old.day FROM guilds WHERE id = old.guild_id ON CONFLICT DO NOTHING;
END;

-- ===== Imports =====

-- A game that an admin is teaching, or a file that waits for them to press Import. It is kept for a day.
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,  -- The id of the command or press that began it, which also tells when.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    draft TEXT NOT NULL  -- JSON.
);

-- An import, or the undoing of one, for as long as it runs. A row that is there at a start was cut off.
CREATE TABLE import_jobs (
    import_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    is_undo INTEGER NOT NULL
);

-- ===== Games =====

-- The message that set a game's numbering, whose day depends on the server's time zone. 0 for an admin or a file.
ALTER TABLE games ADD COLUMN numbered_by INTEGER NOT NULL DEFAULT 0;
-- Schema 2 did not keep it. Where a game's first share was dated by UTC and still sets its numbering, it is that one.
UPDATE games SET numbered_by = coalesce((
    SELECT message_id FROM shares
    WHERE id = (SELECT min(id) FROM shares WHERE guild_id = games.guild_id AND game = games.game)
      AND day = tie_day AND day = (message_id >> 22) / 86400000 + 735599  -- Discord's ids count from 2015-01-01.
), 0);

-- ===== Wordle reviews =====

-- A review stored before this schema may be of the next day's puzzle. If that puzzle may still be live, the review is
-- closed to friends until its player runs it again, unless they pasted its grid.
ALTER TABLE reviews RENAME COLUMN needs_grid TO in_doubt;
UPDATE reviews SET in_doubt = 1 WHERE day + 3 >= (SELECT max(day) FROM shares WHERE game = 'wordle');
UPDATE reviews SET in_doubt = 0 WHERE in_doubt AND EXISTS (
    SELECT 1 FROM players JOIN shares ON (shares.guild_id, owner_id) = (players.guild_id, players.id)
    WHERE (players.id, game, shares.day, shares.grid) = (reviews.player_id, 'wordle', reviews.day, reviews.grid)
    AND source != 'recap'
);

-- ===== The Spelling Bee =====

-- Who gave the day's letters: 0 if they came from the game's own link, and NULL if it is not known.
ALTER TABLE bee_letters ADD COLUMN user_id INTEGER;

-- The counts read from a hints page. Letters are sorted.
CREATE TABLE bee_pages (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    page TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters)
);

-- A play belongs to seven letters, whichever is the center, so bee_plays.letters is now sorted.
-- Schema 1 had a row for each center, and one credit for all pangrams. Such rows survive in schema 2.
CREATE TEMP TABLE old_plays AS
SELECT rowid AS position, scope, user_id, name, play, updated_at, json_extract(play, '$.peeked') AS peeked,
       json_extract(play, '$.hints_to_pangram') AS hints,
       (SELECT group_concat(letter, '') FROM (
           SELECT substr(letters, value, 1) AS letter FROM json_each('[1, 2, 3, 4, 5, 6, 7]') ORDER BY letter
       )) AS letters
FROM bee_plays;

-- A row for each word of each of a play's lists. `detail` is the word's hints (a count or their names), or its credit.
CREATE TEMP TABLE old_words AS
SELECT scope, letters, user_id, peeked, hints, list.key AS list, entry.value AS detail,
       iif(list.type = 'array', entry.value, entry.key) AS word
FROM old_plays, json_each(play) AS list, json_each(list.value) AS entry
WHERE list.type IN ('array', 'object') ORDER BY position, entry.id;
CREATE INDEX temp.old_words_by_play ON old_words (scope, letters, user_id);

-- A pangram is a word that trims away all seven letters.
INSERT INTO old_words (scope, letters, user_id, list, word, detail)
SELECT scope, letters, user_id, 'credits', word, json_array(json(iif(peeked, 'true', 'false')), hints)
FROM old_words WHERE list = 'found' AND trim(letters, word) = '' AND hints IS NOT NULL;

-- The four lists of words become statuses. Of a word's several, min() prefers 'found' and then 'rejected'.
DELETE FROM bee_plays;
INSERT INTO bee_plays
SELECT scope, letters, user_id, name, (
    SELECT json_object(
        'words', json_group_object(word, status) FILTER (WHERE part = 'words'),
        'hints', json_group_object(word, seen) FILTER (WHERE part = 'rungs'),
        'credits', json_group_object(word, json(credit)) FILTER (WHERE part = 'credits'),
        'peeked', json(iif(merged.peeked, 'true', 'false'))
    )
    FROM (
        SELECT iif(list IN ('rungs', 'credits'), list, 'words') AS part, word, min(list) AS status, min(detail) AS credit,
               max(iif(detail LIKE '[%', json_array_length(detail), detail)) AS seen
        FROM old_words WHERE (scope, letters, user_id) = (merged.scope, merged.letters, merged.user_id)
        GROUP BY part, word ORDER BY min(rowid)
    )
), updated_at
FROM (
    SELECT scope, letters, user_id, name, max(peeked) AS peeked, max(updated_at) AS updated_at
    FROM old_plays GROUP BY scope, letters, user_id ORDER BY min(position)
) AS merged;

-- Schema 1 had no tally, so each play's best credit starts one. Only a guild keeps it, and not of those who opted out.
DELETE FROM old_plays
WHERE hints IS NULL OR scope = user_id OR (scope, user_id) IN (SELECT guild_id, user_id FROM opt_outs);
INSERT OR IGNORE INTO guilds (id) SELECT scope FROM old_plays;
INSERT OR IGNORE INTO players (guild_id, user_id, name) SELECT scope, user_id, name FROM old_plays;
-- A Bee's day starts at 08:00 UTC in winter, and 719163 is the ordinal of 1 January 1970.
INSERT OR IGNORE INTO bee_finds
SELECT id, letters, CAST((min(updated_at) OVER (PARTITION BY id, letters) - 8 * 3600) / 86400 AS INTEGER) + 719163,
       hints, peeked
FROM old_plays JOIN players USING (user_id) WHERE guild_id = scope ORDER BY peeked, hints;

DROP TABLE old_plays;
DROP TABLE old_words;

-- ===== Hosting =====

-- Whether the bot was in the guild when it last looked for new ones to tell its owner of.
ALTER TABLE guilds ADD COLUMN was_in INTEGER NOT NULL DEFAULT 0;
UPDATE guilds SET was_in = left_at IS NULL;
