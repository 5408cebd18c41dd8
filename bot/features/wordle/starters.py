"""/wordle starters."""

import asyncio
from functools import cache
from typing import Literal

import discord
from discord import app_commands

from bot.features.wordle import starter_views
from bot.features.wordle.searches import Searches
from bot.ui.answer import Cog, Seen, action, answers
from bot.ui.reply import Reply
from solver import wordle as solver
from solver.wordle import Group, Order

GROUPS = 10


class Starters(Cog):
    searches: Searches

    async def cog_load(self) -> None:
        for order in Order:
            await asyncio.to_thread(_letter_groups, order)

    @app_commands.command(description="The best opening words, or a verdict on yours")
    @app_commands.describe(
        words="One to three words of your own to rate",
        method="Show more of one list: by answers left, or by letter scores",
        order="For letter scores: best first two words, or best total of three",
    )
    @answers(Seen.BY_ALL)
    async def starters(
        self,
        interaction: discord.Interaction,
        words: str | None = None,
        method: Literal["answers", "letters"] | None = None,
        order: Literal["pair", "total"] | None = None,
    ) -> Reply:
        if words:
            mine = solver.rate(solver.parse_words(words))
            if len(mine.words) == 3:
                return starter_views.verdict(mine, None)
            more = await self.searches.run(interaction.user.id, 0, lambda _: solver.best_addition(mine.words))
            return starter_views.verdict(mine, more)
        if method or order:
            return await self.starter_list(interaction, method or "letters", order or Order.PAIR)
        return starter_views.overview(_letter_groups(Order.PAIR)[0])

    @action("starters")
    async def starter_list(self, interaction: discord.Interaction, method: str, order: str) -> Reply:
        if method == "answers":
            return starter_views.by_answers()
        return starter_views.by_letters(_letter_groups(Order(order)), Order(order))

    @action("starters.tables", Seen.BY_CALLER_APART)
    async def starter_tables(self, interaction: discord.Interaction) -> Reply:
        return starter_views.tables(await self.bot.render(solver.letter_tables))


@cache
def _letter_groups(order: Order) -> list[Group]:
    return solver.best_groups(order, GROUPS)
