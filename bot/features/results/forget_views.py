"""The question that /results forget asks, and what is said afterwards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.league.admission import UNDO_TIME, Person, Player
from bot.ui.options import MOST_CHOICES
from bot.ui.reply import Reply, button, key
from bot.ui.wording import count, escape, short_name, some, who

MOST_OFFERED = 6  # Their ids must fit in a button's custom_id.


@dataclass(frozen=True, slots=True)
class Question:
    """What would go. Each name comes with its number of results."""

    scope: int  # A guild's id, or outside guilds the user's.
    place: str
    user: Person
    results: int
    claimed: Mapping[Player, int]
    offered: Mapping[Player, int]
    ticked: Sequence[Player]

    @property
    def names(self) -> list[Player]:
        return [*self.claimed, *self.ticked]

    @property
    def in_guild(self) -> bool:
        return self.scope != self.user.user_id


def places(names: Mapping[int, str]) -> Reply:
    if not names:
        return Reply("I have no data of yours to delete.")
    options = [SelectOption(label=name[:100], value=str(scope)) for scope, name in names.items()]
    menu: ui.Select[Any] = ui.Select(
        custom_id=key("results.forget.place"), placeholder="Pick a server", options=options[:MOST_CHOICES]
    )
    return Reply("Where shall I delete your data? I'll ask before I do.", controls=[menu])


def question(asked: Question) -> Reply:
    lines = [f"**Delete your data in {escape(asked.place)}?**"]
    if asked.in_guild:
        lines.append(
            f"That is your {count(asked.results, 'result')}, with your reviews, opener, hints, titles and reminder. "
            "It can't be undone, and I'll stop recording you."
        )
    else:
        lines.append("That is your Spelling Bee words and hints. It can't be undone.")
    if asked.names:
        counts = {**asked.claimed, **asked.offered}
        names = some([f"**{who(name.name)}** ({count(counts[name], 'result')})" for name in asked.names], 600)
        lines += [
            "",
            f"Also going: {names}. I'll tell the server, as an admin can undo this part for {UNDO_TIME.days} days.",
        ]
    if len(asked.ticked) < len(asked.offered):
        lines += ["", "A name like yours has results too. Unless you tick it below, they stay and more can be added."]
    choice = (asked.scope, *(name.id for name in asked.ticked))
    controls = [
        *([_names_menu(asked)] if asked.offered else []),
        button("Get a copy", key("results.forget.copy", *choice)),
        button("Delete my data", key("results.forget", *choice), ButtonStyle.danger),
        button("Keep it", key("results.keep")),
    ]
    return Reply("\n".join(lines), controls=controls)


def forgotten(asked: Question) -> Reply:
    ending = ", and I won't record you. `/results rejoin` in the server opts back in" if asked.in_guild else ""
    return Reply(f"Your data in {escape(asked.place)} is deleted{ending}.")


def names_hidden(names: Sequence[Player], until: datetime) -> str:
    listed = some([f"**{who(name.name)}**" for name in names], 600)
    return (
        f"A member deleted their data, and with it the results under {listed}. If those were someone else's, "
        f"an admin can bring them back with `/results unclaim` until {discord.utils.format_dt(until, 'D')}."
    )


def _names_menu(asked: Question) -> ui.Select[Any]:
    options = [
        SelectOption(
            label=f"{short_name(name.name)} · {count(results, 'result')}",
            value=str(name.id),
            default=name in asked.ticked,
        )
        for name, results in asked.offered.items()
    ]
    return ui.Select(
        custom_id=key("results.forget.names", asked.scope),
        placeholder="Tick any name that is you",
        options=options,
        min_values=0,
        max_values=len(options),
        required=False,
    )
