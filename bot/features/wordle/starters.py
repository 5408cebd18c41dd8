"""/wordle starters."""

import asyncio
from functools import cache
from typing import Literal

import discord
from discord import app_commands

from bot.features.wordle import starter_views
from bot.features.wordle.starter_words import RATING_SECONDS
from bot.services.searches import Searches
from bot.ui.answer import Cog, Seen, action, answers
from bot.ui.reply import Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import Group, Order, rankings
from solver.wordle.rankings import assess, parse_openers

GROUPS = 10


class Starters(Cog):
    searches: Searches

    async def cog_load(self) -> None:
        await asyncio.to_thread(_warm_up)

    @app_commands.command(description="The best opening words, or a verdict on any")
    @app_commands.describe(
        words="Words to rate in the channel, like adieu or earnt slick. Or compare: salet vs adieu",
        hard="Count guesses by hard mode's rules",
        method="Show a list of the best: by guesses, by answers left, or by letter scores",
        order="For letter scores: best first two words, or best total of three",
    )
    @answers(Seen.BY_ALL)
    async def starters(
        self,
        interaction: discord.Interaction,
        words: str | None = None,
        hard: bool = False,
        method: Literal["guesses", "answers", "letters"] | None = None,
        order: Literal["pair", "total"] | None = None,
    ) -> Reply:
        if words:
            starts = parse_openers(words, hard=hard)
            user_id = interaction.user.id
            sides = await self.searches.run(user_id, RATING_SECONDS, lambda budget: assess(starts, budget, hard=hard))
            return starter_views.assessed(sides)
        if method == "guesses":
            return starter_views.by_guesses(hard=hard)
        if hard and (method or order):
            raise Mistake("Hard mode makes no difference to that list. Use method:guesses, or leave hard out.")
        if method or order:
            return await self.starter_list(interaction, method or "letters", order or Order.PAIR)
        return starter_views.overview(hard=hard)

    @action("starters.best")
    async def starter_leaders(self, interaction: discord.Interaction, mode: str) -> Reply:
        return starter_views.by_guesses(hard=mode == "hard")

    @action("starters")
    async def starter_list(self, interaction: discord.Interaction, method: str, order: str) -> Reply:
        if method == "answers":
            return starter_views.by_answers()
        return starter_views.by_letters(_letter_groups(Order(order)), Order(order))

    @action("starters.tables", Seen.BY_CALLER_APART)
    async def starter_tables(self, interaction: discord.Interaction) -> Reply:
        return starter_views.tables(await self.bot.render(solver.letter_tables))

    @action("starters.how", Seen.BY_CALLER_APART)
    async def starter_method(self, interaction: discord.Interaction) -> Reply:
        return starter_views.method()


@cache
def _letter_groups(order: Order) -> list[Group]:
    return solver.best_groups(order, GROUPS)


def _warm_up() -> None:
    """Work out now what the cards need, so that none of them holds up the bot later."""
    for order in Order:
        _letter_groups(order)
    rankings.best_by_letters()
    rankings.percentile(rankings.leaders(1)[0])
