"""/wordle review."""

import asyncio
from collections import deque
from contextlib import suppress
from dataclasses import replace
from datetime import date

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.wordle import review_views
from bot.features.wordle.drafts import Draft, only_words, words_form
from bot.features.wordle.journal import Filing, Journal
from bot.features.wordle.verdicts import Summary
from bot.games import WORDLE
from bot.services import searches
from bot.services.names import person
from bot.ui.answer import Cog, Seen, action, filled, picked
from bot.ui.answer import answer as respond
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import Review

OPENER_SECONDS = 1.5  # A form cannot wait, so after this it opens without the opener.


class Reviews(Cog):
    searches: searches.Searches

    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self._shared: deque[object] = deque(maxlen=1000)  # The latest. The store has only those that it keeps.

    @app_commands.command(description="How well you played a finished game, and how lucky you were")
    @app_commands.describe(
        guesses="Your words in order, as in crane moist shout. Leave it out for a form with your grid",
        answer="The answer, if you didn't get it",
        hard="Hard mode. By default, as in your recorded result",
        puzzle="Its number or date. By default, your latest",
    )
    async def review(
        self,
        interaction: discord.Interaction,
        guesses: str | None = None,
        answer: str | None = None,
        hard: bool | None = None,
        puzzle: str | None = None,
    ) -> None:
        draft = Draft(guesses or "", answer or "", hard=hard)
        if guesses:
            await respond(interaction, Seen.BY_CALLER, self._review_or_refuse(interaction, draft, puzzle))
        else:
            await respond(interaction, Seen.IN_A_FORM, self._begin(interaction, draft, puzzle))

    @action("review.mine", Seen.IN_A_FORM)
    async def review_mine(self, interaction: discord.Interaction, day: str) -> Reply | Form:
        return await self._begin(interaction, Draft(day=date.fromordinal(int(day))))

    @action("review.edit", Seen.IN_A_FORM)
    async def edit_words(self, interaction: discord.Interaction, *packed: str) -> Form:
        draft, journal = Draft.unpacked(*packed), await Journal.of(self.bot, interaction)
        game = await journal.game(draft.day) if draft.day else None
        return words_form(draft, game, ask_puzzle=bool(journal.guild_id))

    @action("review.lost")
    async def ask_answer(self, interaction: discord.Interaction, *packed: str) -> Form:
        return words_form(Draft.unpacked(*packed), None, lost=True, ask_puzzle=False)

    @action("review.typed")
    async def review_typed(self, interaction: discord.Interaction, *packed: str) -> Reply:
        words, solution = only_words(filled(interaction, "words")), filled(interaction, "answer")
        draft = replace(Draft.unpacked(*packed), words=words, answer=solution)
        return await self._review_or_refuse(interaction, draft, filled(interaction, "puzzle"), must_agree=True)

    @action("review.run")
    async def review_pressed(self, interaction: discord.Interaction, *packed: str) -> Reply:
        return await self._review_or_refuse(interaction, Draft.unpacked(*packed))

    @action("review.share", Seen.BY_ALL)
    async def share_review(self, interaction: discord.Interaction, ordinal: str, score: str, *figures: str) -> Reply:
        day = date.fromordinal(int(ordinal)) if int(ordinal) else None
        journal = await Journal.of(self.bot, interaction)
        if result := await journal.result(day or await journal.today()):
            recorded = WORDLE.show(result)
            if recorded.rstrip("*") != score.rstrip("*"):
                raise Mistake(f"Your {WORDLE.label(result.day)} is {recorded}, not {score}. Review it again first.")
            score = recorded
        line = (interaction.user.id, interaction.channel_id, ordinal, score, figures)
        if await journal.is_shared(day) or line in self._shared:
            raise Mistake("You have already shared that review.")
        self._shared.append(line)
        await journal.mark_shared(day)
        return review_views.shared_review(person(interaction.user).name, day, score, Summary.unpacked(*figures))

    @action("review.open", Seen.BY_CALLER_APART)
    async def open_review(self, interaction: discord.Interaction, ordinal: str) -> Reply:
        guild_id, day, friend = self.guild_id(interaction), date.fromordinal(int(ordinal)), int(picked(interaction)[0])
        journal = await Journal.of(self.bot, interaction)
        if not await journal.result(day):
            step = "Use /results rejoin, and share" if journal.opted_out else "Share"
            raise Mistake(f"A review shows the answer. {step} your own result for {WORDLE.label(day)} first.")
        if not (review := await self.store.reviews.get(guild_id, day, friend)):
            raise Mistake("That review is gone. Run /today again for the current list.")
        name = (await self.store.players.names(guild_id))[friend]
        return await self.bot.render(review_views.friends_review, review, day, name)

    async def _begin(self, interaction: discord.Interaction, draft: Draft, puzzle: str | None = None) -> Reply | Form:
        """The review that is kept for a game, or else a form with all that is known of it."""
        journal = await Journal.of(self.bot, interaction)
        draft = await journal.dated(draft, puzzle)
        result = await journal.to_review(draft.day)
        if result:
            draft = journal.with_answer(replace(draft, day=result.day), result)
            review = await journal.review(result.day)
            if review and draft.hard in (None, review.hard):
                return await self.bot.render(review_views.own_review, review, draft, review_views.KEPT)
            review = await journal.own_review(result.day)
            if review and result.grid and len(review.steps) == (result.score or solver.TURNS):
                return words_form(draft.with_words_of(review), result, ask_puzzle=False)
            if not (result.grid or puzzle) and result.day == await journal.today():
                # Nothing would show a player who is a day ahead that this form is not for the game just played.
                draft = replace(draft, day=None)
        with suppress(TimeoutError):
            async with asyncio.timeout(OPENER_SECONDS):
                draft = replace(draft, words=await journal.opener(draft.day))
        return words_form(draft, result, ask_puzzle=bool(journal.guild_id) and not result)

    async def _review_or_refuse(
        self, interaction: discord.Interaction, draft: Draft, puzzle: str | None = None, *, must_agree: bool = False
    ) -> Reply:
        """With `must_agree`, words that are not those of the recorded game are refused rather than reviewed."""
        journal = await Journal.of(self.bot, interaction)
        try:
            draft = await journal.dated(draft, puzzle)
            odds = solver.current_odds(journal.answers)
            words = solver.parse_words(draft.words, odds)
            result = await journal.game(draft.day)
            if not (result or draft.day):
                result = await journal.latest()
            if result and not result.solved and len(words) == solver.TURNS:
                draft = journal.with_answer(draft, result)
                if not draft.answer.strip():
                    return review_views.answer_wanted(draft, result.day)

            solution = draft.answer.strip().lower() or words[-1]
            turns = solver.played(words, solution, odds)
            filing = await journal.file(turns, solution, draft.day)
            if filing.problem and must_agree:
                raise Mistake(filing.problem)

            hard = bool(filing.result and filing.result.hard) if draft.hard is None else draft.hard
            then = solver.odds_before(journal.answers, filing.day if filing.result else draft.day, solution)
            review = await self.searches.run(
                interaction.user.id,
                searches.REVIEW_SECONDS,
                lambda budget: solver.review(turns, solution, then, budget, hard=hard),
            )
        except Mistake as mistake:
            return review_views.refusal(mistake, draft)
        return await self._keep(journal, review, replace(draft, day=filing.day), filing)

    async def _keep(self, journal: Journal, review: Review, draft: Draft, filing: Filing) -> Reply:
        if len(filing.days) > 1:
            return await self.bot.render(review_views.undated_review, review, draft, filing.days)
        if filing.problem:
            return await self.bot.render(review_views.unmatched_review, review, draft, filing.problem)
        note = ""
        if filing.day and await journal.keep(filing.day, review):
            note = review_views.KEPT if filing.result else review_views.WAITING
        return await self.bot.render(review_views.own_review, review, draft, note)
