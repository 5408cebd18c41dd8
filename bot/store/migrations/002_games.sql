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
