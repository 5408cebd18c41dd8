"""Benchmarks of the bot itself. docs/measurements.md has their figures."""
