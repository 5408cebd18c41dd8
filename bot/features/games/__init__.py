"""Which games a server plays: turning them on and off, and teaching new ones."""
