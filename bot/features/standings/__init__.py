"""Leaderboards, stats, recaps, the daily post and the live board."""
