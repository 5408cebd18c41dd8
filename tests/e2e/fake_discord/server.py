"""The fake as a whole: its server, its players, and the processes that run against it."""

import signal
from pathlib import Path
from typing import Self

from aiohttp import web

from tests.e2e.fake_discord.gateway import Gateway
from tests.e2e.fake_discord.players import Player
from tests.e2e.fake_discord.process import ROOT, Process, until
from tests.e2e.fake_discord.rest import Rest
from tests.e2e.fake_discord.world import TOKEN, World


class FakeDiscord:
    """Processes run in `folder`, and their database is kept there. Their code is that in `checkout`."""

    def __init__(self, folder: Path, checkout: Path = ROOT) -> None:
        self.folder, self.database, self.checkout = folder, folder / "wordhive.db", checkout
        self.world = World()
        self.gateway = Gateway(self.world)
        self.rest = Rest(self.world, self.gateway)
        self.processes: list[Process] = []

    async def __aenter__(self) -> Self:
        (self.folder / ".env").touch()  # The search for one stops here, short of a developer's own.
        app = web.Application(client_max_size=25 << 20)
        app.router.add_get("/gateway", self.gateway.serve)
        app.router.add_get("/cdn/{id}", self.rest.download)
        app.router.add_route("*", "/api/v10/{path:.*}", self.rest.serve)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0, backlog=1024).start()
        self.world.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}"
        return self

    async def __aexit__(self, *_: object) -> None:
        for process in self.processes:
            await process.stop(signal.SIGKILL)
        await self._runner.cleanup()

    def player(self, name: str, *, admin: bool = False) -> Player:
        return Player(self.world, self.gateway, self.world.user(name), admin)

    async def run(self, module: str, *arguments: str, terminal: int | None = None, **settings: str) -> Process:
        """Begin `python -m module`, with no environment but these settings."""
        env = {"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(self.database), **settings}
        process = await Process.spawn(
            module, *arguments, url=self.world.url, cwd=self.folder, env=env, terminal=terminal, checkout=self.checkout
        )
        self.processes.append(process)
        return process

    async def start(self, **settings: str) -> Process:
        """Run the bot until it has connected."""
        sessions = self.gateway.sessions
        bot = await self.run("bot", terminal=None, **settings)
        await until(lambda: self.gateway.sessions > sessions or bot.ended)
        if bot.ended:
            raise RuntimeError(f"The bot exited with {await bot.wait()}:\n{bot.output}")
        return bot

    def trouble(self) -> list[str]:
        """Calls that Discord would have refused, and the output of any process that erred or reached for a host."""
        signs = ("Traceback", " ERROR ", "fake-discord:")
        return self.rest.rejected + [p.output for p in self.processes if any(sign in p.output for sign in signs)]
