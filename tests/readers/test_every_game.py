"""Each game's shares, from a WhatsApp export into one server, and from its CSV into another."""

import json
from dataclasses import replace
from datetime import date

from bot.games import GAMES
from bot.games.lessons import taught
from bot.games.teaching import learn
from tests.cases import CASES_FOLDER
from tests.world import share, text

SENT = date(2026, 12, 20)
BIRDLE = taught(learn("Birdle #708 - 4/10", "4", date(2026, 12, 19)))
SHARES = [
    share(3, 2010),
    "Connections\nPuzzle #1288\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
    "Strands #1022\n“Theme”\n🔵🟡💡🔵\n🔵🔵",
    "I solved the 12/20/2026 New York Times Mini Crossword in 0:47!",
    "https://www.nytimes.com/badges/games/v1/bee.html?d=2026-12-20&l=ifmduhe&p=91&r=Genius",
    "Birdle #709 - 2.5/10",
    *(json.loads(line)["text"] for line in (CASES_FOLDER / "games.jsonl").read_bytes().splitlines()),
]
CHAT = "".join(f"20/12/2026, 21:05 - Player {n}: {message}\n" for n, message in enumerate(SHARES)).encode()


async def standing(world, guild):
    games = (await world.store.guilds.get(guild.id)).catalogue
    return {
        game.label(SENT): {row.person.name: row.result for row in await world.store.results.on(guild.id, game, SENT)}
        for game in games.values()
    }


async def test_every_game_goes_from_a_chat_through_a_csv_into_another_server(world):
    await world.store.games.teach(world.guild.id, BIRDLE)
    await world.slash(world.admin, "results import", file=("chat.txt", CHAT))
    here = await standing(world, world.guild)
    assert len(here) == len(GAMES) + 1
    assert [puzzle for puzzle, results in here.items() if not results] == []
    assert here["Birdle #709"]["Player 5"].score == 2.5

    data, _ = await world.export(world.admin)
    guild, channel, admin = world.add_guild()
    await world.env.settle()
    report = await admin.slash(channel, "results import", file=("wordhive.csv", data))
    assert "Birdle" in text(report)
    assert await standing(world, guild) == here
    await admin.send(channel, "Birdle #710 - 7.5/10")
    assert [row.result.score for row in await world.store.results.on(guild.id, BIRDLE, date(2026, 12, 21))] == [7.5]


async def test_games_that_are_off_are_named_among_the_skipped(world):
    settings = await world.store.guilds.get(world.guild.id)
    await world.store.guilds.save(replace(settings, games_off=frozenset({"queens"})))
    sheet = b"Date,Name,Wordle,Queens\n2026-12-20,Ada,3,0:41"
    preview = await world.slash(world.admin, "results import", file=("scores.csv", sheet))
    assert "1 skipped: Queens is off" in text(preview)
    report = text(await world.admin.click(preview.response, label="Import"))
    assert "**1** added" in report
    assert "1 skipped: Queens is off" in report
