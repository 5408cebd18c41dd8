-- ===== The official app, corrections and names =====

-- What has been learned about an app recap's day. The day itself is worked out again whenever more is.
ALTER TABLE recaps ADD COLUMN card_day INTEGER;
ALTER TABLE recaps ADD COLUMN answered_day INTEGER;
ALTER TABLE recaps ADD COLUMN lead REAL;  -- Of its day over the next likeliest. NULL until it has been weighed.
ALTER TABLE recaps ADD COLUMN asked INTEGER NOT NULL DEFAULT 0;
CREATE INDEX recaps_by_day ON recaps (guild_id, day);
CREATE INDEX recaps_to_weigh ON recaps (guild_id) WHERE lead IS NULL;

ALTER TABLE app_games ADD COLUMN is_numbered INTEGER NOT NULL DEFAULT 0;  -- Its day is from the card, not the clock.
ALTER TABLE app_games ADD COLUMN progress TEXT NOT NULL DEFAULT 'unknown';
CREATE INDEX app_games_by_message ON app_games (message_id);
CREATE INDEX app_games_by_day ON app_games (day);

-- For a press of Replace: the message whose share took over. The removal ends if that share is deleted.
ALTER TABLE removals ADD COLUMN replaced_by INTEGER;
UPDATE removals SET replaced_by = (
    SELECT shares.message_id FROM players JOIN shares USING (guild_id)
    WHERE players.id = removals.player_id AND owner_id = players.id AND stands
      AND (shares.game, shares.day) = (removals.game, removals.day) AND shares.message_id BETWEEN 1 AND removal_id
);

-- A hidden name does not hold its name, so that new results never join those that someone deleted.
DROP INDEX players_by_name;
CREATE UNIQUE INDEX players_by_name ON players (guild_id, name) WHERE user_id IS NULL AND hidden_at IS NULL;
