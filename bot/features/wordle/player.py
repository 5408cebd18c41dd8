"""The caller's own Wordles. Outside a server, and for one who opted out, there are none to load or save."""

from dataclasses import dataclass, replace
from datetime import date
from typing import Self

import discord

from bot.client import Wordhive
from bot.features.wordle.drafts import Draft
from bot.games import WORDLE, Result
from bot.games.calendar import newest_live, oldest_open
from bot.league.admission import Person, Source
from bot.services.names import person
from bot.ui.options import parse_day

NOBODY = 0  # No guild and no player has this id, so the store finds nothing under it.


@dataclass(frozen=True, slots=True)
class PlayerWordles:
    bot: Wordhive
    caller: Person
    guild_id: int
    player_id: int
    opted_out: bool

    @classmethod
    async def of(cls, bot: Wordhive, interaction: discord.Interaction) -> Self:
        guild_id, user = bot.joined_guild_id(interaction) or NOBODY, interaction.user
        player = await bot.store.players.find(guild_id, user.id)
        opted_out = await bot.store.players.opted_out(guild_id, user.id)
        return cls(bot, person(user), guild_id, player.id if player else NOBODY, opted_out)

    @property
    def can_save(self) -> bool:
        return self.guild_id != NOBODY and not self.opted_out

    async def enrolled(self) -> int:
        """The id of a caller who can save, and who need not have been a player until now."""
        players = await self.bot.store.players.enrol(self.guild_id, [self.caller])
        return players[self.caller].id if players else NOBODY

    async def results(self, first: date, last: date = date.max) -> dict[date, Result]:
        """Newest first."""
        records = await self.bot.store.results.of(self.guild_id, WORDLE, self.player_id, first, last)
        return {record.result.day: record.result for record in records}

    async def result(self, day: date) -> Result | None:
        return (await self.results(day, day)).get(day)

    async def game(self, day: date | None) -> Result | None:
        """That day's game, or else today's, even if only an app card has it. That day may then be a guess."""
        day = day or await self.today()
        return await self.result(day) or (await self.bot.store.app_games.on(self.guild_id, day)).get(self.player_id)

    async def today(self) -> date:
        """A review often comes before the day's first paste, so this is never behind the clock."""
        by_the_clock = WORDLE.today(self.bot.now(), (await self.bot.store.guilds.get(self.guild_id)).zone)
        return max(by_the_clock, await self.bot.today(self.guild_id, WORDLE, self.caller.user_id or NOBODY))

    async def dated(self, draft: Draft, puzzle: str | None) -> Draft:
        if not puzzle:
            return draft
        day = parse_day(puzzle, WORDLE, await self.today(), newest_live(self.bot.now()))
        return replace(draft, day=day, named=True) if any(map(str.isdigit, puzzle)) else await self.on(day, draft)

    async def on(self, day: date, draft: Draft) -> Draft:
        """Date a draft by "today", "yesterday" or a button.

        A player who lives a day ahead means another puzzle by those. So they name this one only if it is long over, or
        if the player has pasted a grid for it, which their words must then match.
        """
        records = await self.bot.store.results.of(self.guild_id, WORDLE, self.player_id, day, day)
        pasted = any(record.result.grid and record.source != Source.RECAP for record in records)
        return replace(draft, day=day, named=pasted or day < oldest_open(self.bot.now()))
