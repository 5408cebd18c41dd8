"""From a message in a channel to a stored result, and its tick."""
