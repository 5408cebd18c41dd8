"""Shorthand for playing Wordle in the simulated server."""

from solver.wordle import colours, squares
from tests.world import TODAY, text


async def paste(world, player, words, puzzle=TODAY, answer=None):
    """Share the grid that these words gave."""
    words = words.split()
    rows = [squares(colours(word, answer or words[-1])) for word in words]
    await player.send(world.channel, "\n".join([f"Wordle {puzzle:,} {'X' if answer else len(rows)}/6", "", *rows]))


async def can_open(world, viewer, player, puzzle):
    """The text of a player's review of a puzzle as a viewer opens it from /today, or None if they cannot."""
    board = await world.slash(viewer, "today", puzzle=str(puzzle))
    found = await world.store.players.find(world.guild.id, player.id)
    for row in board.response.components:
        for menu in row["components"]:
            if found and any(option["value"] == str(found.id) for option in menu.get("options", [])):
                opened = await viewer.select(board.response, [str(found.id)], custom_id=menu["custom_id"])
                return text(opened) if opened.response.embeds else None
    return None


async def tell(world, player, word):
    card = await world.slash(player, "wordle openers")
    return await player.submit_modal(await player.click(card.response, custom_id="opener.ask"), {"word": word})


async def forget(world, player):
    await player.click((await world.slash(player, "results forget")).response, label="Delete my data")


def labels(reply):
    return [part["label"] for row in reply.response.components for part in row["components"]]


def boxes(form):
    """What each of a form's fields opens with."""
    fields = [label["component"] for label in form.modal["components"]]
    return {field["custom_id"]: field.get("value", "") for field in fields if field["custom_id"] != "image"}
