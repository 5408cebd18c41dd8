"""Times the real process when idle and in a rush, and watches its memory over a long run.

python -m tools.bench.load [FOLDER_OF_PUZZLES] [--days N] [--commands N]
"""

import argparse
import asyncio
import random
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path

from bot.league.admission import Person
from bot.services.searches import MOST_WAITING
from bot.store import open_store
from solver.wordle import candidates, classic_odds, colours
from tests.e2e.fake_discord import FakeDiscord, Player, Process, Reply
from tools.bench.rig import add_history, learn, megabytes, scratch_discord, spread, start_idle

PLAYERS = 50
IDLE_RUNS, RUSH, RUSH_SEARCHES, RUSHES, CALLERS = 30, 200, 20, 3, 4
# Openers that leave hundreds of words, so that a search takes all of its time.
HARD_POSITIONS = ("fuzzy bbbbb", "queue bbbbb", "mamma bbbbb", "vivid bbbbb", "puppy bbbbb")
ANSWERS = sorted(candidates((), classic_odds()))

rng = random.Random(0)
Command = Callable[[Player], Awaitable[Reply]]


def new_letters() -> str:
    return "".join(rng.sample("bcdfghlmnprt", 4) + rng.sample("aeiou", 3))


def some_words(count: int) -> str:
    return " ".join(rng.sample(ANSWERS, count))


def opening() -> str:
    guess, answer = rng.sample(ANSWERS, 2)
    return f"{guess} {colours(guess, answer)}"


IDLE: dict[str, Command] = {
    "/help (the baseline: no solver, no results)": lambda player: player.slash("help"),
    "/bee": lambda player: player.slash("bee", letters=new_letters()),
    "/wordle starters": lambda player: player.slash("wordle starters"),
    "/leaderboard": lambda player: player.slash("leaderboard"),
}
MIX: list[Command] = [
    *list(IDLE.values())[1:],
    lambda player: player.slash("bee", letters=new_letters(), show="words"),
    lambda player: player.slash("wordle next", guesses=opening()),
    lambda player: player.slash("leaderboard", period="all"),
    lambda player: player.slash("today"),
    lambda player: player.slash("stats"),
    lambda player: player.slash("compare", player="player0", other=f"player{rng.randrange(1, PLAYERS)}"),
]


async def idle(players: list[Player]) -> None:
    for name, command in IDLE.items():
        print(f"Idle {name}: {spread([(await command(players[0])).answer_seconds for _ in range(IDLE_RUNS)])}")


async def rush(players: list[Player]) -> None:
    searchers = players[:RUSH_SEARCHES]
    shown = [await player.slash("wordle next", guesses=rng.choice(HARD_POSITIONS)) for player in searchers]
    calls = [player.press("Show the best guess", on) for player, on in zip(searchers, shown, strict=True)]
    others = [MIX[n % len(MIX)](rng.choice(players)) for n in range(RUSH - RUSH_SEARCHES)]
    everything: list[Awaitable[Reply]] = [*calls, *others]
    rng.shuffle(everything)
    replies = await asyncio.gather(*everything)
    searches = [reply for reply in replies if "message" in reply.request]
    busy = [reply.answer_seconds for reply in searches if "I'm busy" in reply.text]
    rest = [reply.answer_seconds for reply in replies if "message" not in reply.request]
    print(f"{RUSH} at once, acknowledged: {spread([reply.ack_seconds for reply in replies])}")
    print(f"  {len(busy)} of {len(searches)} searches told busy (the queue holds {MOST_WAITING}): {spread(busy)}")
    print(f"  the other commands answered: {spread(rest)}")


async def long_run(bot: Process, players: list[Player], commands: int) -> None:
    """A few callers, each sending a command on getting an answer, beside one who keeps the search thread busy."""
    acks: list[float] = []
    memory: list[float] = []
    searches, began = 0, time.perf_counter()

    def note(reply: Reply) -> Reply:
        acks.append(reply.ack_seconds)
        if len(acks) % (commands // 10) == 0:
            memory.append(megabytes(bot))
        return reply

    async def call() -> None:
        while len(acks) < commands:
            player = rng.choice(players)
            if (reply := note(await rng.choice(MIX)(player))).text.startswith("🐝"):
                note(await player.press("Hint", reply))

    async def search(player: Player) -> None:
        nonlocal searches
        while len(acks) < commands:
            note(await player.press("Show the best guess", note(await player.slash("wordle next", guesses=opening()))))
            note(await player.slash("wordle review", guesses=some_words(4)))
            note(await player.slash("wordle starters", words=some_words(2)))
            searches += 1

    await asyncio.gather(search(players[0]), *(call() for _ in range(CALLERS)))
    print(f"{len(acks):,} commands in {time.perf_counter() - began:.0f} s, with {searches} searches and reviews each")
    print(f"  acknowledged: {spread(acks)}")
    print(f"  MB after each tenth: {', '.join(f'{size:.0f}' for size in memory)}")


async def populate(fake: FakeDiscord, puzzles: Path | None, days: int) -> list[Player]:
    players = [fake.player(f"player{n}") for n in range(PLAYERS)]
    async with open_store(fake.database) as store:
        people = [Person(int(player.user["id"]), player.user["username"]) for player in players]
        await add_history(store, people, days, datetime.now(UTC).date())
    if puzzles:
        await learn(fake, puzzles)
    return players


async def measure(puzzles: Path | None, days: int, commands: int) -> None:
    async with scratch_discord() as fake:
        players = await populate(fake, puzzles, days)
        bot = await start_idle(fake)
        print(f"Memory at start: {megabytes(bot):.0f} MB")
        await idle(players)
        for _ in range(RUSHES):
            await rush(players)
        print(f"Peak memory so far: {megabytes(bot, peak=True):.0f} MB")
        if commands >= 10:
            await long_run(bot, players, commands)
            print(f"Peak memory: {megabytes(bot, peak=True):.0f} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzles", nargs="?", type=Path, help="a folder of past puzzles to learn first")
    parser.add_argument("--days", type=int, default=730, help=f"how long {PLAYERS} players have played every day")
    parser.add_argument("--commands", type=int, default=10_000, help="the length of the long run; 0 skips it")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments.puzzles, arguments.days, arguments.commands))


if __name__ == "__main__":
    main()
