"""The work that several features share."""
