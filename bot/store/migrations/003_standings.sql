-- ===== Rules, titles and the daily post =====

ALTER TABLE guilds ADD COLUMN late_days INTEGER NOT NULL DEFAULT 1;
ALTER TABLE posts DROP COLUMN crowns_unstored;
