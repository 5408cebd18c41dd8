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
