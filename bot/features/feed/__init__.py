"""The NYT feed: its records, and a polite client."""
