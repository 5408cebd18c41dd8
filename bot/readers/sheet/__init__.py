"""Reading a sheet of scores."""
