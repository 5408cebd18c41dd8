-- Written by release 1.0.0's own process, with sample players on the loopback Discord. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE bee_letters (
    scope INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL
);
INSERT INTO "bee_letters" VALUES(1000000000000000002,739975,'idefhmu');
CREATE TABLE bee_plays (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    play TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters, user_id)
);
INSERT INTO "bee_plays" VALUES(1000000000000000002,'idefhmu',1000000000000000101,'ada','{"found": [], "rejected": [], "revealed": ["humidified"], "rungs": {"humidified": 4}, "hints_to_pangram": null, "peeked": true}',1.79818689805728197097e+09);
INSERT INTO "bee_plays" VALUES(1000000000000000002,'idefhmu',1000000000000000102,'bo','{"found": ["humidified", "humid", "died"], "rejected": [], "revealed": [], "rungs": {}, "hints_to_pangram": 0, "peeked": false}',1.79818689805131793017e+09);
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    read_up_to INTEGER NOT NULL
);
INSERT INTO "channels" VALUES(1000000000000000003,1000000000000000002,1585935531378737174);
CREATE TABLE feed_misses (
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (game, day)
) WITHOUT ROWID;
CREATE TABLE guilds (
    id INTEGER PRIMARY KEY,
    left_at REAL,
    post_channel_id INTEGER,
    post_time TEXT,
    zone TEXT,
    next_post_at REAL,  -- NULL while the daily post is off.
    post_problem TEXT NOT NULL DEFAULT '',
    record_channel_id INTEGER,  -- NULL records everywhere.
    reactions INTEGER NOT NULL DEFAULT 1,
    games_off TEXT NOT NULL DEFAULT ''
);
INSERT INTO "guilds" VALUES(1000000000000000002,NULL,1000000000000000003,'23:59','UTC',1798243140.0,'',NULL,1,'');
CREATE TABLE learned (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Rises with every change, so a running bot can tell when to reload.
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (game, day)
);
CREATE TABLE names (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(1,'ada');
INSERT INTO "names" VALUES(3,'admin');
INSERT INTO "names" VALUES(2,'bo');
CREATE TABLE opt_outs (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name_digest TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, name_digest)
) WITHOUT ROWID;
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Posted menus carry these ids, so none is used twice.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    claimed_by INTEGER REFERENCES players ON DELETE CASCADE,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "players" VALUES(1,1000000000000000002,1000000000000000101,'ada',NULL);
INSERT INTO "players" VALUES(2,1000000000000000002,1000000000000000102,'bo',NULL);
INSERT INTO "players" VALUES(3,1000000000000000002,1000000000000000103,'admin',NULL);
INSERT INTO "players" VALUES(4,1000000000000000002,NULL,'Mum',2);
CREATE TABLE posts (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    message_id INTEGER,
    due_at REAL,  -- When to try next; NULL when there is nothing to do.
    attempts INTEGER NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 0,  -- Results changed after the last attempt began.
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE TABLE recaps (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
);
CREATE TABLE removals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, day, message_id)
) WITHOUT ROWID;
CREATE TABLE reviews (
    share_id INTEGER PRIMARY KEY REFERENCES shares ON DELETE CASCADE,
    grid TEXT NOT NULL,
    review TEXT NOT NULL  -- JSON.
);
INSERT INTO "reviews" VALUES(1,'bbbbb/bybyg/ggggg','{"answer": "shout", "solved": true, "hard": false, "steps": [{"word": "crane", "colours": "bbbbb", "before": 3302, "after": 379, "best": null, "inaccuracy": 0.0, "luck": -0.3653882274754068, "proven": true, "risky": false}, {"word": "moist", "colours": "bybyg", "before": 379, "after": 4, "best": "sloth", "inaccuracy": 0.07197763801537382, "luck": -0.09294199860237606, "proven": true, "risky": false}, {"word": "shout", "colours": "ggggg", "before": 4, "after": 0, "best": "shout", "inaccuracy": 0.0, "luck": 1.0, "proven": true, "risky": false}], "par": 3.4696921359068433, "inaccuracy": 0.07197763801537382, "luck": 0.5416697739222172, "remaining": 0.0, "proven": true}');
CREATE TABLE shares (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,  -- Whom it arrived under.
    owner_id INTEGER NOT NULL,  -- Whom it counts for: the same player, or whoever claimed the name.
    message_id INTEGER NOT NULL,  -- 0 from a file.
    source TEXT NOT NULL,
    precedence INTEGER NOT NULL,
    stands INTEGER NOT NULL DEFAULT 1,
    score INTEGER,
    solved INTEGER NOT NULL,
    hard INTEGER NOT NULL,
    grid TEXT NOT NULL,
    rank TEXT NOT NULL,
    UNIQUE (player_id, game, day, message_id)
);
INSERT INTO "shares" VALUES(1,1000000000000000002,'wordle',739975,1,1,1585935531378737173,'paste',2,1,3,1,0,'bbbbb/bybyg/ggggg','');
INSERT INTO "shares" VALUES(2,1000000000000000002,'wordle',739975,2,2,1585935531378737174,'paste',2,1,1,1,0,'ggggg','');
INSERT INTO "shares" VALUES(3,1000000000000000002,'wordle',739647,4,2,0,'whatsapp',2,1,2,1,0,'yggbg/ggggg','');
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL;
CREATE INDEX players_by_claimer ON players (claimed_by);
CREATE INDEX names_by_name ON names (name);
CREATE INDEX shares_for_boards ON shares (guild_id, game, day, owner_id, stands, score, solved, rank);
CREATE INDEX shares_by_message ON shares (message_id) WHERE message_id != 0;
CREATE INDEX recaps_by_channel ON recaps (channel_id, message_id);
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',4);
COMMIT;
PRAGMA user_version = 1;
PRAGMA application_id = 1751742053;
