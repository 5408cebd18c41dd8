import re

import discord
from discord import app_commands

from bot.features.help.pages import PAGES
from tests.world import text

CLICKABLE = re.compile(r"</([a-z ]+):(\d+)>")


def commands_of(world):
    return {c.qualified_name: c for c in world.env.bot.tree.walk_commands() if isinstance(c, app_commands.Command)}


async def turn_to(world, topic):
    first = await world.slash(world.ada, "help")
    return await world.ada.select(first.response, [topic], custom_id="help.topic")


async def test_every_page_is_short_and_its_commands_are_real_and_can_be_clicked(world):
    ids = {command.name: command.id for command in await world.env.bot.tree.fetch_commands()}
    pages = [text(await world.slash(world.ada, "help")), *[text(await turn_to(world, topic)) for topic in PAGES]]
    mentioned = set()
    for page in pages:
        assert len(CLICKABLE.sub(r"/\1", page)) < 550
        for name, command_id in CLICKABLE.findall(page):
            assert int(command_id) == ids[name.split()[0]]
            mentioned.add(name)
    # Those that undo something are named by the reply that did it.
    assert mentioned == commands_of(world).keys() - {"help", "results unclaim", "results rejoin"}


async def test_every_example_runs_as_it_is_written(world):
    await world.seed({world.admin: {2011: 3}})
    await world.seed({world.admin: {1293: 0}}, game="connections")
    for example in filter(None, (page.example for page in PAGES.values())):
        name, *labelled = re.split(r" (\w+):", example.removeprefix("/"))
        options = dict(zip(labelled[::2], labelled[1::2], strict=True))
        reply = (await world.slash(world.admin, name, **options)).response
        assert reply.embeds or reply.components, (example, reply.content)


async def test_help_says_that_the_bot_is_not_in_a_private_thread(world):
    as_invited = {world.guild.default_role: discord.PermissionOverwrite(manage_threads=False)}
    channel = world.guild.create_text_channel("plain", overwrites=as_invited)
    world.env.backend.create_thread(channel.id, "secret", world.ada.id, type=12)
    await world.env.settle()
    assert "mention me here" in text(await world.ada.slash(channel.threads[0], "help"))
