"""/bee: the hive's card and each player's hints."""
