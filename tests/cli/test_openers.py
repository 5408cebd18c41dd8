import asyncio
import json
from datetime import date, timedelta
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.games import WORDLE
from bot.games.wordle import Answer
from bot.store import open_store
from solver.wordle import colours, squares
from solver.wordle.words import classic_answers

ANSWERS = {date(2026, 1, 13) + timedelta(n): word for n, word in enumerate(classic_answers()[::160])}


@pytest.fixture
def chat():
    lines = ["1/13/26, 9:00 PM - [bold]Cy: Wordle 1,669 3/6"]
    for (day, answer), any_word in zip(ANSWERS.items(), classic_answers()[7::101], strict=False):
        for name, word in {"Ada": "toner", "+1 202 555 0143": any_word}.items():
            lines += [f"{day:%m/%d/%y}, 9:05 PM - {name}: {WORDLE.label(day)} 2/6", ""]
            lines += [squares(colours(word, answer)), squares("ggggg")]
    Path("chat.txt").write_text("\n".join(lines), encoding="utf-8")


def run(command):
    return CliRunner().invoke(app, command, catch_exceptions=False).stdout


async def learn():
    async with open_store(Path("wordhive.db")) as store:
        await store.learned.add(Answer(day, word) for day, word in ANSWERS.items())


def test_each_player_has_a_line_and_only_a_sure_opener_is_named(chat):
    asyncio.run(learn())
    records = [json.loads(line) for line in run("openers chat.txt --json").splitlines()]
    assert {record["player"]: (record["games"], record["opener"]) for record in records} == {
        "Ada": (15, "toner"),
        "[bold]Cy": (0, None),
        "•••0143": (15, None),
    }
    assert all((record["confidence"] >= 0.9) == bool(record["opener"]) for record in records)


def test_without_answers_the_table_says_how_to_get_them(chat):
    table = run("openers chat.txt")
    assert "[bold]Cy" in table
    assert "wordhive learn" in table
