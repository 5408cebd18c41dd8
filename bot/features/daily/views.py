"""The daily post."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import groupby

from bot.features.boards.views import place
from bot.games import Game
from bot.league.news import News
from bot.league.periods import Period
from bot.store.results import PlayerResult
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.wording import escape, some, who

LEADERS = 5
SCORES_ROOM = 2400  # The lists are cut so that all of them together fit an embed.
NAMES_ROOM = 160


def daily_post(
    day: date, lead: Game, played: Mapping[Game, Sequence[PlayerResult]], news: News, names: Mapping[int, str]
) -> Reply:
    """`played` holds each game's results, best first. `news` is about the `lead` game."""
    others = [(game, records) for game, records in played.items() if game is not lead]

    def name(player: int) -> str:
        return who(names.get(player, ""))

    crowns = [
        f"🏆 **{some([name(row.player) for row in crown.winners], NAMES_ROOM)}** won "
        + ("the week!" if crown.span.period is Period.WEEK else f"{crown.span.first:%B}!")
        for crown in news.crowns
    ]
    streaks = [f"🔥 {name(player)} has solved {days} in a row" for player, days in news.reached.items()]
    streaks += [f"🍂 A streak of {days} has ended for {name(player)}" for player, days in news.ended.items()]
    leaders = [
        f"{place(row)} {name(row.player)} · {lead.show_cost(row.rating)}{_arrow(news.moves.get(row.player, 0))}"
        for row in news.month[:LEADERS]
        if row.place
    ]
    sections = {
        "Champions": "\n".join(crowns),
        "Streaks": some(streaks, 600, "\n"),
        f"{day:%B} so far": "\n".join(leaders) if len(leaders) > 1 else "",
        "Also played": some([_other_game(game, records) for game, records in others], 900, "\n"),
    }
    controls = [
        button("Grids", marker(day, next(iter(played)).key)),
        button("Leaderboard", key("daily.board", day.toordinal(), lead.key)),
    ]
    return card(
        f"{lead.emoji} {lead.label(day)} · {day:%A}",
        [_scores(lead, played.get(lead, [])), _average(lead, news)],
        HONEY,
        sections=sections,
        controls=controls,
    )


def marker(day: date, game: str = "") -> str:
    """The first button's custom_id, or how it starts. It lets the bot know its own post after a crash."""
    return key("daily.grids", day.toordinal(), game)


def _ties(game: Game, records: Sequence[PlayerResult]) -> list[list[PlayerResult]]:
    return [list(tied) for _, tied in groupby(records, lambda r: game.cost(r.result.score, r.result.rank))]


def _names(records: Sequence[PlayerResult], room: int) -> str:
    return some([who(record.person.name) for record in records], room)


def _score(game: Game, tied: Sequence[PlayerResult]) -> str:
    """What tied players scored. Hard mode's star and the Bee's points can differ within a tie, so they are left off."""
    result = tied[0].result
    return result.rank or escape(game.show(replace(result, hard=False)))


def _scores(game: Game, records: Sequence[PlayerResult]) -> str:
    if not records:
        return f"No {game.title} results."
    ties = _ties(game, records)
    room = max(SCORES_ROOM // len(ties), NAMES_ROOM)
    lines = [f"**{_score(game, tied)}** {_names(tied, room)}" for tied in ties]
    if records[0].result.solved:
        lines[0] = f"👑 **{_score(game, ties[0])} {_names(ties[0], room)}**"
    else:
        lines.insert(0, "Nobody got this one.")
    return some(lines, SCORES_ROOM + 300, "\n")


def _average(game: Game, news: News) -> str:
    if news.average is None:
        return ""
    average = game.show_cost(news.average)
    if news.usual is None:
        return f"*Group average {average}*"
    usual = game.show_cost(news.usual)
    gap = news.average - news.usual
    verdict = "close to" if abs(gap) < 0.15 or usual == average else "better than" if gap < 0 else "tougher than"
    return f"*Average {average}, {verdict} the usual {usual}*"


def _other_game(game: Game, records: Sequence[PlayerResult]) -> str:
    best = _ties(game, records)[0]
    lead = f"{_score(game, best)}: {_names(best, 80)}" if best[0].result.solved else "nobody solved it"
    return f"{game.emoji} **{game.title}** · {lead}"


def _arrow(places: int) -> str:
    return f" ▲{places}" if places > 0 else f" ▼{-places}" if places else ""
