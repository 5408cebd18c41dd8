"""/setup, and a server's data from the bot's arrival until after it leaves."""
