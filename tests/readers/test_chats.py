import json
from datetime import UTC, date, datetime, timedelta

import pytest

from bot.games import WORDLE, Result
from bot.league.admission import Person
from bot.readers.entry import WHOSE, Choices
from bot.readers.files import read_history
from solver.errors import Mistake
from tests.cases import CASES_FOLDER
from tests.readers.saving import messenger, zipped
from tests.world import share

CASES = CASES_FOLDER / "whatsapp"
EXPECTED = json.loads((CASES / "expected.json").read_bytes())
SCORES = [(row["sender"], row["puzzle"], row["guesses"], row["hard"]) for row in EXPECTED["results"]]
NOW = datetime(2026, 12, 25, tzinfo=UTC)
FIRST = Result("wordle", date(2026, 12, 1), 3)


def scores(data):
    entries = dict.fromkeys(read_history("chat", data, NOW))
    assert {(entry.user_id, entry.source) for entry in entries} == {(None, "whatsapp")}
    return [
        (entry.name, WORDLE.number(entry.outcome.day), entry.outcome.score, entry.outcome.hard) for entry in entries
    ]


def outcomes(*lines):
    entries = read_history("chat.txt", "\n".join(lines).encode(), NOW)
    return [getattr(entry.outcome, "label", entry.outcome) for entry in entries]


@pytest.mark.parametrize("name", EXPECTED["files"])
def test_every_export_gives_its_results(name):
    assert scores((CASES / name).read_bytes()) == SCORES


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r", " \n\n"])
def test_an_export_survives_a_text_editor(encoding, newline):
    text = (CASES / "android_us_12h.txt").read_text("utf-8")
    assert scores(text.replace("\n", newline).encode(encoding, "replace")) == SCORES


@pytest.mark.parametrize(
    "stamp",
    [
        "1/12/26 9:05\xa0p.\xa0m. - ",
        "12/1/2026, 9:05 p.m. - ",
        "01-12-2026 21:05 - ",
        "1.12.2026 klo 21.05 - ",
        "26/12/01, 21:05 - ",
        "2026. 12. 1. 오후 9:05 - ",
        "2026-12-01, 21 h 05 - ",
        "\u200f١\u200f/١٢\u200f/٢٠٢٦، ٩:٠٥ م - ",
        "[01.12.26, 21.05.09] ",
        "01.12.26, 9:05:09 nachm.: ",
        "12/1/26, 9:05 PM: ",
        "\u200e[2026/12/1 下午9:05:09] ",
    ],
)
def test_stamps_are_read_in_any_locale(stamp):
    assert outcomes(f"{stamp}Bo: Wordle 1,991 3/6 <Diese Nachricht wurde bearbeitet.>") == [FIRST]


def test_puzzle_numbers_show_whether_the_day_or_the_month_is_first():
    january = "1/12/26, 21:05 - Bo: Wordle 1,668 3/6"
    december = "1/12/26, 21:06 - Ada: Wordle 1,991 3/6"
    assert outcomes(december, january, december) == [FIRST, "too old", FIRST]
    assert outcomes(january, december, january)[1] == "not out yet"


def test_a_share_may_be_two_days_behind_its_stamp_or_one_ahead():
    lines = [f"2026-{day}, 12:00 - Bo: Wordle 1,991 3/6" for day in ("11-29", "11-30", "12-03", "12-04")]
    assert outcomes(*lines) == ["not out yet", FIRST, FIRST, "too old"]


def test_a_stamp_in_the_future_or_on_no_date_does_not_make_a_share_count():
    lines = ["2027-01-30, 12:00 - Bo: Wordle 2,051 3/6", "2026-13-45, 12:00 - Bo: Wordle 1,991 3/6"]
    assert outcomes(*lines) == ["not out yet", "unreadable date"]


def test_a_notice_is_nobodys_share():
    assert outcomes('1/12/26, 21:05 - Bo changed the group name to "Wordle 1,991 3/6"') == []


def test_no_share_is_lost_between_the_pieces_of_a_long_file():
    days = [date(2026, 12, 1) - timedelta(days=n) for n in range(1500, 0, -1)]
    lines = [f"{day:%d/%m/%y}, 21:05 - Bo: {WORDLE.label(day)} 1/6\n\n🟩🟩🟩🟩🟩\n{'ha' * day.day * 9}" for day in days]
    assert outcomes(*lines) == [Result("wordle", day, 1, grid="ggggg") for day in days]


@pytest.mark.parametrize("filler", ["\n", " ", "<", "<> ", "?", "\n1/1/1 "])
def test_a_huge_hostile_message_does_not_hide_the_next(filler):
    huge = "1/12/26, 21:05 - Ada: " + filler * (500_000 // len(filler))
    assert outcomes(huge, "1/12/26, 21:06 - Bo: Wordle 1,991 3/6") == [FIRST]


@pytest.mark.parametrize("stamp", ["01/12/2026 21:05:09: ", "1. 12. 2026. 21:05:09 ", "01/12/2026, 21:05 - "])
@pytest.mark.parametrize("name", ["Mary-Ann", "Amy", "Bo - work", "+44 7700 900123"])
def test_a_name_is_never_taken_for_the_end_of_a_stamp(stamp, name):
    assert [entry.name for entry in read_history("chat", f"{stamp}{name}: Wordle 1,991 3/6".encode(), NOW)] == [name]


def test_names_that_an_editor_turned_into_question_marks_are_not_one_player():
    chat = "".join(f"2026-12-01, 21:05 - {name}: Wordle 1,991 3/6\n" for name in ("山田", "李明", "Zoë 🌻"))
    assert outcomes(chat.encode("cp1252", "replace").decode("cp1252")) == [*["name lost in saving"] * 2, FIRST]


def found(data, name="message_1.json", **choices):
    entries = read_history(name, data, NOW, choices=Choices(**choices))
    return [(entry.name, getattr(entry.outcome, "label", None) or entry.outcome.score) for entry in entries]


TALK = [("Zoë 🌻", share(3, 1991)), ("Bo", "well done"), ("Bo", share(5, 1991)), ("Bo", share(2, 1500))]
IN_TALK = [("Zoë 🌻", 3), ("Bo", 5), ("Bo", "too old")]


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(messenger(TALK), id="as Facebook writes it"),
        pytest.param(messenger(TALK, encrypted=True), id="an encrypted chat"),
        pytest.param(messenger(TALK).decode().replace("\n", "\r\n").encode("utf-16"), id="saved by an editor"),
        pytest.param(zipped({"message_1.json": messenger(TALK)}), id="zipped"),
        pytest.param(
            zipped(
                {
                    "messages/inbox/club_1/message_1.json": messenger(TALK[2:]),
                    "messages/inbox/club_1/message_2.json": messenger(TALK[:2]),
                    "messages/inbox/club_1/photos/1.jpg": "",
                    "messages/autofill_information.json": "{}",
                }
            ),
            id="a whole download",
        ),
    ],
)
def test_a_messenger_export_gives_its_shares_oldest_first(data):
    assert found(data) == IN_TALK
    assert not read_history("export", data, NOW).needs_preview


@pytest.mark.parametrize("encrypted", [False, True])
def test_a_share_from_a_deleted_account_is_reported_and_the_others_are_read(encrypted):
    assert found(messenger([*TALK, ("", share(4, 1991))], encrypted)) == [*IN_TALK, ("", "no player")]


def test_no_share_is_lost_between_the_pieces_of_a_long_messenger_export():
    assert len(found(messenger([(f"Player {n}", share(4, 1991)) for n in range(400)]))) == 400


def test_of_several_chats_in_a_zip_only_the_chosen_one_is_read():
    data = zipped({"inbox/mum_2/message_1.json": messenger(TALK[:1]), "inbox/club_1/message_1.json": messenger(TALK)})
    history = read_history("facebook.zip", data, NOW)
    assert (history.parts, history.needs_preview) == (["club_1", "mum_2"], True)
    assert found(data, part=1) == IN_TALK[:1]


@pytest.mark.parametrize("data", [messenger(TALK)[:-150], b'{"participants": [], "messages": [' + b"[" * 100_000])
def test_a_damaged_messenger_export_is_refused_before_any_entry(data):
    with pytest.raises(Mistake, match="damaged or cut short"):
        next(iter(read_history("message_1.json", data, NOW)))


@pytest.mark.parametrize("between", ["\n", "\n\n", "\r\n\r\nMonday, on the bus\r\n\r\n"])
def test_a_text_file_of_shares_is_read_for_the_player_who_is_picked(between):
    shares = [
        share(3, 1991),
        "Wordle 1,992 4/6",
        "Connections\nPuzzle #1288\n🟨🟨🟨🟨\n🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪",
        "I solved the 12/20/2026 New York Times Mini Crossword in 0:47!",
        "I solved the 1/12/2026 New York Times Mini Crossword in 0:52!",
    ]
    data = between.join(shares).encode()
    assert read_history("notes.txt", data, NOW).question == WHOSE
    entries = list(read_history("notes.txt", data, NOW, choices=Choices(player=Person(7, "Ada"))))
    assert [(entry.user_id, entry.outcome.score) for entry in entries] == [(7, n) for n in (3, 4, 0, 47, 52)]
    assert entries[-1].outcome.day == date(2026, 1, 12)


def test_a_text_file_does_not_count_an_archive_game_or_a_puzzle_to_come():
    text = f"{share(3, 1991)}\n\nArchive September 8, 2026\n{share(2, 1907)}\n\n{share(4, 2030)}"
    assert found(text.encode(), "notes.txt") == [("Someone", 3), ("Someone", "not out yet")]


def test_a_text_file_with_an_unclear_date_needs_the_admin_to_say_which_comes_first():
    data = b"I solved the 1/12/2026 New York Times Mini Crossword in 0:52!"
    assert read_history("notes.txt", data, NOW).has_unclear_dates
    assert found(data, "notes.txt") == [("Someone", "ambiguous date")]
    [entry] = read_history("notes.txt", data, NOW, choices=Choices(order="DAY_FIRST"))
    assert entry.outcome.day == date(2026, 12, 1)


def test_a_text_file_with_no_break_spaces_loses_no_share():
    text = "I solved the 12/20/2026 New York Times Mini Crossword in 0:47!".replace(" ", "\xa0")
    assert found(f"{share(3, 1991)}\n\n{text}".encode(), "notes.txt") == [("Someone", 3), ("Someone", 47)]
