"""A folder a feature. In each, cog.py takes commands and events, and views.py draws replies."""
