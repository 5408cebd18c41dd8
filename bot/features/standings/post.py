"""The daily post. Building it changes nothing, so sending, editing and previewing share one function."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

import numpy as np

from bot.client import Wordhive
from bot.features.standings.boards import no_title_line, period_key, title_line
from bot.features.standings.day import DayResults, load_day, name_lists
from bot.features.standings.headlines import LATER_MILESTONES, QUIET_DAYS, Topic, headline, is_milestone
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, newest_live
from bot.league.rules import PAR, PeriodKind, Scoring, is_six_guesses
from bot.league.scores import Scores
from bot.league.standings import Contest, Table
from bot.league.titles import CUP, Title
from bot.services.standings import update_titles
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.reply import HONEY, Reply, button, card, key, link
from bot.ui.wording import PAGE, day_title, named, some, table_lines

RECENT_DAYS = 370  # The days of history that a post reads, unless it may have to report a longer streak.


async def preview_post(bot: Wordhive, guild: GuildSettings) -> Reply:
    """The next daily post as it would read now. If its day has no results, show the latest day that has some."""
    plan, now = guild.schedule, bot.now()
    day = await bot.store.results.last_played(guild, plan.board_at(plan.next_after(now)) if plan else newest_live(now))
    await update_titles(bot, guild.id)
    built = await build_post(bot, guild, day, is_preview=True) if day else None
    return built[0] if built else Reply("There is nothing to show until someone shares a result.")


async def build_post(
    bot: Wordhive, guild: GuildSettings, day: date, *, is_preview: bool = False
) -> tuple[Reply, Topic | None] | None:
    """The post and its headline's topic, or None if nobody played."""
    store = bot.store
    if not (daily := await load_day(store, guild, day)).results:
        return None
    game, began = daily.games[0], await store.results.began(guild)
    history = await _history(store, guild, game, day, began)
    titles = await store.titles.of_post(guild.id, day, due_too=is_preview)
    today = min(await bot.today(guild.id, WORDLE), day + DAY)
    # A post that announces a week's or round's title shows the table under the rules that the title was won by.
    crowned = [(title.period, title.rules) for title in titles if title.period.is_short and day in title.period]
    period, rules = crowned[0] if crowned else (guild.rules.period(PeriodKind.WEEK, day), guild.rules)
    race = Contest(period, rules, began, today).table(history[game])

    in_app = await store.app_games.on(guild.id, day)
    expected = dict.fromkeys([*(row.player for row in race.rows), *history[game].regulars(day)])
    absent = [player for player in expected if player not in daily.results.get(game, expected)]
    awaited = [player for player in absent if player in in_app and game is WORDLE]
    missed = [player for player in absent if player not in awaited]
    lists = name_lists({"Missed" if day < today else "Yet to play": missed, "Played in the app": awaited}, daily.names)
    sections = {"Titles": _titles(titles, guild, daily), _race_heading(race, daily): _race(race, daily)}

    controls = [
        button("Grids", post_marker(day, next(iter(daily.results)).key)),
        button("Scorecard", key("board.open", game.key, *period_key(period))),
    ]
    if len(daily.results) > 1 or any(len(results) > PAGE for results in daily.results.values()):
        controls.append(button("All scores", key("daily.all", day.toordinal())))
    for long in dict.fromkeys(title.period for title in titles if not title.period.is_short):
        controls.append(button(f"{long.name.split()[0]} recap", key("recap.open", *period_key(long))))
    if game.link:
        controls.append(link(f"Play {game.title}", game.link))
    streak = history[game].streak_on(day)
    footer = f"🔥 Your group has solved {game.title} {streak:,} days running." if is_milestone(streak) else None
    reply = card(day_title(day), daily.summary(lists), HONEY, sections=sections, footer=footer, controls=controls)

    told = await store.posts.topics_around(guild.id, day, QUIET_DAYS)
    news = await bot.render(headline, [*history.values()], daily, told, in_app, is_over=day < today)
    return (replace(reply, text=news.text), news.topic) if news else (reply, None)


def post_marker(day: date, game: str = "") -> str:
    """The custom_id of the post's first button. With no `game`, this is the prefix that identifies the post."""
    return key("daily.grids", day.toordinal(), game)


async def _history(store: Store, guild: GuildSettings, main: Game, day: date, began: date) -> dict[Game, Scores]:
    """Each game's recent results, or all results if a streak over RECENT_DAYS long just ended or may be a milestone."""
    first = day - RECENT_DAYS * DAY
    recent = {game: found for game in guild.games if (found := await store.results.scores(guild.id, game, first, day))}
    is_news = any(_ends_an_older_streak(scores, day) for scores in recent.values())
    if recent[main].streak_on(day) > RECENT_DAYS:
        for length in range(LATER_MILESTONES, (day - began).days + 2, LATER_MILESTONES):
            before = day - length * DAY  # A streak of exactly `length` has no win on this day, and one on the next.
            then = await store.results.scores(guild.id, main, before, before + DAY)
            is_news |= bool(_solvers(then, before + DAY) - _solvers(then, before))
    return {game: await store.results.scores(guild.id, game, last=day) for game in recent} if is_news else recent


def _ends_an_older_streak(recent: Scores, day: date) -> bool:
    players, wins = np.unique(recent.players[recent.solved & (recent.days < day.toordinal())], return_counts=True)
    return bool(set(players[wins == RECENT_DAYS].tolist()) - _solvers(recent, day))


def _solvers(scores: Scores, day: date) -> set[int]:
    return set(scores.players[scores.solved & (scores.days == day.toordinal())].tolist())


def _titles(titles: Sequence[Title], guild: GuildSettings, daily: DayResults) -> str:
    """A line for each title: the main game's titles first, then the cups, then the other games' titles."""
    prizes = {game.key: game.title for game in guild.catalogue.values()} | {CUP: "cup"}
    main, lines = daily.games[0], []
    for title in sorted(titles, key=lambda title: (title.game != main.key, title.game != CUP)):
        which = "the" if daily.day in title.period else "last"
        when = f"{which} {title.period.kind}" if title.period.is_short else title.period.name.split()[0]
        if title.winners and title.game in prizes:
            prize = when if title.game == main.key else f"{when}'s {prizes[title.game]}"
            lines.append(title_line(title, guild.rules, daily.names, prize))
    return some(lines, 600, "\n")


def _race_heading(race: Table, daily: DayResults) -> str:
    period = race.contest.period
    game = "" if race.game in daily.results else f"{race.game.title} · "
    stage = "final" if race.contest.is_over else f"day {(daily.day - period.first).days + 1} of {len(period.days)}"
    return f"{game}{period.heading.removesuffix(f' {period.first.year}')} · {stage}"


def _race(race: Table, daily: DayResults) -> str:
    if len(race.rows) < 2:
        return ""
    lines = table_lines(race, daily.names)
    if len(race.rows) > PAGE:
        lines.append(f"and {len(race.rows) - PAGE:,} more")
    if daily.day + DAY == race.contest.period.last and (chase := _chase(race, daily.names)):
        lines.append(f"**{'Last day' if daily.day < race.contest.today else 'One day left'}.** {chase}")
    return some([*lines, no_title_line(race)], 1000, "\n").strip()


def _chase(race: Table, names: Mapping[int, str]) -> str:
    """What second place needs on the last day, if one line can say it."""
    leaders = named(race.leaders, names, 60)
    if len(race.leaders) > 1:
        return f"{leaders} are level."
    if not is_six_guesses(race.game) or race.method.scoring is Scoring.MARGIN:
        return ""
    needs = {player: race.to_catch_up(player) for player in race.chasers[:PAGE]}
    if not (guesses := max(needs.values(), default=0)):
        return ""
    chasers = [player for player in needs if needs[player] == guesses]
    verb = "need" if chasers[1:] else "needs"
    return f"{named(chasers, names, 60)} {verb} a {guesses} to catch up, if {leaders} gets a {PAR}."
