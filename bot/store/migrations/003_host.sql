-- The guilds that the bot is in, once it has checked that its owner is a member or told them otherwise.
CREATE TABLE checked_guilds (id INTEGER PRIMARY KEY);
INSERT INTO checked_guilds SELECT id FROM guilds WHERE left_at IS NULL;
