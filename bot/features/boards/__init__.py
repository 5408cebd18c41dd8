"""/today, /leaderboard, /stats, /compare and /recap."""
