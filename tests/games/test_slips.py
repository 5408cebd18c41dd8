"""Shares as people really send them: themed, annotated, typed over and cut short."""

from datetime import datetime

import pytest

from bot.games import GAMES, Result
from tests.games.shares import DAY, NOON, cases

MISS = "⬛🟨⬛⬛⬛"
CONNECTIONS = "Connections\nPuzzle #1288\n"
STRANDS = "Strands #1022\n“Boo”\n"


def read(text):
    [share] = GAMES.read(text, NOON)
    return share


@pytest.mark.parametrize("case", [case for case in cases("misreads") if "file" not in case], ids=lambda c: c["kind"])
def test_every_case_gives_its_value(case):
    [result] = GAMES.read(case["text"], datetime.fromisoformat(f"{case['posted']}T12:00Z"))
    assert {key: str(getattr(result, key)) for key in case["expect"]} == {k: str(v) for k, v in case["expect"].items()}


@pytest.mark.parametrize("text", ["{} 🎉", "🥳 {}!!", "**{}** :tada:", "{}\n😅 <:pog:1234>"])
def test_a_wordle_score_with_only_emoji_beside_it_counts(text):
    assert read(text.format("Wordle 2,010 3/6")) == Result("wordle", DAY, 3)


@pytest.mark.parametrize("rest", [" phew", "?", "\n🟩🟩", f"\n\nStatele #17 3/6\n{MISS}\n{MISS}\n🟩🟩🟩🟩🟩"])
def test_a_wordle_score_that_opens_a_line_of_other_things_is_told_that_it_has_no_grid(rest):
    assert read(f"Wordle 2,010 3/6{rest}").label == "no grid"


@pytest.mark.parametrize("note", ["streak 365!", "2 days running\nat 6:30", "thought 3/6 was my limit"])
def test_a_note_above_a_grid_is_passed_over(note):
    assert read(f"Wordle 2,010 2/6\n{note}\n\n{MISS}\n🟩🟩🟩🟩🟩").grid == "bybbb/ggggg"
    assert read(f"{CONNECTIONS}{note}\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪").score == 0
    assert read(f"{STRANDS}{note.partition(chr(10))[0]}\n🔵🟡🔵🔵").grid == "wsww"


def test_a_last_square_typed_over_is_forgiven_only_when_all_else_agrees():
    assert read("Wordle 2,010 1/6\n\n🟩🟩🟩🟩wow").grid == "ggggg"
    assert read("Wordle 2,010 X/6\n\n" + f"{MISS}\n" * 5 + "⬛🟩🟩🟩ugh") == Result("wordle", DAY, None, solved=False)
    assert read(f"Wordle 2,010 2/6\n\n{MISS}\n🟩⬛🟩🟩x").label == "grid disagrees"
    assert read(f"Wordle 2,010 3/6\n\n{MISS}\n🟩🟩🟩🟩x").label == "grid disagrees"


@pytest.mark.parametrize("last", ["", "\n🟪🟪🟪yes"])
def test_a_connections_with_three_groups_found_can_only_end_one_way(last):
    result = read(f"{CONNECTIONS}🟨🟨🟨🟨\n🟩🟦🟩🟩\n🟩🟩🟩🟩\n🟦🟦🟦🟦{last}")
    assert (result.score, result.grid) == (1, "yyyy/gbgg/gggg/bbbb/pppp")


def test_a_connections_that_could_have_ended_either_way_is_told_why():
    assert "every row" in read(f"{CONNECTIONS}🟨🟨🟨🟨\n" + "🟩🟦🟩🟩\n" * 3).reason


@pytest.mark.parametrize(
    ("rows", "grid"),
    [
        ("🔵🟢🔴🟠\n🏳️‍🌈🟣🟡", "wwww/sww"),
        ("🔵🔵🔵🔵 😅\n🟡🔵", "wwww/sw"),
        ("🔵🕯️🔵🟡\n🔵", "whws/w"),
        ("🦴🦴🕯️🦴\n🦴", "wwsw/w"),
    ],
)
def test_a_themed_strands_is_read_where_its_emoji_allow(rows, grid):
    assert read(STRANDS + rows).grid == grid


@pytest.mark.parametrize("rows", ["🎆🧨🎆🇺🇸\n🎆🎆", "🍎🍐🍊🍋\n🧺🍇", "🔵🧨🔵🟡\n🔵"])
def test_a_themed_strands_that_could_be_read_two_ways_asks_and_takes_the_answer(rows):
    assert "“no hints”" in read(STRANDS + rows).reason
    assert read(f"{STRANDS}{rows}\n1 hint") == Result("strands", DAY, 1)
    assert read(f"{STRANDS}{rows}\nNo hints") == Result("strands", DAY, 0)


@pytest.mark.parametrize("note", ["1500 days!", "best of 2026", "my #1 guess"])
def test_a_note_that_is_a_little_like_a_header_does_not_lose_the_grid(note):
    [result] = GAMES.find(f"Connections\nPuzzle #1293\n{note}\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪", DAY)
    assert result.score == 0


def test_chat_with_a_game_a_no_and_a_time_is_chat():
    assert not GAMES.find("shall we tango no 5 10:30", DAY)
