"""Word games as pure functions: no Discord, asyncio, database, clock or environment. This is not a public API."""
