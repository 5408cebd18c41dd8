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
from bot.games.calendar import newest_live, oldest_open
from bot.league.admission import Share, Source, Verdict
from bot.league.reviews import different_row, disagreement, is_certain, possible_days
from bot.services.intake import Intake
from bot.services.searches import REVIEW_SECONDS, Searches
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import TURNS, Review, Turn
from solver.wordle.feedback import WIN

OPENER_SECONDS = 1.5  # A form cannot wait, so after this it opens without the opener.


@dataclass(frozen=True, slots=True)
class Reviewer:
    player: PlayerWordles
    searches: Searches

    async def begin(self, draft: Draft) -> Reply | Form:
        """The saved review of a game, or else a form with all that is known of it."""
        player = self.player
        if not draft.day and player.guild_id:
            draft = await player.on(await self._unreviewed_day(), draft)
        result = await player.game(draft.day)
        review = await player.own_review(result.day) if result else None
        if result and review and len(review.steps) == (result.score or TURNS):
            draft = draft.with_words_of(review)
            if draft.hard in (None, review.hard) and not disagreement(review.turns, result):
                review, is_open = await self.completed(review, result.day), bool(await player.review(result.day))
                recent = possible_days(review.turns, {result.day: result}, player.bot.now())
                days = [] if is_open else sorted({result.day, *recent})
                return await self._card(review, replace(draft, named=is_open), days)
            return words_form(draft, result, ask_puzzle=True)
        with suppress(TimeoutError):
            async with asyncio.timeout(OPENER_SECONDS):
                draft = replace(draft, words=await player.opener(draft.day))
        return words_form(draft, result, ask_puzzle=bool(player.guild_id))

    async def run(self, draft: Draft, puzzle: str | None = None) -> Reply:
        """Review a draft. If something is wrong with it, the reply offers it back to be corrected."""
        try:
            draft = await self.player.dated(draft, puzzle)
            odds = solver.current_odds(self.player.answers)
            words = solver.parse_words(draft.words, odds)
            game = await self.player.game(draft.day)
            answer = draft.answer.strip().lower() or self._answer(words, draft, game)
            if not answer:
                return review_views.answer_wanted(draft, words[-1], lost=bool(draft.rows or (game and not game.solved)))
            turns = solver.played(words, answer, odds)
            if problem := different_row(
                turns, draft.rows, f"the colours that I have, if {answer.upper()} is the answer"
            ):
                raise Mistake(problem)
            return await self._review(draft, turns, answer)
        except Mistake as mistake:
            return review_views.refusal(mistake, draft)

    async def record(self, draft: Draft, intake: Intake, interaction_id: int) -> Reply:
        """Store a board as the player's result, and then review it as that puzzle."""
        if not draft.day or draft.day < oldest_open(self.player.bot.now()):
            raise Mistake("That puzzle is over, so it is too late to record it.")
        turns = solver.played(draft.words.split(), draft.answer or None, solver.current_odds(self.player.answers))
        score, grid = len(turns) if turns[-1].colours == WIN else None, "/".join(turn.colours for turn in turns)
        result = Result(WORDLE.key, draft.day, score, score is not None, bool(draft.hard), grid)
        [verdict] = await intake.record(
            self.player.guild_id, [(self.player.caller, Share(result, Source.FORM, interaction_id))]
        )
        if verdict not in (Verdict.ADDED, Verdict.KNOWN):
            raise Mistake(f"I didn't record that: {verdict.value}.")
        return replace(await self.run(draft), text=f"✅ Recorded {WORDLE.label(draft.day)}: {WORDLE.show(result)}")

    async def completed(self, review: Review, day: date) -> Review:
        """A stored review that has no everyday advice is worked out again."""
        return (
            review if review.steps[0].likeliest else await self._search(review.turns, review.answer, day, review.hard)
        )

    async def _unreviewed_day(self) -> date:
        """Today, unless the player has not played it and has a recent grid with no review."""
        player, today = self.player, await self.player.today()
        latest = next(iter((await player.results(oldest_open(player.bot.now()))).values()), None)
        if latest and latest.grid and not await player.game(today) and not await player.review(latest.day):
            return latest.day
        return today

    def _answer(self, words: Sequence[str], draft: Draft, game: Result | None) -> str | None:
        """The last word, unless there are six and nothing shows that they won."""
        if len(words) != TURNS or WIN in draft.rows:
            return words[-1]
        named = draft.day if draft.named else None
        if game and game.solved and not draft.rows and (named or game.grid):
            return words[-1] if named or not disagreement(solver.played(words), game) else None
        return self.player.answers.get(named) if named else None

    async def _review(self, draft: Draft, turns: Sequence[Turn], answer: str) -> Reply:
        player, now = self.player, self.player.bot.now()
        results = await player.results(oldest_open(now))
        days = possible_days(turns, results, now) if player.guild_id and not player.opted_out else []
        days = [day for day in days if player.answers.get(day, answer) == answer]
        if draft.day and draft.named:
            certain = [draft.day]
        elif is_certain(days, results, now):
            certain = days
        else:  # The player may have been asked about this game before.
            certain = [day for day in days if (saved := await player.review(day)) and saved.answer == answer]
        day = certain[0] if certain else draft.day or await player.today()
        draft = replace(draft, day=day, named=bool(certain))
        game = await (player.result(day) if certain else player.game(day))
        problem = disagreement(turns, game) if game else ""
        if player.answers.get(day, answer) != answer:
            problem = f"The answer to {WORDLE.label(day)} wasn't {answer.upper()}."

        hard = bool(game and game.hard and not problem) if draft.hard is None else draft.hard
        review = await self._search(turns, answer, day if certain else None, hard)
        draft = draft.with_words_of(review)
        if problem:
            return await self._card(review, draft, days, problem)
        if certain:
            await player.keep(day, review, certain=True)
            return await self._card(review, draft, [])
        if days and day == newest_live(now) and day not in results:
            await player.keep(day, review, certain=False)  # Pasting its grid will make it certain.
        return await self._card(review, draft, sorted({*days, day}) if days else [])

    async def _search(self, turns: Sequence[Turn], answer: str, day: date | None, hard: bool) -> Review:
        odds = solver.odds_before(self.player.answers, day, answer)
        return await self.searches.run(
            self.player.caller.user_id or NOBODY,
            REVIEW_SECONDS,
            lambda budget: solver.review(turns, answer, odds, budget, hard=hard),
        )

    async def _card(self, review: Review, draft: Draft, days: Sequence[date], problem: str = "") -> Reply:
        """`days` are the puzzles to ask the player about. A board can be recorded as any that has no result."""
        player, first = self.player, oldest_open(self.player.bot.now())
        choices = {day: bool(draft.rows) and not await player.result(day) for day in days}
        note = ""
        if draft.day and draft.named and not problem and player.guild_id and not player.opted_out:
            recorded = await player.result(draft.day)
            note = review_views.OPEN if recorded else review_views.WAITING
            choices = {draft.day: True} if draft.rows and not recorded and draft.day >= first else {}
        return await player.bot.render(review_views.own_review, review, draft, choices, problem, note)
