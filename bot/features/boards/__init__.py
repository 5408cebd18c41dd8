"""/today, /leaderboard, /stats and /compare."""
