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
