"""/setup, teaching games, the feed's switch, and dropping old data."""
