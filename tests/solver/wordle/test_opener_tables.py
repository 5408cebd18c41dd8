import pytest

from solver.blocked import blocked_words
from solver.errors import Mistake
from solver.files import data_file
from solver.wordle import Budget
from solver.wordle.openers import (
    best_play,
    grade,
    leaders,
    look_up,
    ordinary_play,
    parse_openers,
    percentile,
    search_total,
    simulate,
)
from solver.wordle.words import everyday_words
from tools.build.starters.ordinary import recommended

NO_TIME = Budget(0, lambda: 0)
UNLIMITED = Budget(1, lambda: 0)
NORMAL = {"tarse": 7883, "salet": 7894, "reast": 7896, "crate": 7899, "slate": 7899, "roate": 7968, "adieu": 8346}
HARD = {"salet": 8097, "least": 8104, "reast": 8112, "crane": 8131, "adieu": 8564}


@pytest.mark.parametrize(("hard", "published"), [(False, NORMAL), (True, HARD)])
def test_the_table_holds_the_published_totals(hard, published):
    starts = [best_play([word], NO_TIME, hard=hard) for word in published]
    assert [start.total for start in starts] == list(published.values())
    assert all(start.proven and not start.lost for start in starts)


def test_ordinary_play_is_stored_for_the_recommended_openers_as_it_is_simulated():
    stored = [line.split("\t")[0] for line in data_file("wordle/ordinary.tsv").read_text("utf-8").splitlines()]
    assert stored == [" ".join(words) for words in recommended()]
    assert ordinary_play(["crane", "spilt"]) == simulate(("crane", "spilt"))


def test_slate_cannot_guarantee_six_in_hard_mode_and_so_does_not_lead():
    slate = best_play(["slate"], NO_TIME, hard=True)
    assert slate.lost
    assert slate.proven
    assert slate not in leaders(1, hard=True)
    assert grade(slate) == "excellent"


@pytest.mark.parametrize(("word", "place"), [("tarse", 1), ("roate", 60), ("raise", 118), ("adieu", 7396)])
def test_percentiles_match_the_published_places(word, place):
    assert percentile(look_up(word)) == pytest.approx(100 * (1 - place / 14855), abs=1)


def test_hard_mode_has_a_scale_of_its_own():
    salet, adieu = (best_play([word], NO_TIME, hard=True) for word in ("salet", "adieu"))
    assert percentile(salet) > 99.9
    assert 40 < percentile(adieu) < 65


def test_an_estimate_is_close_to_the_proven_total_and_does_not_pass_for_it():
    estimate = look_up("manor")
    assert not estimate.proven
    assert estimate.guesses == pytest.approx(search_total(["manor"], UNLIMITED).guesses, abs=0.01)


@pytest.mark.parametrize(("size", "hard"), [(1, False), (1, True), (2, False), (3, False)])
@pytest.mark.parametrize("everyday", [False, True])
def test_leaders_are_in_order_and_fit_to_suggest(size, hard, everyday):
    best = leaders(size, hard=hard, everyday=everyday)
    assert [start.total for start in best] == sorted(start.total for start in best)
    assert all(start.proven and not start.lost for start in best[:10])
    words = {word for start in best for word in start.words}
    assert words <= everyday_words() if everyday else words.isdisjoint(blocked_words())


@pytest.mark.parametrize(("size", "known"), [(2, 8302), (3, 9600)])
def test_the_best_groups_are_true_and_at_least_as_good_as_any_known(size, known):
    best = leaders(size)[0]
    assert best.total <= known
    assert best == search_total(best.words, UNLIMITED)


@pytest.mark.parametrize(
    ("word", "expected"),
    [("tarse", "the best"), ("raise", "excellent"), ("adieu", "middling"), ("qajaq", "poor")],
)
def test_a_grade_follows_the_gap_to_the_best(word, expected):
    assert grade(look_up(word)) == expected


@pytest.mark.parametrize("between", [" vs ", " VS. ", " v ", " versus ", " or ", ", vs "])
def test_two_starts_are_read_however_they_are_set_against_each_other(between):
    assert parse_openers(f"Earnt Slick{between}lares,toing") == [("earnt", "slick"), ("lares", "toing")]


def test_words_that_hold_a_separator_are_one_start():
    assert parse_openers("vivid orate") == [("vivid", "orate")]


@pytest.mark.parametrize(
    ("text", "hard", "advice"),
    [
        ("crane crane", False, "CRANE is there twice"),
        ("salet vs", False, "on each side"),
        ("salet vs adieu vs crane", False, "two openers at a time"),
        ("salet vs adeiu", False, "ADEIU"),
        ("slant robed chimp fuzzy", False, "one, two or three words"),
        ("earnt slick", True, "Give one word, or leave hard mode off"),
    ],
)
def test_a_slip_says_how_to_mend_it(text, hard, advice):
    with pytest.raises(Mistake, match=advice):
        parse_openers(text, hard=hard)
