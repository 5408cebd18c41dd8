"""The sample server: its members, their history and the morning's post."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import discord
import simcord

from bot.client import Wordhive
from bot.demo.samples import PLAYERS, sample_results
from bot.features.help.views import greeting
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake
from bot.store import open_store

CHANNEL = "demo"
TOPIC = "A demo: this is not Discord, the players and results are samples, and nothing is kept."


@dataclass(frozen=True, slots=True)
class Demo:
    env: simcord.Env
    bot: Wordhive
    channel: simcord.ChannelHandle
    you: simcord.MemberActor
    friends: list[simcord.MemberActor]

    @property
    def members(self) -> list[simcord.MemberActor]:
        return [self.you, *self.friends]


@asynccontextmanager
async def staged(now: datetime) -> AsyncIterator[Demo]:
    """A server with months of results, just after its daily post."""
    with tempfile.TemporaryDirectory() as scratch:
        async with open_store(Path(scratch, "demo.db")) as store:
            bot = Wordhive(store, now=lambda: env.now())
            env: simcord.Env = simcord.Env(bot, settle_timeout=60)
            env.backend.advance_clock((now - timedelta(minutes=2) - env.now()).total_seconds())
            await env.start()
            try:
                yield await _populate(env, bot)
            finally:
                await env.shutdown()


async def _populate(env: simcord.Env, bot: Wordhive) -> Demo:
    env.backend.edit_bot_profile("wordhive")
    guild = env.create_guild("wordhive demo")
    channel = guild.create_text_channel(CHANNEL, topic=TOPIC)
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    you = guild.add_member(env.create_user("You"), roles=[admin])
    friends = [guild.add_member(env.create_user(name), roles=[admin]) for name in PLAYERS]
    await env.settle()
    # simcord has no event for joining a server, which is when the bot would say this.
    await bot.get_partial_messageable(channel.id).send(**greeting(bot.mention, reads_messages=True).to_send())

    people = {member.name: Person(member.id, member.name) for member in [*friends, you]}
    results = sample_results(list(people), env.now().date())
    await Intake.of(bot).record(guild.id, [(people[name], Share(result, Source.CSV)) for name, result in results])
    await friends[0].slash(channel, "setup", time=f"{env.now() + timedelta(minutes=1):%H:%M}", timezone="UTC")
    await env.advance_time(120)
    return Demo(env, bot, channel, you, friends)
