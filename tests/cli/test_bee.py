import json
from datetime import date

import pytest
import typer
from typer.testing import CliRunner

from bot.cli import learned
from bot.cli.bee import bee
from solver.bee import Archive, Puzzle, parse_hive
from solver.bee.hints import clue
from solver.errors import Mistake
from tests.solver.bee.pages import page_text


@pytest.fixture
def run(monkeypatch):
    archive = Archive([Puzzle(date(2030, 1, 1), parse_hive("tplanig"), ("plating", "tint"))])
    monkeypatch.setattr(learned, "bee_archive", lambda: archive)
    app = typer.Typer()
    app.command()(bee)
    return lambda *arguments: CliRunner().invoke(app, arguments, catch_exceptions=False).output


def test_the_answers_are_listed_and_called_an_estimate(run):
    output = run("ifmduhe")
    assert "an estimate" in output
    assert "DEHUMIDIFIED" in output
    assert "Long shots" not in output


def test_json_is_a_line_a_puzzle(run):
    estimated, official = map(json.loads, run("ifmduhe", "tplanig", "--json").splitlines())
    assert set(estimated["pangrams"]) == {"humidified", "dehumidified"}
    assert estimated["long_shots"]
    assert [official[key] for key in ("words", "points", "genius")] == [["plating", "tint"], 15, 11]
    assert official["official"] == "2030-01-01"


def test_json_hints_have_a_label_and_a_text(run):
    assert json.loads(run("tplanig", "--json", "--hints", "1"))["hints"] == [[{"label": "Length", "text": "7 letters"}]]


def test_json_has_clues_to_the_words_and_long_shots_on_request(run):
    assert "clues" not in json.loads(run("ifmduhe", "--json"))
    record = json.loads(run("ifmduhe", "--json", "--clues"))
    assert set(record["words"]) < set(record["clues"]) < {*record["words"], *record["long_shots"]}
    assert record["clues"]["humidified"] == clue("humidified")


def test_letters_split_by_the_shell_are_one_puzzle(run):
    assert run(*"ifmduhe") == run("ifmduhe")


@pytest.mark.parametrize(
    ("flag", "expected"),
    [("--hints=6", "P L A · · N G"), ("--grid", "PL-1"), ("--ranks", "Queen Bee   15"), ("--clues", "T  4")],
)
def test_help_comes_in_place_of_the_answers(run, flag, expected):
    output = run("tplanig", flag)
    assert expected in output
    assert "plating" not in output.lower()


def test_hints_stop_at_the_rung_asked_for(run):
    output = run("tplanig", "--hints", "1")
    assert "7 letters" in output
    assert "First letter" not in output


def test_long_shots_come_on_request(run):
    assert "HEID" in run("ifmduhe", "--long-shots")


def test_letters_with_no_pangram_are_questioned(run):
    assert "no pangram" in run("qzxjvkw", "--grid", "--hints=2", "--ranks", "--long-shots")


def test_a_dictionary_replaces_the_lexicon_and_what_was_learned(run, tmp_path, monkeypatch):
    monkeypatch.delattr(learned, "bee_archive")
    (tmp_path / "words.txt").write_text("Tapp\nplain\n")
    assert json.loads(run("tplanig", "--json", "--dictionary", str(tmp_path / "words.txt")))["words"] == ["tapp"]


def test_bad_letters_are_a_mistake(run):
    with pytest.raises(Mistake, match="I got 6"):
        run("ifmduhe", "ifmduh")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
def test_a_hints_page_gives_the_letters_and_pins_the_list(run, tmp_path, encoding):
    page = page_text(parse_hive("ifmduhe"), ["dehumidified", "humid", "muddied", "uhdimmem"])
    (tmp_path / "hints.txt").write_text(page, encoding, "replace")
    record = json.loads(run("--page", str(tmp_path / "hints.txt"), "--json"))
    assert [record[key] for key in ("letters", "points", "genius")] == ["idefhmu", 39, 27]
    assert record["words"] == ["dehumidified", "humid", "muddied"]
    assert (record["grid"]["words"], record["unnamed"]) == (4, [{"opening": "uh", "length": 8}])


@pytest.mark.parametrize(
    ("page", "letters", "why"),
    [
        ("DE-1 HU-1 MU-1", [], "have the letters"),
        ("DE-1 HU-1 MU-1", ["hadiloy"], "isn't for"),
        ("", [], "no hints"),
    ],
)
def test_a_page_that_cannot_be_used_is_a_mistake(run, tmp_path, page, letters, why):
    (tmp_path / "hints.txt").write_text(page)
    with pytest.raises(Mistake, match=why):
        run(*letters, "--page", str(tmp_path / "hints.txt"))
