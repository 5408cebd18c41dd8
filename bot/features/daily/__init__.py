"""The daily post, with its titles, and the live board."""
