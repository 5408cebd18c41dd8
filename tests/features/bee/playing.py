"""Shorthand for what players do with a Bee card."""

from datetime import date

from solver.bee import Puzzle, parse_hive

HIVE = parse_hive("ifmduhe")
OFFICIAL = Puzzle(date(2026, 12, 20), HIVE, ("dehumidified", "died", "humid", "mime"))  # A made-up list.


async def press(player, message, *labels):
    """Press a button, and then each of the others on the reply to the last."""
    for label in labels:
        message = await player.click(getattr(message, "response", message), label=label)
    return message


async def guess(player, message, word):
    return await player.submit_modal(await press(player, message, "Got it"), {"word": word})


async def list_words(player, card, found="", rejected=""):
    return await player.submit_modal(await press(player, card, "My words"), {"found": found, "rejected": rejected})


async def saved(player, card):
    """What My words opens with: the words found, and the words rejected."""
    form = await press(player, card, "My words")
    return [label["component"].get("value", "").split() for label in form.modal["components"][::2]]


async def recenter(player, card, letter):
    return await player.submit_modal(await press(player, card, "Change center"), {"center": letter})


async def choose(player, reply, *labels):
    """Pick the options with these labels, in whichever menu has them."""
    menus = [part for row in reply.response.components for part in row["components"] if "options" in part]
    for menu in menus:
        if values := [option["value"] for option in menu["options"] if option["label"].startswith(labels)]:
            return await player.select(reply.response, values, custom_id=menu["custom_id"])
    raise LookupError(labels)


async def paste_page(player, card, page):
    return await player.submit_modal(await press(player, card, "Hints page"), {"page": page})
