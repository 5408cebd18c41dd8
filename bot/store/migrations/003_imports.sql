-- A file that waits for an admin to press Import. Discord keeps the file itself.
CREATE TABLE previews (
    id INTEGER PRIMARY KEY,  -- The id of the command that uploaded it.
    guild_id INTEGER NOT NULL,
    upload TEXT NOT NULL  -- JSON: the file's name and link, and what the admin has said about it.
);

-- An import, or the undoing of one, for as long as it runs. A row that is there at a start was cut off.
CREATE TABLE import_jobs (
    import_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    admin_id INTEGER NOT NULL,
    is_undo INTEGER NOT NULL
);
