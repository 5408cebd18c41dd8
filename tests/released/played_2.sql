-- Written by release 1.1.0's own code, with sample players on a simulated Discord. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE app_games (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    grid TEXT NOT NULL,  -- Empty unless the game is over and its picture was read.
    PRIMARY KEY (player_id, message_id)
) WITHOUT ROWID;
CREATE TABLE bee_cards (
    message_id INTEGER PRIMARY KEY,
    scope INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    letters TEXT NOT NULL,
    day INTEGER NOT NULL,  -- The date that was asked for, or 0.
    updated_at REAL NOT NULL
);
INSERT INTO "bee_cards" VALUES(1584472997966643204,1584472994611200013,1584472994611200017,'idefhmu',0,1797838200.8);
CREATE TABLE bee_finds (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    letters TEXT NOT NULL,
    day INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    peeked INTEGER NOT NULL,
    PRIMARY KEY (player_id, letters, day)
) WITHOUT ROWID;
CREATE TABLE bee_letters (
    scope INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL
);
INSERT INTO "bee_letters" VALUES(1584472994611200013,739970,'idefhmu');
CREATE TABLE bee_plays (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    play TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters, user_id)
);
INSERT INTO "bee_plays" VALUES(1584472994611200013,'idefhmu',1584472994611200019,'Ada','{"found": [], "unsure": [], "rejected": [], "revealed": [], "rungs": {"humidified": ["length", "first", "repeats"]}, "credits": {}, "peeked": true}',1797838200.8);
INSERT INTO "bee_plays" VALUES(1584472994611200013,'idefhmu',1584472994611200020,'Bo','{"found": ["humid", "died"], "unsure": ["fiddim"], "rejected": [], "revealed": [], "rungs": {"humidified": ["length"]}, "credits": {}, "peeked": false}',1797838200.8);
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    read_up_to INTEGER NOT NULL
);
INSERT INTO "channels" VALUES(1584472994611200017,1584472994611200013,1584472997966643253);
CREATE TABLE feed_misses (
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (game, day)
) WITHOUT ROWID;
CREATE TABLE games (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    tie_number INTEGER,  -- One puzzle's number,
    tie_day INTEGER,  -- and its day.
    lesson TEXT,  -- JSON: how to read a taught game. NULL for a built-in one.
    missed_day INTEGER,  -- The latest puzzle that was pasted while the game was off.
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "games" VALUES(1584472994611200013,'herring-166f',710,739971,'{"title":"Herring","name":"herring.net","lines":[["herring.net"],["#","$"]],"kind":"fraction","slack":2,"out_of":10,"sample":[709,"2026-12-21"]}',NULL);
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
, games_known TEXT NOT NULL DEFAULT 'wordle connections strands mini bee', feats INTEGER NOT NULL DEFAULT 0, live_channel_id INTEGER);
INSERT INTO "guilds" VALUES(1584472994611200013,NULL,1584472994611200017,'08:00','Europe/London',1797926400.0,'',NULL,1,'','wordle connections strands mini bee midi crossword pips-easy pips-medium pips-hard queens zip tango crossclimb mini-sudoku quordle nerdle waffle bandle framed worldle flagle globle timeguessr contexto',1,1584472994611200017);
CREATE TABLE host (
    feed INTEGER NOT NULL -- Whether to learn from the NYT's feed. NYT_FEED wins over it.
);
INSERT INTO "host" VALUES(0);
CREATE TABLE learned (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Rises with every change, so a running bot can tell when to reload.
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (game, day)
);
CREATE TABLE live_boards (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    message_id INTEGER,
    due_at REAL,
    attempts INTEGER NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 0,
    digest TEXT,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "live_boards" VALUES(1584472994611200013,739971,1584472994611200017,1797838200.0,1584472994611200045,NULL,0,0,'606922753c3d4ca05abb821e');
CREATE TABLE names (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(7,'Ada');
INSERT INTO "names" VALUES(1,'Admin');
INSERT INTO "names" VALUES(6,'Bo');
INSERT INTO "names" VALUES(8,'Cy');
INSERT INTO "names" VALUES(9,'Mum');
CREATE TABLE openers (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
INSERT INTO "openers" VALUES(6,739971,'crane');
INSERT INTO "openers" VALUES(7,739971,'crane');
CREATE TABLE opt_outs (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name_digest TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, name_digest)
) WITHOUT ROWID;
CREATE TABLE pastes (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    reactions TEXT NOT NULL,
    changes INTEGER NOT NULL DEFAULT 1  -- To its shares, since the reactions were last put right.
);
INSERT INTO "pastes" VALUES(1584472994611200043,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584472994611200044,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584472994611200046,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584472994611200047,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584472994611200048,1584472994611200013,1584472994611200017,'',0);
INSERT INTO "pastes" VALUES(1584472994611200050,1584472994611200013,1584472994611200017,'',0);
INSERT INTO "pastes" VALUES(1584472994611200056,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584472997966643248,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584472997966643253,1584472994611200013,1584472994611200017,'✅',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Posted menus carry these ids, so none is used twice.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    claimed_by INTEGER REFERENCES players ON DELETE CASCADE, hidden_at REAL, since INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "players" VALUES(1,1584472994611200013,1584472994611200018,'Admin',NULL,NULL,0);
INSERT INTO "players" VALUES(2,1584472994611200013,NULL,'Mum',NULL,NULL,0);
INSERT INTO "players" VALUES(3,1584472994611200013,NULL,'Grandad',6,NULL,0);
INSERT INTO "players" VALUES(4,1584472994611200013,NULL,'Di',NULL,NULL,0);
INSERT INTO "players" VALUES(5,1584472994611200013,NULL,'Ed',NULL,NULL,0);
INSERT INTO "players" VALUES(6,1584472994611200013,1584472994611200020,'Bo',NULL,NULL,0);
INSERT INTO "players" VALUES(7,1584472994611200013,1584472994611200019,'Ada',NULL,NULL,0);
INSERT INTO "players" VALUES(8,1584472994611200013,1584472994611200021,'Cy',NULL,NULL,0);
INSERT INTO "players" VALUES(9,1584472994611200013,1584472994611200055,'Mum',NULL,NULL,0);
CREATE TABLE posts (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    message_id INTEGER,
    due_at REAL,  -- When to try next; NULL when there is nothing to do.
    attempts INTEGER NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 0, topic TEXT, digest TEXT, crowns_unstored INTEGER NOT NULL DEFAULT 0,  -- Results changed after the last attempt began.
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES(1584472994611200013,739970,1584472994611200017,1797840000.0,1584480544358400000,NULL,0,0,'streak:6','b76086f0d66b864c0e8c8f78',0);
CREATE TABLE recaps (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
);
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    at TEXT NOT NULL,
    zone TEXT NOT NULL,
    due_at REAL  -- NULL once a DM has been refused.
);
INSERT INTO "reminders" VALUES(7,'21:00','Europe/London',1797886800.0);
CREATE TABLE "removals" (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    message_id INTEGER NOT NULL,  -- 0 for every file and recap.
    removal_id INTEGER NOT NULL,  -- The id of the command or press, for its Undo button.
    PRIMARY KEY (player_id, game, day, message_id, removal_id)
) WITHOUT ROWID;
INSERT INTO "removals" VALUES(8,'wordle',739970,0,1584472994611200051);
INSERT INTO "removals" VALUES(8,'wordle',739970,1584472994611200050,1584472994611200051);
CREATE TABLE reviews (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    score INTEGER,  -- NULL for a loss.
    grid TEXT NOT NULL,
    review TEXT NOT NULL,  -- JSON.
    shared INTEGER NOT NULL DEFAULT 0,
    needs_grid INTEGER NOT NULL DEFAULT 0,  -- It may be of the next day's puzzle, so a score alone does not vouch for it.
    PRIMARY KEY (player_id, day)
);
INSERT INTO "reviews" VALUES(7,739971,3,'bbbbb/bybyg/ggggg','{"answer": "shout", "solved": true, "hard": false, "par": 3.47966182804275, "inaccuracy": 0.0796645702306078, "luck": 0.5593263982733578, "remaining": 0.0, "proven": false, "steps": [{"word": "crane", "colours": "bbbbb", "before": 3302, "after": 379, "best": null, "inaccuracy": 0.0, "luck": -0.36031021947646735, "proven": false, "risky": false}, {"word": "moist", "colours": "bybyg", "before": 379, "after": 4, "best": "sloth", "inaccuracy": 0.0796645702306078, "luck": -0.08036338225017481, "proven": false, "risky": false}, {"word": "shout", "colours": "ggggg", "before": 4, "after": 0, "best": "shout", "inaccuracy": 0.0, "luck": 1.0, "proven": true, "risky": false}]}',0,0);
INSERT INTO "reviews" VALUES(6,739971,2,'gbbyb/ggggg','{"answer": "shout", "solved": true, "hard": false, "par": 3.477827404689743, "inaccuracy": 0.26368159203980124, "luck": 1.7415089967295443, "remaining": 0.0, "proven": false, "steps": [{"word": "slate", "colours": "gbbyb", "before": 3302, "after": 45, "best": null, "inaccuracy": 0.0, "luck": -0.014709908743092637, "proven": false, "risky": false}, {"word": "shout", "colours": "ggggg", "before": 45, "after": 0, "best": "unpot", "inaccuracy": 0.26368159203980124, "luck": 1.756218905472637, "proven": false, "risky": false}]}',1,0);
CREATE TABLE "shares" (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,  -- Whom it arrived under.
    owner_id INTEGER NOT NULL,  -- Whom it counts for: the same player, or whoever claimed the name.
    message_id INTEGER NOT NULL,  -- 0 from a file.
    import_id INTEGER NOT NULL DEFAULT 0,  -- The id of the command that imported it, which also tells when.
    source TEXT NOT NULL,
    stands INTEGER NOT NULL DEFAULT 1,  -- It is the result. Whatever reads results must ask for this.
    counts INTEGER NOT NULL DEFAULT 1,  -- It stands, or agrees with the share that does.
    score INTEGER,
    solved INTEGER NOT NULL,
    hard INTEGER NOT NULL,
    grid TEXT NOT NULL,
    rank TEXT NOT NULL,
    UNIQUE (player_id, game, day, message_id, import_id)
);
INSERT INTO "shares" VALUES(1,1584472994611200013,'wordle',739970,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(2,1584472994611200013,'wordle',739969,2,2,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(3,1584472994611200013,'wordle',739968,2,2,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(4,1584472994611200013,'wordle',739967,2,2,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(5,1584472994611200013,'wordle',739966,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(6,1584472994611200013,'wordle',739965,2,2,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(7,1584472994611200013,'wordle',739964,2,2,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(8,1584472994611200013,'wordle',739963,2,2,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(9,1584472994611200013,'wordle',739962,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(10,1584472994611200013,'wordle',739961,2,2,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(11,1584472994611200013,'wordle',739960,2,2,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(12,1584472994611200013,'wordle',739959,2,2,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(13,1584472994611200013,'wordle',739958,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(14,1584472994611200013,'wordle',739957,2,2,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(15,1584472994611200013,'wordle',739956,2,2,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(16,1584472994611200013,'wordle',739955,2,2,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(17,1584472994611200013,'wordle',739954,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(18,1584472994611200013,'wordle',739953,2,2,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(19,1584472994611200013,'wordle',739952,2,2,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(20,1584472994611200013,'wordle',739951,2,2,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(21,1584472994611200013,'wordle',739950,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(22,1584472994611200013,'wordle',739949,2,2,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(23,1584472994611200013,'wordle',739948,2,2,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(24,1584472994611200013,'wordle',739947,2,2,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(25,1584472994611200013,'wordle',739946,2,2,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(26,1584472994611200013,'wordle',739970,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(27,1584472994611200013,'wordle',739969,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(28,1584472994611200013,'wordle',739968,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(29,1584472994611200013,'wordle',739967,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(30,1584472994611200013,'wordle',739966,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(31,1584472994611200013,'wordle',739965,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(32,1584472994611200013,'wordle',739964,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(33,1584472994611200013,'wordle',739963,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(34,1584472994611200013,'wordle',739962,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(35,1584472994611200013,'wordle',739961,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(36,1584472994611200013,'wordle',739960,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(37,1584472994611200013,'wordle',739959,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(38,1584472994611200013,'wordle',739958,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(39,1584472994611200013,'wordle',739957,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(40,1584472994611200013,'wordle',739956,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(41,1584472994611200013,'wordle',739955,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(42,1584472994611200013,'wordle',739954,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(43,1584472994611200013,'wordle',739953,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(44,1584472994611200013,'wordle',739952,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(45,1584472994611200013,'wordle',739951,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(46,1584472994611200013,'wordle',739950,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(47,1584472994611200013,'wordle',739949,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(48,1584472994611200013,'wordle',739948,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(49,1584472994611200013,'wordle',739947,3,6,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(50,1584472994611200013,'wordle',739946,3,6,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(51,1584472994611200013,'wordle',739970,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(52,1584472994611200013,'wordle',739969,4,4,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(53,1584472994611200013,'wordle',739968,4,4,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(54,1584472994611200013,'wordle',739967,4,4,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(55,1584472994611200013,'wordle',739966,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(56,1584472994611200013,'wordle',739965,4,4,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(57,1584472994611200013,'wordle',739964,4,4,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(58,1584472994611200013,'wordle',739963,4,4,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(59,1584472994611200013,'wordle',739962,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(60,1584472994611200013,'wordle',739961,4,4,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(61,1584472994611200013,'wordle',739960,4,4,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(62,1584472994611200013,'wordle',739959,4,4,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(63,1584472994611200013,'wordle',739958,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(64,1584472994611200013,'wordle',739957,4,4,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(65,1584472994611200013,'wordle',739956,4,4,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(66,1584472994611200013,'wordle',739955,4,4,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(67,1584472994611200013,'wordle',739954,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(68,1584472994611200013,'wordle',739953,4,4,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(69,1584472994611200013,'wordle',739952,4,4,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(70,1584472994611200013,'wordle',739951,4,4,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(71,1584472994611200013,'wordle',739950,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(72,1584472994611200013,'wordle',739949,4,4,0,1584472994611200031,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(73,1584472994611200013,'wordle',739948,4,4,0,1584472994611200031,'csv',1,1,2,1,0,'','');
INSERT INTO "shares" VALUES(74,1584472994611200013,'wordle',739947,4,4,0,1584472994611200031,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(75,1584472994611200013,'wordle',739946,4,4,0,1584472994611200031,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(76,1584472994611200013,'wordle',739970,5,5,0,1584472994611200034,'csv',1,1,6,1,0,'','');
INSERT INTO "shares" VALUES(77,1584472994611200013,'wordle',739970,7,7,1584472994611200043,0,'paste',1,1,4,1,0,'bybbb/bybbb/bybbb/ggggg','');
INSERT INTO "shares" VALUES(78,1584472994611200013,'wordle',739971,7,7,1584472994611200044,0,'paste',1,1,3,1,0,'bbbbb/bybyg/ggggg','');
INSERT INTO "shares" VALUES(79,1584472994611200013,'wordle',739971,6,6,1584472994611200046,0,'paste',1,1,2,1,0,'gbbyb/ggggg','');
INSERT INTO "shares" VALUES(80,1584472994611200013,'wordle',739971,8,8,1584472994611200047,0,'paste',1,1,5,1,0,'bybbb/bybbb/bybbb/bybbb/ggggg','');
INSERT INTO "shares" VALUES(81,1584472994611200013,'wordle',739971,8,8,1584472994611200048,0,'paste',0,0,2,1,0,'bybbb/ggggg','');
INSERT INTO "shares" VALUES(82,1584472994611200013,'wordle',739970,8,8,1584472994611200050,0,'paste',0,0,6,1,0,'bybbb/bybbb/bybbb/bybbb/bybbb/ggggg','');
INSERT INTO "shares" VALUES(83,1584472994611200013,'wordle',739971,9,9,1584472994611200056,0,'paste',1,1,6,1,0,'bybbb/bybbb/bybbb/bybbb/bybbb/ggggg','');
INSERT INTO "shares" VALUES(84,1584472994611200013,'herring-166f',739970,7,7,1584472997966643248,0,'paste',1,1,7,1,0,'','');
INSERT INTO "shares" VALUES(85,1584472994611200013,'herring-166f',739971,6,6,1584472997966643253,0,'paste',1,1,5,1,0,'','');
CREATE TABLE shown_openers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);
INSERT INTO "shown_openers" VALUES(7);
CREATE TABLE title_holders (
    title_id INTEGER NOT NULL REFERENCES titles ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (title_id, player_id)
) WITHOUT ROWID;
INSERT INTO "title_holders" VALUES(1,3);
CREATE TABLE titles (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    period TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    game TEXT NOT NULL,  -- Empty for the cup.
    post_day INTEGER NOT NULL,  -- The post that announces it.
    UNIQUE (guild_id, period, first_day, game)
);
INSERT INTO "titles" VALUES(1,1584472994611200013,'week',739964,'wordle',739970);
CREATE TABLE upgrading (from_version INTEGER NOT NULL);
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL;
CREATE INDEX players_by_claimer ON players (claimed_by);
CREATE INDEX names_by_name ON names (name);
CREATE INDEX recaps_by_channel ON recaps (channel_id, message_id);
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX shares_for_boards ON shares (guild_id, game, day, owner_id, stands, score, solved, rank);
CREATE INDEX shares_by_message ON shares (message_id) WHERE message_id != 0;
CREATE INDEX shares_by_import ON shares (guild_id, import_id) WHERE import_id != 0;
CREATE INDEX pastes_by_channel ON pastes (channel_id);
CREATE INDEX pastes_changed ON pastes (guild_id) WHERE changes;
CREATE TRIGGER share_updated AFTER UPDATE OF stands, counts, score, grid ON shares WHEN old.message_id != 0 BEGIN
    UPDATE pastes SET changes = changes + 1 WHERE message_id = old.message_id;
END;
CREATE TRIGGER share_deleted AFTER DELETE ON shares WHEN old.message_id != 0 BEGIN
    UPDATE pastes SET changes = changes + 1 WHERE message_id = old.message_id;
END;
CREATE INDEX bee_cards_by_hive ON bee_cards (scope, letters);
CREATE INDEX live_boards_due ON live_boards (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX title_holders_by_player ON title_holders (player_id);
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',9);
COMMIT;
PRAGMA user_version = 2;
PRAGMA application_id = 1751742053;
