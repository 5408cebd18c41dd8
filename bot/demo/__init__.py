"""The real bot in simcord, a simulated Discord that serves a page on loopback."""

import asyncio
import tempfile
import webbrowser
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import discord
import simcord

from bot.client import Wordhive
from bot.demo.samples import PLAYERS, sample_results
from bot.shares import Person, Share, Source
from bot.store import open_store

TOPIC = "A demo: this is not Discord, the players and results are samples, and nothing is kept."


@dataclass(frozen=True, slots=True)
class Demo:
    env: simcord.Env
    channel: simcord.ChannelHandle
    you: simcord.MemberActor
    friends: list[simcord.MemberActor]


@asynccontextmanager
async def staged(now: datetime) -> AsyncIterator[Demo]:
    """A server with a month of results, just after its daily post."""
    with tempfile.TemporaryDirectory() as scratch:
        async with open_store(Path(scratch, "demo.db")) as store:
            bot = Wordhive(store)
            env = simcord.Env(bot, settle_timeout=60)
            env.backend.advance_clock((now - timedelta(minutes=2) - env.now()).total_seconds())
            await env.start()
            try:
                yield await _populate(env, bot)
            finally:
                await env.shutdown()


async def serve() -> None:
    async with (
        staged(datetime.now(UTC)) as demo,
        demo.env.preview(demo.channel, viewers=[demo.you, *demo.friends], layout="channel") as preview,
    ):
        print(f"{TOPIC}\nOpen {preview.url}")
        print("Type /bee or /leaderboard there, or paste a Wordle share. Ctrl-C stops it.", flush=True)
        asyncio.get_running_loop().run_in_executor(None, webbrowser.open, preview.url)
        await preview.wait_closed()


async def _populate(env: simcord.Env, bot: Wordhive) -> Demo:
    guild = env.create_guild("wordhive demo")
    channel = guild.create_text_channel("demo", topic=TOPIC)
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    you = guild.add_member(env.create_user("You"), roles=[admin])
    friends = [guild.add_member(env.create_user(name)) for name in PLAYERS]
    await env.settle()

    people = {member.name: Person(member.id, member.name) for member in [*friends, you]}
    results = sample_results(list(people), env.now().date())
    await bot.intake.record(guild.id, [(people[name], Share(result, Source.CSV)) for name, result in results])
    await you.slash(channel, "setup", time=f"{env.now() + timedelta(minutes=1):%H:%M}", timezone="UTC")
    await env.advance_time(120)
    return Demo(env, channel, you, friends)
