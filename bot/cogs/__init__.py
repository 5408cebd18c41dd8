"""The commands and listeners. Each takes what Discord sends, calls the rest of the code, and replies."""
