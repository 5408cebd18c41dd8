-- ===== Games =====

-- The built-in games that a guild started with or has since been asked about. Any other is off.
ALTER TABLE guilds ADD COLUMN games_known TEXT NOT NULL DEFAULT 'wordle connections strands mini bee';
ALTER TABLE guilds ADD COLUMN feats INTEGER NOT NULL DEFAULT 0;
ALTER TABLE guilds ADD COLUMN live_channel_id INTEGER;  -- NULL while the live board is off.

-- Has a row from an upgrade until the bot next connects, and so learns which guilds it was in before.
CREATE TABLE upgrading (from_version INTEGER NOT NULL);
INSERT INTO upgrading SELECT user_version FROM pragma_user_version WHERE user_version > 0;

-- What is a guild's own about a game.
CREATE TABLE games (
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    game TEXT NOT NULL,
    tie_number INTEGER,  -- One puzzle's number,
    tie_day INTEGER,  -- and its day.
    lesson TEXT,  -- JSON: how to read a taught game. NULL for a built-in one.
    missed_day INTEGER,  -- The latest puzzle that was pasted while the game was off.
    PRIMARY KEY (guild_id, game)
) WITHOUT ROWID;

-- ===== Results, undo and ticks =====

-- A share is deleted only by its author, or with the import that brought it. A removal, a claim or a hidden name
-- changes only which share stands, so each can be undone.
CREATE TABLE new_shares (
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
INSERT INTO new_shares
SELECT id, guild_id, game, day, player_id, owner_id, message_id, 0, source, stands,
       stands OR source = 'recap' OR rank != '' OR EXISTS (
           SELECT 1 FROM shares AS best
           WHERE (best.guild_id, best.game, best.day, best.owner_id) = (old.guild_id, old.game, old.day, old.owner_id)
             AND best.stands AND best.score IS old.score AND old.grid IN ('', best.grid)
       ),
       score, solved, hard, grid, rank
FROM shares AS old;
DROP TABLE shares;
ALTER TABLE new_shares RENAME TO shares;
CREATE INDEX shares_for_boards ON shares (guild_id, game, day, owner_id, stands, score, solved, rank);
CREATE INDEX shares_by_message ON shares (message_id) WHERE message_id != 0;
CREATE INDEX shares_by_import ON shares (guild_id, import_id) WHERE import_id != 0;

-- A removal hides a message's share from one player alone, so it ends for a name when their claim on it does.
CREATE TABLE new_removals (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    game TEXT NOT NULL,
    day INTEGER NOT NULL,
    message_id INTEGER NOT NULL,  -- 0 for every file and recap.
    removal_id INTEGER NOT NULL,  -- The id of the command or press, for its Undo button.
    PRIMARY KEY (player_id, game, day, message_id, removal_id)
) WITHOUT ROWID;
-- In schema 1 a claim could fill a slot that had been emptied. Such a removal is dropped, or it would hide that result.
INSERT INTO new_removals
SELECT DISTINCT coalesce(claimed_by, id), game, day, message_id, 0 FROM removals JOIN players ON id = player_id
WHERE message_id != 0 OR NOT EXISTS (
    SELECT 1 FROM shares
    WHERE (shares.guild_id, shares.game, shares.day) = (players.guild_id, removals.game, removals.day)
      AND owner_id = coalesce(claimed_by, players.id) AND (shares.message_id = 0 OR source = 'recap')
);
DROP TABLE removals;
ALTER TABLE new_removals RENAME TO removals;

-- When a name went with someone's /results forget. Until it is deleted, an admin can bring it back.
ALTER TABLE players ADD COLUMN hidden_at REAL;
-- The id of the command by which a user rejoined. Their messages from before it stay out.
ALTER TABLE players ADD COLUMN since INTEGER NOT NULL DEFAULT 0;

-- Where each message with a share is, and an outbox for the bot's reactions on it.
CREATE TABLE pastes (
    message_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel_id INTEGER NOT NULL,
    reactions TEXT NOT NULL,
    changes INTEGER NOT NULL DEFAULT 1  -- To its shares, since the reactions were last put right.
);
CREATE INDEX pastes_by_channel ON pastes (channel_id);
CREATE INDEX pastes_changed ON pastes (guild_id) WHERE changes;

CREATE TRIGGER share_updated AFTER UPDATE OF stands, counts, score, grid ON shares WHEN old.message_id != 0 BEGIN
    UPDATE pastes SET changes = changes + 1 WHERE message_id = old.message_id;
END;
CREATE TRIGGER share_deleted AFTER DELETE ON shares WHEN old.message_id != 0 BEGIN
    UPDATE pastes SET changes = changes + 1 WHERE message_id = old.message_id;
END;

-- ===== The Spelling Bee =====

-- The Bee cards that the bot can edit, so that all those for one hive say the same.
CREATE TABLE bee_cards (
    message_id INTEGER PRIMARY KEY,
    scope INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    letters TEXT NOT NULL,
    day INTEGER NOT NULL,  -- The date that was asked for, or 0.
    updated_at REAL NOT NULL
);
CREATE INDEX bee_cards_by_hive ON bee_cards (scope, letters);

-- The tally of pangrams, which outlives the plays. Letters are sorted, since the centre makes no difference.
CREATE TABLE bee_finds (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    letters TEXT NOT NULL,
    day INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    peeked INTEGER NOT NULL,
    PRIMARY KEY (player_id, letters, day)
) WITHOUT ROWID;

-- ===== Wordle =====

-- A review hangs on the player and the day, so that it can come before the paste.
ALTER TABLE reviews RENAME TO reviews_by_share;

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

INSERT OR REPLACE INTO reviews (player_id, day, score, grid, review)
SELECT owner_id, day, CASE WHEN json_extract(review, '$.solved') THEN json_array_length(review, '$.steps') END,
       reviews_by_share.grid, review
FROM reviews_by_share JOIN shares ON shares.id = share_id
ORDER BY stands;

DROP TABLE reviews_by_share;

-- What a player has said that they open with, and when. An opener that is read from grids is never stored.
CREATE TABLE openers (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    word TEXT NOT NULL,
    PRIMARY KEY (player_id, day)
) WITHOUT ROWID;

-- The players who let the group see their opener.
CREATE TABLE shown_openers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE
);

-- ===== The daily post, the live board, titles and reminders =====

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

-- ===== The host =====

-- One row: what the app's owner has chosen from inside Discord.
CREATE TABLE host (
    feed INTEGER NOT NULL -- Whether to learn from the NYT's feed. NYT_FEED wins over it.
);
INSERT INTO host VALUES (0);
