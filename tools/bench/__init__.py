"""Benchmarks of the bot itself. docs/benchmarks.md has their figures."""
