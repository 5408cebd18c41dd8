"""The official Wordle app's "was playing" cards. Its recaps and shares are results, which `recording` reads."""
