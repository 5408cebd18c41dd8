"""The Discord bot and the wordhive command. Internal: only the commands and settings are an interface."""

VERSION = "1.2.0"
