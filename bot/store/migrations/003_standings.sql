-- ===== Rules, titles and the daily post =====

-- Rules are a JSON array of the fields of league.rules.Rules. Any that are left off have their defaults.
ALTER TABLE guilds ADD COLUMN rules TEXT NOT NULL DEFAULT '["average"]';
ALTER TABLE guilds ADD COLUMN late_days INTEGER NOT NULL DEFAULT 1;
ALTER TABLE guilds ADD COLUMN titled_until INTEGER NOT NULL DEFAULT 0;  -- Periods that end before it have their titles,
ALTER TABLE guilds ADD COLUMN titled_under TEXT NOT NULL DEFAULT '';  -- which were worked out from these settings.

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
-- It selects from guilds, because shares are also deleted along with their guild.
CREATE TRIGGER result_deleted AFTER DELETE ON shares BEGIN
    INSERT INTO changed_days SELECT id, old.day FROM guilds WHERE id = old.guild_id ON CONFLICT DO NOTHING;
END;
