from datetime import date
from itertools import permutations

import pytest

from bot.games import GAMES, Catalogue, Result
from bot.games.lessons import read_lesson, taught
from bot.games.teaching import NO_NAME, NO_NUMBER, TOO_WORDY, choices, learn
from solver.errors import Mistake
from tests.games.formats import FORMATS
from tests.games.shares import DAY, cases

CHAT = [
    "{} was hard today",
    "{} #761 took me ages",
    "{} 3/5 would play again",
    "I think 4/6 of us failed {} 680",
    "did you see my {} #761 5/6?",
    "{} at 0:30, anyone?",
    "Mini {} #761 5/6\n🟩🟩",
    "{} Junior #761 5/6\n🟩🟩",
    "{} #5 Hard\n0:41",
    "> {} #761 5/6",
]
# These write no score, or only in emoji.
UNTEACHABLE = {"quordle", "framed"}


def teach(sample, score):
    return taught(learn(sample, score, DAY))


def read(game, text):
    return Catalogue([game]).find(text, DAY)


def first_of(title):
    sample, score, *_ = FORMATS[title][0]
    return teach(sample, score)


@pytest.mark.parametrize("title", FORMATS, ids=ascii)
def test_any_one_share_of_a_game_teaches_all_the_others(title):
    for (sample, written, *_), (text, _, score, puzzle) in permutations(FORMATS[title], 2):
        game = teach(sample, written)
        [result] = read(game, text)
        assert (game.title, result.score, result.solved) == (title, score, score is not None)
        assert (result.number or result.day) == (puzzle or DAY)


def built_in_samples():
    """Each game's cases, with a way to write each score that the sample offers."""
    samples = {}
    for case in cases("games"):
        for expected in case["expect"]:
            if expected["game"] not in UNTEACHABLE:
                samples.setdefault(expected["game"], []).append((case["text"], expected["score"]))
    return samples


@pytest.mark.parametrize(("key", "samples"), built_in_samples().items(), ids=built_in_samples())
def test_a_built_in_game_taught_from_one_share_reads_its_others_and_no_other_games(key, samples):
    for sample, score in samples:
        offered = [taught(choice.lesson) for choice in choices(sample, DAY)]
        game = next(game for game in offered if [result.score for result in read(game, sample)] == [score])
        for text, value in samples:
            # A sentence and a bare link have nothing in common to learn from.
            if text.startswith("https") == sample.startswith("https"):
                assert [result.score for result in read(game, text)] == [value], (sample, text)
        for case in cases("games") + cases("shares"):
            if key not in {share.game for share in GAMES.find(case["text"], DAY)}:
                assert not read(game, case["text"]), (sample, case["text"])


@pytest.mark.parametrize("title", FORMATS, ids=ascii)
def test_a_taught_game_takes_neither_chat_nor_another_games_share(title):
    game = first_of(title)
    others = [text for other, shares in FORMATS.items() if other != title for text, *_ in shares]
    for text in others + [line.format(title) for line in CHAT] + [case["text"] for case in cases("shares")]:
        assert not read(game, text), text


def test_a_message_with_every_game_in_it_gives_each_its_own_score():
    games = Catalogue(map(first_of, FORMATS))
    message = "\n\n".join(shares[1][0] for shares in FORMATS.values())
    found = {games[result.game].title: result.score for result in games.find(message, DAY)}
    assert found == {title: shares[1][2] for title, shares in FORMATS.items()}


@pytest.mark.parametrize(
    ("sample", "why"),
    [
        ("", NO_NUMBER),
        ("Frames #17\n🎥 🟥 🟥 🟩", NO_NUMBER),
        ("4/6\n🟩🟩", NO_NAME),
        ("I got it in 6 guesses!", NO_NAME),
        ("so anyway " * 10 + "we were 4", TOO_WORDY),
    ],
)
def test_a_sample_that_cannot_be_taught_is_told_why(sample, why):
    with pytest.raises(Mistake) as raised:
        choices(sample, DAY)
    assert str(raised.value) == why


def test_the_likeliest_score_is_offered_first_and_a_marked_puzzle_number_never():
    offered = choices("Soupdle #679 12 4/6 (83%)\n🔥 Streak: 5", DAY)
    assert [choice.written for choice in offered] == ["4/6", "83%", "12"]


def test_a_lesson_keeps_the_games_words_and_nothing_else_of_the_sample():
    lesson = teach("ask Gertrude!\nKnots #4 | 0:41 before breakfast\n🪢🪢 see you at mine", "0:41").lesson
    assert not any(word in lesson.lower() for word in ("gertrude", "breakfast", "mine", "41", "🪢"))


def test_a_sample_is_never_taken_for_a_pattern():
    game = teach("(a+)+$ Knots .* #4 [0:41", "0:41")
    assert read(game, "a" * 50 + "! Knots anything #5 0:50") == []
    assert [result.score for result in read(game, "(a+)+$ Knots .* #5 [0:50")] == [50]


@pytest.mark.parametrize("title", FORMATS, ids=ascii)
def test_a_lesson_makes_the_same_game_again(title):
    game = first_of(title)
    again = read_lesson(game.lesson)
    assert (again.key, again.learned, again.scale) == (game.key, game.learned, game.scale)


@pytest.mark.parametrize(
    ("old", "new"),
    [("{", ""), ('"time"', '"word"'), ('"Knots"', '"@everyone"'), ('"Knots"', '"**"'), ("[4,", "[4000000,")],
)
def test_a_damaged_lesson_is_refused(old, new):
    with pytest.raises(Mistake):
        read_lesson(first_of("Knots").lesson.replace(old, new))


@pytest.mark.parametrize("text", ["Soupdle 99999999 3/6", "Soupdle 2.5 3/6", "Soupdle 680 24/6"])
def test_what_cannot_be_a_puzzle_or_a_score_is_chat(text):
    assert not read(first_of("Soupdle"), text)


def test_a_puzzle_number_with_decimal_zeros_is_not_taken_for_millions():
    [result] = read(first_of("Soupdle"), "Soupdle 99999,000 3/6")
    assert result.number == 99_999


def test_a_date_with_no_year_is_the_nearest_such_day():
    game = first_of("Lattice")
    assert Catalogue([game]).find("Lattice Dec 31\n30/36", date(2027, 1, 1)) == [
        Result(game.key, date(2026, 12, 31), 30)
    ]


@pytest.mark.parametrize(
    ("sample", "written", "text", "score"),
    [
        ("I scored 7/9 on today's Quizzle", "7", "I scored 0/9 on today’s Quizzle", 0),
        ("PinDrop #988 33,990/50,000", "33,990", "PinDrop #991 — 28 014/50 000", 28014),
        ("PinDrop #988 33,990/50,000", "33,990", "PinDrop 991 950/50 000", 950),
        ("Knots #4\n0:41", "0:41", "Knots #5 (2 hints)\n0:50", 50),
        ("Knots #4 (6 moves)", "6", "Knots #5 (8 moves)", 8),
    ],
)
def test_a_score_is_found_however_a_phone_writes_what_is_around_it(sample, written, text, score):
    assert [result.score for result in read(teach(sample, written), text)] == [score]


@pytest.mark.parametrize(
    ("title", "text"),
    [("Detour", "#detour #1104 (3 away)\n🟥🟥🟥"), ("Fossil", "Fossil #90\nI gave up in 12 guesses!\n🟧🟧")],
)
def test_a_loss_told_in_words_is_not_taken_for_a_win_and_its_author_is_told(title, text):
    [refusal] = read(first_of(title), text)
    assert "can't find the score" in refusal.reason


def test_a_game_keeps_its_latest_wordings():
    texts = [f"Fossil #88\n{praise} in 6 guesses" for praise in ("Got it", "Found", "Dug up", "Unearthed")]
    lesson = learn(texts[0], "6", DAY)
    for text in texts[1:]:
        lesson = learn(text, "6", DAY).keeping(lesson)
    game = read_lesson(taught(lesson).lesson)
    assert [bool(read(game, text)) for text in texts] == [False, True, True, True]


def test_a_date_with_no_year_is_not_one_that_is_months_away():
    [result] = read(first_of("Lattice"), "Lattice May 3\n30/36")
    assert result.day == date(2026, 5, 3)


@pytest.mark.parametrize("case", cases("taught"), ids=lambda case: case["game"])
def test_a_taught_game_gives_the_right_score_or_none(case):
    game = teach(case["sample"], case["written"])

    def scores(text):
        return [share.score for share in read(game, text) if isinstance(share, Result)]

    for share in case["shares"]:
        is_reworded = any(words in share["text"] for words in ("figured it out", "(Tricky)", "(Hard)"))
        assert scores(share["text"]) == ([] if is_reworded else [share["score"]])
    assert not any(map(scores, case["not_results"]))
