"""The readers against a writer of shares, against noise, and against text made to slow them down."""

from dataclasses import replace
from urllib.parse import quote

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES, Catalogue, Result
from bot.games.app import read_app_card, read_app_share, read_recap
from bot.games.bee import RANKS
from bot.games.lessons import read_lesson, taught
from bot.games.teaching import choices, learn
from solver.errors import Mistake
from tests.games.formats import FORMATS
from tests.games.shares import DAY, NOON, cases

EVERY_GAME = GAMES.including(*(taught(learn(*shares[0][:2], DAY)) for shares in FORMATS.values()))
SAMPLES = [case["text"] for case in cases("games")] + [text for shares in FORMATS.values() for text, *_ in shares]
BADGES = "https://www.nytimes.com/badges/games"


def draw_grid(grid, letters, emoji):
    return grid.translate(str.maketrans(dict(zip(letters, emoji, strict=True)) | {"/": "\n"}))


@st.composite
def wordles(draw):
    miss = st.text("gyb", min_size=5, max_size=5).filter(lambda row: "b" in row or row.count("y") > 1)
    misses = draw(st.lists(miss, max_size=6))
    score = len(misses) + 1 if len(misses) < 6 else None
    grid, hard = "/".join([*misses, "ggggg"][:6]), draw(st.booleans())
    comma = draw(st.sampled_from(["", *",. \xa0\u202f'’"]))
    palette = draw(st.sampled_from(["🟩🟨⬛", "🟧🟦⬜", (":green_square:", ":large_yellow_square:", "⬛\ufe0f")]))
    text = f"Wordle 2{comma}010 {score or 'X'}/6{'*' * hard}\n\n{draw_grid(grid, 'gyb', palette)}"
    return text, Result("wordle", DAY, score, score is not None, hard, grid)


@st.composite
def connections(draw):
    left, rows, mistakes = draw(st.permutations("ygbp")), [], 0
    while left and mistakes < 4:
        if len(left) > 1 and draw(st.booleans()):
            rows.append("".join(draw(st.permutations(left[0] * 3 + left[1]))))
            mistakes += 1
        else:
            rows.append(left.pop() * 4)
    grid = "/".join(rows)
    text = f"Connections\nPuzzle #1288\n{draw_grid(grid, 'ygbp', '🟨🟩🟦🟪')}"
    return text, Result("connections", DAY, mistakes, mistakes < 4, grid=grid)


@st.composite
def strands(draw):
    words = draw(st.lists(st.sampled_from(["w", "hw", "hhw"]), min_size=4, max_size=8))
    marks = "".join(draw(st.permutations([*words, "s"])))
    grid = "/".join(marks[i : i + 4] for i in range(0, len(marks), 4))
    palette = draw(st.sampled_from(["🔵🟡💡", "🎁🎄💡", ("❤\ufe0f", "👩🏽\u200d🚀", "💡")]))
    text = f"Strands #1022\n“Pack a bag”\n{draw_grid(grid, 'wsh', palette)}"
    return text, Result("strands", DAY, marks.count("h"), grid=grid)


@st.composite
def minis(draw):
    result = Result("mini", DAY, draw(st.integers(1, 9000)))
    sentence = f"I solved the 12/20/2026 New York Times Mini Crossword in {GAMES['mini'].show(result)}!"
    return draw(st.sampled_from([sentence, f"{BADGES}/mini.html?d={DAY}&t={result.score}&c=0f"])), result


@st.composite
def bees(draw):
    points, rank = draw(st.integers(0, 600)), draw(st.sampled_from(RANKS))
    text = f"{BADGES}/v1/bee.html?d={DAY}&p={points}&r={quote(rank)}&c=0f"
    return text, Result("bee", DAY, points, rank=rank)


SHARES = st.one_of(wordles(), connections(), strands(), minis(), bees())
PIECES = [
    *"\n *|>@:/6X1٣²🟩🟨🟪🔵🟡💡“”\\",
    *("Wordle 2,010 ", "3/6", "Connections #1288", "Strands #1022", "Archive", "mini.html?d=", "&t=", "<@1>"),
    *("Your group is on a 5 day streak!", "Nobody got yesterday's Wordle", " was playing"),
    *(
        "0",
        "99999",
        "#",
        "-",
        ".",
        ",",
        "%",
        "! ",
        "x/",
        "0:00",
        "🔥",
        "feb 30",
        "0000-01-01",
        "31/12/9999",
        "1m",
        "streak",
    ),
]


def read_every_way(text):
    read_recap(text)
    read_app_card(text, "")
    read_app_share(text, NOON)
    return EVERY_GAME.read(text, NOON)


@settings(derandomize=True)
@given(
    st.lists(SHARES, min_size=1, unique_by=lambda share: share[1].game, max_size=3),
    st.sampled_from(["\n", "\n\n", "\nand then\n"]),
    st.sampled_from(["{}", "||{}||", "```\n{}\n```", "morning!\n{} phew", "{}\n\nWordleBot\nSkill 77/99"]),
)
def test_any_shares_that_can_be_written_are_read_back(shares, between, around):
    text = around.format(between.join(text for text, _ in shares))
    assert set(GAMES.read(text, NOON)) == {result for _, result in shares}


def assert_sound(games, outcomes):
    for outcome in outcomes:
        if isinstance(outcome, Result):
            game = games[outcome.game]
            assert game.show(outcome)
            assert game.label(outcome.day)
            assert sum(game.spread([outcome]).values()) == 1
            assert game.scale.show_cost(game.cost(outcome.score, outcome.rank))


@st.composite
def damaged(draw):
    text = draw(SHARES.map(lambda share: share[0]) | st.sampled_from(SAMPLES))
    at, cut = draw(st.integers(0, len(text))), draw(st.integers(0, 5))
    return text[:at] + "".join(draw(st.lists(st.sampled_from(PIECES) | st.text(max_size=2)))) + text[at + cut :]


@settings(max_examples=200, derandomize=True)
@given(damaged())
def test_a_damaged_share_never_raises_and_any_result_can_be_shown(text):
    outcomes = read_every_way(text)
    assert_sound(EVERY_GAME.with_numbering(outcomes), outcomes)


@settings(max_examples=150, derandomize=True)
@given(damaged(), damaged(), st.booleans())
def test_any_sample_is_refused_with_a_reason_or_teaches_a_game_that_survives_being_stored(sample, other, higher):
    try:
        offered = choices(sample, DAY)
    except Mistake:
        return
    for choice in offered:
        game = taught(replace(choice.lesson, higher=higher))
        games = Catalogue([read_lesson(game.lesson)])
        assert games.find(sample, DAY)
        assert_sound(games, games.find(f"{sample}\n{other}", DAY))


@pytest.mark.parametrize(
    "opening",
    [
        "Wordle 2,010 3/6 archive",
        "Connections #1288\n",
        "Strands #1022\n",
        f"{BADGES}/mini.html?t=",
        "Your group is on a 5 day streak!\n3/6: @",
        "Avg. Guesses 🌎 Dec 20, 2026 🌍",
        "Ladder Up\nPuzzle ",
    ],
    ids=["wordle", "connections", "strands", "link", "recap", "listed", "taught"],
)
def test_huge_hostile_messages_are_read_to_the_end(opening):
    """A reader that took quadratic time would need minutes for each of these."""
    last = "\n\nZip #643 0:14"
    for filler in (" ", "\n ", "*", "1", "🟩", "🔵", "” ", "<@", "\narchive", opening):
        assert Result("zip", DAY, 14) in read_every_way(opening + filler * (60_000 // len(filler)) + last)
