import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.text import MAX_NAME, clean_name, decode, mask_phone
from solver.errors import Mistake


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_the_same_in_any_encoding_and_with_any_newlines(encoding):
    assert decode("Zoë’s\r\nturn\rnow\n".encode(encoding)) == "Zoë’s\nturn\nnow\n"


@pytest.mark.parametrize("data", ["🟩🟩".encode() + b"\xff", "Zoë".encode("utf-16-le"), "Ada".encode("utf-16-be")])
def test_damaged_text_and_utf16_without_its_mark_are_refused_with_the_cause(data):
    with pytest.raises(Mistake, match="Save it again as UTF-8"):
        decode(data)


@pytest.mark.parametrize(
    ("name", "cleaned"),
    [
        ("\u202a+1\xa0555\u20110100\u202c", "+1 555-0100"),
        (" Zoe\u0308\x00\u202fQuill\n", "Zoë Quill"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 200, "x" * MAX_NAME),
    ],
)
def test_a_name_has_one_spelling(name, cleaned):
    assert clean_name(name) == cleaned


@given(st.text())
def test_cleaning_a_name_twice_changes_nothing(name):
    assert clean_name(clean_name(name)) == clean_name(name)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("+1 (555) 555-0100", "•••0100"),
        ("\u202a+44\xa07700\xa0900123\u202c", "•••0123"),
        ("Agent 5550100", "Agent 5550100"),
        ("1984", "1984"),
    ],
)
def test_only_phone_numbers_are_masked(name, shown):
    assert mask_phone(name) == shown


@given(st.text("aZ ë🌻山Ł✨", min_size=1), st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]))
def test_valid_unicode_is_never_read_as_windows_1252(name, encoding):
    assert decode(f"date,name\n2026-12-01,{name}".encode(encoding)).endswith(name)
