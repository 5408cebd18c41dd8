"""Loads the caller's own Wordles, and turns the words or screenshot that they sent into a saved review.

Outside a server, or for a player who opted out, there is nothing to load or save.
"""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Self

import discord

from bot.client import Wordhive
from bot.features.wordle import review_views
from bot.features.wordle.drafts import Draft
from bot.features.wordle.review_views import words_form
from bot.games import WORDLE, Result
from bot.games.calendar import newest_live, oldest_open
from bot.league.admission import Person, Share, Source, Verdict
from bot.league.reviews import certain_day, different_row, disagreement, possible_days, result_of
from bot.services import searches
from bot.services.intake import Intake
from bot.services.names import person
from bot.services.openers import habit_of, past_answers
from bot.services.searches import Searches
from bot.ui.options import parse_day
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import TURNS, Review, Turn
from solver.wordle.feedback import WIN

NOBODY = 0  # No guild and no player has this id, so the store finds nothing under it.
OPENER_SECONDS = 1.5  # Discord needs a form promptly, so after this long it opens without the opener filled in.


@dataclass(frozen=True, slots=True)
class PlayerWordles:
    bot: Wordhive
    searches: Searches
    answers: dict[date, str]  # The past answers that the bot has learned, by day.
    caller: Person
    guild_id: int
    player_id: int
    opted_out: bool

    @classmethod
    async def of(cls, bot: Wordhive, queue: Searches, interaction: discord.Interaction) -> Self:
        guild_id, user = bot.joined_guild_id(interaction) or NOBODY, interaction.user
        player = await bot.store.players.find(guild_id, user.id)
        opted_out = await bot.store.players.opted_out(guild_id, user.id)
        answers = await past_answers(bot)
        return cls(bot, queue, answers, person(user), guild_id, player.id if player else NOBODY, opted_out)

    @property
    def can_save(self) -> bool:
        return self.guild_id != NOBODY and not self.opted_out

    async def enrolled(self) -> int:
        """The caller's player id, enrolling them first if they are new. Call this only if `can_save` is true."""
        players = await self.bot.store.players.enrol(self.guild_id, [self.caller])
        return players[self.caller].id if players else NOBODY

    async def results(self, first: date, last: date = date.max) -> dict[date, Result]:
        """The caller's results from `first` to `last`, newest first."""
        records = await self.bot.store.results.of(self.guild_id, WORDLE, self.player_id, first, last)
        return {record.result.day: record.result for record in records}

    async def result(self, day: date) -> Result | None:
        return (await self.results(day, day)).get(day)

    async def game(self, day: date | None) -> Result | None:
        """The caller's game on `day` (default today). It may come from an app card, whose day can be a guess."""
        day = day or await self.today()
        return await self.result(day) or (await self.bot.store.app_games.on(self.guild_id, day)).get(self.player_id)

    async def today(self) -> date:
        """The caller's puzzle day. It is never behind the clock, as a review often precedes the day's first paste."""
        by_the_clock = WORDLE.today(self.bot.now(), (await self.bot.store.guilds.get(self.guild_id)).zone)
        return max(by_the_clock, await self.bot.today(self.guild_id, WORDLE, self.caller.user_id or NOBODY))

    async def dated(self, draft: Draft, puzzle: str | None) -> Draft:
        if not puzzle:
            return draft
        day = parse_day(puzzle, WORDLE, await self.today(), newest_live(self.bot.now()))
        return replace(draft, day=day, named=True) if any(map(str.isdigit, puzzle)) else await self.on(day, draft)

    async def on(self, day: date, draft: Draft) -> Draft:
        """Set a draft's day, when the player chose it with "today", "yesterday" or a button.

        A player whose time zone is a day ahead means a different puzzle by those. So the day counts as `named` only if
        the puzzle is long over, or if the player has pasted a grid for it, which their words must then match.
        """
        records = await self.bot.store.results.of(self.guild_id, WORDLE, self.player_id, day, day)
        pasted = any(record.result.grid and record.source != Source.RECAP for record in records)
        return replace(draft, day=day, named=pasted or day < oldest_open(self.bot.now()))

    async def begin_review(self, draft: Draft) -> Reply | Form:
        """The saved review of a game, or else a form filled in with all that is known about the game."""
        reviews = self.bot.store.reviews
        if not draft.day and self.guild_id:
            draft = await self.on(await self._unreviewed_day(), draft)
        game = await self.game(draft.day)
        review = await reviews.get(self.player_id, game.day) if game else None
        if game and review and len(review.steps) == (game.score or TURNS):
            draft = draft.with_words_of(review)
            is_open = self.player_id in await reviews.reviewed(self.guild_id, game.day)
            if is_open and draft.hard in (None, review.hard):
                return await self._card(await self.up_to_date(review, game.day), replace(draft, named=True))
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(OPENER_SECONDS):
                    habit = await habit_of(self.bot, self.guild_id, self.player_id)
                    draft = replace(draft, words=habit.opener or "")
        return words_form(draft, game, ask_puzzle=bool(self.guild_id))

    async def review(self, draft: Draft, puzzle: str | None = None) -> Reply:
        """Review a draft. If something is wrong with it, the reply offers it back to be corrected."""
        try:
            draft = await self.dated(draft, puzzle)
            odds = solver.current_odds(self.answers)
            words, game = solver.parse_words(draft.words, odds), await self.game(draft.day)
            answer = draft.answer.strip().lower() or self._answer(words, draft, game)
            if not answer:
                return review_views.answer_wanted(draft, words[-1], lost=bool(draft.rows or (game and not game.solved)))
            turns = solver.played(words, answer, odds)
            if problem := different_row(turns, draft.rows, f"your board, if {answer.upper()} is the answer"):
                return review_views.other_colours(problem, draft, turns)
            return await self._review_and_save(draft, turns, answer)
        except Mistake as mistake:
            return review_views.refusal(mistake, draft)

    async def record(self, draft: Draft, interaction_id: int) -> Reply:
        """Store a board as the player's result, and then review it as that puzzle."""
        if not draft.day or draft.day < await self._oldest_open():
            raise Mistake("That puzzle is over, so it is too late to record it.")
        turns = solver.played(draft.words.split(), draft.answer or None, solver.current_odds(self.answers))
        result = result_of(turns, draft.day, hard=bool(draft.hard))
        share = Share(result, Source.FORM, interaction_id)
        [verdict] = await Intake.of(self.bot).record(self.guild_id, [(self.caller, share)])
        if verdict not in (Verdict.ADDED, Verdict.KNOWN):
            raise Mistake(f"I didn't record that: {verdict.value}.")
        reply, recorded = await self.review(draft), f"✅ Recorded {WORDLE.label(draft.day)}: {WORDLE.show(result)}"
        return replace(reply, text=f"{recorded}\n{reply.text or ''}".strip())

    async def up_to_date(self, review: Review, day: date) -> Review:
        """The saved review, or a recomputed one if it was saved without advice about everyday words."""
        return review if review.steps[0].examples else await self._search(review.turns, review.answer, day, review.hard)

    async def _unreviewed_day(self) -> date:
        """Today, unless the player has not played it and has a recent grid with no review."""
        today = await self.today()
        latest = next(iter((await self.results(oldest_open(self.bot.now()))).values()), None)
        if not latest or not latest.grid or await self.game(today):
            return today
        return today if await self.bot.store.reviews.get(self.player_id, latest.day) else latest.day

    def _answer(self, words: Sequence[str], draft: Draft, game: Result | None) -> str | None:
        """The answer, or None if unknown. It is the last word, unless there are six words and no sign of a win."""
        if len(words) != TURNS or WIN in draft.rows:
            return words[-1]
        named = draft.day if draft.named else None
        if game and game.solved and not draft.rows and (named or game.grid):
            return words[-1] if named or not disagreement(solver.played(words), game) else None
        return self.answers.get(named) if named else None

    async def _review_and_save(self, draft: Draft, turns: Sequence[Turn], answer: str) -> Reply:
        now, reviews = self.bot.now(), self.bot.store.reviews
        results = await self.results(oldest_open(now))
        days = [day for day in possible_days(turns, results, now) if self.answers.get(day, answer) == answer]
        known = await reviews.answers(self.guild_id, oldest_open(now)) | self.answers
        with_its_answer = [day for day in days if known.get(day) == answer]
        certain = draft.day if draft.day and draft.named else certain_day(days, results, with_its_answer, now)
        day = certain or draft.day or await self.today()
        game = await (self.result(day) if certain else self.game(day))
        problem = disagreement(turns, game) if game else ""
        if self.answers.get(day, answer) != answer:
            problem = f"The answer to {WORDLE.label(day)} wasn't {answer.upper()}."

        hard = bool(game and game.hard and not problem) if draft.hard is None else draft.hard
        review = await self._search(turns, answer, certain, hard)
        draft = replace(draft.with_words_of(review), day=day, named=bool(certain))
        if problem or not certain:
            return await self._card(review, draft, days if problem else sorted({*days, day}), problem)
        if self.can_save:
            await reviews.save(await self.enrolled(), day, review)
        return await self._card(review, draft)

    async def _search(self, turns: Sequence[Turn], answer: str, day: date | None, hard: bool) -> Review:
        odds = solver.odds_before(self.answers, day, answer)
        return await self.searches.run(
            self.caller.user_id or NOBODY,
            searches.REVIEW_SECONDS,
            lambda budget: solver.review(turns, answer, odds, budget, hard=hard),
        )

    async def _card(self, review: Review, draft: Draft, days: Sequence[date] = (), problem: str = "") -> Reply:
        """The review's card. `days` are puzzles to ask about; a board can be recorded as any that has no result."""
        note = review_views.WHICH
        if not self.can_save:
            days, note = (), ""
        elif draft.day and draft.named and not problem:
            recorded = await self.result(draft.day)
            note = review_views.OPEN if recorded else review_views.WAITING
            days = [draft.day] if draft.rows and not recorded and draft.day >= await self._oldest_open() else []
        choices = {day: bool(draft.rows) and not await self.result(day) for day in days}
        return await self.bot.render(review_views.own_review, review, draft, choices, problem, note)

    async def _oldest_open(self) -> date:
        """The oldest puzzle that this server still records."""
        return oldest_open(self.bot.now(), (await self.bot.store.guilds.get(self.guild_id)).late_days)
