"""/wordle next. A card's buttons carry its whole game, so nothing is stored."""

from dataclasses import replace

import discord
from discord import app_commands

from bot.features.wordle import next_views
from bot.features.wordle.next_views import Game, Typed
from bot.services import searches
from bot.services.openers import past_answers
from bot.ui.answer import Cog, Seen, action, answers, filled
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import Odds
from solver.wordle.odds import likely_slip


class NextGuess(Cog):
    searches: searches.Searches

    @app_commands.command(name="next", description="How many words are left, and the best next guess")
    @app_commands.describe(
        guesses="Each word and its colours (g green, y yellow, b grey), as in crane bbygb", hard="Hard mode"
    )
    @answers(Seen.BY_CALLER)
    async def next_guess(self, interaction: discord.Interaction, guesses: str, hard: bool = False) -> Reply:
        return next_views.position(_game(guesses, await self._odds(), hard=hard))

    @action("next.show")
    async def show_position(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        return next_views.position(_game(guesses, await self._odds(), hard=hard == "1"))

    @action("next.best")
    async def best_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        odds = await self._odds()
        game = _game(guesses, odds, hard=hard == "1")
        advice = await self.searches.run(
            interaction.user.id,
            searches.ADVICE_SECONDS,
            lambda budget: solver.advise(game.turns, odds, budget, hard=game.hard),
        )
        return next_views.position(game, advice=advice)

    @action("next.add")
    async def ask_guess(self, interaction: discord.Interaction, hard: str, guesses: str, *typed: str) -> Form:
        return next_views.guess_form(hard, guesses, Typed(*typed))

    @action("next.added")
    async def add_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        odds, typed = await self._odds(), Typed(filled(interaction, "word"), filled(interaction, "colours"))
        try:
            return next_views.position(_game(f"{guesses} {typed.word} {typed.colours}", odds, hard=hard == "1"))
        except Mistake as mistake:
            return next_views.position(_game(guesses, odds, hard=hard == "1"), typed=typed, refusal=mistake)

    @action("next.undo")
    async def undo_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        *earlier, word, tiles = guesses.split()
        game = _game(" ".join(earlier), await self._odds(), hard=hard == "1")
        return next_views.position(game, typed=Typed(word, tiles))

    async def _odds(self) -> Odds:
        return solver.current_odds(await past_answers(self.bot))


def _game(guesses: str, odds: Odds, *, hard: bool) -> Game:
    turns = solver.parse_turns(guesses, odds) if guesses else ()
    if hard:
        solver.check_hard(turns)
    try:
        words = solver.candidates(turns, odds)
    except Mistake as clash:
        return Game(turns, hard, left=0, clash=clash, slip=likely_slip(turns, odds))
    game = Game(turns, hard, len(words))
    if words[0] in odds.weights or game.won:
        return game
    return replace(game, unlikely=True, slip=likely_slip(turns, odds))
