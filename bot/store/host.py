"""What the app's owner has chosen from inside Discord, for the whole installation."""

from bot.store.database import Table


class Host(Table):
    async def wants_feed(self) -> bool:
        return bool(await self.db.value("SELECT feed FROM host"))

    async def set_wants_feed(self, wanted: bool) -> None:
        await self.db.write("UPDATE host SET feed = ?", wanted)
