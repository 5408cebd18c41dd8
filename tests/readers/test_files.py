import zipfile
from contextlib import suppress
from datetime import UTC, datetime, timedelta

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.results.import_views import ROLES
from bot.games import GAMES
from bot.readers import files
from bot.readers.entry import Choices
from bot.readers.files import read_history
from bot.readers.sheet import rows, table
from bot.readers.sheet.columns import NOTHING, with_role
from solver.errors import Mistake
from tests.readers.saving import messenger, zipped

NOW = datetime(2026, 12, 25, tzinfo=UTC)
CHAT = b"1/12/26, 21:05 - Bo: Wordle 1,991 3/6\n"
TABLE = b"game,puzzle,date,player,score\nwordle,1991,1/12/26,Bo,3\nmini,,1/12/26,Bo,47\n"


@pytest.mark.parametrize(
    ("data", "source"),
    [
        pytest.param(CHAT + b"game, player, score", "whatsapp", id="chat"),
        pytest.param(b"date,game,player,score\n2026-12-01 00:00,wordle,Mary-Ann,3", "csv", id="table"),
        pytest.param(zipped({"notes.txt": "hi", "WhatsApp Chat.txt": CHAT, "a.jpg": ""}), "whatsapp", id="media"),
        pytest.param(zipped({"x/chat.txt": CHAT, "__MACOSX/x/._chat.txt": ""}), "whatsapp", id="zipped again"),
    ],
)
def test_a_file_is_known_by_its_content(data, source):
    assert [entry.source for entry in read_history("download", data, NOW)] == [source]


@pytest.mark.parametrize(
    ("cause", "name", "data"),
    [
        ("empty", "a.txt", b"\n"),
        ("can't read that as text", "a.png", b"\x89PNG\r\n\0\0"),
        ("can't read that as text", "a.txt", CHAT.decode().encode("utf-16-le")),
        ("can't find results", "a.txt", b"Dear Ada, hello\nLove, Bo"),
        ("can't find results", "message_1.html", b"<html>Wordle 1,991 3/6</html>"),
        ("Line 4 is over the limit of 20,000", "a.zip", zipped({"a.csv": TABLE + b"," * 200_000})),
        ("Save it as CSV", "a.xlsx", zipped({"[Content_Types].xml": ""})),
        ("no chat in it", "a.zip", zipped({"a.jpg": ""})),
        ("damaged", "a.zip", zipped({"_chat.txt": CHAT})[:-30]),
        ("unusual way", "a.zip", zipped({"_chat.txt": CHAT}, zipfile.ZIP_BZIP2)),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_before_any_entry(cause, name, data):
    with pytest.raises(Mistake, match=cause):
        read_history(name, data, NOW)


def test_the_limit_holds_packed_unpacked_and_when_a_zip_lies_about_its_size(monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 1000)
    chat = CHAT * 100
    packed = zipped({"_chat.txt": chat})
    lying = packed.replace(len(chat).to_bytes(4, "little"), (999).to_bytes(4, "little"))
    for data, cause in ((chat, "file is over the limit"), (packed, "Unpacked"), (lying, "damaged")):
        with pytest.raises(Mistake, match=cause):
            read_history("chat", data, NOW)


def test_a_zip_with_too_many_files_is_refused_before_they_are_listed():
    with pytest.raises(Mistake, match="too many files"):
        read_history("a.zip", zipped({f"{n}{'a' * 60_000}": "" for n in range(40)}), NOW)


def test_a_sheet_with_too_many_rows_or_scores_is_refused_before_any_entry(monkeypatch):
    monkeypatch.setattr(rows, "MOST_ROWS", 10)
    wide = b"date,Ada,Bo\n" + b"2026-12-01,3,4\n" * 3
    assert len(list(read_history("a.csv", wide + b",,\n" * 5, NOW))) == 6
    for data in (TABLE + b"\n" * 10, wide * 2):
        with pytest.raises(Mistake, match="over 10 rows or scores"):
            read_history("a.csv", data, NOW)


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ("over 1,000 rows cannot count. Line 1006: .* no game called", TABLE + b"chess,1,,Bo,3\n" * 2000),
        ("over 1,000 rows cannot count", TABLE + b'"a\n",' * 100_000),
        ("more than 20 players", TABLE + b"".join(b"wordle,1991,,P%d,3\n" % n for n in range(20))),
        ("longer than WhatsApp allows", CHAT + b"ha" * 600_000),
    ],
    ids=["bad rows", "one row of many lines", "players", "message"],
)
def test_reading_stops_at_a_limit(cause, data, monkeypatch):
    monkeypatch.setattr(files, "MOST_PLAYERS", 20)
    monkeypatch.setattr(table, "MOST_BAD_ROWS", 1000)
    with pytest.raises(Mistake, match=cause):
        list(read_history("download", data, NOW))


def test_years_of_dates_with_no_scores_yet_do_not_stop_a_sheet():
    to_come = "".join(f"{NOW.date() + timedelta(days=n)},,\n" for n in range(1500))
    first, *_ = read_history("a.csv", f"Date,Ada,Bo\n2026-12-01,3,4\n{to_come}".encode(), NOW)
    assert (first.name, first.outcome.score) == ("Ada", 3)


def test_bad_rows_do_not_stop_a_sheet_that_has_as_many_good_ones(monkeypatch):
    monkeypatch.setattr(table, "MOST_BAD_ROWS", 3)
    assert len(list(read_history("a.csv", TABLE + b"chess,1,,Bo,3\nwordle,1991,,Bo,3\n" * 10, NOW))) == 22


@settings(max_examples=300)
@given(
    st.sampled_from(
        [
            CHAT,
            TABLE,
            b"id,date,Ada,Bo Mini\n1991,1/12/26,3,1:39\n",
            zipped({"_chat.txt": CHAT}),
            messenger([("Bo", "Wordle 1,991 3/6")]),
            b"Wordle 1,991 3/6\n\nQueens #945 | 0:41\n",
        ]
    ),
    st.integers(0, 250),
    st.binary(max_size=6) | st.text('0123456789/,:;[]{"\n', max_size=6).map(str.encode),
)
def test_a_damaged_file_gives_entries_or_a_mistake(data, at, noise):
    with suppress(Mistake):
        list(read_history("download", data[:at] + noise + data[at + len(noise) :], NOW))


@given(st.lists(st.sampled_from(list(ROLES)), min_size=5, max_size=5), st.sampled_from(list(GAMES)))
def test_whatever_an_admin_says_of_the_columns_each_row_is_read_or_a_question_is_asked(said, game):
    roles = (NOTHING,) * 5
    for place, role in enumerate(said):
        roles = with_role(roles, place, role)
    history = read_history("a.csv", TABLE, NOW, choices=Choices(roles=roles, game=game))
    assert history.question or len(list(history)) >= 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("piece", range(200, 208, 2))
def test_a_file_of_many_pieces_is_read_in_its_own_encoding(encoding, piece, monkeypatch):
    monkeypatch.setattr(files, "_SAMPLE", piece)
    data = (CHAT.decode() * 10 + "1/12/26, 21:05 - Zoë: Wordle 1,991 3/6 🌻🌻🌻\n" * 10).encode(encoding, "ignore")
    assert {entry.name for entry in read_history("chat.txt", data, NOW)} == {"Bo", "Zoë"}
