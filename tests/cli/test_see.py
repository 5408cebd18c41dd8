import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from solver.errors import Mistake
from tests.pictures import app_card, board, hive, word_list


@pytest.fixture
def see(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*flags, **pictures):
        for name, data in pictures.items():
            (tmp_path / name).write_bytes(data)
        return CliRunner().invoke(app, ["see", *pictures, *flags])

    return run


def test_each_file_gets_a_line_of_json(see):
    result = see(
        "--json",
        a=board("crane moist", "moist"),
        b=hive("ifmduhe"),
        c=app_card("bybbb/ggggg", "/".join(["bbbbb"] * 6), number=1492),
        d=word_list("dime hide fumed mime"),
        e=word_list("quartz jumpy black whiff"),
    )
    a, b, c, d, e = map(json.loads, result.stdout.splitlines())
    assert a == {
        "file": "a",
        "kind": "wordle",
        "guesses": ["crane", "moist"],
        "colours": ["bbbbb", "ggggg"],
        "sure": True,
    }
    assert b == {"file": "b", "kind": "bee", "letters": "ifmduhe", "found": [], "sure": True}
    assert (c["kind"], c["number"], c["scores"], c["sure"]) == ("app", 1492, [2, None], True)
    assert (d["kind"], d["letters"], d["found"]) == ("bee", None, ["dime", "fumed", "hide", "mime"])
    assert e == {"file": "e", "kind": None, "sure": False}


def test_a_file_that_is_no_picture_is_named_and_the_others_are_still_read(see):
    result = see(notes=b"text", game=board("crane", "moist"))
    assert result.stdout.splitlines()[1] == "game: kind wordle; guesses crane; colours bbbbb; sure yes"
    assert isinstance(result.exception, Mistake)
    assert str(result.exception).startswith("notes: I can't open that file as a picture.")
