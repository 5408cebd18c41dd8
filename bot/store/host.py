"""What concerns the app's owner: their choices for the whole installation, and which guilds they know of."""

import json
from collections.abc import Iterable

from bot.store.database import Table


class Host(Table):
    async def wants_feed(self) -> bool:
        return bool(await self.db.value("SELECT feed FROM host"))

    async def set_wants_feed(self, wanted: bool) -> None:
        await self.db.write("UPDATE host SET feed = ?", wanted)

    async def newly_joined(self, guild_ids: Iterable[int]) -> list[int]:
        """Those of the bot's guilds that it was not in at the last call."""
        present = json.dumps(list(guild_ids))
        async with self.db.transaction():
            await self.db.write("DELETE FROM checked_guilds WHERE id NOT IN (SELECT value FROM json_each(?))", present)
            sql = "INSERT OR IGNORE INTO checked_guilds SELECT value FROM json_each(?) RETURNING id"
            return [guild_id for (guild_id,) in await self.db.write(sql, present)]
