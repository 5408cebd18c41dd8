-- One row: what the app's owner has chosen from inside Discord.
CREATE TABLE host (
    feed INTEGER NOT NULL -- Whether to learn from the NYT's feed. NYT_FEED wins over it.
);
INSERT INTO host VALUES (0);
