import json

import pytest
from typer.testing import CliRunner

from bot.cli import app, starters
from solver.errors import Mistake


@pytest.fixture(autouse=True)
def _quick(monkeypatch):
    monkeypatch.setattr(starters, "RATING_SECONDS", 0)


def run(*arguments):
    return CliRunner().invoke(app, arguments, catch_exceptions=False).stdout


def records(*arguments):
    return [json.loads(line) for line in run(*arguments, "--json").splitlines()]


def test_the_first_line_says_what_to_play():
    assert run("starters").startswith("Play CRANE SPILT every day.")
    assert run("starters", "--hard").startswith("Play LEAST.")


def test_starters_by_guesses_gives_a_line_a_group_best_first():
    best, second = records("starters", "--method", "guesses", "--top", "2")
    assert best == {"words": ["tarse"], "guesses": 7883 / 2309, "proven": True}
    assert second["words"] == ["salet"]
    assert records("starters", "--method", "guesses", "--hard")[0]["guesses"] == 8097 / 2309
    assert records("starters", "--method", "guesses", "--size", "2")[0]["guesses"] <= 8302 / 2309


def test_only_a_single_word_has_a_percentile():
    adieu, pair = records("starters", "--words", "adieu vs earnt slick")
    assert (adieu["guesses"], adieu["proven"]) == (8346 / 2309, True)
    assert adieu["percentile"] == pytest.approx(50.2, abs=3)
    assert "percentile" not in pair


def test_a_size_alone_still_lists_by_answers_left():
    assert records("starters", "--size", "1")[0]["words"] == ["roate"]


@pytest.mark.parametrize("options", [("--method", "answers"), ("--method", "letters"), ("--size", "2")])
def test_hard_mode_is_refused_where_it_means_nothing(options):
    with pytest.raises(Mistake, match=r"[Hh]ard"):
        run("starters", "--hard", *options)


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


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        (["starters", "--method", "guesses"], "3.4140  proven"),
        (["starters", "--size", "2"], "CARSE DOILT"),
        (["starters", "--method", "letters"], "1.63061"),
        (["starters", "--tables"], "RES\u00a01.000"),
        (["starters", "--words", "earnt slick"], "7.217"),
        (["starters", "--words", "adieu vs salet"], "SALET wins."),
    ],
)
def test_people_get_sentences_and_tables(arguments, expected):
    assert expected in run(*arguments)


def test_a_missing_word_list_is_named():
    result = CliRunner().invoke(app, ["starters", "--dictionary", "absent.txt"])
    assert result.exit_code == 2
    assert "absent.txt" in result.stderr
