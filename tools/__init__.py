"""Scripts that rebuild data/ and measure the project. Run them as `python -m tools.NAME`."""
