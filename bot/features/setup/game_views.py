"""The replies that show a server's games, one game's settings, and the steps of teaching a game."""

from collections.abc import Sequence
from datetime import date
from typing import Any

import discord
from discord import ButtonStyle, ui

from bot.games import Game, Result
from bot.games.lessons import MOST_TAUGHT
from bot.games.teaching import GameDraft
from bot.store.guilds import GuildSettings
from bot.ui.reply import Reply, button, key
from bot.ui.wording import count, escape, some, who

HOW_TO_TEACH = "long-press or right-click one of its shares, and pick **Apps > Track this game**"
RECENT = 200  # How many of a channel's messages are read for a preview.
PREVIEWED = 8

Controls = list[ui.Item[Any]]


def all_games(settings: GuildSettings) -> Reply:
    games = sorted(settings.catalogue.values(), key=lambda game: game.title)
    built_in, own = [game for game in games if not game.lesson], [game for game in games if game.lesson]
    lines = [
        f"**{len(settings.games)} of {len(games)} games are on.** A game shows up only once someone plays it.",
        f"To teach me any other, {HOW_TO_TEACH}. You have taught {len(own)} of {MOST_TAUGHT}.",
    ]
    halves = built_in[: len(built_in) // 2], built_in[len(built_in) // 2 :]  # One menu cannot hold them all.
    menus = {f"{half[0].title} to {half[-1].title}": half for half in halves if half} | {"Games that you taught": own}
    controls: Controls = [
        ui.Select(custom_id=key("games.pick", n), placeholder=name, options=[_option(settings, g) for g in listed])
        for n, (name, listed) in enumerate(menus.items())
        if listed
    ]
    controls += [button("Turn all on", key("games.all"))] if settings.games_off else []
    return Reply("\n".join(lines), controls=[*controls, button("Back", key("setup.panel"))])


def _option(settings: GuildSettings, game: Game) -> discord.SelectOption:
    state = "Off" if game.key in settings.games_off else "On"
    return discord.SelectOption(label=game.title, value=game.key, description=state)


def one_game(settings: GuildSettings, game: Game, today: date, news: str = "", extra: Sequence[Any] = ()) -> Reply:
    """`extra` are buttons that come before the usual ones."""
    is_on = game.key not in settings.games_off
    lines = [news, ""] if news else []
    lines += [f"{game.emoji} **{game.title}** is {'on' if is_on else 'off'}. {game.scale.way}."]
    if game.first_number is not None and not game.needs_numbering:
        lines.append(f"Today's puzzle is #{game.number(today)}.")
    state = "off" if is_on else "on"
    controls = [*extra, button(f"Turn {state}", key("games.switch", game.key, state))]
    if game.lesson:
        way = "lower" if game.scale.higher else "higher"
        lines += [] if news else [f"If I misread it, {HOW_TO_TEACH}."]
        controls += [
            button("Rename", key("games.rename", game.key, game.title)),
            button(f"Make {way} better", key("games.way", game.key, way)),
            button("Remove", key("games.remove", game.key)),
        ]
    return Reply("\n".join(lines), controls=[*controls, button("All games", key("games.list"))])


def history_offer(games: Sequence[Game]) -> str:
    names = some([game.title for game in games], 100)
    return f"✅ From now on I record {names}. Shall I read this channel's history too?"


def remove_question(game: Game, results: int) -> Reply:
    text = f"This removes **{game.title}**, which has no results."
    if results:
        text = (
            f"This deletes **{game.title}** and its {count(results, 'result')} for good. `/results export` gives you "
            "a copy that can be imported again. To stop recording it and keep them, turn it off instead."
        )
    controls = [
        button(f"Remove {game.title}", key("games.removed", game.key), ButtonStyle.danger),
        button("Keep it", key("games.show", game.key)),
    ]
    return Reply(text, controls=controls)


def score_question(draft: GameDraft, game: Game) -> Reply:
    is_loss = draft.choice.lesson.is_loss
    text = "Is that share **a loss**?" if is_loss else f"Is **{escape(draft.choice.written)}** the score?"
    controls: Controls = []
    if len(draft.choices) > 1:
        text += " If not, pick the score below."
        options = [
            discord.SelectOption(
                label=choice.written, value=str(n), description=choice.context[:100], default=n == draft.picked
            )
            for n, choice in enumerate(draft.choices)
        ]
        controls.append(ui.Select(custom_id=key("teach.score", draft.id), options=options))
    if draft.corrects and not draft.misread:
        agree = key("teach.way", draft.id, "higher" if draft.higher else "lower")
        needs_cost = is_loss and game.scale.loss is None
        controls.append(button("Yes", key("teach.loss", draft.id) if needs_cost else agree, ButtonStyle.primary))
        if not all(choice.lesson.is_loss for choice in draft.choices):
            controls.append(button("It's another game", key("teach.apart", draft.id)))
    else:
        text += " Then say which way is better." if controls else " If so, say which way is better."
        controls += [button(f"{way.title()} is better", key("teach.way", draft.id, way)) for way in ("lower", "higher")]
    return Reply(f"{game.emoji} That looks like **{game.title}**.\n{text}", controls=controls)


def preview(draft: GameDraft, game: Game, found: Sequence[tuple[str, Result]] | None, *, replaces: bool) -> Reply:
    """`found` is None if the channel cannot be read."""
    lines = [f"{game.emoji} **{game.title}** · {game.scale.way}."]
    if found:
        lines.append(f"In this channel's last {RECENT} messages I would read {count(len(found), 'result')}:")
        rows = [f"- {who(name)} · {_puzzle(result)} · **{game.show(result)}**" for name, result in reversed(found)]
        lines += rows[:PREVIEWED] + ([f"- and {len(rows) - PREVIEWED} more"] if len(rows) > PREVIEWED else [])
    elif found is None:
        lines.append(f"I can't read this channel to show more, but that share scores **{draft.choice.written}**.")
    else:
        lines.append(f"I see no other share of it in this channel's last {RECENT} messages.")
    change = "Nothing is saved yet."
    if draft.corrects and not draft.misread:
        change = f"Once you save, I will read this form of {game.title} as well."
    elif replaces:
        change = f"Saving changes how I read {game.title}. Its results stay as they are until I read the history again."
    controls = [
        button("Save", key("teach.save", draft.id), ButtonStyle.primary),
        button("Rename", key("teach.rename", draft.id)),
        button("Back", key("teach.score", draft.id)),
    ]
    return Reply("\n".join([*lines, "", change]), controls=controls)


def _puzzle(result: Result) -> str:
    return f"{result.day.day} {result.day:%b}" if result.number is None else f"#{result.number}"
