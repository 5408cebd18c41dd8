"""The Discord client, and what its cogs share.

Besides Discord's own events, cogs listen for these:
- `on_press(interaction)`: a button, menu or form was used.
- `on_results_changed(guild_id, slots)`: the intake has committed a change to these results.
- `on_playing_changed(guild_id)`: who is playing in the official app, or the live board's channel, has changed.
- `on_scheduler_wake()`: a post or a reminder may be due, or its time may have changed.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from datetime import date, datetime
from functools import partial
from pathlib import Path
from typing import Any, ParamSpec, TypeVar

import discord
from discord import app_commands
from discord.ext import commands

from bot.games import WORDLE, Game
from bot.games.calendar import newest_live, oldest_live
from bot.league.admission import Source
from bot.portal import sync_commands
from bot.store import Store
from solver.bee import Archive

P = ParamSpec("P")
T = TypeVar("T")

FEATURES = Path(__file__).parent / "features"


class Wordhive(commands.Bot):
    def __init__(
        self,
        store: Store,
        *,
        reads_messages: bool = True,
        feed: str | None = None,
        feed_is_optional: bool = False,
        now: Callable[[], datetime] = discord.utils.utcnow,
    ) -> None:
        super().__init__(
            command_prefix=(),
            help_command=None,
            intents=discord.Intents(guilds=True, guild_messages=True, message_content=reads_messages),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
        )
        self.store, self.now = store, now
        self.behind: set[int] = set()  # The guilds where messages sent while the bot was offline are still unread.
        self.answering: set[asyncio.Task[Any]] = set()  # The commands and presses that are being worked on.
        self.feed = feed  # The base URL of the NYT's puzzle feed, or None if the host has turned the feed off.
        self.feed_is_optional = feed_is_optional  # Whether the feed is off until the app's owner turns it on in /setup.
        self._command_ids: dict[str, int] = {}
        self._archive, self._archive_version = Archive(), 0
        self._render_pool = ThreadPoolExecutor(1, "draw")

    async def setup_hook(self) -> None:
        for cog in sorted(FEATURES.glob("*/cog.py")):
            await self.load_extension(f"bot.features.{cog.parent.name}.cog")
        await self.load_extension("bot.services.schedule")
        await self.archive()
        self._command_ids = await sync_commands(self.tree)

    def mention(self, command: str) -> str:
        """A slash command, such as "wordle next", as text that can be clicked."""
        return f"</{command}:{self._command_ids[command.split()[0]]}>"

    async def on_message(self, message: discord.Message, /) -> None:
        """Do nothing. This overrides discord.py's search for prefix commands, since the bot has none."""

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Dispatch buttons, menus and forms as `press`, so that a slash command does not wake every cog's listener."""
        if interaction.type in (discord.InteractionType.component, discord.InteractionType.modal_submit):
            self.dispatch("press", interaction)

    async def archive(self) -> Archive:
        """The Bees learned so far, by the bot or `wordhive learn`. During a reload, other callers get the old copy."""
        if (version := await self.store.learned.version()) != self._archive_version:
            self._archive_version = version
            try:
                self._archive = await asyncio.to_thread(Archive, await self.store.learned.bees())
            except BaseException:
                self._archive_version = -1  # So that the next caller tries again.
                raise
        return self._archive

    async def render(self, view: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run a slow view, such as one with a picture, off the event loop. Running one at a time bounds the memory."""
        return await self.loop.run_in_executor(self._render_pool, partial(view, *args, **kwargs))

    async def today(self, guild_id: int, game: Game, user_id: int = 0) -> date:
        """The day of the current puzzle, for a server or one of its members. Commands all take "today" from here."""
        now, settings = self.now(), await self.store.guilds.get(guild_id)
        today = by_the_clock = game.today(now, settings.zone)
        if game.turn:
            return today
        first, last = oldest_live(now), newest_live(now)
        # A server with no schedule has no time zone, so use the newest live puzzle that anyone there has played.
        if not settings.schedule and (played := await self.store.results.latest_day(guild_id, game, last)):
            in_app = game is WORDLE and played < today and await self.store.app_games.on(guild_id, today)
            today = played if played >= first and not in_app else today
        # A member's newest paste can show that they live ahead of the server, or behind it.
        player = await self.store.players.find(guild_id, user_id) if user_id else None
        own = await self.store.results.of(guild_id, game, player.id, first, last) if player else []
        if paste := next((one for one in own if one.source is not Source.RECAP), None):
            pasted_on = game.today(discord.utils.snowflake_time(paste.message_id), settings.zone)
            if paste.result.day > today or pasted_on == by_the_clock:
                return paste.result.day
        return today

    def wake_scheduler(self) -> None:
        self.dispatch("scheduler_wake")

    def joined_guild_id(self, interaction: discord.Interaction) -> int | None:
        """The interaction's guild, unless it is a DM, or a user install in a guild that the bot is not in."""
        return interaction.guild_id if self.get_guild(interaction.guild_id or 0) else None
