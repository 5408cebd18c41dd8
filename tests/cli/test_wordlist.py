import pytest

from bot.text import read_words
from solver.errors import Mistake


@pytest.fixture
def read(tmp_path):
    def read(data):
        (tmp_path / "words.txt").write_bytes(data)
        return read_words(tmp_path / "words.txt")

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_a_list_reads_the_same_however_it_was_saved(read, encoding, newline):
    assert read(newline.join(["humid", "café", "mime"]).encode(encoding)) == ["humid", "mime"]


def test_capitals_blank_lines_and_duplicates_do_not_matter(read):
    assert read(b"Humid\n\n  MIME \nhumid\n") == ["humid", "mime"]


def test_entries_that_are_not_words_are_skipped_whole(read):
    assert read(b"# sorted, mostly\ndon't\nice cream\nx-ray\nmp3\n42\nhumid\n") == ["humid"]


@pytest.mark.parametrize(
    "data", [b'"humid",12\n"mime",3\n', b"humid;mime", b"humid\t12\nmime\t3", b'["humid", "mime"]']
)
def test_words_may_be_cells(read, data):
    assert read(data) == ["humid", "mime"]


@pytest.mark.parametrize(("data", "problem"), [(b"", "no words"), (b"PK\3\4\0" + b"word\n" * 20, "read that as text")])
def test_a_file_without_words_is_a_mistake(read, data, problem):
    with pytest.raises(Mistake, match=problem):
        read(data)
