-- A database at schema 3, as the bot wrote it for sample players. Never edit it.
BEGIN TRANSACTION;
CREATE TABLE app_games (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    grid TEXT NOT NULL, is_numbered INTEGER NOT NULL DEFAULT 0, progress TEXT NOT NULL DEFAULT 'unknown', has_others INTEGER NOT NULL DEFAULT 0,  -- Empty unless the game is over and its picture was read.
    PRIMARY KEY (player_id, message_id)
) WITHOUT ROWID;
INSERT INTO "app_games" VALUES(7,1584481802649600022,739971,'ybbyb/ggggb/ggggg',1,'finished',0);
CREATE TABLE bee_cards (
    message_id INTEGER PRIMARY KEY,
    scope INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    letters TEXT NOT NULL,
    day INTEGER NOT NULL,  -- The date that was asked for, or 0.
    updated_at REAL NOT NULL
);
INSERT INTO "bee_cards" VALUES(1584481802649600025,1584472994611200013,1584472994611200017,'idefhmu',0,1797840300.0);
CREATE TABLE bee_finds (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    letters TEXT NOT NULL,
    day INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    peeked INTEGER NOT NULL,
    PRIMARY KEY (player_id, letters, day)
) WITHOUT ROWID;
INSERT INTO "bee_finds" VALUES(1,'defhimu',739971,1,0);
CREATE TABLE bee_letters (
    scope INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL
, user_id INTEGER);
INSERT INTO "bee_letters" VALUES(1584472994611200013,739971,'idefhmu',1584472994611200019);
CREATE TABLE bee_pages (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    page TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters)
);
INSERT INTO "bee_pages" VALUES(1584472994611200013,'defhimu',1584472994611200020,'Bo','[[[["d", 4], 2], [["d", 12], 1], [["h", 5], 1], [["m", 7], 1], [["", 0], 5], [["de", 0], 1], [["di", 0], 2], [["hu", 0], 1], [["mu", 0], 1]], [33, 1, 0], "idefhmu"]',1797840300.0);
CREATE TABLE bee_plays (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    play TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters, user_id)
);
INSERT INTO "bee_plays" VALUES(1584472994611200013,'defhimu',1584472994611200019,'Ada','{"words": {"dehumidified": "found"}, "hints": {"humidified": 1}, "credits": {"dehumidified": [false, 1]}, "peeked": false, "entered": ["dehumidified"]}',1797840300.0);
CREATE TABLE changed_days (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    read_up_to INTEGER NOT NULL
);
INSERT INTO "channels" VALUES(1584472994611200017,1584472994611200013,1584481802649600042);
CREATE TABLE drafts (
    id INTEGER PRIMARY KEY,  -- The id of the command or press that began it, which also tells when.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    draft TEXT NOT NULL  -- JSON.
);
INSERT INTO "drafts" VALUES(1584481802649600038,1584472994611200013,'{"id":1584481802649600038,"message_id":1584481802649600037,"choices":[{"written":"12","found":{"score":"12","number":"41"},"lesson":{"lines":[["ladder","#"],["moves","$"]],"kind":"number","aside":false,"skip":0,"slack":2,"title":"Ladder","name":"ladder","earlier":[],"added":[],"out_of":0,"loss":0,"decimal":"","unit":"move","higher":false,"winning":"","sample":[41,"2026-12-21"]}}],"corrects":"","title":"","higher":false,"misread":false,"picked":0,"loss":0}');
INSERT INTO "drafts" VALUES(1584481802649600048,1584472994611200013,'{"file":{"filename":"more.csv","id":1584481802649600047,"proxy_url":"https://cdn.simcord.invalid/attachments/1584472994611200017/1584481802649600047/more.csv","size":21,"url":"https://cdn.simcord.invalid/attachments/1584472994611200017/1584481802649600047/more.csv","spoiler":false,"content_type":"text/csv"},"choices":{"part":0,"roles":[],"game":"","player":null,"order":"","minutes":null,"column":null,"first_game":0}}');
CREATE TABLE feed_misses (
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (game, day)
) WITHOUT ROWID;
INSERT INTO "feed_misses" VALUES('bee',737425,1811808000.0);
CREATE TABLE games (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    tie_number INTEGER,  -- One puzzle's number,
    tie_day INTEGER,  -- and its day.
    lesson TEXT,  -- JSON: how to read a taught game. NULL for a built-in one.
    missed_day INTEGER, numbered_by INTEGER NOT NULL DEFAULT 0,  -- The latest puzzle that was pasted while the game was off.
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;
INSERT INTO "games" VALUES(1584472994611200013,'ladder-8c0e',41,739971,'{"lines":[["ladder","#"],["moves","$"]],"kind":"number","slack":2,"title":"Ladder","name":"ladder","unit":"move","sample":[41,"2026-12-21"]}',NULL,1584481802649600037);
INSERT INTO "games" VALUES(1584472994611200013,'queens',965,739971,NULL,NULL,1584481802649600042);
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
, games_known TEXT NOT NULL DEFAULT 'wordle connections strands mini bee', feats INTEGER NOT NULL DEFAULT 0, live_channel_id INTEGER, rules TEXT NOT NULL DEFAULT '["average"]', late_days INTEGER NOT NULL DEFAULT 1, titled_until INTEGER NOT NULL DEFAULT 0, titled_under TEXT NOT NULL DEFAULT '', results_stamp INTEGER NOT NULL DEFAULT 0, was_in INTEGER NOT NULL DEFAULT 0);
INSERT INTO "guilds" VALUES(1584472994611200013,NULL,1584472994611200017,'08:00','Europe/London',1797926400.0,'',NULL,1,'','wordle connections strands mini bee midi crossword pips-easy pips-medium pips-hard queens zip tango crossclimb mini-sudoku patches wend pinpoint quordle nerdle waffle bandle framed worldle flagle globle timeguessr contexto travle costcodle maptap minute-cryptic krillion',1,1584472994611200017,'["golf", 8.0, null, 1, 7, 1]',2,739971,'["golf", 8.0, null, 1, 7, 1] 2026-12-01 wordle connections strands mini bee midi crossword pips-easy pips-medium pips-hard queens zip tango crossclimb mini-sudoku patches wend pinpoint quordle nerdle waffle bandle framed worldle flagle globle timeguessr contexto travle costcodle maptap minute-cryptic krillion ladder-8c0e',4909304042058282505,0);
CREATE TABLE host (
    feed INTEGER NOT NULL -- Whether to learn from the NYT's feed. NYT_FEED wins over it.
);
INSERT INTO "host" VALUES(0);
CREATE TABLE import_jobs (
    import_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    is_undo INTEGER NOT NULL
);
CREATE TABLE learned (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Rises with every change, so a running bot can tell when to reload.
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (game, day)
);
INSERT INTO "learned" VALUES(1,'wordle',738886,'','crane');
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
INSERT INTO "live_boards" VALUES(1584472994611200013,739971,1584472994611200017,1797838200.0,1584481802649600001,NULL,0,0,'9449a4fa6f4fb311fb5243a8');
CREATE TABLE names (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
INSERT INTO "names" VALUES(1,'Ada');
INSERT INTO "names" VALUES(5,'Admin');
INSERT INTO "names" VALUES(2,'Bo');
INSERT INTO "names" VALUES(7,'Eve');
CREATE TABLE openers (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;
INSERT INTO "openers" VALUES(1,739971,'crane');
CREATE TABLE opt_outs (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name_digest TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, name_digest)
) WITHOUT ROWID;
INSERT INTO "opt_outs" VALUES(1584472994611200013,1584472994611200021,'0b659605f69e45b54b361cc1c81734fde647a30ab0552751b70a3bb82f4680cb');
CREATE TABLE pastes (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    reactions TEXT NOT NULL,
    changes INTEGER NOT NULL DEFAULT 1  -- To its shares, since the reactions were last put right.
);
INSERT INTO "pastes" VALUES(1584481802649600000,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584481802649600005,1584472994611200013,1584472994611200017,'',0);
INSERT INTO "pastes" VALUES(1584481802649600006,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584481802649600023,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584481802649600037,1584472994611200013,1584472994611200017,'✅',0);
INSERT INTO "pastes" VALUES(1584481802649600042,1584472994611200013,1584472994611200017,'✅',0);
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Posted menus carry these ids, so none is used twice.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    claimed_by INTEGER REFERENCES players ON DELETE CASCADE, hidden_at REAL, since INTEGER NOT NULL DEFAULT 0,
    UNIQUE (guild_id, user_id)
);
INSERT INTO "players" VALUES(1,1584472994611200013,1584472994611200019,'Ada',NULL,NULL,0);
INSERT INTO "players" VALUES(2,1584472994611200013,1584472994611200020,'Bo',NULL,NULL,0);
INSERT INTO "players" VALUES(3,1584472994611200013,NULL,'Dee',NULL,NULL,0);
INSERT INTO "players" VALUES(4,1584472994611200013,NULL,'Bobo',2,NULL,0);
INSERT INTO "players" VALUES(5,1584472994611200013,1584472994611200018,'Admin',NULL,NULL,0);
INSERT INTO "players" VALUES(7,1584472994611200013,1584481802649600021,'Eve',NULL,NULL,0);
CREATE TABLE posts (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    day INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    created_at REAL NOT NULL,
    message_id INTEGER,
    due_at REAL,  -- When to try next; NULL when there is nothing to do.
    attempts INTEGER NOT NULL DEFAULT 0,
    stale INTEGER NOT NULL DEFAULT 0, topic TEXT, digest TEXT,  -- Results changed after the last attempt began.
    PRIMARY KEY (guild_id, day)
) WITHOUT ROWID;
INSERT INTO "posts" VALUES(1584472994611200013,739970,1584472994611200017,1797840000.0,1584480544358400000,NULL,0,0,NULL,'40c29fc2dd4ed70431a7bb71');
CREATE TABLE recaps (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
, card_day INTEGER, answered_day INTEGER, lead REAL, asked INTEGER NOT NULL DEFAULT 0);
INSERT INTO "recaps" VALUES(1584481802649600023,1584472994611200013,1584472994611200017,5,739970,739970,NULL,12.0,0);
CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    at TEXT NOT NULL,
    zone TEXT NOT NULL,
    due_at REAL  -- NULL once a DM has been refused.
);
INSERT INTO "reminders" VALUES(1,'20:00','Europe/London',1797883200.0);
CREATE TABLE "removals" (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    message_id INTEGER NOT NULL,  -- 0 for every file and recap.
    removal_id INTEGER NOT NULL, replaced_by INTEGER,  -- The id of the command or press, for its Undo button.
    PRIMARY KEY (player_id, game, day, message_id, removal_id)
) WITHOUT ROWID;
INSERT INTO "removals" VALUES(2,'wordle',739971,0,1584481802649600008,1584481802649600006);
INSERT INTO "removals" VALUES(2,'wordle',739971,1584481802649600005,1584481802649600008,1584481802649600006);
CREATE TABLE reviews (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    score INTEGER,  -- NULL for a loss.
    grid TEXT NOT NULL,
    review TEXT NOT NULL,  -- JSON.
    shared INTEGER NOT NULL DEFAULT 0,
    in_doubt INTEGER NOT NULL DEFAULT 0,  -- It may be of the next day's puzzle, so a score alone does not vouch for it.
    PRIMARY KEY (player_id, day)
);
INSERT INTO "reviews" VALUES(1,739971,3,'bbbbb/bybyg/ggggg','{"answer":"shout","solved":true,"hard":false,"steps":[{"word":"crane","colours":"bbbbb","before":3287,"after":376,"best":null,"inaccuracy":0.0,"luck":-0.364780177023297,"proven":false,"risky":false,"everyday":null,"everyday_inaccuracy":0.0,"examples":["aback","devil","lapel"],"outlook":{"wins":0.0003992653517527749,"wins_by_next":0.05733450451169848,"loses":0.0,"mean_left":117.20705901141899,"most_left":376,"tests":[["e",1486],["a",1292],["r",1175],["n",776],["c",608]],"matches":[279,324,364,246,539]},"everyday_outlook":{"wins":0.0003992653517527749,"wins_by_next":0.05733450451169848,"loses":0.0,"mean_left":117.20705901141899,"most_left":376,"tests":[["e",1486],["a",1292],["r",1175],["n",776],["c",608]],"matches":[279,324,364,246,539]}},{"word":"moist","colours":"bybyg","before":376,"after":4,"best":"sloth","inaccuracy":0.07072829131652636,"luck":-0.09383753501400571,"proven":false,"risky":false,"everyday":"sloth","everyday_inaccuracy":0.07072829131652636,"examples":["billy","blush","biddy"],"outlook":{"wins":0.0035014005602240898,"wins_by_next":0.27170868347338933,"loses":0.0,"mean_left":11.97689075630252,"most_left":37,"tests":[["o",164],["i",155],["s",144],["t",131],["m",83]],"matches":[30,93,47,43,47]},"everyday_outlook":{"wins":0.0035014005602240898,"wins_by_next":0.29481792717086835,"loses":0.0,"mean_left":11.663165266106443,"most_left":35,"tests":[["o",164],["s",144],["l",131],["t",131],["h",84]],"matches":[75,35,59,51,33]}},{"word":"shout","colours":"ggggg","before":4,"after":0,"best":"shout","inaccuracy":0.0,"luck":1.0,"proven":true,"risky":false,"everyday":"shout","everyday_inaccuracy":0.0,"examples":["shoot","shout","spout","stout"],"outlook":{"wins":0.25,"wins_by_next":0.75,"loses":0.0,"mean_left":1.25,"most_left":2,"tests":[["u",3],["h",2]],"matches":[4,2,4,3,4]},"everyday_outlook":{"wins":0.25,"wins_by_next":0.75,"loses":0.0,"mean_left":1.25,"most_left":2,"tests":[["u",3],["h",2]],"matches":[4,2,4,3,4]}}],"par":3.470653996646171,"inaccuracy":0.07072829131652636,"luck":0.5413822879626973,"remaining":0.0,"proven":false}',0,0);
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
INSERT INTO "shares" VALUES(1,1584472994611200013,'wordle',739970,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(2,1584472994611200013,'wordle',739969,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(3,1584472994611200013,'wordle',739968,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(4,1584472994611200013,'wordle',739967,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(5,1584472994611200013,'wordle',739966,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(6,1584472994611200013,'wordle',739965,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(7,1584472994611200013,'wordle',739964,1,1,0,0,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(8,1584472994611200013,'wordle',739969,2,2,0,0,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(9,1584472994611200013,'wordle',739968,2,2,0,0,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(10,1584472994611200013,'wordle',739967,2,2,0,0,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(11,1584472994611200013,'wordle',739966,2,2,0,0,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(12,1584472994611200013,'wordle',739965,2,2,0,0,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(13,1584472994611200013,'wordle',739964,2,2,0,0,'csv',1,1,4,1,0,'','');
INSERT INTO "shares" VALUES(14,1584472994611200013,'wordle',739962,3,3,0,0,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(15,1584472994611200013,'wordle',739970,4,2,0,0,'csv',1,1,5,1,0,'','');
INSERT INTO "shares" VALUES(16,1584472994611200013,'wordle',739971,1,1,1584481802649600000,0,'paste',1,1,3,1,0,'bbbbb/bybyg/ggggg','');
INSERT INTO "shares" VALUES(17,1584472994611200013,'wordle',739971,2,2,1584481802649600005,0,'paste',0,0,5,1,0,'bybbb/bybbb/bybbb/bybbb/ggggg','');
INSERT INTO "shares" VALUES(18,1584472994611200013,'wordle',739971,2,2,1584481802649600006,0,'paste',1,1,4,1,0,'bybbb/bybbb/bybbb/ggggg','');
INSERT INTO "shares" VALUES(19,1584472994611200013,'wordle',739970,1,1,1584481802649600023,0,'recap',0,1,3,1,0,'','');
INSERT INTO "shares" VALUES(20,1584472994611200013,'ladder-8c0e',739971,2,2,1584481802649600037,0,'paste',1,1,12,1,0,'','');
INSERT INTO "shares" VALUES(21,1584472994611200013,'queens',739971,2,2,1584481802649600042,0,'paste',1,1,77,1,0,'','');
INSERT INTO "shares" VALUES(22,1584472994611200013,'wordle',739951,3,3,0,1584481802649600046,'csv',1,1,3,1,0,'','');
INSERT INTO "shares" VALUES(23,1584472994611200013,'wordle',739952,3,3,0,1584481802649600046,'csv',1,1,4,1,0,'','');
CREATE TABLE shown_openers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);
INSERT INTO "shown_openers" VALUES(1);
CREATE TABLE title_holders (
    title_id INTEGER NOT NULL REFERENCES titles ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (title_id, player_id)
) WITHOUT ROWID;
INSERT INTO "title_holders" VALUES(1,1);
CREATE TABLE "titles" (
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
INSERT INTO "titles" VALUES(1,1584472994611200013,'week',739964,739970,'wordle','["golf", 8.0, null, 1, 7, 1]','at -6','[2]','6',739970,0);
CREATE TABLE upgrading (from_version INTEGER NOT NULL);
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
CREATE INDEX recaps_by_day ON recaps (guild_id, day);
CREATE INDEX app_games_by_message ON app_games (message_id);
CREATE INDEX app_games_by_day ON app_games (day);
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL AND hidden_at IS NULL;
CREATE TRIGGER result_added AFTER INSERT ON shares BEGIN
    INSERT INTO changed_days VALUES (new.guild_id, new.day) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER result_changed AFTER UPDATE OF day, owner_id, stands, score, solved, rank ON shares BEGIN
    INSERT INTO changed_days VALUES (old.guild_id, old.day), (new.guild_id, new.day) ON CONFLICT DO NOTHING;
END;
CREATE TRIGGER day_changed BEFORE INSERT ON changed_days BEGIN
    UPDATE guilds SET results_stamp = random() WHERE id = new.guild_id;
END;
CREATE TRIGGER result_deleted AFTER DELETE ON shares BEGIN
    INSERT INTO changed_days SELECT id, old.day FROM guilds WHERE id = old.guild_id ON CONFLICT DO NOTHING;
END;
DELETE FROM "sqlite_sequence";
INSERT INTO "sqlite_sequence" VALUES('players',7);
INSERT INTO "sqlite_sequence" VALUES('learned',1);
COMMIT;
PRAGMA user_version = 3;
PRAGMA application_id = 1751742053;
