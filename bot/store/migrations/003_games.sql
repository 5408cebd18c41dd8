-- ===== Games =====

-- The message that set a game's numbering, whose day depends on the server's time zone. 0 for an admin or a file.
ALTER TABLE games ADD COLUMN numbered_by INTEGER NOT NULL DEFAULT 0;
-- Schema 2 did not keep it. Where a game's first share was dated by UTC and still sets its numbering, it is that one.
UPDATE games SET numbered_by = coalesce((
    SELECT message_id FROM shares
    WHERE id = (SELECT min(id) FROM shares WHERE guild_id = games.guild_id AND game = games.game)
      AND day = tie_day AND day = (message_id >> 22) / 86400000 + 735599  -- Discord's ids count from 2015-01-01.
), 0);

-- A game that an admin is teaching. It is kept for a day.
CREATE TABLE game_drafts (
    id INTEGER PRIMARY KEY,  -- The id of the command or press that began it, which also tells when.
    guild_id INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    draft TEXT NOT NULL  -- JSON.
);
