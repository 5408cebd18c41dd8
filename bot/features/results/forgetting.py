"""Deleting a player's data. A claimed name might be someone else's, so it is only hidden at first."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Collection, Sequence
from dataclasses import replace

import discord

from bot.client import Wordhive
from bot.features.results import forget_views
from bot.features.results.exporting import NAME, packed, write_csv
from bot.features.results.forget_views import Question
from bot.features.results.notices import tell
from bot.league.admission import UNDO_TIME, Person, Player
from bot.readers.entry import Entry
from bot.services.intake import Intake
from bot.services.names import alike, person
from bot.store import Store
from bot.ui.answer import Cog, Seen, action, picked
from bot.ui.reply import Attachment, Reply

log = logging.getLogger(__name__)


async def ask(bot: Wordhive, interaction: discord.Interaction) -> Reply:
    """In a server, about that one. Anywhere else, about any place that has the caller's data."""
    if guild_id := bot.joined_guild_id(interaction):
        return forget_views.question(await _question(bot, interaction, guild_id))
    scopes = await bot.store.personal.scopes(interaction.user.id)
    if len(scopes) == 1:
        return forget_views.question(await _question(bot, interaction, scopes[0]))
    return forget_views.places({scope: _place(bot, interaction, scope) for scope in scopes})


async def forget(intake: Intake, scope: int, user: Person, names: Sequence[Player]) -> None:
    """Delete a user's data in a guild and keep them out, and hide these names."""
    store, user_id = intake.store, user.user_id or 0
    async with store.transaction():
        if scope != user_id:
            own_names = [user.name, *await store.players.known_as(scope, user_id)]
            await store.players.opt_out(scope, user_id, own_names + [name.name for name in names])
        for name in names:
            await store.players.hide(name.id, intake.now())
            await intake.hand_over(scope, name, None)
        if player := await store.players.find(scope, user_id):
            intake.announce(scope, {one.slot for one in await store.shares.of_player(player.id)})
        await store.personal.erase(scope, user_id)


async def copy(store: Store, scope: int, user_id: int, names: Sequence[Player], limit: int) -> list[Attachment]:
    """The results in a form that can be imported, and every row that `forget` would delete or hide."""
    own = await store.players.find(scope, user_id)
    players = [own, *names] if own else names
    games, removed = (await store.guilds.get(scope)).catalogue, await store.removals.all(scope)
    stored = [
        one for player in players for one in await store.shares.of_player(player.id) if not one.is_hidden(removed)
    ]
    entries = [Entry(one.player.user_id, one.player.name, one.share.result, one.share.source) for one in stored]
    rows = await store.personal.copy(scope, user_id, [player.id for player in players])
    contents = {
        NAME: await asyncio.to_thread(write_csv, entries, games) if entries else b"",
        "everything.json": await asyncio.to_thread(lambda: json.dumps(rows, ensure_ascii=False, indent=1).encode()),
    }
    files = [await packed(name, _once(data), limit // len(contents)) for name, data in contents.items()]
    return [file for file in files if file]


class Forgetting(Cog):
    @action("results.forget.place")
    async def pick_place(self, interaction: discord.Interaction) -> Reply:
        return forget_views.question(await _question(self.bot, interaction, int(picked(interaction)[0])))

    @action("results.forget.names")
    async def tick_names(self, interaction: discord.Interaction, scope: str) -> Reply:
        return forget_views.question(await _question(self.bot, interaction, int(scope), picked(interaction)))

    @action("results.forget.copy", Seen.BY_CALLER_APART)
    async def send_copy(self, interaction: discord.Interaction, scope: str, *ticked: str) -> Reply:
        question = await _question(self.bot, interaction, int(scope), ticked)
        files = await copy(self.store, question.scope, interaction.user.id, question.names, interaction.filesize_limit)
        return Reply("Here is your copy. Nothing has been deleted yet.", files=files)

    @action("results.forget")
    async def confirmed(self, interaction: discord.Interaction, scope: str = "", *ticked: str) -> Reply:
        where = int(scope or self.guild_id(interaction))
        async with self.store.transaction():  # So that no name is claimed between listing the names and hiding them.
            question = await _question(self.bot, interaction, where, ticked)
            await forget(Intake.of(self.bot), where, question.user, question.names)
        await self.store.db.empty_log()
        self.bot.dispatch("playing_changed", where)  # The live board also names those who have no result yet.
        if question.names and (guild := self.bot.get_guild(where)):
            notice = forget_views.names_hidden(question.names, self.bot.now() + UNDO_TIME)
            if not await tell(self.bot, guild, notice, interaction.channel_id):
                log.warning("Could not tell guild %s that /results unclaim can bring back a hidden name.", guild.id)
        return forget_views.forgotten(question)

    @action("results.keep")
    async def cancelled(self, interaction: discord.Interaction) -> Reply:
        return Reply("Nothing was deleted.")


async def _question(
    bot: Wordhive, interaction: discord.Interaction, scope: int, ticked: Collection[str] = ()
) -> Question:
    store, user, here = bot.store, person(interaction.user), scope == interaction.guild_id
    player = await store.players.find(scope, interaction.user.id)
    if player and not here:  # Their name in a DM may be someone else's in the server.
        user = replace(user, name=player.name)
    claimed = await store.players.claimed_names(scope, interaction.user.id)
    offered = await alike(store, scope, user) if player or here else {}
    offered = dict(list(offered.items())[: forget_views.MOST_OFFERED])
    return Question(
        scope=scope,
        place="this server" if here else _place(bot, interaction, scope),
        user=user,
        results=await store.shares.count(player.id) if player else 0,
        claimed={name: await store.shares.count(name.id) for name in claimed},
        offered=offered,
        ticked=[name for name in offered if str(name.id) in ticked],
    )


def _place(bot: Wordhive, interaction: discord.Interaction, scope: int) -> str:
    if scope == interaction.user.id:
        return "DMs and other servers"
    guild = bot.get_guild(scope)
    return guild.name if guild and guild.name else f"a server that I have left ({scope})"


async def _once(data: bytes) -> AsyncIterator[bytes]:
    yield data
