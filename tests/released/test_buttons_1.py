"""Buttons stay in channels for years. These custom ids were posted by a released version, and are never edited."""

import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from tests.e2e.fake_discord import FakeDiscord
from tests.e2e.fake_discord.players import COMPONENT, FORM

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="The loopback Discord sends POSIX signals.")

ADA = str(10**18 + 101)
CARD = "idefhmu:0:1585935540056752158"
A_FORM = "<a form>"
# Pressed in this order: the custom id, what is picked in a menu or typed in a form, and a pattern in the answer.
FIRST_RELEASE = [
    ("bee.hint:idefhmu:0:0:pangram", None, "letters"),
    (f"bee.reveal:{CARD}:pangram:498b146c", None, "humidified|reveal"),
    (f"bee.other:{CARD}:pangram", None, "12 letters"),
    (f"bee.reject:{CARD}:pangram:498b146c", None, "12 letters"),
    ("bee.got:idefhmu:0:0", None, A_FORM),
    (f"bee.guess:{CARD}", {"word": "humid"}, "humid"),
    ("bee.words:idefhmu:0:0", None, A_FORM),
    ("bee.grid:idefhmu:0:0", None, "first two letters"),
    ("bee.shots:idefhmu:0:0", None, "long shots"),
    ("starters:answers:pair", None, "roate"),
    ("starters.tables", None, r"\bres\b"),
    ("next.best:0:crane bbbbb", None, "best"),
    ("next.add:0:crane bbbbb", None, A_FORM),
    ("next.added:0:crane bbbbb", {"word": "moist", "colours": "bybyg"}, "moist"),
    ("review.share:739975:3/6:3.47:-0.07:0.54", None, "3/6"),
    ("review.open:739975", ["1"], "crane.*moist.*shout"),
    ("board:wordle:month:739647:0:E", None, "january 2026"),
    ("daily.grids:739975:wordle", None, "3/6"),
    ("daily.board:739975:wordle", None, "ada"),
    ("setup.preview", None, "wordle"),
    ("setup.post:off", None, "off"),
    ("setup.reactions:off", None, "reactions.*off"),
    ("setup.games", ["wordle"], "wordle"),
    ("setup.record", [], "every channel"),
    ("results.submit", {"share": "hello"}, "no result"),
    ("results.keep", None, "nothing was deleted"),
    ("results.forget", None, "."),  # The export shows what it did.
]


async def use(player, custom_id, given):
    if isinstance(given, dict):
        boxes = [{"type": 18, "component": {"type": 4, "custom_id": key, "value": text}} for key, text in given.items()]
        return await player._interact(FORM, {"custom_id": custom_id, "components": boxes})
    data = {"custom_id": custom_id, "component_type": 2 if given is None else 3, "values": given or []}
    return await player._interact(COMPONENT, data, message=player.world.blank(player.world.me))


async def test_a_released_database_opens_and_every_posted_button_answers(tmp_path):
    async with FakeDiscord(tmp_path) as fake:
        with closing(sqlite3.connect(fake.database)) as connection:
            connection.executescript((Path(__file__).parent / "played_1.sql").read_text("utf-8"))
        fake.world.user("ada")["id"] = ADA
        ada = fake.player("ada", admin=True)
        bot = await fake.start()
        results = sorted((row["player"], row["puzzle"], row["score"]) for row in await ada.export())
        assert results == [("ada", "2015", "3"), ("bo", "1687", "2"), ("bo", "2015", "1")]

        for custom_id, given, expected in FIRST_RELEASE:
            reply = await use(ada, custom_id, given)
            assert re.search(expected, A_FORM if reply.form else reply.text.lower(), re.DOTALL), (custom_id, reply.text)
        assert {row["player"] for row in await fake.player("admin", admin=True).export()} == {"bo"}
        assert "Traceback" not in bot.output
