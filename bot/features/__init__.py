"""A folder a feature. In each, cog.py lists the commands and loads the rest."""
