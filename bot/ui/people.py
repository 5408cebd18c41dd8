"""Discord's users, as the league knows them."""

import discord

from bot.league.admission import Person
from bot.text import clean_name

User = discord.User | discord.Member


def person(user: User) -> Person:
    return Person(user.id, clean_name(user.display_name))
