from typer.testing import CliRunner

from bot.cli import app


def advice(position):
    return CliRunner().invoke(app, ["next", position], catch_exceptions=False).stdout


def test_a_likely_slip_is_named_when_only_unlikely_words_fit():
    assert "tile 1 of MOIST" in advice("crane bggbb moist ybybb")


def test_the_last_turn_has_no_more_guesses_to_go():
    assert "your last guess has a chance" in advice("crane bbbbb fight bgggg light bgggg might bgggg sight bgggg")
