"""The sample server: its members, their history, and what they did just before the visitor came."""

import asyncio
import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import discord
import simcord
from simcord.preview import Preview

from bot.client import Wordhive
from bot.demo.samples import PLAYERS, sample_game, sample_results, sample_screenshot
from bot.features.help.cog import greeting
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake
from bot.store import open_store

TOPIC = "A demo: this is not Discord, the players and results are samples, and nothing is kept."
TOUR = """We four are sample players. Above are this morning's post, our golf scorecard, a review of a screenshot, \
and a Bee. Now you try:
- Press **Hint** on the Bee, or paste a Wordle share.
- Type `/today`, `/bee letters:ifmduhe`, `/wordle starters` or `/help`.
- Type `/track` to teach the bot Bo's game. In Discord, that is in a message's Apps menu.
- To be a second player, change **Viewing as**, at the top."""


@dataclass(frozen=True, slots=True)
class Demo:
    env: simcord.Env
    bot: Wordhive
    channel: simcord.ChannelHandle
    visitor: simcord.MemberActor
    friends: list[simcord.MemberActor]

    @property
    def members(self) -> list[simcord.MemberActor]:
        return [self.visitor, *self.friends]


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
    channel = guild.create_text_channel("demo", topic=TOPIC)
    admin = guild.create_role("Admin", permissions=discord.Permissions(manage_guild=True))
    visitor = guild.add_member(env.create_user("Guest"), roles=[admin])
    friends = [guild.add_member(env.create_user(name), roles=[admin]) for name in PLAYERS]
    await env.settle()
    # simcord has no event for joining a server, which is when the bot would say this.
    await bot.get_partial_messageable(channel.id).send(**greeting(bot.mention, reads_messages=True).to_send())

    people = {member.name: Person(member.id, member.name) for member in [*friends, visitor]}
    results = sample_results(list(people), env.now().date())
    await Intake.of(bot).record(guild.id, [(people[name], Share(result, Source.CSV)) for name, result in results])
    soon = f"{env.now() + timedelta(minutes=1):%H:%M}"
    week = f"{env.now() - timedelta(days=5):%A}".lower()  # The week began 5 days ago, to fill the scorecard.
    await friends[0].slash(channel, "setup", time=soon, timezone="UTC", scoring="golf", week=week)
    await env.advance_time(120)
    return Demo(env, bot, channel, visitor, friends)


async def play_scenes(demo: Demo) -> None:
    """What the visitor sees on arrival: a golf scorecard, a review of a screenshot, and a Bee."""
    ada, bo, _, dee = demo.friends
    today, words = demo.env.now().date(), " ".join(turn.word for turn in sample_game(ada.name, 0))
    await ada.slash(demo.channel, "wordle review", guesses=words, puzzle=str(today))
    await ada.slash(demo.channel, "leaderboard", period="week")
    screenshot = ("sample.png", sample_screenshot(sample_game(demo.visitor.name, 1)))
    await demo.visitor.send(demo.channel, "A sample screenshot of yesterday's game:", attachments=[screenshot])
    await demo.visitor.slash(demo.channel, "wordle review", image=screenshot, puzzle=str(today - timedelta(days=1)))
    await dee.slash(demo.channel, "bee", letters="ifmduhe")
    await bo.send(demo.channel, "Sampledoku #212\nSolved in 1:42 🟦🟦🟨")
    await ada.send(demo.channel, TOUR)


async def teach_on_request(demo: Demo, preview: Preview) -> None:
    """The page has no Apps menu, so typing /track runs Track this game on the last message by a player."""
    while message := await demo.bot.wait_for("message", check=lambda message: message.content == "/track"):
        await _until_idle(demo.env)
        author = next(member for member in demo.members if member.id == message.author.id)
        await author.delete(message)
        *_, share = (said for said in demo.channel.history() if not said.author.bot and said.content != TOUR)
        await author.context_menu(demo.channel, "Track this game", share)
        await preview.refresh()


async def _until_idle(env: simcord.Env) -> None:
    """simcord does one thing at a time, and may still be busy with the page."""
    while True:
        try:
            return await env.settle()
        except simcord.SetupError:
            await asyncio.sleep(0.02)
