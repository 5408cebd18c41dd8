import asyncio
import re

import discord
import pytest
from simcord.backend import serializers

from solver.errors import Mistake
from tests.world import START, text


async def greet(world):
    joined = dict(serializers.guild_create_payload(world.env.backend, world.env.backend.get_guild(world.guild.id)))
    del joined["unavailable"]  # That is how Discord tells a new guild from one that is back after an outage.
    world.env.backend.emit("GUILD_CREATE", joined)
    await world.env.settle()
    return world.said()[0]


def answers(world, **changes):
    return {"channel": [world.channel], "time": "7:30", "zone": "Mumbai", "scoring": ["golf"]} | changes


def boxes(shown):
    return [label["component"].get("value") for label in shown.modal["components"]]


async def test_the_bot_greets_a_guild_once(world):
    await greet(world)
    await world.restart()
    [greeting] = world.said()
    assert "/leaderboard" in text(greeting)


async def test_the_greeting_leads_an_admin_to_one_form(world):
    greeting = await greet(world)
    assert "Manage Server" in text(await world.ada.click(greeting, label="Set up"))
    panel = await world.admin.submit_modal(await world.admin.click(greeting, label="Set up"), answers(world))
    assert panel.ephemeral
    assert f"<#{world.channel.id}> at 07:30, Asia/Kolkata time" in text(panel)
    assert "The next comes" in text(panel)
    assert "**Scoring:** golf" in text(panel)
    assert "Hello" in text(world.said()[0])


async def test_a_slip_in_the_form_changes_nothing_and_keeps_the_answers(world):
    form = await world.admin.click(await greet(world), label="Set up")
    slip = await world.admin.submit_modal(form, answers(world, zone="Qqqq"))
    assert "**Scoring:** average" in text(await world.slash(world.admin, "setup"))
    assert boxes(await world.admin.click(slip.response, label="Try again")) == [None, "7:30", "Qqqq", None]


async def test_the_form_opens_with_the_settings_and_leaves_a_post_off(world):
    panel = await world.slash(world.admin, "setup", time="9pm", timezone="New York")
    panel = await world.admin.click(panel.response, label="Turn post off")
    form = await world.admin.click(panel.response, label="Change")
    _, at, zone, _ = boxes(form)
    after = await world.admin.submit_modal(form, answers(world, time=at, zone=zone, scoring=["average"]))
    assert text(after) == text(panel)


async def test_setup_says_when_the_first_post_comes(world):
    panel = await world.slash(world.admin, "setup", channel=world.channel, time="21.30", timezone="europe/berlin")
    assert panel.ephemeral
    assert f"<t:{int(START.replace(hour=20).timestamp())}:f>" in text(panel)


async def test_setup_and_help_name_the_permissions_that_the_bot_lacks(world):
    no_files = {world.guild.default_role: discord.PermissionOverwrite(attach_files=False)}
    channel = world.guild.create_text_channel("plain", overwrites=no_files)
    assert "Attach Files" in text(await world.slash(world.admin, "setup", channel=channel))
    assert "Attach Files" in text(await world.ada.slash(channel, "help"))
    assert "not set" in text(await world.slash(world.admin, "setup"))


async def test_a_panel_stops_working_when_its_opener_loses_manage_server(world):
    panel = await world.slash(world.admin, "setup")
    world.env.backend.remove_member_role(world.guild.id, world.admin.id, world.guild.roles["Admin"].id)
    assert "Manage Server" in text(await world.admin.click(panel.response, label="Turn reactions off"))


async def test_zones_autocomplete_within_discords_limit(world):
    assert len(await world.admin.autocomplete(world.channel, "setup", "timezone", "")) == 25
    assert (await world.admin.autocomplete(world.channel, "setup", "timezone", "new y"))[0][
        "value"
    ] == "America/New_York"


@pytest.mark.logs_errors
async def test_a_bug_gives_the_user_a_reference_that_is_in_the_log(world, monkeypatch, caplog):
    card = (await world.slash(world.ada, "bee", letters="ifmduhe")).response
    monkeypatch.setattr(world.store.bees, "db", None)
    for reply in (await world.slash(world.ada, "bee"), await world.ada.click(card, label="Hint")):
        assert reply.ephemeral
        assert re.search(r"`(\w{8})`", text(reply))[1] in caplog.text


async def test_a_slow_public_command_keeps_its_mistake_private(world, monkeypatch):
    async def slow(*_):
        await asyncio.sleep(0.01)
        raise Mistake("Too slow.")

    monkeypatch.setattr("bot.ui.answer.PATIENCE", 0)
    monkeypatch.setattr(world.store.results, "scores", slow)
    reply = await world.slash(world.ada, "leaderboard")
    assert [(message.content, message.ephemeral) for message in reply.followups] == [("Too slow.", True)]
    assert not world.channel.history(viewer=world.bo)


async def test_the_commands_fit_discords_schema(world):
    tree = world.env.bot.tree
    schema = [command.to_dict(tree) for command in tree.get_commands()]

    def check(node):
        assert re.fullmatch(r"[a-z_]{1,32}", node["name"])
        assert 1 <= len(node["description"]) <= 100
        assert node["description"] != "…"
        options = node.get("options", [])
        assert len(options) <= 25
        assert len(node.get("choices", [])) <= 25
        required = [option.get("required", False) for option in options]
        assert required == sorted(required, reverse=True)
        for option in options:
            check(option)

    for command in schema:
        if command["type"] == 1:
            check(command)
    anywhere = {c["name"] for c in schema if (c["contexts"], c["integration_types"]) == ([0, 1, 2], [0, 1])}
    in_guilds = {c["name"] for c in schema if (c["contexts"], c["integration_types"]) == ([0], [0])}
    assert anywhere == {"bee", "wordle", "help"}
    assert in_guilds == {c["name"] for c in schema} - anywhere - {"results"}  # /results forget works in a DM.
    assert {"Record result", "Track this game"} <= in_guilds
