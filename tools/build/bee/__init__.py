"""Builds, fits and measures the Spelling Bee data. docs/bee.md has the commands."""
