"""Word games as pure functions: no Discord, asyncio, database, clock or environment. Internal."""
