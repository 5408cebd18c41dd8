"""/wordle: the best openers and one's own, the next guess, and reviews."""

import asyncio

from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.features.wordle.next_guess import NextGuess
from bot.features.wordle.openers import Openers
from bot.features.wordle.reviews import Reviews
from bot.features.wordle.starters import Starters
from bot.services.searches import Searches
from solver import wordle as solver
from solver.wordle import habits


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class Wordle(
    Openers, Reviews, NextGuess, Starters, commands.GroupCog, group_name="wordle", group_description="Help with Wordle"
):
    """A group of commands needs one cog, so each subject is a base class of it."""

    async def cog_load(self) -> None:
        self.searches = Searches()
        await asyncio.to_thread(solver.warm_up)
        await asyncio.to_thread(habits.warm_up)
        await super().cog_load()

    async def cog_unload(self) -> None:
        self.searches.close()


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Wordle(bot))
