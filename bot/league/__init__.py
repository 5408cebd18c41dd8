"""The rules of the league, as pure functions: which share counts, scoring, streaks, titles and post times."""
