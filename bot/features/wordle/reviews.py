"""From what a player gave for /wordle review to a saved review."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from bot.features.wordle import review_views
from bot.features.wordle.drafts import Draft, words_form
from bot.features.wordle.player import NOBODY, Filing, PlayerWordles
from bot.services.searches import REVIEW_SECONDS, Searches
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import Review

OPENER_SECONDS = 1.5  # A form cannot wait, so after this it opens without the opener.


async def begin(player: PlayerWordles, draft: Draft, puzzle: str | None = None) -> Reply | Form:
    """The review that is kept for a game, or else a form with all that is known of it."""
    draft = await player.dated(draft, puzzle)
    result = await player.to_review(draft.day)
    if result:
        draft = player.with_answer(replace(draft, day=result.day), result)
        review = await player.review(result.day)
        if review and draft.hard in (None, review.hard):
            return await player.bot.render(review_views.own_review, review, draft, review_views.KEPT)
        review = await player.own_review(result.day)
        if review and result.grid and len(review.steps) == (result.score or solver.TURNS):
            return words_form(draft.with_words_of(review), result, ask_puzzle=False)
        if not (result.grid or puzzle) and result.day == await player.today():
            # Nothing would show a player who is a day ahead that this form is not for the game just played.
            draft = replace(draft, day=None)
    with suppress(TimeoutError):
        async with asyncio.timeout(OPENER_SECONDS):
            draft = replace(draft, words=await player.opener(draft.day))
    return words_form(draft, result, ask_puzzle=bool(player.guild_id) and not result)


async def run(
    player: PlayerWordles, searches: Searches, draft: Draft, puzzle: str | None = None, *, must_agree: bool = False
) -> Reply:
    """With `must_agree`, words that are not those of the recorded game are refused rather than reviewed."""
    try:
        draft = await player.dated(draft, puzzle)
        odds = solver.current_odds(player.answers)
        words = solver.parse_words(draft.words, odds)
        result = await player.game(draft.day)
        if not (result or draft.day):
            result = await player.latest()
        if result and not result.solved and len(words) == solver.TURNS:
            draft = player.with_answer(draft, result)
            if not draft.answer.strip():
                return review_views.answer_wanted(draft, result.day)

        solution = draft.answer.strip().lower() or words[-1]
        turns = solver.played(words, solution, odds)
        filing = await player.file(turns, solution, draft.day)
        if filing.problem and must_agree:
            raise Mistake(filing.problem)

        hard = bool(filing.result and filing.result.hard) if draft.hard is None else draft.hard
        then = solver.odds_before(player.answers, filing.day if filing.result else draft.day, solution)
        review = await searches.run(
            player.caller.user_id or NOBODY,
            REVIEW_SECONDS,
            lambda budget: solver.review(turns, solution, then, budget, hard=hard),
        )
    except Mistake as mistake:
        return review_views.refusal(mistake, draft)
    return await _keep(player, review, replace(draft, day=filing.day), filing)


async def _keep(player: PlayerWordles, review: Review, draft: Draft, filing: Filing) -> Reply:
    if len(filing.days) > 1:
        return await player.bot.render(review_views.undated_review, review, draft, filing.days)
    if filing.problem:
        return await player.bot.render(review_views.unmatched_review, review, draft, filing.problem)
    note = ""
    if filing.day and await player.keep(filing.day, review):
        note = review_views.KEPT if filing.result else review_views.WAITING
    return await player.bot.render(review_views.own_review, review, draft, note)
