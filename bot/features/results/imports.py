"""Running an import while its caller watches, and the buttons that start one or take one back."""

import asyncio
from collections.abc import Callable, Coroutine
from contextlib import suppress
from datetime import timedelta
from typing import Any, cast

import discord

from bot.client import Wordhive
from bot.features.results import import_views
from bot.features.results.importing import Importer, take_back
from bot.league.admission import Person
from bot.readers.entry import WhoseResults
from bot.services import names
from bot.services.intake import Intake
from bot.services.messages import Channel
from bot.text import clean_name
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, explain, picked, require_manager
from bot.ui.permissions import TO_READ, lacking
from bot.ui.reply import Reply
from solver.errors import Mistake

PROGRESS_SECONDS = 3.0
FILES = 0  # Reading a file takes memory, so all guilds take turns in this lane. For channels, each guild has its own.

Work = Callable[[Importer], Coroutine[Any, Any, None]]


class Imports(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self.intake = Intake.of(bot)
        self._running: dict[int, asyncio.Task[None]] = {}
        self._nameless: dict[int, discord.Attachment] = {}  # By its uploader: a sheet that waits to hear whose it is.

    async def cog_unload(self) -> None:
        """The bot is stopping, and has a few seconds left in which to say so."""
        for task in self._running.values():
            task.cancel()

    async def from_file(
        self, interaction: discord.Interaction, file: discord.Attachment, player: Person | None = None
    ) -> Reply | None:
        self._managed_guild(interaction, "import results")
        try:
            return await self._run(interaction, FILES, lambda importer: importer.read_file(file, player))
        except WhoseResults as question:
            self._nameless[interaction.user.id] = file
            return import_views.whose(str(question), file.id)

    @action("results.whose")
    async def owner_picked(self, interaction: discord.Interaction, file_id: str) -> Reply | None:
        file = self._nameless.get(interaction.user.id)
        if not file or file.id != int(file_id):
            raise Mistake("I no longer have that file. Import it again.")
        return await self.from_file(interaction, file, _picked_person(interaction))

    @action("results.history", Seen.BY_CALLER_APART)
    async def from_channel(self, interaction: discord.Interaction, game: str | None = None) -> Reply | None:
        guild_id, channel = self._managed_guild(interaction, "import results"), self._readable(interaction)
        only = (await options.game(self.bot, guild_id, game)).key if game else None

        async def work(importer: Importer) -> None:
            await self.store.channels.watch(guild_id, channel.id, interaction.id)
            for place in (channel, *getattr(channel, "threads", ())):
                await importer.read_messages(place.history(limit=None, oldest_first=True), only)

        return await self._run(interaction, guild_id, work)

    @action("results.imports")
    async def recent(self, interaction: discord.Interaction) -> Reply:
        guild_id = self._managed_guild(interaction, "take back an import")
        imports = await self.store.shares.imports(guild_id, self.intake.first_undoable())
        chosen = next(map(int, picked(interaction)), None)
        return import_views.recent(imports, chosen, (await self.store.guilds.get(guild_id)).zone)

    @action("results.unimport")
    async def undo(self, interaction: discord.Interaction, import_id: str) -> Reply:
        await take_back(self.intake, self._managed_guild(interaction, "take back an import"), int(import_id))
        return import_views.TAKEN_BACK

    async def _run(self, interaction: discord.Interaction, lane: int, work: Work) -> Reply | None:
        if lane in self._running:
            raise Mistake("I'm busy with another import. Try again when it has finished.")
        importer = Importer(self.intake, self.guild_id(interaction), interaction.id)
        task = self._running[lane] = asyncio.create_task(work(importer))
        try:
            await _show_progress(interaction, importer, task)
        finally:
            task.cancel()
            del self._running[lane]
        if task.cancelled():
            reply = import_views.stopped(importer, "I was restarted in the middle of this import.")
        elif isinstance(error := task.exception(), WhoseResults):
            raise error
        elif error:
            reply = import_views.stopped(importer, explain(error))
        else:
            reply = import_views.report(importer, await names.unclaimed(self.store, importer.guild_id))
        if interaction.expires_at - self.bot.now() > timedelta(seconds=10):
            return reply
        await self.bot.get_partial_messageable(interaction.channel_id or 0).send(**reply.to_send())
        return None

    def _managed_guild(self, interaction: discord.Interaction, to: str) -> int:
        guild_id = self.guild_id(interaction)
        require_manager(interaction, to)
        return guild_id

    def _readable(self, interaction: discord.Interaction) -> Channel:
        channel = self.bot.get_channel(interaction.channel_id or 0) or interaction.channel
        if not self.bot.intents.message_content:
            raise Mistake(
                "I can't read messages until my host turns on the Message Content intent. A file still works."
            )
        if not isinstance(channel, Channel):
            raise Mistake("Run this in the text channel where the results are.")
        if missing := lacking(channel, TO_READ):
            raise Mistake(f"I need {' and '.join(missing)} in this channel to read it.")
        return channel


async def _show_progress(interaction: discord.Interaction, importer: Importer, task: asyncio.Task[None]) -> None:
    """Until the task ends. The interaction's token lasts only 15 minutes."""
    while True:
        await asyncio.wait([task], timeout=PROGRESS_SECONDS)
        if task.done():
            return
        if not interaction.is_expired():
            with suppress(discord.HTTPException):
                await interaction.edit_original_response(**import_views.progress(importer.report).to_edit())


def _picked_person(interaction: discord.Interaction) -> Person:
    """The member chosen in a menu. discord.py resolves one only for a view that it holds in memory."""
    [user_id], resolved = picked(interaction), cast(dict[str, Any], interaction.data)["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
    return Person(int(user_id), clean_name(member.get("nick") or user.get("global_name") or user["username"]))
