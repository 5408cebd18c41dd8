from dataclasses import replace
from datetime import date
from functools import reduce
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.games import GAMES, Catalogue, Refusal, Result
from bot.games.game import UNREAD
from bot.games.lessons import Lesson, Search, Wording, read_lesson, taught
from bot.games.scored import Numbering
from bot.games.teaching import NO_NAME, NO_NUMBER, TOO_WORDY, choices, further_choices, learn
from bot.games.tokens import Kind
from solver.errors import Mistake
from tests.games.formats import FORMATS
from tests.games.shares import DAY, NOON, cases

CHAT = [
    "{} was hard today",
    "{} #761 took me ages",
    "{} 3/5 would play again",
    "I think 4/6 of us failed {} 680",
    "did you see my {} #761 5/6?",
    "{} at 0:30, anyone?",
    "Mini {} #761 5/6\n🟩🟩",
    "{} Junior #761 5/6\n🟩🟩",
    "> {} #761 5/6",
]
# These write no score, or only in emoji.
UNTEACHABLE = {"quordle", "framed"}
ONE_LANGUAGE = 30  # The cases after these are translations and losses, which one sample cannot teach.

PIECES = [
    *"\n\n  (#)?!-%🟩🔥",
    "aa",
    "zz ",
    "1",
    "0",
    "99999",
    "2.5",
    "x/6",
    "8/6",
    "3m",
    "0:41",
    "no hints",
    "dec 3",
    "great",
]
LINE = st.lists(st.sampled_from(["aa", "zz", "#", "$", "."]), min_size=1, max_size=4).map(tuple)
LINES = st.lists(LINE, min_size=1, max_size=3).map(tuple)
WORDING = {"lines": LINES, "aside": st.booleans(), "skip": st.integers(0, 1), "slack": st.integers(0, 12)}
LESSONS = st.builds(
    Lesson,
    title=st.just("Aa"),
    name=st.just("aa"),
    added=st.lists(st.builds(Wording, **WORDING), max_size=2).map(tuple),
    sample=st.sampled_from([None, Numbering(1, DAY)]),
    decimal=st.sampled_from(["", ".", ","]),
    out_of=st.sampled_from([0, 6]),
    loss=st.sampled_from([0, 9]),
    higher=st.booleans(),
    winning=st.sampled_from(["", "🎯"]),
    **WORDING,
)


def teach(sample, score):
    return taught(learn(sample, score, DAY))


def read(game, text):
    return Catalogue([game]).find(text, DAY)


def scores(game, text):
    return [share.score for share in read(game, text) if isinstance(share, Result)]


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
    for case in cases("games")[:ONE_LANGUAGE]:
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
                assert not scores(game, case["text"]), (sample, case["text"])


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
        ("I got 8,100 on the Feast Daily!", "8,100", "I got 7 250 on the Feast Daily!", 7250),
        ("Knots #4\n40.5s", "40.5s", "Knots #5\n3m .25s", 180.25),
        (
            "Score: 70\nRising Star\nBeat half of #atlas fans\nBoard #4\nhttps://atlas.example",
            "70",
            "Score: 20\nNovice\nJust one of the #atlas crowd\nBoard #5\nhttps://atlas.example",
            20,
        ),
        ("Knots #4 (6 moves)", "6", "Knots #5 (8 moves)", 8),
        ("Knots #4 - B (76)", "76", "Knots #5 - C (63)", 63),
        ("Knots Summary\nBy: Ada\nScore: 7/9", "7", "Knots Summary\nBy: Bo\nScore: 8/9", 8),
    ],
)
def test_a_score_is_found_however_a_phone_writes_what_is_around_it(sample, written, text, score):
    assert [result.score for result in read(teach(sample, written), text)] == [score]


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Detour", "#detour #1104 (3 away)\n🟥🟥🟥"),
        ("Fossil", "Fossil #90\nI gave up in 12 guesses!\n🟧🟧"),
        ("Knots", "Knots #5 Hard\n0:41"),
    ],
)
def test_a_loss_or_a_level_told_in_words_does_not_count_and_its_author_is_told(title, text):
    [refusal] = read(first_of(title), text)
    assert "can't find its score" in refusal.reason


def further(game, text):
    """The game once an admin has agreed to the likeliest way to read this share too."""
    lesson = game.learned.adding(further_choices(game.learned, text, DAY)[0].lesson)
    return read_lesson(taught(replace(lesson, loss=20)).lesson)


def test_a_game_keeps_its_first_wording_and_the_latest_four():
    texts = [f"Fossil #88\n{verb} in 6 guesses" for verb in ("Got it", "Found", "Dug", "Done", "Named", "Spotted")]
    game = reduce(further, texts[1:], teach(texts[0], "6"))
    assert [scores(game, text) for text in texts] == [[6], [], [6], [6], [6], [6]]


@pytest.mark.parametrize(
    ("sample", "written", "other", "later", "score"),
    [
        ("#detour #3 +2\n✅🟧", "2", "#detour #4 (2 away)\n🟥", "#detour #5 (1 away) (1 hint)\n🟧", None),
        ("Dig #3\nI got it in 6!", "6", "Dig #4\nI gave up in 12!\n🟧", "Dig #5\nI gave up in 3!", None),
        ("Sums #3\nSolved: ✅\n0:41", "0:41", "Sums #4\nSolved: ❌\n0:20", "Sums #5\nSolved: ❌\n0:30", None),
        ("Sums #3\n0:41", "0:41", "Sums #4\n💥 Failed\n0:20", "Sums #5\n💥 Failed\n0:30", None),
        ("I got Hue #3 in 5!", "5", "I didn't get Hue #4. Score: 40\n🟥🟥", "I didn't get Hue #5. Score: 9", None),
        ("Pin #3 | 3 guesses", "3", "Pin #4\n🤔 🤔 🤔 🤔 🤔 (X/5)", "Pin #5\n🤔 🤔 🤔 🤔 🤔 (X/5)", None),
        ("Pin #3 | 3 guesses", "3", "Pin #4\n🤔 🤔 🤔 🤔 🤔 (X/5)", "Pin #5\n🤔 📌 ⬜ ⬜ ⬜ (2/5)", 2),
        ("I won the Quiz #3 in 0:41", "0:41", "I failed the Quiz #4\n🟥🟥", "I failed the Quiz #5", None),
    ],
)
def test_a_share_that_cannot_be_read_gets_a_reply_and_can_be_taught_too(sample, written, other, later, score):
    game = teach(sample, written)
    assert [refusal.label for refusal in read(game, other)] == [UNREAD]
    wiser = further(game, other)
    assert (scores(wiser, later), scores(wiser, sample)) == ([score], scores(game, sample))


@pytest.mark.parametrize(
    ("sample", "heading", "win", "loss"),
    [
        ("Hue #3 2/3\n\n⬛🟨\n🟩🟩\n⭐", "Hue #4 3/3\n\n⬛⬛\n🟨⬛\n", "🟩🟩\n⭐⭐", "🟩⬛\n⭐"),
        ("Hue #3 2/3\n🌊🌊\n🐚🐚", "Hue #4 3/3\n🌊🌊\n🌊🐚\n", "🐚🐚", "🐚🌊"),
        ("Hue #3 2/4\n🎥 🟥 🟩 ⬜ ⬜\n🔥 2", "Hue #4 4/4\n🎥 🟥 🟥 🟥 ", "🟩\n🔥 3", "🟥\n🔥 0"),
        ("Hue #3 2/4 🌑🌕⚪⚪", "Hue #4 4/4 🌑🌑🌑", "🌕", "🌗"),
        ("Hue #3 2/3\n🔺 12%\n🎯 1%", "Hue #4 3/3\n🔺 40%\n🔻 9%\n", "🎯 0%", "🔺 7%"),
    ],
)
def test_a_worst_score_whose_grid_does_not_end_in_a_win_counts_as_its_player_says(sample, heading, win, loss):
    game = read_lesson(teach(sample, "2").lesson)
    worst = game.learned.out_of
    [question] = read(game, heading + loss)
    assert "“won” or “lost”" in question.reason
    assert scores(game, heading + win) == scores(game, f"{heading}{loss}\nWon!") == [worst]
    assert scores(game, f"{heading}{loss}\nlost") == [None]


def test_only_a_score_that_could_be_a_loss_is_asked_about():
    game = teach("Hue #3 2/3\n⬛🟨\n🟩🟩", "2")
    assert scores(game, "Hue #4 2/3\n⬛🟦\n🟧🟧") == [2]
    assert scores(game, "Hue #4 3/3") == scores(game, "Hue #4 3/3\n⬛⬛\n🟨⬛\n🟩🟩 phew") == [3]
    for other in (game.amended(higher=True), teach("Hue #3 X/3\n⬛🟨\n🟩⬛", "X")):
        assert scores(other, "Hue #4 3/3\n⬛🟦\n⬛🟦\n🟧🟧") == [3]


@pytest.mark.parametrize("case", cases("teaching"), ids=lambda case: ascii(case["why"]))
def test_a_game_taught_from_one_day_reads_the_next(case):
    found = read(teach(case["sample"], case["score"]), case["text"])
    assert [share.score for share in found] == ([] if case["expect"] is None else [case["expect"]])


@pytest.mark.parametrize(
    ("sample", "title"),
    [
        ("Word Salad #401\n🥗 3:12", "Word Salad"),
        ("#trio #trio75\n1/6", "Trio"),
        ("Daily #4 0:41 wh||irl", "Daily"),
        ("turns: 9\nspins: 3/4\nwhirl.example", "Whirl"),
        ("#detour_usa #655 +2\n✅🟧", "Detour Usa"),
    ],
)
def test_a_title_has_every_word_of_the_name(sample, title):
    assert choices(sample, DAY)[0].lesson.title == title


@pytest.mark.parametrize(
    ("sample", "written", "text"),
    [("Climb #30 - 6,763m", "6,763", "Climb #31 - 1.2km\n🟩🟩"), ("Rain - Lima: 4/6", "4", "Rain - Oslo: 2/6\n🟢🟢")],
)
def test_a_share_with_another_unit_or_subject_gets_a_reply(sample, written, text):
    assert [share.label for share in read(teach(sample, written), text)] == [UNREAD]


def test_a_question_about_a_score_is_chat_unless_it_has_a_grid():
    game = teach("Pricely #1189 3/6\n⬆️🟥\n✅", "3")
    assert read(game, "Pricely #1190 2/6? no way Bo") == []
    assert scores(game, "Pricely #1190 2/6?\n⬆️🟥\n✅") == [2]


def test_a_date_with_no_year_names_the_puzzle_and_is_not_offered_as_the_score():
    [choice] = choices("I played https://squares.example 12/21:\n32/32 words", DAY)
    [result] = read(taught(choice.lesson), "I played https://squares.example 12/19:\n28/40 words")
    assert (choice.written, result.day, result.score) == ("32/32", date(2026, 12, 19), 28)


def test_a_lesson_from_release_1_1_reads_each_of_its_wordings():
    game = read_lesson(
        '{"title":"Zesty","name":"zesty","lines":[["zesty","#","great"],["with","no","hints","$"]],'
        '"earlier":[[["zesty","#"],["score","$"]]],"kind":"fraction","slack":2,"out_of":100,"sample":[31,"2026-12-20"]}'
    )
    assert scores(game, "Zesty #32 — Great!\nWith no hints: 74/100") == [74]
    assert scores(game, "Zesty #32\nScore: X/100") == [None]


def test_a_stored_lesson_that_lacks_its_flag_leaves_an_ordinary_wordle_alone():
    lesson = (
        '{"title":"Wördle","name":"wordle","lines":[["wordle","#","$"]],"kind":"fraction","sample":[9,"2026-12-20"]}'
    )
    games = GAMES.including(read_lesson(lesson, "german"))
    assert [share.game for share in games.find("Wordle 2,011 1/6\n🟩🟩🟩🟩🟩", DAY)] == ["wordle"]
    assert [share.game for share in games.find("Wordle 🇩🇪 1800 1/6\n🟩🟩🟩🟩🟩", DAY)] == ["german"]


def test_two_levels_taught_as_two_games_do_not_object_to_each_others_shares():
    games = Catalogue(teach(f"Dots #4 {level}\n0:41", "0:41") for level in ("Easy", "Hard"))
    assert [games[share.game].title for share in games.find("Dots #5 Hard\n0:50", DAY)] == ["Dots Hard"]


@settings(max_examples=300, derandomize=True)
@given(LESSONS, st.lists(st.sampled_from(PIECES), max_size=60).map("".join))
def test_any_lesson_that_can_be_stored_reads_any_message(lesson, text):
    game = read_lesson(taught(lesson).lesson)
    for share in Catalogue([game]).read(f"{text} aa", NOON):
        assert share.reason if isinstance(share, Refusal) else game.show(share)


def test_a_lesson_made_to_be_slow_stops_after_a_fixed_number_of_steps(monkeypatch):
    lines = (("aa",), ("$",), ("$",) * 15 + ("zz",))
    lesson = Lesson(title="Aa", name="aa", lines=lines, earlier=(lines, lines), kind=Kind.NUMBER, slack=12)
    steps, step = [], Search._step
    monkeypatch.setattr(Search, "_step", lambda *arguments: steps.append(1) or step(*arguments))
    assert not scores(taught(lesson), "aa\n" * 8 + "1 1 1 1 1 1 1\n" * 128)
    assert 0 < len(steps) < 200


def test_a_date_with_no_year_is_not_one_that_is_months_away():
    [result] = read(first_of("Lattice"), "Lattice May 3\n30/36")
    assert result.day == date(2026, 5, 3)


@pytest.mark.parametrize("case", cases("taught"), ids=lambda case: case["game"])
def test_a_taught_game_gives_the_right_score_or_none(case):
    game = teach(case["sample"], case["written"])

    for share in case["shares"]:
        assert scores(game, share["text"]) == ([] if "figured it out" in share["text"] else [share["score"]])
    assert not any(scores(game, text) for text in case["not_results"])
