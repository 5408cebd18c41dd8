-- A review hangs on the player and the day, so that it can come before the paste.
ALTER TABLE reviews RENAME TO reviews_by_share;

CREATE TABLE reviews (
    player_id INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    day INTEGER NOT NULL,
    score INTEGER,  -- NULL for a loss.
    grid TEXT NOT NULL,
    review TEXT NOT NULL,  -- JSON.
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player_id, day)
);

INSERT OR REPLACE INTO reviews (player_id, day, score, grid, review)
SELECT owner_id, day, CASE WHEN json_extract(review, '$.solved') THEN json_array_length(review, '$.steps') END,
       reviews_by_share.grid, review
FROM reviews_by_share JOIN shares ON shares.id = share_id
ORDER BY stands;

DROP TABLE reviews_by_share;

-- What a player has said about their opener. One that is read from their grids is never stored.
CREATE TABLE openers (
    player_id INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    word TEXT,
    day INTEGER,  -- When they gave the word.
    shown INTEGER NOT NULL DEFAULT 0  -- Whether the group may see their opener.
);
