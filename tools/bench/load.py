"""Times the real process as it starts, when idle and in a rush, and watches its memory over a long run.

python -m tools.bench.load [FOLDER_OF_PUZZLES] [--days N] [--commands N] [--checkout FOLDER]

For the baseline, give --checkout a clone of an earlier release. A rush is 200 commands sent at once by 50 players.
Twenty ask for the best guess in a hard position, ten send a phone's screenshot where the bot takes one, and the rest
are equal parts of MIX.
"""

import argparse
import asyncio
import io
import random
import statistics
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime, timedelta
from pathlib import Path

from PIL import Image

from bot.services.searches import MOST_WAITING
from solver.wordle import candidates, classic_odds, colours
from tests import pictures
from tests.e2e.fake_discord import FakeDiscord, Player, Process, Reply, until
from tests.e2e.fake_discord.process import ROOT
from tools.bench.rig import learn, megabytes, scratch_discord, spread, start_idle

PLAYERS = 50
STARTS, IDLE_RUNS, RUSHES, CALLERS = 7, 30, 3, 4
RUSH, RUSH_SEARCHES, RUSH_SCREENSHOTS = 200, 20, 10
PHONE = (1290, 2796)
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


def screenshot(picture: bytes) -> tuple[str, bytes]:
    drawn, phone = pictures.opened(picture), Image.new("RGB", PHONE, "white")
    phone.paste(drawn.resize((PHONE[0], drawn.height * PHONE[0] // drawn.width)))
    phone.save(file := io.BytesIO(), "PNG")
    return "phone.png", file.getvalue()


BOARD, HIVE = screenshot(pictures.board("crane moist", "shout")), screenshot(pictures.hive("ifmduhe"))
SCREENSHOTS: list[Command] = [
    lambda player: player.slash("wordle next", image=BOARD),
    lambda player: player.slash("bee", image=HIVE),
]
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


async def start_up(fake: FakeDiscord) -> None:
    seconds = []
    for _ in range(STARTS):
        began = time.perf_counter()
        bot = await fake.start()
        seconds.append(time.perf_counter() - began)
        await bot.stop()
    print(f"From launch to the gateway, median of {STARTS}: {statistics.median(seconds):.2f} s")


async def idle(players: list[Player]) -> None:
    for name, command in IDLE.items():
        print(f"Idle {name}: {spread([(await command(players[0])).answer_seconds for _ in range(IDLE_RUNS)])}")


async def rush(players: list[Player]) -> None:
    searchers = players[:RUSH_SEARCHES]
    shown = [await player.slash("wordle next", guesses=rng.choice(HARD_POSITIONS)) for player in searchers]
    calls = [player.press("Show the best guess", on) for player, on in zip(searchers, shown, strict=True)]
    reads_pictures = any(option["name"] == "image" for option in players[0].world.commands["bee"]["options"])
    commands = [SCREENSHOTS[n % 2] for n in range(RUSH_SCREENSHOTS * reads_pictures)]
    commands += [MIX[n % len(MIX)] for n in range(RUSH - RUSH_SEARCHES - len(commands))]
    others = [command(rng.choice(players)) for command in commands]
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


async def import_history(fake: FakeDiscord, players: list[Player], days: int) -> None:
    """A Wordle for everyone, every day. It goes in as an export, which the bot of any release can read."""
    rows = ["game,puzzle,date,player_id,player,score,solved,hard,source,grid,rank,lesson"]
    for day in (datetime.now(UTC).date() - timedelta(age) for age in range(days)):
        for user in (player.user for player in players):
            guesses = rng.choices(range(2, 7), (6, 23, 34, 24, 13))[0]
            grid = "/".join([*rng.choices(("bbbbb", "bybby", "gbybb", "bggbg"), k=guesses - 1), "ggggg"])
            rows.append(f"wordle,,{day},discord:{user['id']},{user['username']},{guesses},true,false,paste,{grid},,")
    bot = await start_idle(fake)
    report = await fake.player("admin", admin=True).slash("results import", file=("a.csv", "\n".join(rows).encode()))
    await until(lambda: "Import finished" in report.text)
    await bot.stop()


async def measure(puzzles: Path | None, days: int, commands: int, checkout: Path) -> None:
    async with scratch_discord(checkout) as fake:
        players = [fake.player(f"player{n}") for n in range(PLAYERS)]
        await import_history(fake, players, days)
        if puzzles:
            await learn(fake, puzzles)
        await start_up(fake)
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
    parser.add_argument("--checkout", type=Path, default=ROOT, help="measure the bot in this folder instead")
    arguments = parser.parse_args()
    asyncio.run(measure(arguments.puzzles, arguments.days, arguments.commands, arguments.checkout))


if __name__ == "__main__":
    main()
