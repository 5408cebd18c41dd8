import json
from datetime import date

import pytest
import typer
from typer.testing import CliRunner

from bot.cli import learned
from bot.cli import wordle as commands
from solver.errors import Mistake

app = typer.Typer()
app.command()(commands.starters)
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


def test_starters_by_letters_gives_a_line_a_group():
    groups = records("starters", "--method", "letters", "--top", "3")
    assert [group["words"][0] for group in groups] == ["lares", "lares", "aures"]
    assert groups[0].keys() == {"words", "pair_score", "total_score"}
    assert records("starters", "--method", "letters", "--order", "total")[0]["words"] == ["oared", "lucks", "tying"]


def test_starters_takes_a_word_list_as_people_save_it(tmp_path):
    path = tmp_path / "words.txt"
    path.write_text("Slant\r\n\r\nROBED\r\nchimp\r\nslant\r\nit's\r\ncat\r\n", encoding="utf-16")
    (group,) = records("starters", "--order", "total", "--dictionary", str(path))
    assert sorted(group["words"]) == ["chimp", "robed", "slant"]


def test_starters_by_answers_puts_the_outright_best_first():
    first, _ = records("starters", "--method", "answers", "--size", "3", "--top", "2")
    assert first.keys() == {"words", "remaining", "bits"}
    assert first["remaining"] <= 1.418


def test_starters_rates_your_own_words():
    (rating,) = records("starters", "--words", "earnt slick")
    assert round(rating["remaining"], 3) == 7.217
    assert rating["best_addition"]["words"][:2] == ["earnt", "slick"]


def test_options_of_the_two_methods_do_not_mix():
    with pytest.raises(Mistake, match="one method at a time"):
        run("starters", "--method", "answers", "--order", "total")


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
        (["starters"], "SLANT ROBED CHIMP"),
        (["starters", "--size", "2"], "CARSE DOILT"),
        (["starters", "--method", "letters"], "1.63061"),
        (["starters", "--tables"], "RES\u00a01.000"),
        (["starters", "--words", "earnt slick"], "7.217"),
        (["next", "night bgggg", "--classic", "--hard"], "A win is not certain"),
        (["review", "crane moist shout", "--classic"], "Solved in 3"),
        (["review", "night might light fight sight tight", "--answer", "wight", "--classic", "--hard"], "Missed WIGHT"),
    ],
)
def test_people_get_sentences_and_tables(arguments, expected):
    assert expected in run(*arguments)
