"""A month or a year, looked back on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from math import ceil

import numpy as np

from bot.client import Wordhive
from bot.features.standings.boards import load_titles, title_line
from bot.features.standings.recap_picture import Poster, draw_poster
from bot.games import WORDLE
from bot.games.calendar import DAY
from bot.league.awards import awards
from bot.league.rules import Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import Contest, Table
from bot.league.titles import CUP, Title, titles
from bot.services.openers import luck_of_starts
from bot.services.standings import load_contest, main_game
from bot.store.guilds import GuildSettings
from bot.ui.reply import HONEY, Reply, card
from bot.ui.tables import PAGE, medal, named
from bot.ui.wording import count, some

SHORTEST_RACE = 5  # In days.
RACE_MARKS = 12  # The most days that the race's chart shows.
TOO_YOUNG = {PeriodKind.MONTH: 7 * DAY, PeriodKind.YEAR: 31 * DAY}  # Until then, a recap is of the one before.


@dataclass(frozen=True, slots=True)
class Season:
    """What a recap is made from."""

    contest: Contest
    games: Sequence[Scores]
    main: Scores  # In the group's main game, which has the podium, the race and the awards.
    luck: Mapping[int, float] = field(default_factory=dict)
    titles: Mapping[str, Title] = field(default_factory=dict)  # By game, once the period is over.


async def period_to_recap(bot: Wordhive, guild: GuildSettings, kind: PeriodKind) -> Period | None:
    """The latest that has results, passing over one that has only just begun."""
    current = guild.rules.period(kind, today := await bot.today(guild.id, WORDLE))
    is_young = today - current.first < TOO_YOUNG[kind]
    before = await bot.store.results.last_played(guild, current.first - DAY) if is_young else None
    day = before or await bot.store.results.last_played(guild, current.last)
    return guild.rules.period(kind, day) if day else None


async def recap(bot: Wordhive, guild: GuildSettings, period: Period) -> Reply | None:
    """None if nobody played."""
    if not (games := await bot.store.results.played(guild, period.first, period.last)):
        return None
    contest = await load_contest(bot, guild, period)
    contested = [scores for scores in games if contest.table(scores).is_contested]
    candidates = {scores.game: scores for scores in contested or games}
    game = main_game({game: len(scores) for game, scores in candidates.items()})
    starts = await luck_of_starts(bot, guild.id, period.first, period.last) if game is WORDLE else {}
    luck = {player: record.luck for player, record in starts.items()}
    season = Season(contest, games, candidates[game], luck, await load_titles(bot, guild, period))
    return await bot.render(looking_back, season, await bot.store.players.names(guild.id))


def looking_back(season: Season, names: Mapping[int, str]) -> Reply:
    contest, game = season.contest, season.main.game
    table, prizes = contest.table(season.main), {CUP: "The cup"} | {s.game.key: s.game.title for s in season.games}
    leaders = season.titles if contest.is_over else {t.game: t for t in titles([*map(contest.table, season.games)])}
    players = {player for played in season.games for player in played.players.tolist()}
    poster = Poster(
        heading=contest.period.name if contest.is_over else f"{contest.period.name} so far",
        subheading=f"{count(len(players), 'player')} · {count(sum(map(len, season.games)), 'game')}",
        table=table,
        race=_race(table),
        titles={
            name: won.winners
            for key, name in prizes.items()
            if key != game.key and (won := leaders.get(key)) and won.winners
        },
        awards=awards(season.main, season.luck, contest.rules.average(game)),
    )
    title = season.titles.get(game.key) if contest.is_over else None
    verdict = title_line(title, contest.rules, names, game.title) if title else ""
    podium = [f"{medal(place)} {named(tied, names)} · {figure}" for place, tied, figure in poster.podium]
    others = [f"{prize}:\xa0{named(winners, names)}" for prize, winners in poster.titles.items()]
    paragraphs = [
        [verdict or f"**Top at {game.title}: {named(table.leaders, names)}**", *podium],
        [some(others, 300, " · ")],
        [f"**{award.name}:** {named(award.players, names)} · {award.detail}" for award in poster.awards],
    ]
    text = "\n\n".join(filter(None, map("\n".join, paragraphs)))
    return card(
        f"📅 {poster.heading}", [text], HONEY, footer=table.method.explain(), picture=draw_poster(poster, names)
    )


def _race(table: Table) -> dict[date, list[int]]:
    """The order of the first ten players on some days. The first fifth, when one game swings it, is left off."""
    days, runners = np.unique(table.scores.days).tolist(), {row.player for row in table.rows[:PAGE]}
    if len(days) < SHORTEST_RACE or len(runners) < 2:
        return {}
    marks = [date.fromordinal(day) for day in days[len(days) // 5 :][:: -ceil(len(days) / RACE_MARKS)]][::-1]
    tables = {day: table.contest.table_after(table.scores, day) for day in marks[:-1]} | {marks[-1]: table}
    return {day: [row.player for row in then.rows if row.player in runners] for day, then in tables.items()}
