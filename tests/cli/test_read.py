import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from solver.errors import Mistake
from tests.games.shares import cases


def run(message, *flags):
    return CliRunner().invoke(app, ["read", *flags], input=message, catch_exceptions=False)


def records(message, *flags):
    return [json.loads(line) for line in run(message, "--json", *flags).stdout.splitlines()]


def test_every_case_gives_its_lines():
    for case in cases("games"):
        assert records(case["text"]) == case["expect"]


def test_an_old_puzzle_is_read_in_any_encoding():
    message = "Wordle 229 1/6*\r\n\r\n🟩🟩🟩🟩🟩".encode("utf-16")
    assert records(message) == [
        {"game": "wordle", "puzzle": 229, "score": 1, "solved": True, "hard": True, "grid": "ggggg"}
    ]
    assert run(message).stdout == "Wordle 229: 1/6*\n"


def test_a_refusal_has_its_reason_and_chat_has_no_line():
    [record] = records("Wordle 229 2/6\n\n🟩🟩🟩🟩🟩")
    assert (record["game"], list(record)) == ("wordle", ["game", "error"])
    assert run("good morning").stdout == ""


def test_a_sample_teaches_the_only_game_that_is_read():
    Path("sample.txt").write_text("PinDrop #212 33,990/50,000", "utf-8")
    message = "PinDrop #213 2.5/50,000\nQueens #964 1:17"
    assert records(message, "--like", "sample.txt", "--score", "33,990") == [
        {"game": "pindrop", "puzzle": 213, "score": 2.5, "solved": True}
    ]


@pytest.mark.parametrize(
    ("flags", "advice"),
    [
        (["--like", "sample.txt"], "together"),
        (["--like", "sample.txt", "--score", "5"], "It could be 4/6"),
    ],
)
def test_a_slip_in_teaching_is_explained(flags, advice):
    Path("sample.txt").write_text("Soupdle #679 4/6", "utf-8")
    with pytest.raises(Mistake, match=advice):
        run("", *flags)
