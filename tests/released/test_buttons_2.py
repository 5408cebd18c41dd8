"""The buttons and menus that release 1.1 posted, pressed on a database that it wrote. The ids are never edited.

Replies may be reworded, so a test looks for the facts in an answer, and for what the press changed.
"""

import json
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path
from unittest import mock

import pytest

from bot.store import open_store
from solver.errors import Mistake
from tests.world import START, TODAY, share, text

HERE = Path(__file__).parent
GUILD, CHANNEL, ADA, BO, CY, MUM = (1584472994611200000 + n for n in (13, 17, 19, 20, 21, 55))
CARD = "idefhmu:0:1584472997966643204"
PANGRAM = f"{CARD}:pangram:498b146c"
POSITION = "0:least bbgbb pudgy gbbbb"
BUTTON, MENU = 2, 3


class Server:
    """The server as release 1.1 left it: Ada, Bo, Cy and Mum have played, and the morning post is out."""

    def __init__(self, world, mistakes):
        self.world, self._mistakes = world, mistakes
        self.ada, self.bo, self.admin = world.ada, world.bo, world.admin
        self.cy, self.mum = world.member("Cy", CY), world.member("Mum", MUM)

    async def attempt(self, who, custom_id, *values):
        """Press a button, or pick `values` in a menu. Returns the reply, and whether it is a refusal."""
        env, options = self.world.env, [{"label": value, "value": value} for value in values]
        part = {"type": MENU, "options": options, "max_values": len(values)} if values else {"type": BUTTON, "style": 2}
        row = {"type": 1, "components": [{"custom_id": custom_id} | part | ({} if values else {"label": "Old"})]}
        posted = env.backend.create_message(CHANNEL, env.bot.user.id, "An old message", components=[row])
        [message] = [each for each in self.world.channel.history() if each.id == posted.id]
        reply = await (who.select(message, values, custom_id=custom_id) if values else who.click(message, label="Old"))
        assert reply.modal or (reply.response and text(reply) != "An old message"), f"{custom_id} got no answer"
        return reply, self._is_refusal(reply)

    async def press(self, who, custom_id, *values):
        reply, refused = await self.attempt(who, custom_id, *values)
        assert not refused, (custom_id, text(reply))
        return reply

    async def shows(self, who, custom_id, *facts, pick=()):
        said = text(await self.press(who, custom_id, *pick)).lower()
        assert all(fact in said for fact in facts), (custom_id, said)
        return said

    async def types(self, who, custom_id, words):
        """Press a button that opens a form, and fill in the form's first box."""
        form = await self.press(who, custom_id)
        boxes = [row["component"] for row in form.modal["components"] if row.get("component", {}).get("type") == 4]
        reply = await who.submit_modal(form, {boxes[0]["custom_id"]: words})
        assert not self._is_refusal(reply), (custom_id, text(reply))
        return text(reply).lower()

    async def scores(self, puzzle=TODAY, game="wordle"):
        _, rows = await self.world.export(self.admin)
        wanted = (row for row in rows if game in row["game"].lower() and row["puzzle"] == str(puzzle))
        return {row["player"]: row["score"] for row in wanted}

    def _is_refusal(self, reply):
        return not reply.modal and any(text(reply).replace("\\", "").endswith(each) for each in self._mistakes)


@pytest.fixture
async def old(world, tmp_path, monkeypatch):
    assert (world.guild.id, world.channel.id, world.ada.id, world.bo.id) == (GUILD, CHANNEL, ADA, BO)
    mistakes = []
    monkeypatch.setattr(Mistake, "__init__", lambda self, *args, **_: mistakes.append(str(args[0])), raising=False)
    with closing(sqlite3.connect(tmp_path / "released.db")) as connection:
        connection.executescript((HERE / "played_2.sql").read_text("utf-8"))
    await world.stop()
    await world.wait_until(START + timedelta(minutes=40))
    server = Server(world, mistakes)
    for message_id, author_id, content in json.loads((HERE / "messages_2.json").read_text("utf-8")):
        with mock.patch.object(world.env.backend, "snowflake", return_value=message_id):
            world.env.backend.create_message(CHANNEL, author_id, content, broadcast=False)
    async with open_store(tmp_path / "released.db") as world.store:
        await world.restart()
        yield server
        await world.stop()


async def test_the_results_open_whole_and_their_corrections_work(old):
    assert await old.scores() == {"Ada": "3", "Bo": "2", "Cy": "5", "Mum": "6"}
    assert await old.scores(TODAY - 1) == {"Ada": "4", "Bo": "2", "Mum": "4", "Di": "4", "Ed": "6"}

    await old.press(old.cy, "results.replace:1584472994611200048")
    assert (await old.scores())["Cy"] == "2"
    await old.press(old.cy, "results.restore:1584472994611200051")
    assert (await old.scores(TODAY - 1))["Cy"] == "6"
    await old.press(old.admin, "results.accept:1584472994611200053")
    assert (await old.scores(TODAY - 20))["Cy"] == "3"

    await old.press(old.bo, f"results.unclaim:3:{BO}")
    assert "Grandad" in await old.scores(TODAY - 2)
    await old.press(old.mum, f"results.claim:2:{MUM}")
    _, rows = await old.world.export(old.mum)
    assert any(str(MUM) in row["player_id"] and row["puzzle"] == "2000" for row in rows)

    await old.press(old.admin, "results.imports", "1584472994611200034")
    await old.press(old.admin, "results.unimport:1584472994611200034")
    assert "Ed" not in await old.scores(TODAY - 1)
    await old.attempt(old.admin, "results.whose:1584472994611200038", str(ADA))  # Its file was in memory only.


async def test_a_player_can_copy_keep_and_delete_their_data(old):
    await old.press(old.bo, "results.forget.place", str(GUILD))
    assert (await old.press(old.cy, f"results.forget.copy:{GUILD}")).response.attachments
    await old.press(old.cy, "results.keep")
    assert "Cy" in await old.scores()
    await old.press(old.cy, f"results.forget:{GUILD}")
    assert "Cy" not in await old.scores()

    await old.press(old.mum, f"results.forget.names:{GUILD}", "2")
    await old.press(old.mum, f"results.forget:{GUILD}:2")
    assert "Mum" not in await old.scores(TODAY - 2)

    await old.press(old.ada, f"remind.stop:{GUILD}")
    await old.world.ada.send(old.world.channel, share(4, TODAY - 1))
    await old.world.wait_until(START + timedelta(days=1, hours=14))
    assert not old.ada.user.dm_channel.history()


async def test_the_boards_and_the_posts_answer(old):
    await old.shows(old.ada, "board:wordle:month:739950:0:E", "november", "mum")
    await old.shows(old.ada, "board.open:wordle:week:739964", "bo", "mum")
    await old.shows(old.ada, "board.cup:month:739951", "bo")
    await old.shows(old.ada, "board.why:wordle:month:739951", "ada")
    await old.shows(old.ada, "why.pick:wordle:month:739951", "mum", pick=["2"])
    await old.shows(old.ada, "why:wordle:month:739951:2:1", "mum")
    await old.shows(old.ada, "recap:month:739921", "november")
    await old.shows(old.ada, "recap.open:month:739921", "november")
    await old.shows(old.ada, "daily.all:739970", "ada", "4/6")
    await old.shows(old.ada, "daily.grids:739970:wordle", "ada", "🟩")
    await old.shows(old.ada, "live.all:739971", "bo", "2/6")
    for topic, command in (("results", "/results"), ("league", "/leaderboard"), ("bee", "/bee"), ("next", "/wordle")):
        await old.shows(old.ada, "help.topic", command, pick=[topic])


async def test_the_bee_goes_on_from_the_hints_that_were_given(old):
    assert "humidified" not in await old.shows(old.ada, "bee.look:idefhmu:0:0:pangram", "10 letters")
    await old.shows(old.ada, f"bee.next:{PANGRAM}:3", "hint 4")
    assert "humidified" not in text(await old.press(old.ada, f"bee.sure:{PANGRAM}")).lower()
    await old.shows(old.ada, f"bee.reveal:{PANGRAM}", "humidified")
    await old.shows(old.cy, f"bee.other:{CARD}:pangram", "letters")
    await old.shows(old.cy, f"bee.reject:{PANGRAM}", "12 letters")
    await old.press(old.bo, f"bee.look:{CARD}:word")
    await old.press(old.bo, f"bee.took:{CARD}:0b805cd8")
    words = json.dumps((await old.press(old.bo, "bee.words:idefhmu:0:0")).modal).lower()
    assert all(word in words for word in ("humid", "died", "fiddim")), words
    assert "mime" in await old.types(old.bo, "bee.got:idefhmu:0:0", "mime")
    await old.press(old.bo, "bee.grid:idefhmu:0:0")
    await old.types(old.ada, "bee.center:idefhmu:0:0", "m")
    assert not (await old.press(old.ada, "bee.post:idefhmu:0:0")).ephemeral


async def test_reviews_and_advice_answer(old):
    await old.shows(old.ada, "review.open:739971", "slate", "shout", pick=["6"])
    await old.shows(old.ada, "review.mine:739971", "crane", "moist")
    shared = await old.press(old.ada, "review.share:739971:3/6:3.48:-0.08:0.56:3:-0:1")
    assert not shared.ephemeral
    assert "3/6" in text(shared)
    assert "shout" not in text(shared).lower()
    assert "crane moist shout" in json.dumps((await old.press(old.ada, "review.edit:crane moist shout::739971:")).modal)
    assert (await old.press(old.admin, "review.lost:crane moist pudgy built fjord waltz:::")).modal
    await old.shows(old.admin, "review.run:crane moist shout:::", "3/6")

    await old.shows(old.ada, f"next.best:{POSITION}", "best")
    await old.shows(old.ada, f"next.show:{POSITION}", "pudgy")
    assert "pudgy" not in await old.shows(old.ada, f"next.undo:{POSITION}", "least")
    assert (await old.press(old.ada, f"next.add:{POSITION}")).modal


async def test_openers_answer(old):
    await old.shows(old.ada, "opener.mine", "crane")
    await old.shows(old.bo, "opener.group", "ada", "crane")
    await old.press(old.ada, "opener.hide")
    assert "crane" not in text(await old.press(old.cy, "opener.group")).lower()
    await old.press(old.ada, "opener.show")
    await old.shows(old.cy, "opener.group", "crane")
    assert "slate" in await old.types(old.bo, "opener.ask:cranx", "slate")
    await old.shows(old.bo, "opener.confirm:slate", "slate")

    await old.shows(old.ada, "starters.best:normal", "guesses")
    await old.shows(old.ada, "starters.best:hard", "hard")
    await old.shows(old.ada, "starters:letters:pair", "lares", "toing", "ducky")
    await old.press(old.ada, "starters.how")


async def test_the_panel_s_switches_answer_and_only_to_an_admin(old):
    for custom_id in ("setup.panel", "setup.feats:off", "setup.live:off", "setup.live:on", "games.list", "games.all"):
        await old.press(old.admin, custom_id)
    assert (await old.attempt(old.ada, "setup.reactions:off"))[1]
    await old.shows(old.admin, "setup.preview", "wordle")
    await old.shows(old.admin, "setup.game:connections", "connections")
    await old.press(old.admin, "setup.reactions:off")
    assert not old.world.reactions(await old.admin.send(old.world.channel, share(4)))

    await old.press(old.admin, "games.pick:0", "connections")
    await old.cy.send(old.world.channel, share(3, TODAY + 1))
    assert not await old.scores(TODAY + 1)
    for custom_id in ("feed.ask", "feed.switch:on"):  # They are for the owner of the app alone.
        assert (await old.attempt(old.ada, custom_id))[1]


async def test_a_taught_game_can_still_be_changed_and_removed(old):
    assert await old.scores(709, "herring") == {"Ada": "7"}
    await old.shows(old.admin, "games.show:herring-166f", "herring")
    await old.press(old.admin, "results.history:herring-166f")
    await old.press(old.admin, "games.way:herring-166f:higher")
    await old.press(old.admin, "games.tie:herring-166f:709:739970")
    assert "kipper" in await old.types(old.admin, "games.rename:herring-166f:Herring", "Kipper")
    await old.press(old.admin, "games.switch:herring-166f:off")
    assert not old.world.reactions(await old.cy.send(old.world.channel, "herring.net\n#710 - 3/10\n🐟🐈🐟🥚🐟"))
    await old.press(old.admin, "games.remove:herring-166f")
    await old.press(old.admin, "games.removed:herring-166f")
    assert (await old.attempt(old.admin, "games.show:herring-166f"))[1]

    draft = "1584472997966643249"  # Drafts were in memory only, so these can but say how to begin again.
    for custom_id in (
        f"teach.way:{draft}:lower",
        f"teach.save:{draft}",
        f"teach.rename:{draft}",
        f"teach.score:{draft}",
    ):
        assert "track this game" in text((await old.attempt(old.admin, custom_id))[0]).lower()
