from datetime import UTC, datetime, timedelta

import pytest

from bot.games import FIRST_FIVE, GAMES, WORDLE, Refusal, Result
from tests.games.shares import DAY, NOON, cases

GRID = "⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩"
WIN = Result("wordle", DAY, 2, grid="bybbb/ggggg")
CLEAN = "🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪"
BEE = "https://www.nytimes.com/badges/games/v1/bee.html?d=2026-12-20"


def read(text):
    return GAMES.read(text, NOON)


def as_in_cases(result):
    puzzle = {"game": result.game, "puzzle": GAMES[result.game].number(result.day)}
    dated = {"game": result.game, "date": result.day.isoformat()}
    return {
        "wordle": puzzle | {"guesses": result.score, "hard": result.hard},
        "connections": puzzle | {"mistakes": result.score, "solved": result.solved},
        "strands": puzzle | {"hints": result.score},
        "mini": dated | {"seconds": result.score},
        "bee": dated | {"points": result.score, "rank": result.rank, "letters": result.letters},
    }[result.game]


@pytest.mark.parametrize("case", cases("shares"), ids=lambda case: case["id"])
def test_every_case_gives_its_value(case):
    shares = GAMES.read(case["text"], datetime.fromisoformat(f"{case['posted']}T12:00Z"))
    shares = [share for share in shares if GAMES[share.game] in FIRST_FIVE]
    results = [as_in_cases(share) for share in shares if isinstance(share, Result)]
    assert results == sorted(case["expect"], key=lambda result: list(GAMES).index(result["game"]))
    assert any(isinstance(share, Refusal) for share in shares) == case.get("reply", False)


@pytest.mark.parametrize(
    "text",
    [
        f"Wordle 2\u202f010 2/6\n\n{GRID}",
        f"Wordle 2’010 2/6\n\n{GRID}",
        f"Wordle #2010 2/6\r\n\r\n{GRID}",
        f"Wordle ٢٬٠١٠ ٢/٦\n\n{GRID}",
        f"Wordle 2,010 :tada: 2/6\n\n{GRID}",
        f"phew Wordle 2,010 2/6 so little ⬛\nand before coffee\n\n{GRID}",
        f">:( Wordle 2,010 2/6\n\n{GRID}",
        f"archive is next for me\nWordle 2,010 2/6\n\n{GRID}",
        f"Wordle 2,010 2/6\n\n{GRID}\n\n⬛⬛⬛⬛⬛ is how I usually start",
        f"Wordle 2,010 2/6\n\n{GRID}\n#Statele #1794 1/6\n🟩🟩🟩🟩🟩",
        "Wordle 2,010 2/6\n\n||⬛🟨⬛⬛⬛||\n\n||🟩🟩🟩🟩🟩||",
        "Wordle 2,010 2/6\n⬛ 🟨 ⬛ ⬛ ⬛\n🟩 🟩 🟩 🟩 🟩",
        "Wordle 2,010 2/6 ⬛🟨⬛⬛⬛ ||SLATE|| 🟩🟩🟩🟩🟩 ||CHILL||",
    ],
)
def test_a_wordle_is_read_through_what_surrounds_it(text):
    assert read(text) == [WIN]


@pytest.mark.parametrize(
    ("header", "hard"),
    [
        ("**Wordle 2,010 2/6***", True),
        ("**Wordle 2,010** 2/6*", True),
        ("* Wordle 2,010 2/6*", True),
        ("||Wordle 2,010 2/6*||", True),
        ("*Wordle 2,010 2/6*", False),
        ("***Wordle 2,010 2/6***", False),
        ("Wordle 2,010 **2/6**", False),
    ],
)
def test_emphasis_is_not_the_hard_mode_star(header, hard):
    assert read(header) == [Result("wordle", DAY, 2, hard=hard)]


@pytest.mark.parametrize(
    "text",
    [
        "I got Wordle 2,010 2/6, and you?",
        f"Archive: December 20, 2026\nWordle 2,010 2/6\n\n{GRID}",
        f"**Archive December 20, 2026**\n\n**Wordle 2,010 2/6**\n\n{GRID}",
        f"Archive December 20, 2026 Wordle 2,010 2/6 {GRID}",
        f"Wordle Deutsch 2010 2/6\n\n{GRID}",
        "Archive December 20, 2026\nStrands #1022\n“Pack a bag”\n🟡🔵🔵🔵",
        "Bonus Strands #1022\n“Pack a bag”\n🟡🔵🔵🔵",
        "Strands #1022 was evil\n😂😂😂😂",
        "Connections #1288 was evil",
    ],
)
def test_chat_archives_and_other_games_get_silence(text):
    assert read(text) == []


@pytest.mark.parametrize(
    ("text", "label"),
    [
        (f"Wordle 2,010 2/6\n\n{GRID}\n🟩🟩🟩🟩🟩", "grid disagrees"),
        (f"Wordle 2,010 3/6\n\n{GRID}", "grid disagrees"),
        ("Wordle 2,010 2/6\nbeat that", "no grid"),
        (f"Connections\nPuzzle #1288\n{CLEAN}\n🟨🟩🟨🟨", "grid disagrees"),
        ("Connections\nPuzzle #1288\n" + "🟨🟨🟨🟨\n" * 4, "grid disagrees"),
        (f"Connections\nPuzzle #1200\n{CLEAN}", "too old"),
        ("Strands #1022\n“Pack a bag”\n🔵🔵🔵🔵", "grid disagrees"),
        ("I solved the 12/20/2026 New York Times Mini Crossword in 0:00!", "impossible score"),
        ("I solved the 2/30/2026 New York Times Mini Crossword in 0:30!", "unreadable date"),
        ("I solved the 12/30/2026 New York Times Mini Crossword in 0:30!", "not out yet"),
        (f"{BEE}&l=idefhmu&p=91&r=Emperor", "impossible score"),
    ],
)
def test_a_share_that_cannot_count_is_told_why(text, label):
    [refusal] = read(text)
    assert refusal.label == label


def test_a_header_does_not_borrow_the_next_games_grid():
    refusal, result = read(f"Wordle 2,010 4/6\n\nConnections\nPuzzle #1288\n{CLEAN}")
    assert (refusal.label, result.game) == ("no grid", "connections")


@pytest.mark.parametrize(
    ("rest", "grid"),
    [
        ("\n“A 💡 moment”\n🔵🟡🔵🔵\n🔵🔵🎉", "wsww/ww"),
        ("\n“Pack a bag”\n💡🔵🟡🔵\n🔵🔵\n💡 just the one", "hwsw/ww"),
        ("\n“Pack a bag”\n\n🔵🟡🔵🔵\n\n💡🔵", "wsww/hw"),
        (" “Pack a bag” 🔵🟡🔵🔵 💡🔵", "wsww/hw"),
        ("\n“Fourth”\n🎆💡🎆🇺🇸\n🎆🎆", "whws/ww"),
        ("\n“Boo”\n🔵🎃🔵🔵\n🔵", "wsww/w"),
        ('\n"Pack a bag"\n:bulb::blue_circle::yellow_circle::large_blue_circle:', "hwsw"),
    ],
)
def test_strands_counts_only_the_bulbs_in_its_grid(rest, grid):
    assert read(f"Strands #1022{rest}") == [Result("strands", DAY, grid.count("h"), grid=grid)]


def test_a_mini_given_as_both_sentence_and_link_counts_once():
    text = (
        "I solved the Sunday 12/20/2026 New York Times Mini Crossword in 1:01:05! "
        "<https://www.nytimes.com/badges/games/mini.html?t=3665&d=2026-12-20>"
    )
    assert read(text) == [Result("mini", DAY, 3665)]


@pytest.mark.parametrize("letters", ["", "idefhm", "idefhmm", "idefhm1"])
def test_a_bee_with_impossible_letters_keeps_its_score(letters):
    assert read(f"{BEE}&l={letters}&p=9&r=Moving+Up.") == [Result("bee", DAY, 9, rank="Moving Up")]


def test_a_share_counts_from_when_its_day_first_starts_until_a_day_after_it_last_ends():
    opens, closes = datetime(2026, 12, 19, 10, tzinfo=UTC), datetime(2026, 12, 22, 12, tzinfo=UTC)
    second = timedelta(seconds=1)
    shares = [GAMES.read("Wordle 2,010 2/6", at)[0] for at in (opens - second, opens, closes - second, closes)]
    assert [type(share) for share in shares] == [Refusal, Result, Result, Refusal]


@pytest.mark.parametrize(
    ("result", "label", "shown", "bucket", "average"),
    [
        (Result("wordle", DAY, None, False, True), "Wordle 2,010", "X/6*", "X", "7.00"),
        (Result("connections", DAY, 1), "Connections #1288", "1 mistake", "1", "1.00"),
        (Result("connections", DAY, 4, False), "Connections #1288", "Not solved", "X", "4.00"),
        (Result("strands", DAY, 7), "Strands #1022", "7 hints", "7", "7.00"),
        (Result("mini", DAY, 60), "Mini, 20 Dec 2026", "1:00", "<1:30", "1:00"),
        (Result("bee", DAY, 91, rank="Genius"), "Spelling Bee, 20 Dec 2026", "Genius, 91 points", "Genius", "Genius"),
    ],
)
def test_each_game_speaks_in_its_own_terms(result, label, shown, bucket, average):
    game = GAMES[result.game]
    assert (game.label(DAY), game.show(result), game.spread([result])[bucket]) == (label, shown, 1)
    assert game.scale.show_cost(game.cost(result.score, result.rank)) == average


def test_lower_costs_are_better_and_mini_times_compare_as_ratios():
    mini, bee = GAMES["mini"], GAMES["bee"]
    assert WORDLE.cost(6, "") < WORDLE.cost(None, "")
    assert bee.cost(50, "Genius") < bee.cost(200, "Amazing")
    assert mini.cost(60, "") - mini.cost(30, "") == pytest.approx(mini.cost(120, "") - mini.cost(60, ""))
