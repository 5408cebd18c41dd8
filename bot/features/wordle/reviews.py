"""From what a player gave for /wordle review, typed or in a picture, to a saved review."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from bot.features.wordle import review_views
from bot.features.wordle.drafts import Draft, words_form
from bot.features.wordle.player import NOBODY, PlayerWordles
from bot.games import WORDLE, Result
from bot.games.calendar import oldest_open
from bot.league.admission import Share, Source, Verdict
from bot.league.reviews import certain_day, different_row, disagreement, possible_days, result_of
from bot.services import searches
from bot.services.intake import Intake
from bot.services.openers import habit_of
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import TURNS, Review, Turn
from solver.wordle.feedback import WIN

OPENER_SECONDS = 1.5  # A form cannot wait, so after this it opens without the opener.


@dataclass(frozen=True, slots=True)
class Reviewer:
    player: PlayerWordles
    searches: searches.Searches
    answers: dict[date, str]  # The past ones that have been learned.

    async def begin(self, draft: Draft) -> Reply | Form:
        """The saved review of a game, or else a form with all that is known of it."""
        player, reviews = self.player, self.player.bot.store.reviews
        if not draft.day and player.guild_id:
            draft = await player.on(await self._unreviewed_day(), draft)
        game = await player.game(draft.day)
        review = await reviews.get(player.player_id, game.day) if game else None
        if game and review and len(review.steps) == (game.score or TURNS):
            draft = draft.with_words_of(review)
            is_open = player.player_id in await reviews.reviewed(player.guild_id, game.day)
            if is_open and draft.hard in (None, review.hard):
                return await self._card(await self.up_to_date(review, game.day), replace(draft, named=True))
        else:
            with suppress(TimeoutError):
                async with asyncio.timeout(OPENER_SECONDS):
                    habit = await habit_of(player.bot, player.guild_id, player.player_id)
                    draft = replace(draft, words=habit.opener or "")
        return words_form(draft, game, ask_puzzle=bool(player.guild_id))

    async def run(self, draft: Draft, puzzle: str | None = None) -> Reply:
        """Review a draft. If something is wrong with it, the reply offers it back to be corrected."""
        try:
            draft = await self.player.dated(draft, puzzle)
            odds = solver.current_odds(self.answers)
            words, game = solver.parse_words(draft.words, odds), await self.player.game(draft.day)
            answer = draft.answer.strip().lower() or self._answer(words, draft, game)
            if not answer:
                return review_views.answer_wanted(draft, words[-1], lost=bool(draft.rows or (game and not game.solved)))
            turns = solver.played(words, answer, odds)
            if problem := different_row(turns, draft.rows, f"your board, if {answer.upper()} is the answer"):
                return review_views.other_colours(problem, draft, turns)
            return await self._review(draft, turns, answer)
        except Mistake as mistake:
            return review_views.refusal(mistake, draft)

    async def record(self, draft: Draft, interaction_id: int) -> Reply:
        """Store a board as the player's result, and then review it as that puzzle."""
        player = self.player
        if not draft.day or draft.day < await self._oldest_open():
            raise Mistake("That puzzle is over, so it is too late to record it.")
        turns = solver.played(draft.words.split(), draft.answer or None, solver.current_odds(self.answers))
        result = result_of(turns, draft.day, hard=bool(draft.hard))
        share = Share(result, Source.FORM, interaction_id)
        [verdict] = await Intake.of(player.bot).record(player.guild_id, [(player.caller, share)])
        if verdict not in (Verdict.ADDED, Verdict.KNOWN):
            raise Mistake(f"I didn't record that: {verdict.value}.")
        return replace(await self.run(draft), text=f"✅ Recorded {WORDLE.label(draft.day)}: {WORDLE.show(result)}")

    async def up_to_date(self, review: Review, day: date) -> Review:
        """A saved review that has no everyday advice is worked out again."""
        return review if review.steps[0].examples else await self._search(review.turns, review.answer, day, review.hard)

    async def _unreviewed_day(self) -> date:
        """Today, unless the player has not played it and has a recent grid with no review."""
        player, today = self.player, await self.player.today()
        latest = next(iter((await player.results(oldest_open(player.bot.now()))).values()), None)
        if not latest or not latest.grid or await player.game(today):
            return today
        return today if await player.bot.store.reviews.get(player.player_id, latest.day) else latest.day

    def _answer(self, words: Sequence[str], draft: Draft, game: Result | None) -> str | None:
        """The last word, unless there are six and nothing shows that they won."""
        if len(words) != TURNS or WIN in draft.rows:
            return words[-1]
        named = draft.day if draft.named else None
        if game and game.solved and not draft.rows and (named or game.grid):
            return words[-1] if named or not disagreement(solver.played(words), game) else None
        return self.answers.get(named) if named else None

    async def _review(self, draft: Draft, turns: Sequence[Turn], answer: str) -> Reply:
        player, now, reviews = self.player, self.player.bot.now(), self.player.bot.store.reviews
        results = await player.results(oldest_open(now))
        days = [day for day in possible_days(turns, results, now) if self.answers.get(day, answer) == answer]
        known = await reviews.answers(player.guild_id, oldest_open(now)) | self.answers
        with_its_answer = [day for day in days if known.get(day) == answer]
        certain = draft.day if draft.day and draft.named else certain_day(days, results, with_its_answer, now)
        day = certain or draft.day or await player.today()
        game = await (player.result(day) if certain else player.game(day))
        problem = disagreement(turns, game) if game else ""
        if self.answers.get(day, answer) != answer:
            problem = f"The answer to {WORDLE.label(day)} wasn't {answer.upper()}."

        hard = bool(game and game.hard and not problem) if draft.hard is None else draft.hard
        review = await self._search(turns, answer, certain, hard)
        draft = replace(draft.with_words_of(review), day=day, named=bool(certain))
        if problem or not certain:
            return await self._card(review, draft, days if problem else sorted({*days, day}), problem)
        if player.can_save:
            await reviews.save(await player.enrolled(), day, review)
        return await self._card(review, draft)

    async def _search(self, turns: Sequence[Turn], answer: str, day: date | None, hard: bool) -> Review:
        odds = solver.odds_before(self.answers, day, answer)
        return await self.searches.run(
            self.player.caller.user_id or NOBODY,
            searches.REVIEW_SECONDS,
            lambda budget: solver.review(turns, answer, odds, budget, hard=hard),
        )

    async def _card(self, review: Review, draft: Draft, days: Sequence[date] = (), problem: str = "") -> Reply:
        """`days` are the puzzles to ask the player about. A board can be recorded as any that has no result."""
        player, note = self.player, review_views.WHICH
        if not player.can_save:
            days, note = (), ""
        elif draft.day and draft.named and not problem:
            recorded = await player.result(draft.day)
            note = review_views.OPEN if recorded else review_views.WAITING
            days = [draft.day] if draft.rows and not recorded and draft.day >= await self._oldest_open() else []
        choices = {day: bool(draft.rows) and not await player.result(day) for day in days}
        return await player.bot.render(review_views.own_review, review, draft, choices, problem, note)

    async def _oldest_open(self) -> date:
        """The oldest puzzle that this server still records."""
        bot = self.player.bot
        return oldest_open(bot.now(), (await bot.store.guilds.get(self.player.guild_id)).late_days)
