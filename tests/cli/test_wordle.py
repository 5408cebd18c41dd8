import json
from datetime import date

import pytest
import typer
from typer.testing import CliRunner

from bot.cli import learned
from bot.cli import wordle as commands
from solver.errors import Mistake

app = typer.Typer()
app.command("next")(commands.next_guess)
app.command()(commands.review)


@pytest.fixture(autouse=True)
def _quick_and_unlearned(monkeypatch):
    monkeypatch.setattr(commands, "REVIEW_SECONDS", 0)
    monkeypatch.setattr(learned, "wordle_answers", lambda: pytest.fail("It should not read what was learned."))


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def records(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").splitlines()]


def test_next_gives_the_count_the_guess_and_how_sure_it_is():
    (advice,) = records("next", "least:bbgbb pudgy:gbbbb", "--classic")
    assert (advice["candidates"], advice["expected"], advice["proven"]) == (3, 5 / 3, True)
    assert advice["best"] in advice["likeliest"]


def test_a_bad_line_does_not_lose_the_others():
    lines = b"\xef\xbb\xbfsalet:bbggb\r\n\ncrnae:bbbbb\n\xff\nplumb:bgybb\n"
    result = CliRunner().invoke(app, ["next", "-", "--classic", "--json"], input=lines)
    assert [json.loads(line).get("candidates") for line in result.stdout.splitlines()] == [5, None, None, 7]
    assert "Line 3: CRNAE" in result.stderr
    assert isinstance(result.exception, Mistake)


def test_next_weighs_down_what_has_been_learned(monkeypatch):
    monkeypatch.setattr(learned, "wordle_answers", lambda: {date(2024, 1, 1): "eight"})
    chances = records("next", "night", "bgggg")[0]["likeliest"]
    assert chances["eight"] < chances["fight"]


def test_a_review_knows_only_the_answers_before_its_puzzle(monkeypatch):
    monkeypatch.setattr(learned, "wordle_answers", lambda: {date(2021, 6, 29): "hight", date(2021, 7, 9): "wight"})

    def words_left(*options):
        return records("review", "night wight", *options)[0]["steps"][0]["after"]

    assert words_left("--puzzle", "10") + 1 == words_left("--puzzle", "11") == words_left()


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["next", "night bgggg", "--classic", "--hard"], "A win is not certain"),
        (["review", "crane moist shout", "--classic"], "Solved in 3"),
        (["review", "night might light fight sight tight", "--answer", "wight", "--classic", "--hard"], "Missed WIGHT"),
    ],
)
def test_people_get_sentences_and_tables(arguments, expected):
    assert expected in run(*arguments)
