from importlib.resources import files

import pytest
from discord import AppCommandOptionType, app_commands

from bot.demo.page import MENDS
from bot.demo.typed import read_command
from solver.errors import Mistake

READ = {
    "/bee ifmduhe": ("bee", {"letters": "ifmduhe"}),
    "/Bee i f m d u h e Pangrams": ("bee", {"letters": "i f m d u h e", "show": "pangrams"}),
    "/wordle next crane ybybb hard": ("wordle next", {"guesses": "crane ybybb", "hard": True}),
    "/wordle next guesses: least:bbgbb HARD:no": ("wordle next", {"guesses": "least:bbgbb", "hard": False}),
    "/compare @ada connections": ("compare", {"player": "ADA", "game": "connections"}),
    "/leaderboard game:Spelling Bee period:Week": ("leaderboard", {"game": "Spelling Bee", "period": "week"}),
    "/setup 9 am New York": ("setup", {"time": "9 am", "timezone": "New York"}),
    "/remind London 20:00": ("remind", {"time": "20:00", "timezone": "London"}),
    "/bee yesterday": ("bee", {"date": "yesterday"}),
    "/today yesterday": ("today", {"puzzle": "yesterday"}),
}
CORRECTED = {
    "/ ": "no such command",
    "/review crane shout": "Did you mean `/wordle review`",
    "/wordle reviw crane shout": "Did you mean `/wordle review`",
    "/wordle review crane shout hard:perhaps": "hard:yes|no",
    "/wordle shout": "`/wordle next`",
    "/compare player:shout": "player:ada",
    "/help shout": "`/help`",
}


def read(world, text):
    commands = (c for c in world.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command))
    return read_command(text, {c.qualified_name: c for c in commands}, {AppCommandOptionType.user: {"ada": "ADA"}})


async def test_options_need_no_labels_and_no_particular_case(world):
    assert {text: read(world, text) for text in READ} == READ


async def test_a_slip_gets_the_right_form_and_nothing_typed_is_repeated(world):
    for text, advice in CORRECTED.items():
        with pytest.raises(Mistake) as mistake:
            read(world, text)
        assert advice in str(mistake.value)
        assert "shout" not in str(mistake.value)


def test_each_mend_still_fits_simcords_page():
    for path, mends in MENDS.items():
        script = files("simcord.preview").joinpath(f"static{path}").read_text("utf-8")
        assert [script.count(piece) for piece in mends] == [1] * len(mends)
