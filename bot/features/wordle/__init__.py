"""/wordle: openers, the next guess, and reviews."""
