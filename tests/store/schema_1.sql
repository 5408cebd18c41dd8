-- A database as the first release wrote it, with made-up rows in every table. Never change this file.
PRAGMA application_id = 1751742053;
PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE bee_letters (
    scope INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL
);
INSERT INTO "bee_letters" VALUES(1584472994611200010,739970,'idefhmu');
CREATE TABLE bee_plays (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    play TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters, user_id)
);
INSERT INTO "bee_plays" VALUES(1584472994611200010,'idefhmu',1584472994611200016,'Ada','{"found": ["humidified"], "rejected": ["humified"], "revealed": [], "rungs": {"humidified": 1}, "hints_to_pangram": 1, "peeked": false}',1797838200.2);
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    read_up_to INTEGER NOT NULL
);
INSERT INTO "channels" VALUES(1584472994611200014,1584472994611200010,1584472995450060803);
CREATE TABLE feed_misses (
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (game, day)
) WITHOUT ROWID;
INSERT INTO "feed_misses" VALUES('bee',737425,1800430200.0);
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
INSERT INTO "guilds" VALUES(1584472994611200010,NULL,1584472994611200014,'08:00','Europe/London',1797926400.0,'',NULL,1,'');
CREATE TABLE learned (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Rises with every change, so a running bot can tell when to reload.
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (game, day)
);
INSERT INTO "learned" VALUES(1,'wordle',738886,'','crane');
INSERT INTO "learned" VALUES(2,'bee',738886,'idefhmu','humidified humid');
CREATE TABLE names (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(2,'Ada');
INSERT INTO "names" VALUES(1,'Admin');
INSERT INTO "names" VALUES(4,'Bo');
CREATE TABLE opt_outs (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name_digest TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, name_digest)
) WITHOUT ROWID;
INSERT INTO "opt_outs" VALUES(1584472994611200010,1584472995450060806,'0b659605f69e45b54b361cc1c81734fde647a30ab0552751b70a3bb82f4680cb');
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Posted menus carry these ids, so none is used twice.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    claimed_by INTEGER REFERENCES players ON DELETE CASCADE,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "players" VALUES(1,1584472994611200010,1584472994611200015,'Admin',NULL);
INSERT INTO "players" VALUES(2,1584472994611200010,1584472994611200016,'Ada',NULL);
INSERT INTO "players" VALUES(3,1584472994611200010,NULL,'Bobo',4);
INSERT INTO "players" VALUES(4,1584472994611200010,1584472994611200017,'Bo',NULL);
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
INSERT INTO "posts" VALUES(1584472994611200010,739970,1584472994611200014,1797840000.0,1584480544358400000,NULL,0,0);
CREATE TABLE recaps (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
);
INSERT INTO "recaps" VALUES(1584472995450060800,1584472994611200010,1584472994611200014,5,739970);
CREATE TABLE removals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    message_id INTEGER NOT NULL,
    PRIMARY KEY (player_id, game, day, message_id)
) WITHOUT ROWID;
INSERT INTO "removals" VALUES(4,'wordle',739971,0);
INSERT INTO "removals" VALUES(4,'wordle',739971,1584472995450060803);
CREATE TABLE reviews (
    share_id INTEGER PRIMARY KEY REFERENCES shares ON DELETE CASCADE,
    grid TEXT NOT NULL,
    review TEXT NOT NULL  -- JSON.
);
INSERT INTO "reviews" VALUES(1,'bbbbb/bybyg/ggggg','{"answer": "shout", "solved": true, "hard": true, "steps": [{"word": "crane", "colours": "bbbbb", "before": 3302, "after": 379, "best": null, "inaccuracy": 0.0, "luck": -0.25546673542201104, "proven": false, "risky": false}, {"word": "moist", "colours": "bybyg", "before": 379, "after": 4, "best": "sloth", "inaccuracy": 0.10691823899371089, "luck": -0.0398322851153039, "proven": false, "risky": true}, {"word": "shout", "colours": "ggggg", "before": 4, "after": 0, "best": "shout", "inaccuracy": 0.0, "luck": 1.0, "proven": true, "risky": false}], "par": 3.597782740468974, "inaccuracy": 0.10691823899371089, "luck": 0.7047009794626851, "remaining": 0.0, "proven": false}');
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
INSERT INTO "shares" VALUES(1,1584472994611200010,'wordle',739970,2,2,1584472994611200020,'paste',2,1,3,1,1,'bbbbb/bybyg/ggggg','');
INSERT INTO "shares" VALUES(2,1584472994611200010,'wordle',739970,2,2,1584472995450060800,'recap',0,0,3,1,0,'','');
INSERT INTO "shares" VALUES(3,1584472994611200010,'wordle',739970,3,4,1584472995450060800,'recap',0,1,NULL,0,0,'','');
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL;
CREATE INDEX players_by_claimer ON players (claimed_by);
CREATE INDEX names_by_name ON names (name);
CREATE INDEX shares_for_boards ON shares (guild_id, game, day, owner_id, stands, score, solved, rank);
CREATE INDEX shares_by_message ON shares (message_id) WHERE message_id != 0;
CREATE INDEX recaps_by_channel ON recaps (channel_id, message_id);
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',5);
INSERT INTO "sqlite_sequence" VALUES('learned',2);
COMMIT;
