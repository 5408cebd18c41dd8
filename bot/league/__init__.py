"""The rules of the league, as pure functions: which share stands, standings, streaks, titles and news."""
