"""Deleting a player's data. A name that they claimed might be someone else's, so its results are hidden at first."""

import asyncio
import json
import logging
from collections.abc import AsyncIterator, Collection, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import islice
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.features.results.exporting import NAME, packed, write_csv
from bot.features.results.receipts import tell
from bot.league.admission import UNDO_TIME, Person, Player
from bot.readers.entry import Entry
from bot.services.names import alike, person
from bot.services.standings import protect_titles
from bot.store.backups import KEPT_DAYS
from bot.ui.answer import Cog, Seen, action, picked
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import Reply, button, key
from bot.ui.wording import count, escape, short_name, some, who

MOST_OFFERED = 6  # The most similar names to offer for deletion, since their ids must fit in a button's custom_id.
log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Question:
    """What the confirmation prompt says will be deleted. The mappings give each plain name's number of results."""

    scope: int  # A guild's id, or the user's own id for data from DMs and from guilds that the bot is not in.
    place: str
    user: Person
    results: int
    names: Mapping[Player, int]  # The names that the user has claimed, or has picked from `offered`.
    offered: Mapping[Player, int]  # The unclaimed names that resemble the user's own.

    @property
    def in_guild(self) -> bool:
        return self.scope != self.user.user_id


def ask_where(names: Mapping[int, str]) -> Reply:
    if not names:
        return Reply("I have no data of yours to delete.")
    options = [SelectOption(label=name[:100], value=str(scope)) for scope, name in names.items()]
    menu: ui.Select[Any] = ui.Select(
        custom_id=key("results.forget.place"), placeholder="Pick a server", options=options[:MOST_CHOICES]
    )
    return Reply("Where shall I delete your data? I'll ask before I do.", controls=[menu])


def ask_to_confirm(asked: Question) -> Reply:
    lines = [f"**Delete your data in {escape(asked.place)}?**"]
    if asked.in_guild:
        lines.append(
            f"That is your {count(asked.results, 'result')}, with your reviews, opener, hints, titles and reminder. "
            "It can't be undone, and I'll stop recording you."
        )
    else:
        lines.append("That is your Spelling Bee words and hints. It can't be undone.")
    lines.append(f"My host's backups keep a copy for up to {KEPT_DAYS} days, or longer if I am switched off.")
    if going := some([f"**{who(name.name)}** ({count(n, 'result')})" for name, n in asked.names.items()], 600):
        undo = f"I'll tell the server, as an admin can undo this part for {UNDO_TIME.days} days."
        lines += ["", f"Also going: {going}. {undo}"]
    if any(name not in asked.names for name in asked.offered):
        lines += ["", "A name like yours has results too. They stay, unless you pick it below."]
    choice = (asked.scope, *(name.id for name in asked.offered if name in asked.names))
    controls = [
        *([_names_menu(asked)] if asked.offered else []),
        button("Get a copy", key("results.forget.copy", *choice)),
        button("Delete my data", key("results.forget", *choice), ButtonStyle.danger),
        button("Keep it", key("results.keep")),
    ]
    return Reply("\n".join(lines), controls=controls)


def names_hidden(names: Collection[Player], until: datetime) -> str:
    listed = some([f"**{who(name.name)}**" for name in names], 600)
    return (
        f"A member deleted their data, and with it the results under {listed}. If those were someone else's, "
        f"an admin can bring them back with `/results unclaim` until {discord.utils.format_dt(until, 'D')}."
    )


def _names_menu(asked: Question) -> ui.Select[Any]:
    options = [
        SelectOption(
            label=f"{short_name(name.name)} · {count(results, 'result')}",
            value=str(name.id),
            default=name in asked.names,
        )
        for name, results in asked.offered.items()
    ]
    return ui.Select(
        custom_id=key("results.forget.names", asked.scope),
        placeholder="Pick any name that is yours",
        options=options,
        min_values=0,
        max_values=len(options),
        required=False,
    )


class Forgetting(Cog):
    async def ask(self, interaction: discord.Interaction) -> Reply:
        """Ask the caller to confirm deleting their data in this server. Elsewhere, offer each place that has some."""
        guild_id = self.bot.joined_guild_id(interaction)
        scopes = [guild_id] if guild_id else await self.store.personal.scopes(interaction.user.id)
        if len(scopes) == 1:
            return ask_to_confirm(await self._question(interaction, scopes[0]))
        return ask_where({scope: self._place(interaction, scope) for scope in scopes})

    @action("results.forget.place")
    async def pick_place(self, interaction: discord.Interaction) -> Reply:
        return ask_to_confirm(await self._question(interaction, int(picked(interaction)[0])))

    @action("results.forget.names")
    async def choose_names(self, interaction: discord.Interaction, scope: str) -> Reply:
        return ask_to_confirm(await self._question(interaction, int(scope), picked(interaction)))

    @action("results.forget.copy", Seen.BY_CALLER_APART)
    async def send_copy(self, interaction: discord.Interaction, scope: str, *chosen: str) -> Reply:
        """Send the caller their results as an importable CSV, and as JSON every row that would be deleted or hidden."""
        store, asked = self.store, await self._question(interaction, int(scope), chosen)
        own = await store.players.find(asked.scope, interaction.user.id)
        player_ids = [player.id for player in (own, *asked.names) if player]
        games, removed = (await store.guilds.get(asked.scope)).catalogue, await store.removals.all(asked.scope)
        stored = [
            one for each in player_ids for one in await store.shares.of_player(each) if not one.is_hidden(removed)
        ]
        entries = [Entry(one.player.user_id, one.player.name, one.share.result, one.share.source) for one in stored]
        rows = await store.personal.copy(asked.scope, interaction.user.id, player_ids)
        contents = {
            NAME: await asyncio.to_thread(write_csv, entries, games) if entries else b"",
            "everything.json": await asyncio.to_thread(lambda: json.dumps(rows, ensure_ascii=False, indent=1).encode()),
        }
        files = [await packed(name, _once(data), interaction.filesize_limit // 2) for name, data in contents.items()]
        return Reply("Here is your copy. Nothing has been deleted yet.", files=[file for file in files if file])

    @action("results.forget")
    async def confirmed(self, interaction: discord.Interaction, scope: str = "", *chosen: str) -> Reply:
        store, user_id, where = self.store, interaction.user.id, int(scope or self.guild_id(interaction))
        async with store.transaction():  # So that no name is claimed between listing the names and hiding them.
            asked = await self._question(interaction, where, chosen)
            await protect_titles(self.bot, where, user_id, asked.names)
            if asked.in_guild:
                own_names = [asked.user.name, *await store.players.known_as(where, user_id)]
                await store.players.opt_out(where, user_id, own_names + [name.name for name in asked.names])
            await self.intake.erase(where, user_id, asked.names)
        await store.db.empty_log()
        self.bot.dispatch("playing_changed", where)  # The live board also names those who have no result yet.
        if asked.names and (guild := self.bot.get_guild(where)):
            notice = names_hidden(asked.names, self.bot.now() + UNDO_TIME)
            if not await tell(self.bot, guild, Reply(notice), interaction.channel_id):
                log.warning("Could not tell guild %s that /results unclaim can bring back a hidden name.", guild.id)
        ending = ", and I won't record you. `/results rejoin` in the server opts back in" if asked.in_guild else ""
        return Reply(f"Your data in {escape(asked.place)} is deleted{ending}.")

    @action("results.keep")
    async def cancelled(self, interaction: discord.Interaction) -> Reply:
        return Reply("Nothing was deleted.")

    async def _question(self, interaction: discord.Interaction, scope: int, chosen: Collection[str] = ()) -> Question:
        store, user, here = self.store, person(interaction.user), scope == interaction.guild_id
        player = await store.players.find(scope, interaction.user.id)
        if player and not here:  # The user's display name here may belong to someone else in that server.
            user = replace(user, name=player.name)
        offered = dict(islice((await alike(store, scope, user)).items(), MOST_OFFERED)) if player or here else {}
        claimed = await store.players.claimed_names(scope, interaction.user.id)
        names = {name: await store.shares.count(name.id) for name in claimed}
        names |= {name: results for name, results in offered.items() if str(name.id) in chosen}
        place = "this server" if here else self._place(interaction, scope)
        return Question(scope, place, user, await store.shares.count(player.id) if player else 0, names, offered)

    def _place(self, interaction: discord.Interaction, scope: int) -> str:
        if scope == interaction.user.id:
            return "DMs and other servers"
        guild = self.bot.get_guild(scope)
        return guild.name if guild and guild.name else f"a server that I have left ({scope})"


async def _once(data: bytes) -> AsyncIterator[bytes]:
    yield data
