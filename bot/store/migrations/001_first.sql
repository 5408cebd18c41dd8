-- Moments are Unix seconds. Days are Python's date ordinals: date(day + 1721424.5) shows one.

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

-- A Discord user, or a name from a recap or a file.
CREATE TABLE players (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Posted menus carry these ids, so none is used twice.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER,
    name TEXT NOT NULL,
    claimed_by INTEGER REFERENCES players ON DELETE CASCADE,
    UNIQUE (guild_id, user_id)
);
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL;
CREATE INDEX players_by_claimer ON players (claimed_by);

-- Every name that a user has been seen under, to place the plain names in recaps.
CREATE TABLE names (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    name TEXT NOT NULL,
    PRIMARY KEY (player_id, name)
) WITHOUT ROWID;
CREATE INDEX names_by_name ON names (name);

-- Digests of their names keep a player who opted out from coming back through a recap or a file.
CREATE TABLE opt_outs (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    name_digest TEXT NOT NULL,
    PRIMARY KEY (guild_id, user_id, name_digest)
) WITHOUT ROWID;

-- One share stands for each guild, game, day and owner: that is the result. The others wait in case it is deleted.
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
CREATE INDEX shares_for_boards ON shares (guild_id, game, day, owner_id, stands, score, solved, rank);
CREATE INDEX shares_by_message ON shares (message_id) WHERE message_id != 0;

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

-- Where results are posted, and how far each channel has been read.
CREATE TABLE channels (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    read_up_to INTEGER NOT NULL
);

CREATE TABLE recaps (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    streak INTEGER,
    day INTEGER NOT NULL
);
CREATE INDEX recaps_by_channel ON recaps (channel_id, message_id);

-- Daily posts: a record of those sent, and an outbox of those to send or edit.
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
CREATE INDEX posts_due ON posts (due_at) WHERE due_at IS NOT NULL;

-- A scope is a guild's id, or a user's where the bot has no guild. Letters are the centre, then the rest sorted.
CREATE TABLE bee_letters (
    scope INTEGER PRIMARY KEY,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL
);

CREATE TABLE bee_plays (
    scope INTEGER NOT NULL,
    letters TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    play TEXT NOT NULL,  -- JSON.
    updated_at REAL NOT NULL,
    PRIMARY KEY (scope, letters, user_id)
);

CREATE TABLE learned (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- Rises with every change, so a running bot can tell when to reload.
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    letters TEXT NOT NULL,
    words TEXT NOT NULL,
    UNIQUE (game, day)
);

-- Puzzles that the feed did not give, so that a restart does not ask for them all again first.
CREATE TABLE feed_misses (
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    retry_at REAL NOT NULL,
    PRIMARY KEY (game, day)
) WITHOUT ROWID;
