-- What a post's first sentence was about, so that the next differs; and a digest of it all, to spare needless edits.
-- Both are NULL until it is written, and in posts from schema 1.
ALTER TABLE posts ADD COLUMN topic TEXT;
ALTER TABLE posts ADD COLUMN digest TEXT;
ALTER TABLE posts ADD COLUMN crowns_unstored INTEGER NOT NULL DEFAULT 0;
UPDATE posts SET crowns_unstored = 1 WHERE message_id IS NOT NULL;

-- An outbox like posts.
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
CREATE INDEX live_boards_due ON live_boards (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE titles (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    period TEXT NOT NULL,
    first_day INTEGER NOT NULL,
    game TEXT NOT NULL,  -- Empty for the cup.
    post_day INTEGER NOT NULL,  -- The post that announces it.
    UNIQUE (guild_id, period, first_day, game)
);

CREATE TABLE title_holders (
    title_id INTEGER NOT NULL REFERENCES titles ON DELETE CASCADE,
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    PRIMARY KEY (title_id, player_id)
) WITHOUT ROWID;
CREATE INDEX title_holders_by_player ON title_holders (player_id);

-- Who is on each of the official Wordle app's "was playing" cards.
CREATE TABLE app_games (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    message_id INTEGER NOT NULL,
    day INTEGER NOT NULL,
    grid TEXT NOT NULL,  -- Empty unless the game is over and its picture was read.
    PRIMARY KEY (player_id, message_id)
) WITHOUT ROWID;

CREATE TABLE reminders (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    at TEXT NOT NULL,
    zone TEXT NOT NULL,
    due_at REAL  -- NULL once a DM has been refused.
);
