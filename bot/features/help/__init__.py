"""/help and the greeting."""
