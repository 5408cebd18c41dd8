"""Rebuild the tables of Wordle starters in data/wordle/."""
