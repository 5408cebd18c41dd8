import io
import zipfile
from contextlib import suppress
from datetime import UTC, datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.results.history import files, read_history
from solver.errors import Mistake

NOW = datetime(2026, 12, 25, tzinfo=UTC)
CHAT = b"1/12/26, 21:05 - Bo: Wordle 1,991 3/6\n"
TABLE = b"game,puzzle,date,player,score\nwordle,1991,1/12/26,Bo,3\nmini,,1/12/26,Bo,47\n"


def zipped(members, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in members.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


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
        ("not a WhatsApp export", "a.png", b"\x89PNG\r\n"),
        ("no header row", "a.csv", b"wordle,1991,,,Bo,3"),
        ("no score column", "a.csv", b"game,puzzle,player\n"),
        ("two score columns", "a.csv", b"game,puzzle,player,score,score\n"),
        ("Save it as CSV", "a.xlsx", zipped({"[Content_Types].xml": ""})),
        ("no chat in it", "a.zip", zipped({"a.jpg": ""})),
        ("several text files", "a.zip", zipped({"a.txt": CHAT, "b.txt": CHAT})),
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


@settings(max_examples=300)
@given(
    st.sampled_from([CHAT, TABLE, zipped({"_chat.txt": CHAT})]),
    st.integers(0, 160),
    st.binary(max_size=6) | st.text('0123456789/,"\n', max_size=6).map(str.encode),
)
def test_a_damaged_file_gives_entries_or_a_mistake(data, at, noise):
    with suppress(Mistake):
        list(read_history("download", data[:at] + noise + data[at + len(noise) :], NOW))
