"""The sample server: its members, their history, and what they did just before the visitor came."""

import tempfile
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import discord
import simcord

from bot.client import Wordhive
from bot.demo.samples import PLAYERS, sample_game, sample_results
from bot.features.help.cog import greeting
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake
from bot.store import open_store

CHANNEL = "demo"
TOPIC = "A demo: this is not Discord, the players and results are samples, and nothing is kept."
LETTERS, HINTS_TO_A_CLUE = "ifmduhe", 4
TOUR = (
    "We four are sample players. Above are this morning's post, the month's recap, a game that I taught the bot "
    "from one paste, your opener, and a clue to a pangram. Paste a Wordle share of your own, or type one of these:\n"
    "`/today` · `/compare Ada` · `/wordle next crane ybybb` · `/wordle starters adieu` · `/help`"
)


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


async def play_scenes(demo: Demo) -> None:
    ada, _, cy, _ = demo.friends
    await cy.slash(demo.channel, "recap")
    await _teach_a_game(demo)
    await ada.slash(demo.channel, "wordle review", guesses=" ".join(turn.word for turn in sample_game(ada.name, 0)))
    await demo.you.slash(demo.channel, "wordle openers")
    await _climb_to_a_clue(demo)
    await ada.send(demo.channel, TOUR)


async def _teach_a_game(demo: Demo) -> None:
    ada, bo, cy, _ = demo.friends
    share = await bo.send(demo.channel, "Sampledoku #212\nSolved in 1:42 🟦🟦🟨")
    question = await ada.context_menu(demo.channel, "Track this game", share)
    preview = await _press(ada, question, "Lower is better")
    await _press(ada, preview, "Save")
    await cy.send(demo.channel, "Sampledoku #212\nSolved in 0:58 🟦🟦🟦")
    await ada.slash(demo.channel, "today", game="Sampledoku")


async def _climb_to_a_clue(demo: Demo) -> None:
    card = await demo.friends[-1].slash(demo.channel, "bee", letters=LETTERS)
    hint = await _press(demo.you, card, "Hint")
    for _ in range(HINTS_TO_A_CLUE - 1):
        hint = await _press(demo.you, hint, "Next hint")


async def _press(who: simcord.MemberActor, shown: simcord.InteractionResult, label: str) -> simcord.InteractionResult:
    assert shown.response
    return await who.click(shown.response, label=label)
