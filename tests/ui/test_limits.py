"""Every view fits Discord, whoever plays and whatever they call themselves."""

import re
from datetime import date

import discord
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.bee import views as bee
from bot.ui.canvas import drawable
from bot.ui.wording import escape, who
from solver.bee import Archive, Lexicon, Puzzle, grid, ladder, parse_hive, progress, solve
from solver.bee.play import Play

NAMES = [
    "*_~|`" * 16,
    "@everyone",
    "<@123456789012345678>",
    "👩‍👩‍👧‍👦" * 8,
    "漢字" * 40,
    "مرحبا بالعالم",
    "[x](https://a.b)",
    "Zoë",
    "",
]
DAY = date(2027, 1, 31)
LEXICON = Lexicon.load()
PANGRAMS = sorted(w for shelf in LEXICON.shelves.values() for w in shelf.split()[::2] if len(set(w)) == 7)
KEYS = bee.BeeRef("raegint", DAY.toordinal(), 2**63)


def units(text):
    """Discord may count in UTF-16, where an emoji is two."""
    return len((text or "").encode("utf-16-le")) // 2


def shown(reply):
    """All of a reply's text, after checking it against each limit."""
    message = reply.to_edit()
    embed = reply.embed or discord.Embed()
    texts = [embed.title, embed.description, embed.footer.text, *(t for f in embed.fields for t in (f.name, f.value))]
    assert units(reply.text) <= 2000
    assert units(embed.title) <= 256
    assert units(embed.description) <= 4096
    assert all(units(field.name) <= 256 and 0 < units(field.value) <= 1024 for field in embed.fields)
    assert sum(map(units, texts)) <= 6000
    assert all(0 < len(file.alt) <= 1024 and len(file.data) < 2**20 for file in reply.files)
    parts = [part for row in (message["view"].to_components() if reply.controls else []) for part in row["components"]]
    links, parts = [part for part in parts if "url" in part], [part for part in parts if "url" not in part]
    assert all(link["url"].startswith("https://") for link in links)
    assert len({part["custom_id"] for part in parts}) == len(parts)
    assert all(len(part["custom_id"]) <= 100 and len(part.get("options", [])) <= 25 for part in parts)
    text = "\n".join(filter(None, [reply.text, *texts]))
    assert not re.search(r"@everyone|<@\d|https://", text)
    return "\n".join([text, *(file.alt for file in reply.files)])


@pytest.mark.parametrize("official", [None, 81], ids=["the richest hive", "the longest real list"])
async def test_the_bee_fits(official):
    hive = parse_hive("raegint")
    solution = solve(hive, LEXICON)
    if official:
        longest = tuple(sorted(solution.words, key=len)[-official:])
        solution = solve(hive, LEXICON, Archive([Puzzle(DAY, hive, longest)]))
    plays = [(name, Play(hints_to_pangram=3)) for name in NAMES * 25]
    word = max(solution.pangrams, key=len)
    hints = ladder(word, LEXICON)
    for reply in (
        bee.hive_card(solution, plays, KEYS, remembered=True),
        bee.hint_grid(solution, grid(solution)),
        bee.my_words(solution, progress(solution, []), grid(solution), ["x" * 4000] * 99, KEYS),
        bee.rungs(solution, word, hints, len(hints), KEYS, more=True, moved=True),
        bee.pangram_list(solution),
        bee.long_shots(solution),
    ):
        shown(reply)
    assert set(solution.words) <= set(re.findall("[a-z]+", shown(bee.word_list(solution, KEYS))))


@settings(max_examples=60)
@given(st.sampled_from(PANGRAMS), st.integers(0, 6))
async def test_nothing_before_reveal_holds_the_pangram(word, center):
    hive = parse_hive("".join(sorted(set(word))), sorted(set(word))[center])
    solution, keys = solve(hive, LEXICON), bee.BeeRef(hive.letters, 0)
    replies = [
        bee.hive_card(solution, [("Ada", Play(found=[word], hints_to_pangram=0))], keys),
        bee.hint_grid(solution, grid(solution)),
    ]
    for pangram in solution.pangrams:
        hints = ladder(pangram, LEXICON)
        replies.append(bee.rungs(solution, pangram, hints, len(hints), keys, more=True, moved=False))
    letters = re.sub("[^a-z·]", "", "".join(map(shown, replies)).lower())
    assert not [pangram for pangram in solution.pangrams if pangram in letters]


async def test_the_card_does_not_spell_a_pangram_that_is_in_alphabetical_order():
    solution = solve(parse_hive("backlot"), Lexicon.of(["backlot"]))
    assert "**B** · T O L K C A" in shown(bee.hive_card(solution, [], KEYS))


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("a_b*c", r"a\_b\*c"),
        ("# Big", r"\# Big"),
        ("1. First", r"1\. First"),
        ("<t:0>", r"\<t:0\>"),
        ("@here", "@\u200bhere"),
    ],
)
def test_a_name_stays_text(name, escaped):
    assert escape(name) == escaped


def test_a_right_to_left_name_is_fenced_off():
    assert who("שלום") == "\u2068שלום\u2069"


@given(st.text() | st.sampled_from(NAMES))
def test_pictures_draw_only_letters_that_the_font_has(name):
    assert re.fullmatch("[ -~]*…?", drawable(name, 23, 122))


def test_a_name_is_drawn_without_its_accents_or_not_at_all():
    assert [drawable(name, 23, 122) for name in ("Zoë 🌻", "漢字 x")] == ["Zoe", ""]
