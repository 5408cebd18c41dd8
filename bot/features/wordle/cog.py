"""/wordle: openers, the next guess, and reviews."""

import asyncio
from collections.abc import Sequence
from datetime import date

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.features.wordle import views
from bot.features.wordle.searches import ADVICE_SECONDS, REVIEW_SECONDS, Searches
from bot.features.wordle.starters import Starters
from bot.games import WORDLE
from bot.games.calendar import oldest_live, oldest_open
from bot.store.results import PlayerResult
from bot.ui.answer import Seen, action, answers, filled, picked
from bot.ui.options import puzzle_day
from bot.ui.people import person
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import Turn


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Wordle(Starters, commands.GroupCog, group_name="wordle", group_description="Help with Wordle"):
    """A group of commands needs one cog, so each subject is a base class of it."""

    async def cog_load(self) -> None:
        self.searches = Searches()
        await asyncio.to_thread(solver.warm_up)
        await super().cog_load()

    async def cog_unload(self) -> None:
        self.searches.close()

    @app_commands.command(name="next", description="How many words are left, and the best next guess")
    @app_commands.describe(
        guesses="Each word and its colours (g green, y yellow, b grey), as in crane bbygb", hard="Hard mode"
    )
    @answers(Seen.BY_CALLER)
    async def next_guess(self, interaction: discord.Interaction, guesses: str, hard: bool = False) -> Reply:
        return await self._position(guesses, hard=hard)

    @action("next.best")
    async def best_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        odds = solver.current_odds(await self._used())
        turns = solver.parse_turns(guesses, odds)
        advice = await self.searches.run(
            interaction.user.id, ADVICE_SECONDS, lambda budget: solver.advise(turns, odds, budget, hard=hard == "1")
        )
        return views.position(turns, len(advice.candidates), advice, hard=hard == "1")

    @action("next.add")
    async def ask_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Form:
        return views.guess_form(hard, guesses)

    @action("next.added")
    async def add_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        return await self._position(
            f"{guesses} {filled(interaction, 'word')} {filled(interaction, 'colours')}", hard=hard == "1"
        )

    @app_commands.command(description="Skill and luck in a finished game, guess by guess")
    @app_commands.describe(
        guesses="Your words in order, as in crane moist shout",
        answer="The answer, if you didn't get it",
        hard="Hard mode. By default, as in your recorded result",
        puzzle="Its number or date. By default, that of your recorded result",
    )
    @answers(Seen.BY_CALLER)
    async def review(
        self,
        interaction: discord.Interaction,
        guesses: str,
        answer: str | None = None,
        hard: bool | None = None,
        puzzle: str | None = None,
    ) -> Reply:
        used = await self._used()
        odds = solver.current_odds(used)
        words = solver.parse_words(guesses, odds)
        turns = solver.played(words, answer, odds)
        day = await puzzle_day(self.bot, self.bot.joined_guild_id(interaction) or 0, WORDLE, puzzle) if puzzle else None
        if record := await self._matching(interaction, turns, day):
            day = record.result.day
        if hard is None:
            hard = bool(record and record.result.hard)
        if hard:
            solver.check_hard(turns)
        solution = (answer or words[-1]).strip().lower()
        known = solver.odds_before(used, day, solution)
        review = await self.searches.run(
            interaction.user.id, REVIEW_SECONDS, lambda budget: solver.review(turns, solution, known, budget, hard=hard)
        )
        if record:
            await self.store.reviews.keep(record.player_id, record.result.day, review)
        return await self.bot.render(views.own_review, review, day, kept=bool(record))

    @action("review.share", Seen.BY_ALL)
    async def share_review(self, interaction: discord.Interaction, day: str, score: str, *figures: str) -> Reply:
        played_on = date.fromordinal(int(day)) if int(day) else None
        return views.shared_review(person(interaction.user).name, played_on, score, *map(float, figures))

    @action("review.open", Seen.BY_CALLER_APART)
    async def open_review(self, interaction: discord.Interaction, ordinal: str) -> Reply:
        guild_id, day, friend = self.guild_id(interaction), date.fromordinal(int(ordinal)), int(picked(interaction)[0])
        records = await self.store.results.on(guild_id, WORDLE, day)
        if not any(record.person.user_id == interaction.user.id for record in records):
            raise Mistake(f"A review shows the answer. Share your own result for {WORDLE.label(day)} first.")
        if not (review := await self.store.reviews.get(guild_id, day, friend)):
            raise Mistake("That review is gone. Run /today again for the current list.")
        return await self.bot.render(
            views.friends_review, review, day, (await self.store.players.names(guild_id))[friend]
        )

    async def _position(self, guesses: str, *, hard: bool) -> Reply:
        odds = solver.current_odds(await self._used())
        turns = solver.parse_turns(guesses, odds)
        if hard:
            solver.check_hard(turns)
        return views.position(turns, len(solver.candidates(turns, odds)), hard=hard)

    async def _used(self) -> dict[date, str]:
        """An answer affects nothing until its day is over everywhere."""
        return await self.store.learned.wordles(before=oldest_live(self.bot.now()))

    async def _matching(
        self, interaction: discord.Interaction, turns: Sequence[Turn], day: date | None
    ) -> PlayerResult | None:
        """The caller's result with these colours. An old one must be named, so today's words never land on it."""
        guild_id = self.bot.joined_guild_id(interaction)
        if not guild_id or not (player := await self.store.players.find(guild_id, interaction.user.id)):
            return None
        grid = "/".join(turn.colours for turn in turns)
        first, last = (day, day) if day else (oldest_open(self.bot.now()), date.max)
        records = await self.store.results.of(guild_id, WORDLE, player.id, first, last)
        return next((record for record in records if record.result.grid == grid), None)


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Wordle(bot))
