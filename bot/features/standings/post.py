"""The daily post. Building it only reads, so sending, editing and previewing share one function."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

import numpy as np

from bot.client import Wordhive
from bot.features.standings.boards import board_button, no_title_line, recap_button, title_line
from bot.features.standings.day import DayResults, day_title, load_day, main_game_first
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, newest_live
from bot.league.news import LATER_MILESTONES, QUIET_DAYS, Fact, FactKind, headline, is_milestone
from bot.league.rules import PAR, PeriodKind, Rules, Scoring, is_six_guesses
from bot.league.scores import Scores
from bot.league.standings import Contest, Table
from bot.league.streaks import regulars, streak_on
from bot.league.titles import CUP, Title
from bot.services.standings import update_titles
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.ui.reply import HONEY, Reply, button, card, key, link
from bot.ui.tables import PAGE, table_lines
from bot.ui.wording import count, some

RECENT_DAYS = 370  # How much history a post reads, unless a longer streak is news.
_SQUARES = str.maketrans("gyb", "🟩🟨⬛")


@dataclass(frozen=True, slots=True)
class DailyPost:
    daily: DayResults
    race: Table  # Of the week or round that holds the day, in the group's main game.
    headline: Fact | None = None
    titles: Sequence[Title] = ()  # Those that it announces.
    absent: Sequence[int] = ()  # The regulars, and the race's players, with no result in the main game.
    in_app: Collection[int] = ()  # Those who played it in the official app, whose recap has yet to come.
    group_streak: int = 0


async def preview_post(bot: Wordhive, settings: GuildSettings) -> Reply:
    """The next post as it would read now, or else the last."""
    plan, now = settings.schedule, bot.now()
    last = plan.board_at(plan.next_after(now)) if plan else newest_live(now)
    day = await bot.store.results.last_played(settings, last)
    await update_titles(bot, settings.id)
    built = await build_post(bot, settings, day, is_preview=True) if day else None
    return built[0] if built else Reply("There is nothing to show until someone shares a result.")


async def build_post(
    bot: Wordhive, settings: GuildSettings, day: date, *, is_preview: bool = False
) -> tuple[Reply, str | None] | None:
    """The post and its headline's kind, or None if nobody played."""
    store, rules = bot.store, settings.rules
    if not (daily := await load_day(store, settings, day)).results:
        return None
    history = main_game_first(await store.results.played(settings, day - RECENT_DAYS * DAY, day), day)
    began, today = await store.results.began(settings), min(await bot.today(settings.id, WORDLE), day + DAY)
    if await _needs_all_history(store, settings.id, history, day, began):
        history = [await store.results.scores(settings.id, scores.game, last=day) for scores in history]
    main, titles = history[0], await store.titles.of_post(settings.id, day, due_too=is_preview)
    # The table beside a title is the one that it was won on, even if the rules have changed since.
    crowned = [(title.period, title.rules) for title in titles if title.period.is_short and day in title.period]
    race = Contest(*next(iter(crowned), (rules.period(PeriodKind.WEEK, day), rules)), began, today).table(main)
    in_app = await store.app_games.on(settings.id, day)
    month = Contest(rules.period(PeriodKind.MONTH, day), rules, began, today)
    told = await store.posts.topics_around(settings.id, day, QUIET_DAYS)
    expected = dict.fromkeys([*(row.player for row in race.rows), *regulars(main, day)])
    post = DailyPost(
        daily.in_order([scores.game for scores in history]),
        race,
        await bot.render(headline, history, daily.results, month, day, told, in_app),
        titles,
        absent=[player for player in expected if player not in daily.results.get(main.game, expected)],
        in_app=in_app if main.game is WORDLE else (),
        group_streak=streak_on(main, day),
    )
    return daily_post(post, rules, settings.catalogue), post.headline.kind if post.headline else None


async def _needs_all_history(store: Store, guild_id: int, history: Sequence[Scores], day: date, began: date) -> bool:
    """Whether a streak that is older than the recent days has just ended, or may have reached a milestone."""
    for scores in history:
        earlier = scores.where(scores.solved & (scores.days < day.toordinal()))
        players, wins = np.unique(earlier.players, return_counts=True)
        if set(players[wins == RECENT_DAYS].tolist()) - _solvers(scores, day):
            return True
    if streak_on(history[0], day) > RECENT_DAYS:
        # A streak of exactly that length began the day after one without a win.
        for length in range(LATER_MILESTONES, (day - began).days + 2, LATER_MILESTONES):
            before = day - length * DAY
            then = await store.results.scores(guild_id, history[0].game, before, before + DAY)
            if _solvers(then, before + DAY) - _solvers(then, before):
                return True
    return False


def _solvers(scores: Scores, day: date) -> set[int]:
    return set(scores.players[scores.solved & (scores.days == day.toordinal())].tolist())


def daily_post(post: DailyPost, rules: Rules, games: Mapping[str, Game]) -> Reply:
    daily, race, day = post.daily, post.race, post.daily.day
    period, game = race.contest.period, race.game
    absent = {
        "Missed" if day < race.contest.today else "Yet to play": [one for one in post.absent if one not in post.in_app],
        "Played in the app": [player for player in post.absent if player in post.in_app],
    }
    lines = daily.summary([f"{label}: {daily.listed(players, 150)}" for label, players in absent.items() if players])
    stage = "final" if race.contest.is_over else f"day {(day - period.first).days + 1} of {len(period.days)}"
    where = "" if game is next(iter(daily.results)) else f"{game.title} · "
    sections = {
        "Titles": _titles(post, rules, games),
        f"{where}{period.kind.title()} of {period.first.day} {period.first:%b} · {stage}": _race(race, daily),
    }
    controls = [
        button("Grids", post_marker(day, next(iter(daily.results)).key)),
        button("All scores", key("daily.all", day.toordinal())),
        board_button("Scorecard", game, period),
    ]
    for long in dict.fromkeys(title.period for title in post.titles if not title.period.is_short):
        controls.append(recap_button(f"{long.name.split()[0]} recap", long))
    if game.link:
        controls.append(link(f"Play {game.title}", game.link))
    streak = f"🔥 Your group has solved {game.title} {post.group_streak:,} days running."
    footer = streak if is_milestone(post.group_streak) else None
    reply = card(day_title(day), lines, HONEY, sections=sections, footer=footer, controls=controls)
    return replace(reply, text=sentence(post.headline, daily) if post.headline else None)


def post_marker(day: date, game: str = "") -> str:
    """The first button's custom_id, or how it starts."""
    return key("daily.grids", day.toordinal(), game)


def _race(race: Table, daily: DayResults) -> str:
    if len(race.rows) < 2:
        return ""
    lines = table_lines(race, daily.names) + [f"and {len(race.rows) - PAGE:,} more"] * (len(race.rows) > PAGE)
    is_eve = daily.day + DAY == race.contest.period.last
    return some([*lines, _last_day(race, daily) if is_eve else no_title_line(race)], 1000, "\n").strip()


def _last_day(race: Table, daily: DayResults) -> str:
    """What second place needs, when one line can say it."""
    lead = "**Last day.**" if daily.day < race.contest.today else "**One day left.**"
    if len(race.leaders) > 1:
        return f"{lead} {daily.listed(race.leaders, 60)} are level."
    can_tell = len(race.placed) > 1 and is_six_guesses(race.game) and race.method.scoring is not Scoring.MARGIN
    if not can_tell or not (guesses := race.to_catch_up()):
        return lead
    leader, chaser = (daily.name(row.player) for row in race.placed[:2])
    return f"{lead} If {leader} gets a {PAR}, {chaser} needs a {guesses} to catch up."


def _titles(post: DailyPost, rules: Rules, games: Mapping[str, Game]) -> str:
    """The main game's come first, then the cups, then the other games'."""
    main, lines = post.race.game.key, []
    for title in sorted(post.titles, key=lambda title: (title.game != main, title.game != CUP)):
        when = f"the {title.period.kind}" if title.period.is_short else title.period.name.split()[0]
        if title.winners and (title.game == CUP or title.game in games):
            prize = (
                when if title.game == main else f"{when}'s {'cup' if title.game == CUP else games[title.game].title}"
            )
            lines.append(title_line(title, rules, post.daily.names, prize))
    return some(lines, 600, "\n")


def sentence(fact: Fact, daily: DayResults) -> str:
    game, number = fact.game, fact.number
    name = f"**{daily.listed(fact.players, 60)}**"
    result = daily.results.get(game, {}).get(fact.players[0]) if fact.players else None
    match fact.kind:
        case FactKind.FEAT if result and (feat := game.feat(result)):
            rarity = f" Nobody here had done as well in {_stretch(number)}." if number >= 14 else ""
            return f"{feat.emoji} {game.title}: {name} got {feat.name}!{rarity}"
        case FactKind.STUCK:
            rows = f"{number} rows of {fact.row.translate(_SQUARES)}"
            return f"😅 {name} escaped after {rows}." if result and result.solved else f"😩 {name} lost after {rows}."
        case FactKind.STREAK_LOST:
            return f"🍂 {'A loss' if result else 'A missed day'} ended {name}'s {game.title} streak at {number:,}."
        case FactKind.LAST_ROW:
            return f"🎩 {name} had no green square in {count(number - 1, 'row')}, and then all five."
        case FactKind.PERSONAL_BEST:
            return f"🌟 That was {name}'s best {game.title} in {count(number, 'game')}."
        case FactKind.HARDEST:
            return f"🧱 That was your hardest {game.title} in {_stretch(number)}."
        case FactKind.EASIEST:
            return f"🍰 That was your easiest {game.title} in {_stretch(number)}."
        case FactKind.STREAK:
            return f"🔥 {name} has solved {game.title} {number:,} days running."
        case FactKind.NEW_LEADER:
            return f"📈 {name} has moved to the top of {daily.day:%B}'s {game.title} table."
        case _:
            return f"👋 {name} is back after {_stretch(number)}."


def _stretch(days: int) -> str:
    """Rounded down, so that "the hardest in two months" is never an overstatement."""
    if days >= 366:
        return "a year" if days < 731 else f"{int(days / 365.5)} years"
    return f"{days // 31} months" if days >= 62 else f"{days // 7} weeks"
