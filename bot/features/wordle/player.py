"""The caller's own Wordles and reviews. Outside a guild, and for one who opted out, there are none and none is kept."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

import discord

from bot.client import Wordhive
from bot.features.wordle.drafts import Draft
from bot.games import WORDLE, Result
from bot.games.calendar import newest_live, oldest_open
from bot.league.admission import Person
from bot.league.filing import Diary, disagreement, possible_days
from bot.services.names import person
from bot.services.openers import history, past_answers
from bot.ui.options import parse_day
from solver.wordle import Review, Turn

NOBODY = 0  # No guild and no player has this id, so the store finds nothing under it.


@dataclass(frozen=True, slots=True)
class Filing:
    """Where a game belongs."""

    days: Sequence[date]  # Two if only the player can say which.
    result: Result | None = None  # The recorded one, if the game agrees with it.
    problem: str = ""  # Why the game cannot be that day's.

    @property
    def day(self) -> date | None:
        return self.days[0] if len(self.days) == 1 else None


@dataclass(frozen=True, slots=True)
class PlayerWordles:
    bot: Wordhive
    caller: Person
    guild_id: int
    player_id: int
    opted_out: bool
    answers: Mapping[date, str]

    @classmethod
    async def of(cls, bot: Wordhive, interaction: discord.Interaction) -> Self:
        guild_id, user = bot.joined_guild_id(interaction) or NOBODY, interaction.user
        player = await bot.store.players.find(guild_id, user.id)
        opted_out = await bot.store.players.opted_out(guild_id, user.id)
        return cls(bot, person(user), guild_id, player.id if player else NOBODY, opted_out, await past_answers(bot))

    async def enrolled(self) -> int:
        """The caller's id as a player, which they need not have been until now. NOBODY if they cannot be one."""
        if not self.guild_id:
            return NOBODY
        players = await self.bot.store.players.enrol(self.guild_id, [self.caller])
        return players[self.caller].id if players else NOBODY

    async def result(self, day: date | None) -> Result | None:
        return (await self._results(day, day)).get(day) if day else None

    async def latest(self) -> Result | None:
        """The newest result of a puzzle that is still open."""
        return next(iter((await self._results(oldest_open(self.bot.now()))).values()), None)

    async def game(self, day: date | None) -> Result | None:
        """That day's game, or else today's, even if only the official app's card has it."""
        day = day or await self.today()
        return await self.result(day) or (await self.bot.store.app_games.on(self.guild_id, day)).get(self.player_id)

    async def to_review(self, day: date | None) -> Result | None:
        """The game to fill a form with."""
        if (result := await self.game(day)) or day:
            return result
        # Only a grid shows the player that a form is for an earlier game, and stops today's words going into it.
        earlier = await self.latest()
        return earlier if earlier and earlier.grid and not await self.review(earlier.day) else None

    def with_answer(self, draft: Draft, result: Result) -> Draft:
        """For a loss, the answer is filled in if it has been learned."""
        if result.solved or draft.answer.strip() or draft.day != result.day:
            return draft
        return replace(draft, answer=self.answers.get(result.day, ""))

    async def today(self) -> date:
        """A review often comes before the day's first paste, so this is never behind the clock."""
        by_the_clock = WORDLE.today(self.bot.now(), (await self.bot.store.guilds.get(self.guild_id)).zone)
        return max(by_the_clock, await self.bot.today(self.guild_id, WORDLE, self.caller.user_id or NOBODY))

    async def dated(self, draft: Draft, puzzle: str | None) -> Draft:
        if not puzzle:
            return draft
        return replace(draft, day=parse_day(puzzle, WORDLE, await self.today(), newest_live(self.bot.now())))

    async def file(self, turns: Sequence[Turn], answer: str, day: date | None) -> Filing:
        """Find a game's day, unless that is given, and check the game against what is known of it."""
        if not day:
            days = possible_days(turns, answer, await self._diary(turns, answer)) if self.guild_id else []
            if len(days) != 1:
                return Filing(days)
            [day] = days
        game = await self.game(day)
        if game and (problem := disagreement(turns, game)):
            return Filing([day], problem=problem)
        if self.answers.get(day, answer) != answer:
            return Filing([day], problem=f"The answer to {WORDLE.label(day)} wasn't {answer.upper()}.")
        return Filing([day], await self.result(day))

    async def opener(self, day: date | None) -> str:
        """What the caller seems to have opened with on a day, or else what they open with. Empty if unsure."""
        theirs = await history(self.bot, self.guild_id, self.player_id)
        start = next((start for start in theirs.guesses if start.day == day), None)
        return (theirs.habits.word_in(start) if start else theirs.habits.opener) or ""

    async def review(self, day: date) -> Review | None:
        return await self.bot.store.reviews.get(self.guild_id, day, self.player_id)

    async def own_review(self, day: date) -> Review | None:
        """Even one that friends cannot open."""
        return await self.bot.store.reviews.own(self.player_id, day)

    async def keep(self, day: date, review: Review) -> bool:
        next_is_out = day == await self.today() and day < newest_live(self.bot.now())
        needs_grid = next_is_out and not await self.result(day)
        if player_id := await self.enrolled():
            await self.bot.store.reviews.keep(player_id, day, review, needs_grid=needs_grid)
        return bool(player_id)

    async def is_shared(self, day: date | None) -> bool:
        return day is not None and await self.bot.store.reviews.is_shared(self.player_id, day)

    async def mark_shared(self, day: date | None) -> None:
        if day:
            await self.bot.store.reviews.mark_shared(self.player_id, day)

    async def _diary(self, turns: Sequence[Turn], answer: str) -> Diary:
        """The open puzzles. Answers come round again, so an older one is there only if it was this very game."""
        first = oldest_open(self.bot.now())
        results = await self._results(first)
        answers = {day: review.answer for day in results if (review := await self.review(day))}
        for day, word in self.answers.items():
            old = await self.result(day) if word == answer else None
            if day >= first or (old and old.grid and not disagreement(turns, old)):
                answers[day] = word
        return Diary(await self.today(), newest_live(self.bot.now()), results, answers)

    async def _results(self, first: date, last: date = date.max) -> dict[date, Result]:
        records = await self.bot.store.results.of(self.guild_id, WORDLE, self.player_id, first, last)
        return {record.result.day: record.result for record in records}
