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
