"""Builds and fits the Spelling Bee data. data/README.md has the commands."""
