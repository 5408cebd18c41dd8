from datetime import date

import pytest

from solver.bee import Archive, Hive, Lexicon, Puzzle, solve
from solver.bee.hints import Grid, grid
from solver.bee.hive import thresholds
from solver.bee.lexicon import shelve
from solver.bee.solution import progress

HIVE = Hive("t", "wachin")
DAY = date(2030, 1, 1)
CHANCES = {"what": 0.9, "watch": 0.99, "twin": 0.8, "tain": 0.1, "witan": 0.2, "twat": 0.9, "chin": 0.9}
PANGRAMS = {"chainwat": 0.05, "watchin": 0.3}  # Made up, like every puzzle here.


def estimate(**chances):
    return solve(HIVE, Lexicon(shelve(CHANCES | chances)))


def official():
    return solve(HIVE, Lexicon.of([]), Archive([Puzzle(DAY, HIVE, ("watchin", "what", "twat"))]))


def test_likely_words_are_the_answer_and_the_rest_are_long_shots_but_a_blocked_word_is_neither():
    solution = estimate()
    assert solution.words == ("twin", "watch", "what")
    assert solution.long_shots == ("witan", "tain")
    assert (solution.word_count, solution.points, solution.genius, solution.official) == (3, 7, 5, None)


def test_the_likeliest_pangram_is_offered_however_unlikely():
    solution = estimate(**PANGRAMS)
    assert solution.pangrams == ("watchin",)
    assert "watchin" in solution.words
    assert solution.long_shots == ("witan", "tain", "chainwat")


def test_pangrams_come_likeliest_first():
    assert estimate(watchin=0.7, chainwat=0.9).pangrams == ("chainwat", "watchin")


def test_only_a_very_unlikely_pangram_is_doubtful():
    assert estimate(watchin=0.01).doubtful
    assert not estimate(watchin=0.3).doubtful
    assert not estimate().doubtful


def test_a_rejected_word_drops_out_and_the_next_pangram_steps_in():
    solution = estimate(**PANGRAMS).adjusted(found=[], rejected=["watchin", "twin"])
    assert solution.words == ("chainwat", "watch", "what")
    assert solution.doubtful
    assert "watchin" not in solution.long_shots


def test_found_words_that_fit_join_an_estimate():
    solution = estimate(**PANGRAMS).adjusted(found=["tain", "tatt", "chainwat", "chin", "twat"], rejected=[])
    assert solution.words == ("chainwat", "tain", "tatt", "twat", "twin", "watch", "what")
    assert not solution.doubtful


def test_a_player_cannot_change_an_official_list():
    assert official().adjusted(found=["twin"], rejected=["what"]) == official()


def test_a_blocked_word_on_an_official_list_counts_but_is_never_shown():
    solution = official()
    assert solution.words == ("watchin", "what")
    assert (solution.word_count, solution.totals.pangrams, solution.points) == (3, 1, 16)
    assert grid(solution).pairs["tw"] == 1
    assert progress(solution, []).missing == ("what", "watchin")
    assert progress(solution, solution.counted).rank == "Queen Bee"


@pytest.mark.parametrize(("points", "rank", "needed"), [(120, "Genius", 84), (45, "Amazing", 23), (45, "Genius", 31)])
def test_thresholds_round_as_the_game_does(points, rank, needed):
    assert thresholds(points)[rank] == needed


def test_progress_counts_each_listed_word_once():
    reached = progress(estimate(**PANGRAMS), ["watch", "watch", "chin", "tain"])
    assert (reached.points, reached.rank, reached.next_rank, reached.to_next) == (5, "Nice", "Great", 3)
    assert reached.found == ("watch",)
    assert reached.missing == ("what", "twin", "watchin")


def test_a_player_with_no_words_is_a_beginner_even_in_an_empty_puzzle():
    assert progress(solve(HIVE, Lexicon.of([])), []).rank == "Beginner"


def test_an_estimate_never_gives_queen_bee():
    reached = progress(estimate(), estimate().words)
    assert (reached.rank, reached.next_rank, reached.missing) == ("Genius", None, ())


def test_nothing_comes_after_queen_bee():
    reached = progress(official(), official().counted)
    assert (reached.rank, reached.next_rank, reached.to_next, reached.missing) == ("Queen Bee", None, 0, ())


def test_the_grid_counts_what_is_left():
    assert grid(estimate(**PANGRAMS), found=["what"]) == Grid(
        words=3,
        points=20,
        pangrams=1,
        perfect=1,
        bingo=False,
        lengths=(4, 5, 7),
        rows={"t": {4: 1}, "w": {5: 1, 7: 1}},
        pairs={"tw": 1, "wa": 2},
    )


def test_bingo_is_when_every_letter_starts_a_word():
    assert grid(estimate(anti=1, chat=1, hint=1, itch=1, natch=1)).bingo


@pytest.mark.parametrize(
    ("typed", "word"),
    [
        ("muddeid", "muddied"),
        ("mudied", "muddied"),
        ("muddiedd", "muddied"),
        ("huddied", "muddied"),
        ("humidif", None),
        ("mdudeid", None),
    ],
)
def test_only_a_word_one_slip_away_is_suggested(typed, word):
    assert solve(Hive("i", "fmduhe"), Lexicon.of(["muddied", "humidified"])).correction(typed) == word
