"""/setup, teaching games, turning the NYT feed on and off, and deleting old data."""
