"""Buttons that one feature shows and another answers. They are here because features do not import each other."""

from datetime import date
from typing import Any

from discord import ButtonStyle, SelectOption, ui

from bot.games import Game
from bot.league.admission import Person
from bot.services import names
from bot.store import Store
from bot.ui.reply import Reply, button, key
from bot.ui.wording import count, short_name, who

OPTED_OUT = "You opted out, so I'm not recording your results here. /results rejoin opts back in."


def review_button(day: date) -> ui.Button[Any]:
    """A button that privately reviews that day's Wordle for whoever presses it."""
    return button("Review", key("review.mine", day.toordinal()))


def friends_reviews(day: date, options: list[SelectOption]) -> ui.Select[Any]:
    """A menu that opens a friend's review. Each option's value is a player's id."""
    return ui.Select(
        custom_id=key("review.open", day.toordinal()), placeholder="Open a friend's review", options=options
    )


def history_button(game: Game) -> ui.Button[Any]:
    return button(f"Read {game.title} history", key("results.history", game.key), ButtonStyle.primary)


def preview_button() -> ui.Button[Any]:
    return button("Preview", key("setup.preview"))


def setup_button(label: str) -> ui.Button[Any]:
    """Opens the form for the daily post and the scoring."""
    return button(label, key("setup.form"), ButtonStyle.primary)


async def claim_offer(store: Store, guild_id: int, user: Person) -> Reply | None:
    """Tell a user who opted out how to rejoin. Offer any other user an unclaimed name like theirs, if there is one."""
    if await store.players.opted_out(guild_id, user.user_id or 0):
        return Reply(OPTED_OUT)
    for name, results in (await names.alike(store, guild_id, user)).items():
        if results:
            claim = button(f"Claim {short_name(name.name)}", key("results.claim", name.id, user.user_id))
            line = f"Is **{who(name.name)}** you? That name has {count(results, 'result')}, unclaimed."
            return Reply(line, controls=[claim])
    return None
