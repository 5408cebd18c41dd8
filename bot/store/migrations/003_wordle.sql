-- A review stored before this schema may be of another day's puzzle, so only a pasted grid opens it to friends.
UPDATE reviews SET needs_grid = 1;
