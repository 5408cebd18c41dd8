"""Times a paste's tick just after start-up, while the bot has many other guilds' channels to catch up on.

python -m tools.bench.catch_up
"""

import asyncio
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from aiohttp import web

from bot.store import open_store
from tests.e2e.fake_discord import FakeDiscord, Json, until
from tests.e2e.fake_discord.gateway import Gateway
from tests.e2e.fake_discord.rest import Rest
from tests.e2e.fake_discord.world import CHANNEL, channel
from tests.e2e.shares import all_acknowledged, wordle
from tools.bench.rig import GUILD_ID, READY_SECONDS

LATENCY = 0.1  # Seconds a call.


class Crowded(Gateway):
    """Puts other guilds ahead of the fake's own. Each has one channel, with the guild's id."""

    others = range(0)

    def dispatch(self, event: str, data: Json) -> None:
        ids = list(map(str, self.others))
        if event == "READY":
            data["guilds"] += [{"id": other, "unavailable": True} for other in ids]
        for other in ids if event == "GUILD_CREATE" else ():
            roles = [data["roles"][0] | {"id": other}]
            super().dispatch(event, data | {"id": other, "roles": roles, "channels": [channel(other)]})
        super().dispatch(event, data)


class Slow(Rest):
    read = 0  # Other guilds' channels, in which nothing was missed.

    async def serve(self, request: web.Request) -> web.Response:
        await asyncio.sleep(LATENCY)
        if "/channels/" in request.path and CHANNEL not in request.path:
            self.read += "after" in request.query  # The other call looks back for edits and deletions.
            return web.Response(body=b"[]", content_type="application/json")
        return await super().serve(request)


async def measure(guilds: int, folder: Path) -> str:
    fake = FakeDiscord(folder)
    gateway = fake.gateway = Crowded(fake.world)
    rest = fake.rest = Slow(fake.world, gateway)
    others = gateway.others = range(GUILD_ID + 1000, GUILD_ID + 999 + guilds)
    async with open_store(fake.database) as store, store.transaction():
        for guild_id, channel_id in [(GUILD_ID, int(CHANNEL)), *zip(others, others, strict=True)]:
            await store.channels.watch(guild_id, channel_id, int(fake.world.new_id()))

    async def tick(player: str) -> float:
        began = time.perf_counter()
        await all_acknowledged(fake.player(player).post(wordle(4)))
        return time.perf_counter() - began

    async with fake:
        await fake.start()
        connected = time.perf_counter()
        first = await tick("alice")
        await asyncio.sleep(READY_SECONDS)
        second = await tick("bob")
        await until(lambda: rest.read >= len(others))
        whole = time.perf_counter() - connected
    if trouble := fake.trouble():
        raise SystemExit("\n".join(trouble))
    return f"a paste on connecting {first:.2f} s, one during the catch-up {second:.2f} s, all read in {whole:.0f} s"


async def main() -> None:
    for guilds in (1, 1000):
        with TemporaryDirectory() as folder:
            print(f"{guilds:,} guilds: {await measure(guilds, Path(folder))}")


if __name__ == "__main__":
    asyncio.run(main())
