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

-- The private questions about letters that have been answered, so that a second press posts no second card.
CREATE TABLE bee_questions (
    message_id INTEGER PRIMARY KEY,
    updated_at REAL NOT NULL
);

-- A play belongs to seven letters, whichever is the center, so bee_plays.letters is sorted.
-- Schema 1 had a row for each center, hints as a count and one credit for all pangrams. Such rows survive in schema 2.
CREATE TEMP TABLE old_plays AS
SELECT rowid AS position, scope, user_id, name, play, updated_at, json_extract(play, '$.peeked') AS peeked,
       json_extract(play, '$.hints_to_pangram') AS hints,
       (SELECT group_concat(letter, '') FROM (
           SELECT substr(letters, value, 1) AS letter FROM json_each('[1, 2, 3, 4, 5, 6, 7]') ORDER BY letter
       )) AS letters
FROM bee_plays;

-- A row for each word of each list. `list` is the list's key in the JSON, and `detail` a word's hints or credit.
CREATE TEMP TABLE old_words AS
SELECT *, NOT EXISTS (
    SELECT 1 FROM json_each('[1, 2, 3, 4, 5, 6, 7]') AS place WHERE NOT instr(word, substr(letters, place.value, 1))
) AS is_pangram
FROM (
    SELECT scope, letters, user_id, peeked, hints, lists.key AS list, entry.value AS detail,
           iif(lists.type = 'array', entry.value, entry.key) AS word,
           row_number() OVER (ORDER BY position, entry.id) AS position
    FROM old_plays, json_each(play) AS lists, json_each(lists.value) AS entry
    WHERE lists.type IN ('array', 'object')
);
CREATE INDEX temp.old_words_by_play ON old_words (scope, letters, user_id);

INSERT INTO old_words (scope, letters, user_id, list, word, detail, position)
SELECT scope, letters, user_id, 'credits', word, json_array(json(iif(peeked, 'true', 'false')), hints), position
FROM old_words WHERE list = 'found' AND is_pangram AND hints IS NOT NULL;

DELETE FROM old_words
WHERE list = 'rejected' AND (scope, letters, user_id, word) IN (
    SELECT scope, letters, user_id, word FROM old_words WHERE list = 'found'
);

-- A count of hints becomes their names. The ladder of a word that is no pangram starts with three hints at once.
CREATE TEMP TABLE old_rungs AS
SELECT scope, letters, user_id, word, rung.value AS rung, rung.key AS step, max(position) AS position
FROM old_words, json_each('["length", "first", "repeats", "clue", "opening", "ending"]') AS rung
WHERE list = 'rungs' AND (
    iif(typeof(detail) = 'integer', rung.key < detail, instr(detail, rung.value))
    OR (NOT is_pangram AND rung.value IN ('clue', 'length', 'first'))
)
GROUP BY scope, letters, user_id, word, rung
ORDER BY step;

DELETE FROM old_words WHERE list = 'rungs';
INSERT INTO old_words (scope, letters, user_id, list, word, detail, position)
SELECT scope, letters, user_id, 'rungs', word, json_group_array(rung), max(position)
FROM old_rungs GROUP BY scope, letters, user_id, word;

DELETE FROM bee_plays;
INSERT INTO bee_plays
SELECT scope, letters, user_id, name, (
    SELECT json_object(
        'found', json_group_array(word) FILTER (WHERE list = 'found'),
        'unsure', json_group_array(word) FILTER (WHERE list = 'unsure'),
        'rejected', json_group_array(word) FILTER (WHERE list = 'rejected'),
        'revealed', json_group_array(word) FILTER (WHERE list = 'revealed'),
        'rungs', json_group_object(word, json(detail)) FILTER (WHERE list = 'rungs'),
        'credits', json_group_object(word, json(detail)) FILTER (WHERE list = 'credits'),
        'peeked', json(iif(merged.peeked, 'true', 'false')),
        'entered', json_array()
    )
    FROM (
        SELECT list, word, detail, min(position) AS first FROM old_words
        WHERE (scope, letters, user_id) = (merged.scope, merged.letters, merged.user_id)
        GROUP BY list, word ORDER BY first
    )
), updated_at
FROM (
    SELECT scope, letters, user_id, name, max(peeked) AS peeked, max(updated_at) AS updated_at, min(position) AS first
    FROM old_plays GROUP BY scope, letters, user_id
) AS merged
ORDER BY first;

-- Schema 1 had no tally, so its credits start one. Only a guild keeps a tally, and not of those who opted out.
DELETE FROM old_plays
WHERE hints IS NULL OR scope = user_id OR (scope, user_id) IN (SELECT guild_id, user_id FROM opt_outs);
INSERT OR IGNORE INTO guilds (id) SELECT scope FROM old_plays;
INSERT OR IGNORE INTO players (guild_id, user_id, name) SELECT scope, user_id, name FROM old_plays;
-- A Bee's day starts at 08:00 UTC in winter, and 719163 is the ordinal of 1 January 1970.
INSERT OR IGNORE INTO bee_finds
SELECT id, letters, CAST((updated_at - 8 * 3600) / 86400 AS INTEGER) + 719163, hints, peeked
FROM (
    SELECT *, row_number() OVER (PARTITION BY scope, letters, user_id ORDER BY peeked, hints) AS place FROM old_plays
) AS credited
JOIN players ON (guild_id, players.user_id) = (scope, credited.user_id)
WHERE place = 1;

DROP TABLE old_plays;
DROP TABLE old_words;
DROP TABLE old_rungs;
