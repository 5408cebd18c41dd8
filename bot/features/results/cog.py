"""/results and the "Record result" menu: a player's data, in and out."""

import asyncio
from contextlib import suppress
from datetime import timedelta

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.recording.intake import Intake
from bot.features.recording.messages import Channel, read_message, read_text, record
from bot.features.recording.views import receipt
from bot.features.results import claims, views
from bot.features.results.exporting import export_csv
from bot.features.results.importing import Report, import_file, import_messages
from bot.games import WORDLE, Catalogue
from bot.league.admission import Slot, Source
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answer, answers, explain, filled, require_manager
from bot.ui.people import person
from bot.ui.permissions import TO_READ, lacking
from bot.ui.reply import Attachment, Form, Reply
from bot.ui.wording import count, who
from solver.errors import Mistake

PROGRESS_SECONDS = 3.0


class Results(Cog):
    group = app_commands.Group(name="results", description="Add, correct, import, export or delete results")

    async def cog_load(self) -> None:
        self.intake = Intake.of(self.bot)
        self._importing: set[int | None] = set()
        self.bot.tree.add_command(app_commands.ContextMenu(name="Record result", callback=self.record_message))

    async def record_message(self, interaction: discord.Interaction, message: discord.Message) -> None:
        async def work() -> Reply:
            reading = read_message(await self._games(interaction), message)
            await record(self.intake, self.guild_id(interaction), [(message, reading)])
            return receipt(reading)

        await answer(interaction, Seen.BY_CALLER, work())

    @group.command(description="Hand in a result through a form")
    @answers(Seen.BY_CALLER)
    async def submit(self, interaction: discord.Interaction) -> Form:
        return views.SUBMIT_FORM

    @action("results.submit")
    async def submitted(self, interaction: discord.Interaction) -> Reply:
        text = filled(interaction, "share")
        games = await self._games(interaction)
        reading = read_text(games, text, interaction.user, interaction.created_at, Source.FORM, interaction.id)
        reading.verdicts = await self.intake.record(self.guild_id(interaction), reading.shares)
        return receipt(reading)

    @group.command(description="Take out a result")
    @app_commands.describe(
        puzzle="A number, a date, or yesterday. Today's by default",
        game="Wordle, unless you pick another",
        player="Someone else's, with Manage Server",
        name="An unclaimed name's, with Manage Server",
    )
    @options.games
    @answers(Seen.BY_CALLER)
    async def remove(
        self,
        interaction: discord.Interaction,
        puzzle: str | None = None,
        game: str = WORDLE.key,
        player: discord.User | None = None,
        name: str | None = None,
    ) -> Reply:
        guild_id, user = self.guild_id(interaction), player or interaction.user
        if name or user.id != interaction.user.id:
            require_manager(interaction, "remove someone else's result")
        whose = await (claims.named(self.store, guild_id, name) if name else self.store.players.find(guild_id, user.id))
        played = await options.game(self.bot, guild_id, game)
        day = await options.puzzle_day(self.bot, guild_id, played, puzzle)
        async with self.store.transaction():
            if not whose or not await self.store.shares.remove(guild_id, Slot(played.key, day, whose.owner_id)):
                label = played.label(day)
                raise Mistake(f"There is no result for {label} to remove. Check the game and the puzzle.")
            self.intake.announce(guild_id, [Slot(played.key, day, whose.owner_id)])
        return Reply(f"Removed {played.label(day)} for {who(whose.name)}. A corrected paste will count.")

    @group.command(description="Make the results under an imported name yours")
    @app_commands.describe(name="The name, as the boards show it", player="For someone else, with Manage Server")
    @answers(Seen.BY_ALL)
    async def claim(self, interaction: discord.Interaction, name: str, player: discord.User | None = None) -> Reply:
        guild_id, user = self.guild_id(interaction), person(player or interaction.user)
        if user.user_id != interaction.user.id:
            require_manager(interaction, "claim a name for someone else")
        named, puzzles = await claims.claim(self.intake, guild_id, name, user)
        return Reply(f"**{who(user.name)}** claimed the name **{who(named.name)}**, with {count(puzzles, 'result')}.")

    @group.command(description="Undo a claim")
    @app_commands.describe(name="The name that was claimed")
    @answers(Seen.BY_CALLER)
    async def unclaim(self, interaction: discord.Interaction, name: str) -> Reply:
        guild_id, is_admin = self.guild_id(interaction), interaction.permissions.manage_guild
        named, puzzles = await claims.unclaim(self.intake, guild_id, name, interaction.user.id, is_admin=is_admin)
        return Reply(f"**{who(named.name)}** is unclaimed again, with {count(puzzles, 'result')}.")

    @claim.autocomplete("name")
    @remove.autocomplete("name")
    async def unclaimed_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._choices(interaction, typed, claimed=False)

    @unclaim.autocomplete("name")
    async def claimed_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return await self._choices(interaction, typed, claimed=True)

    @group.command(name="import", description="Bring in past results from this channel or a file (Manage Server)")
    @app_commands.describe(file="A WhatsApp export (.txt or .zip) or a wordhive CSV. Without one, I read this channel")
    @answers(Seen.BY_CALLER)
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> Reply | None:
        require_manager(interaction, "import results")
        # A file is held in memory, so all guilds take turns with those.
        lane, report = None if file else self.guild_id(interaction), Report()
        if lane in self._importing:
            raise Mistake("I'm busy with another import. Try again when it has finished.")
        self._importing.add(lane)
        progress = asyncio.create_task(_show_progress(interaction, report))
        try:
            reply = await self._import(interaction, file, report)
        except Exception as error:
            kept = " What was read so far is kept, and running it again is safe." if report.read else ""
            reply = Reply(explain(error) + kept)
        finally:
            self._importing.remove(lane)
            progress.cancel()
        if interaction.expires_at - self.bot.now() > timedelta(seconds=10):
            return reply
        await self.bot.get_partial_messageable(interaction.channel_id or 0).send(**reply.to_send())
        return None

    @group.command(description="Download results as a CSV: the whole server's with Manage Server, else your own")
    @answers(Seen.BY_CALLER)
    async def export(self, interaction: discord.Interaction) -> Reply:
        guild_id, everyone = self.guild_id(interaction), interaction.permissions.manage_guild
        player = None if everyone else await self.store.players.find(guild_id, interaction.user.id)
        player_id = None if everyone else player.id if player else 0
        file = Attachment(*await export_csv(self.store, guild_id, player_id, interaction.filesize_limit))
        return Reply("Everyone's results in this server." if everyone else "Your results in this server.", files=[file])

    @group.command(description="Delete all of your data in this server, and stop being recorded")
    @answers(Seen.BY_CALLER)
    async def forget(self, interaction: discord.Interaction) -> Reply:
        guild_id = self.guild_id(interaction)
        await self.store.players.see(guild_id, person(interaction.user), current=True)
        aliases = await self.store.players.aliases(guild_id, interaction.user.id)
        return views.forget_question([player.name for player in aliases])

    @action("results.forget")
    async def forget_confirmed(self, interaction: discord.Interaction) -> Reply:
        guild_id = self.guild_id(interaction)
        async with self.store.transaction():
            emptied = await self.store.players.forget(guild_id, interaction.user.id, person(interaction.user).name)
            await self.store.bees.forget(guild_id, interaction.user.id)
            self.intake.announce(guild_id, emptied)
        return Reply("Your data here is deleted, and I won't record you. `/results rejoin` opts back in.")

    @action("results.keep")
    async def forget_cancelled(self, interaction: discord.Interaction) -> Reply:
        return Reply("Nothing was deleted.")

    @group.command(description="Have your results recorded again")
    @answers(Seen.BY_CALLER)
    async def rejoin(self, interaction: discord.Interaction) -> Reply:
        if await self.store.players.rejoin(self.guild_id(interaction), interaction.user.id):
            return Reply("Welcome back! I'll record your results again.")
        return Reply("I'm already recording your results.")

    async def _games(self, interaction: discord.Interaction) -> Catalogue:
        return (await self.store.guilds.get(self.guild_id(interaction))).catalogue

    async def _import(self, interaction: discord.Interaction, file: discord.Attachment | None, report: Report) -> Reply:
        guild_id = self.guild_id(interaction)
        if file:
            await import_file(self.intake, guild_id, file, report)
        else:
            channel = self._readable(interaction)
            await self.store.channels.watch(guild_id, channel.id, interaction.id)
            for place in (channel, *getattr(channel, "threads", ())):
                await import_messages(self.intake, guild_id, place.history(limit=None, oldest_first=True), report)
        unclaimed = [player.name for player in await self.store.players.plain(guild_id) if not player.claimed_by]
        return views.import_report(report, unclaimed)

    async def _choices(
        self, interaction: discord.Interaction, typed: str, *, claimed: bool
    ) -> list[app_commands.Choice[str]]:
        players = await self.store.players.plain(interaction.guild_id or 0)
        names = [p.name for p in players if bool(p.claimed_by) == claimed and typed.casefold() in p.name.casefold()]
        return options.choices([name for name in names if name])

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


async def _show_progress(interaction: discord.Interaction, report: Report) -> None:
    """Until cancelled, or until the interaction's token runs out after 15 minutes."""
    with suppress(discord.HTTPException):
        while True:
            await asyncio.sleep(PROGRESS_SECONDS)
            if interaction.is_expired():
                return
            await interaction.edit_original_response(**views.import_progress(report).to_edit())


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Results(bot))
