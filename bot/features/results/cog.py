"""The /results commands and the "Record result" menu, which add, correct, import, export and delete results."""

import asyncio
from collections import defaultdict
from collections.abc import Collection
from datetime import date

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.results import receipts
from bot.features.results.exporting import export_csv
from bot.features.results.forgetting import Forgetting
from bot.features.results.imports import Imports
from bot.features.results.recorder import Recorder
from bot.features.results.ticks import Ticks
from bot.games import WORDLE
from bot.league.admission import Person, Player, Slot
from bot.services import names
from bot.services.messages import record_form, record_message, vouchable
from bot.services.names import person
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answer, answers, filled, require_manager
from bot.ui.links import OPTED_OUT
from bot.ui.reply import Field, Form, Reply, key
from solver.errors import Mistake


class Results(Cog):
    # The group also works in DMs, so that someone who has left a server can still delete their data there.
    group = app_commands.Group(
        name="results",
        description="Add, correct, import, export or delete results",
        allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
    )

    def __init__(self, bot: Wordhive, imports: Imports, forgetting: Forgetting) -> None:
        super().__init__(bot)
        self.imports, self.forgetting = imports, forgetting
        self._exporting = defaultdict[int, asyncio.Lock](asyncio.Lock)  # One export at a time per guild bounds memory.

    async def cog_load(self) -> None:
        self.bot.tree.add_command(app_commands.ContextMenu(name="Record result", callback=self.record_result))

    async def record_result(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await answer(interaction, Seen.BY_CALLER, self._record(interaction, message))

    @action("results.accept", Seen.IN_PLACE)
    async def accept_refused(self, interaction: discord.Interaction, message_id: str) -> Reply:
        channel = self.bot.get_partial_messageable(interaction.channel_id or 0, guild_id=self.guild_id(interaction))
        try:
            message = await channel.fetch_message(int(message_id))
        except (discord.NotFound, discord.Forbidden):
            raise Mistake("That message has been deleted, or I can't read it any more. Paste it again.") from None
        if not message.message_snapshots:
            require_manager(interaction, "accept a late result")
        elif interaction.user.id != message.author.id:
            raise Mistake("That button is for whoever forwarded it. If you played it, paste your share here.")
        return await self._record(interaction, message)

    @group.command(description="Hand in a result through a form")
    @answers(Seen.BY_CALLER)
    async def submit(self, interaction: discord.Interaction) -> Form:
        self.guild_id(interaction)  # Outside a server this raises, before the user fills in the form.
        return Form("Submit a result", key("results.submit"), [Field("share", "Paste your share", long=True)])

    @action("results.submit")
    async def submitted(self, interaction: discord.Interaction) -> Reply:
        settings, text = await self.settings(interaction), filled(interaction, "share")
        outcome = await record_form(self.intake, settings, text, interaction)
        return receipts.receipt(outcome, interaction.id, settings.games_off)

    @group.command(description="Take out a result")
    @app_commands.describe(
        puzzle="A number, a date, or yesterday. The latest result by default",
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
        settings, user = await self.settings(interaction), player or interaction.user
        guild_id = settings.id
        if name or user.id != interaction.user.id:
            require_manager(interaction, "remove someone else's result")
        whose = await (names.named(self.store, guild_id, name) if name else self.store.players.find(guild_id, user.id))
        played = await options.game(self.bot, guild_id, game)
        day = await options.puzzle_day(self.bot, guild_id, played, puzzle, 0 if name else user.id) if puzzle else None
        found = whose and await self.store.results.of(guild_id, played, whose.owner_id, last=day or date.max)
        if not found or (day and day != found[0].result.day):
            wanted = played.label(day) if day else played.title
            raise Mistake(f"There is no result for {wanted} to remove. Check the game and the puzzle.")
        result, owner = found[0].result, found[0].person
        await self.intake.remove(guild_id, Slot(played.key, result.day, found[0].player_id), interaction.id)
        return receipts.removed(settings.catalogue, result, owner.name, interaction.id)

    @action("results.replace", Seen.IN_PLACE)
    async def replace(self, interaction: discord.Interaction, message_id: str) -> Reply:
        settings = await self.settings(interaction)
        async with self.store.transaction():
            stored = await self.store.shares.of_message(settings.id, int(message_id))
            await self._require_owner(interaction, [one.slot for one in stored], "replace someone else's result")
            removed = await self.store.removals.all(settings.id)
            if not (shown := [one for one in stored if not one.is_hidden(removed)]):
                raise Mistake("That result has been deleted or removed since. Paste it again to have it count.")
            waiting = [one for one in shown if not one.earns_tick]
            for one in waiting:
                await self.intake.remove(settings.id, one.slot, interaction.id, but=one.share)
        results = [one.share.result for one in waiting or shown]
        return receipts.replaced(settings.catalogue, results, interaction.id if waiting else None)

    @action("results.restore", Seen.IN_PLACE)
    async def restore(self, interaction: discord.Interaction, removal_id: str) -> Reply:
        settings = await self.settings(interaction)
        async with self.store.transaction():  # The restore is rolled back if the permission check fails.
            slots = await self.intake.restore(settings.id, int(removal_id))
            await self._require_owner(interaction, slots, "put back someone else's result")
        stored = (await self.store.shares.in_slots(settings.id, slots)).values()
        return receipts.restored(settings.catalogue, [one for shares in stored for one in shares if one.is_result])

    @action("results.day", Seen.IN_PLACE)
    async def set_recap_day(self, interaction: discord.Interaction, message_id: str, day: str) -> Reply:
        guild_id, recap_id = self.guild_id(interaction), int(message_id)
        caller = await self.store.players.find(guild_id, interaction.user.id)
        listed = await self.store.shares.of_message(guild_id, recap_id)
        if not caller or caller.id not in {one.slot.owner_id for one in listed}:
            require_manager(interaction, "say that for a day when you did not play")
        async with self.store.transaction():
            await self.store.app_recaps.answer(guild_id, recap_id, date.fromordinal(int(day)))
            days = await self.intake.place_app_recaps(guild_id)
        if recap_id not in days:
            raise Mistake("Those scores have been deleted since.")
        return receipts.which_puzzle(recap_id, days[recap_id])

    @group.command(description="Make the results under an imported name yours")
    @app_commands.describe(name="The name, as the boards show it", player="For someone else, with Manage Server")
    @answers(Seen.BY_ALL)
    async def claim(self, interaction: discord.Interaction, name: str, player: discord.User | None = None) -> Reply:
        user = person(player or interaction.user)
        if user.user_id != interaction.user.id:
            require_manager(interaction, "claim a name for someone else")
        return await self._claim(interaction, name, user)

    @action("results.claim", Seen.BY_ALL)
    async def accept_offer(self, interaction: discord.Interaction, name_id: str, user_id: str) -> Reply:
        if interaction.user.id != int(user_id):
            raise Mistake("That offer is for someone else. If the name is yours, use /results claim.")
        name = await names.with_id(self.store, self.guild_id(interaction), int(name_id))
        return await self._claim(interaction, name.name, person(interaction.user))

    @group.command(description="Undo a claim, or bring back a name that went with someone's data")
    @app_commands.describe(name="The name that was claimed")
    @answers(Seen.BY_CALLER)
    async def unclaim(self, interaction: discord.Interaction, name: str) -> Reply:
        guild_id, is_admin = self.guild_id(interaction), interaction.permissions.manage_guild
        return receipts.unclaimed(
            *await names.unclaim(self.intake, guild_id, name, interaction.user.id, is_admin=is_admin)
        )

    @action("results.unclaim", Seen.IN_PLACE)
    async def undo_claim(self, interaction: discord.Interaction, name_id: str, claimer_id: str) -> Reply:
        guild_id, is_admin = self.guild_id(interaction), interaction.permissions.manage_guild
        name = await names.with_id(self.store, guild_id, int(name_id))
        if name.claimed_by and name not in await self.store.players.claimed_names(guild_id, int(claimer_id)):
            raise Mistake("That claim was undone already, and someone else has claimed the name since.")
        freed = await names.unclaim(self.intake, guild_id, name.name, interaction.user.id, is_admin=is_admin)
        return receipts.unclaimed(*freed)

    @claim.autocomplete("name")
    @remove.autocomplete("name")
    async def unclaimed_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return _matching(await names.unclaimed(self.store, self.bot.joined_guild_id(interaction) or 0), typed)

    @unclaim.autocomplete("name")
    async def claimed_names(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        plain = await self.store.players.plain(self.bot.joined_guild_id(interaction) or 0)
        is_admin = interaction.permissions.manage_guild
        return _matching([name for name in plain if name.claimed_by or (name.hidden and is_admin)], typed)

    @group.command(name="import", description="Bring in past results from this channel or a file (Manage Server)")
    @app_commands.describe(
        file="A spreadsheet, a WhatsApp or Messenger export, or a text file. Without one, I read this channel"
    )
    @answers(Seen.BY_CALLER)
    async def import_(self, interaction: discord.Interaction, file: discord.Attachment | None = None) -> Reply | None:
        return await (self.imports.from_file(interaction, file) if file else self.imports.from_channel(interaction))

    @group.command(description="Take back an import of the last 30 days (Manage Server)")
    @answers(Seen.BY_CALLER)
    async def unimport(self, interaction: discord.Interaction) -> Reply:
        return await self.imports.recent(interaction)

    @group.command(description="Download results as a CSV: the whole server's with Manage Server, else your own")
    @answers(Seen.BY_CALLER)
    async def export(self, interaction: discord.Interaction) -> Reply:
        guild_id, everyone = self.guild_id(interaction), interaction.permissions.manage_guild
        player = await self.store.players.find(guild_id, interaction.user.id)
        own_id = player.id if player else 0
        async with self._exporting[guild_id]:
            file = await export_csv(self.store, guild_id, None if everyone else own_id, interaction.filesize_limit)
        if file:
            whose = "Everyone's" if everyone else "Your"
            return Reply(f"{whose} results in this server.", files=[file])
        if await self.store.players.opted_out(guild_id, interaction.user.id):
            return Reply(OPTED_OUT)
        raise Mistake("There are no results to export yet. Paste a share first.")

    @group.command(description="Delete all of your data in a server, and stop being recorded there")
    @answers(Seen.BY_CALLER)
    async def forget(self, interaction: discord.Interaction) -> Reply:
        return await self.forgetting.ask(interaction)

    @group.command(description="Have your results recorded again")
    @answers(Seen.BY_CALLER)
    async def rejoin(self, interaction: discord.Interaction) -> Reply:
        if await self.store.players.rejoin(self.guild_id(interaction), person(interaction.user), interaction.id):
            return Reply("Welcome back! I'll record what you paste from now on. What you deleted stays deleted.")
        return Reply("I'm already recording your results.")

    async def _record(self, interaction: discord.Interaction, message: discord.Message) -> Reply:
        settings = await self.settings(interaction)
        vouched = vouchable(settings.catalogue, message, interaction)
        outcome = await record_message(self.intake, settings, message, vouched=vouched)
        return receipts.receipt(outcome, message.id, settings.games_off)

    async def _require_owner(self, interaction: discord.Interaction, slots: Collection[Slot], to: str) -> None:
        caller = await self.store.players.find(self.guild_id(interaction), interaction.user.id)
        if any(not caller or slot.owner_id != caller.id for slot in slots):
            require_manager(interaction, to)

    async def _claim(self, interaction: discord.Interaction, name: str, user: Person) -> Reply:
        settings = await self.settings(interaction)
        return receipts.claimed(await names.claim(self.intake, settings.id, name, user), settings.catalogue)


def _matching(players: list[Player], typed: str) -> list[app_commands.Choice[str]]:
    return options.choices([one.name for one in players if one.name and typed.casefold() in one.name.casefold()])


async def setup(bot: Wordhive) -> None:
    imports, forgetting, ticks = Imports(bot), Forgetting(bot), Ticks(bot)
    for cog in (ticks, Recorder(bot, ticks), imports, forgetting, Results(bot, imports, forgetting)):
        await bot.add_cog(cog)
