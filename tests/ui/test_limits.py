"""Every view fits Discord, whoever plays and whatever they call themselves."""

import re

import discord
import pytest

from bot.ui.wording import escape, who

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


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("a_b*c", r"a\_b\*c"),
        ("# Big", r"\# Big"),
        ("1. First", r"1\. First"),
        ("<t:0>", r"\<t:0\>"),
        ("time:20:00", "time:20:00"),
        (":100:", ":\u200b100:"),
        ("@here", "@\u200bhere"),
    ],
)
def test_a_name_stays_text(name, escaped):
    assert escape(name) == escaped


def test_a_right_to_left_name_is_fenced_off():
    assert who("שלום") == "\u2068שלום\u2069"
