"""Importing as an admin sees it: the preview, the progress, the report and Undo."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any, cast

import discord
from discord.ext import commands
from discord.utils import snowflake_time

from bot.client import Wordhive
from bot.features.results import import_views
from bot.features.results.importing import Importer, opened, take_back
from bot.league.admission import Person
from bot.readers.entry import Choices
from bot.readers.sheet.columns import with_role
from bot.services import names
from bot.services.messages import Channel
from bot.store.drafts import ImportJob
from bot.text import clean_name
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, explain, picked, require_manager
from bot.ui.permissions import TO_READ, TROUBLE, lacking
from bot.ui.reply import Reply
from solver.errors import Mistake

log = logging.getLogger(__name__)

PROGRESS_SECONDS = 3.0
PREVIEW_TIME = timedelta(hours=12)  # How long a preview stays usable. Discord's link to the file lasts about a day.

Work = Callable[[Importer], Coroutine[Any, Any, None]]


@dataclass(frozen=True, slots=True)
class Preview:
    file: Any  # The attachment's name, size and link, as Discord gave them. Discord keeps the file itself.
    choices: Choices


class Imports(Cog):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self._running: dict[int, asyncio.Task[None]] = {}  # Each guild's running import.
        self._reading = defaultdict[int, asyncio.Lock](asyncio.Lock)  # Per guild, so preview choices apply in order.
        self._cut_off: list[ImportJob] = []
        self._is_stopping = False

    async def cog_load(self) -> None:
        self._cut_off = await self.store.imports.unfinished()

    async def cog_unload(self) -> None:
        """Cancel running imports when the bot stops, while there are still a few seconds to tell their admins."""
        self._is_stopping = True
        for task in self._running.values():
            task.cancel()

    @commands.Cog.listener("on_ready")
    async def _clear_up_after_a_crash(self) -> None:
        while self._cut_off:
            job = self._cut_off.pop()
            await take_back(self.intake, job.guild_id, job.import_id)
            await self._tell(job, Reply(import_views.cut_off(job)))
            await self.store.imports.finish(job)

    async def from_file(self, interaction: discord.Interaction, file: discord.Attachment) -> Reply | None:
        async with self._reading[self._idle_guild(interaction)]:
            return await self._open(interaction, interaction.id, file, Choices(), "upload")

    @action("results.whose")
    @action("results.preview")
    async def preview_used(
        self, interaction: discord.Interaction, preview_id: str, control: str = "player", argument: str = ""
    ) -> Reply | None:
        async with self._reading[guild_id := self._idle_guild(interaction)]:
            saved = await self.store.drafts.load(guild_id, draft_id := int(preview_id), Preview)
            if not saved or snowflake_time(draft_id) < self.bot.now() - PREVIEW_TIME:
                raise Mistake(import_views.EXPIRED)
            if control == "cancel":
                await self.store.drafts.drop(draft_id)
                return import_views.CANCELLED
            file = discord.Attachment(data=saved.file, state=interaction._state)
            choices = _corrected(saved.choices, interaction, control, argument)
            return await self._open(interaction, draft_id, file, choices, control)

    async def _open(
        self, interaction: discord.Interaction, preview_id: int, file: discord.Attachment, choices: Choices, used: str
    ) -> Reply | None:
        """Read a file, and either import it or show its preview. `used` is the control that the admin has just used."""
        settings = await self.settings(interaction)
        async with opened(file, self.bot.now(), settings.catalogue, choices) as upload:
            history = upload.history
            is_agreed = used == "import" or (used == "upload" and not history.needs_preview)
            if is_agreed and not history.question:
                await self.store.drafts.drop(preview_id)
                return await self._run(interaction, lambda importer: importer.read_file(upload))
            try:
                entries = await upload.batch(import_views.MOST_PREVIEWED + 1)
            except Mistake as mistake:  # Choosing other columns may fix the error, so the preview must still show.
                entries = []
                history.notes.append(str(mistake))
        if history.layout and choices.column is not None:  # Keep the roles shown, as the next choice edits one.
            choices = replace(choices, roles=history.layout.roles)
        await self.store.drafts.save(settings.id, preview_id, Preview(file.to_dict(), choices))
        return await asyncio.to_thread(import_views.preview, preview_id, history, entries, settings, choices)

    @action("results.history", Seen.BY_CALLER_APART)
    async def from_channel(self, interaction: discord.Interaction, game: str | None = None) -> Reply | None:
        guild_id, channel = self._idle_guild(interaction), self._readable(interaction)
        only = (await options.game(self.bot, guild_id, game)).key if game else None

        async def work(importer: Importer) -> None:
            await self.store.channels.watch(guild_id, channel.id, interaction.id)
            threads = [thread for thread in getattr(channel, "threads", ()) if not lacking(thread, TO_READ)]
            for place in (channel, *threads):
                await importer.read_messages(place.history(limit=None, oldest_first=True), only)

        return await self._run(interaction, work)

    @action("results.imports")
    async def recent(self, interaction: discord.Interaction) -> Reply:
        guild_id = self._idle_guild(interaction, "take back an import")
        imports = await self.store.shares.imports(guild_id, self.intake.first_undoable())
        chosen = next(map(int, picked(interaction)), None)
        return import_views.recent(imports, chosen, (await self.store.guilds.get(guild_id)).zone)

    @action("results.unimport")
    async def undo(self, interaction: discord.Interaction, import_id: str) -> Reply:
        guild_id = self._idle_guild(interaction, "take back an import")
        if int(import_id) < self.intake.first_undoable():
            raise Mistake("That import is more than 30 days old. /results remove can still take out single results.")
        job = ImportJob(int(import_id), guild_id, interaction.channel_id or 0, interaction.user.id, is_undo=True)
        await self.store.imports.begin(job)
        await take_back(self.intake, guild_id, job.import_id)
        await self.store.imports.finish(job)
        return import_views.TAKEN_BACK

    async def _run(self, interaction: discord.Interaction, work: Work) -> Reply | None:
        guild_id = self._idle_guild(interaction)
        importer = Importer(self.intake, cast(discord.Guild, interaction.guild), interaction.id)
        job = ImportJob(importer.id, guild_id, interaction.channel_id or 0, interaction.user.id, is_undo=False)

        async def run() -> None:
            await self.store.imports.begin(job)
            await work(importer)

        task = self._running[guild_id] = asyncio.create_task(run())
        if self._is_stopping:
            task.cancel()
        try:
            await _show_progress(interaction, importer, task)
        finally:
            task.cancel()
            del self._running[guild_id]
        await self.store.imports.finish(job)
        if task.cancelled():
            reply = import_views.stopped(importer, "I was restarted in the middle of this import.")
        elif error := task.exception():
            reply = import_views.stopped(importer, explain(error))
        else:
            reply = import_views.report(importer, await names.unclaimed(self.store, guild_id))
        if interaction.expires_at - self.bot.now() > timedelta(seconds=10):
            return reply
        await self._tell(job, reply)
        return None

    async def _tell(self, job: ImportJob, reply: Reply) -> None:
        """Report on an import whose interaction can no longer be answered: in its channel, or else by DM."""
        with suppress(*TROUBLE):
            await self.bot.get_partial_messageable(job.channel_id).send(**reply.to_send())
            return
        try:
            await (await self.bot.create_dm(discord.Object(job.admin_id))).send(**replace(reply, controls=()).to_send())
        except TROUBLE as error:
            log.warning("Could not tell an admin how an import ended: %s", error)

    def _idle_guild(self, interaction: discord.Interaction, to: str = "import results") -> int:
        guild_id = self.guild_id(interaction)
        require_manager(interaction, to)
        if guild_id in self._running:
            raise Mistake("An import is running in this server. Try again when it has finished.")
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
            raise Mistake(f"To read this channel, I need {' and '.join(missing)}.")
        return channel


async def _show_progress(interaction: discord.Interaction, importer: Importer, task: asyncio.Task[None]) -> None:
    """Show progress until the task ends. Updates stop after 15 minutes, when the interaction's token expires."""
    while not task.done():
        await asyncio.wait([task], timeout=PROGRESS_SECONDS)
        if not task.done() and not interaction.is_expired():
            with suppress(discord.HTTPException):
                await interaction.edit_original_response(**import_views.progress(importer.report).to_edit())


def _corrected(choices: Choices, interaction: discord.Interaction, control: str, argument: str) -> Choices:
    """Return the choices, updated for the preview's menu or button that the admin has just used."""
    column, choices = choices.column, replace(choices, column=None)
    match control, picked(interaction):
        case "part", [part]:
            return Choices(int(part), player=choices.player)
        case "game", [page] if page.startswith(import_views.MORE_GAMES):
            return replace(choices, first_game=int(page))
        case "game", [game]:
            return replace(choices, game=game)
        case "column", [place]:
            return replace(choices, column=int(place))
        case "role", [role] if column is not None:
            return replace(choices, roles=with_role(choices.roles, column, role))
        case "player", _:
            return replace(choices, player=_picked_person(interaction))
        case "order", _:
            return replace(choices, order=argument)
        case "minutes", _:
            return replace(choices, minutes=argument == "1")
    return choices


def _picked_person(interaction: discord.Interaction) -> Person:
    """The member chosen in a menu, from the raw payload: discord.py parses it only for views that are in memory."""
    [user_id], resolved = picked(interaction), cast(dict[str, Any], interaction.data)["resolved"]
    user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
    return Person(int(user_id), clean_name(member.get("nick") or user.get("global_name") or user["username"]))
