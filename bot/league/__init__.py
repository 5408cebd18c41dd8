"""Standings, streaks and head to head, as pure functions."""
