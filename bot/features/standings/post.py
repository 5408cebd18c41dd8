"""The daily post. Building it only reads, so sending, editing and previewing share one function."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date

from bot.client import Wordhive
from bot.features.standings.boards import board_button, medal, recap_button
from bot.features.standings.day import DayResults, day_title, load_day, main_game_first
from bot.features.standings.recap import recap
from bot.games import Game
from bot.games.calendar import DAY, newest_live, oldest_open
from bot.league.finality import final_titles
from bot.league.news import Fact, FactKind, News, first_day, news
from bot.league.periods import Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import figure
from bot.league.titles import TITLED, Contest, Title
from bot.store.guilds import GuildSettings
from bot.store.titles import CUP, StoredTitle, to_stored
from bot.ui.reply import HONEY, Reply, button, card, key
from bot.ui.wording import count, escape, some

LEADERS = 3
MOST_STREAKS = 2
GROUP_STREAK = 3  # Shorter ones go without saying.


TITLE_DAYS = 7  # A title is news for this long after its last puzzle.


async def award_titles(bot: Wordhive, settings: GuildSettings, day: date) -> None:
    """Store the titles that a day's post is about to announce."""
    await bot.store.titles.award(settings.id, day, await _final_titles(bot, settings, day))


async def _final_titles(bot: Wordhive, settings: GuildSettings, day: date) -> list[Title]:
    history, titles = main_game_first(await bot.store.results.played(settings, date.min, day), day), []
    for kind in TITLED if history else ():
        period = kind.around(kind.around(day + DAY).first - DAY)  # The latest that is over.
        if period.last >= day - TITLE_DAYS * DAY:
            titles += await bot.render(
                final_titles, Contest(period, first_day(history)), history, oldest_open(bot.now())
            )
    return titles


async def preview_post(bot: Wordhive, settings: GuildSettings) -> Reply:
    """The next post as it would read now, or else the last."""
    plan, now = settings.schedule, bot.now()
    day = await bot.store.results.last_played(
        settings, plan.board_at(plan.next_after(now)) if plan else newest_live(now)
    )
    built = await build_post(bot, settings, day, await _final_titles(bot, settings, day)) if day else None
    return built[0] if built else Reply("There is nothing to show until someone shares a result.")


async def build_post(
    bot: Wordhive, settings: GuildSettings, day: date, due: Sequence[Title] = ()
) -> tuple[Reply, str] | None:
    """The post and its headline's topic, or None if nobody played. `due` are titles to show though not yet awarded."""
    store = bot.store
    if not (daily := await load_day(store, settings, day)).results:
        return None
    history = main_game_first(await store.results.played(settings, date.min, day), day)
    daily = daily.in_order([scores.game for scores in history])
    told = await bot.render(news, history, daily.results, day, await store.posts.topics_around(settings.id, day))
    known = [*(to_stored(title, day) for title in due), *await store.titles.of(settings.id, day - TITLE_DAYS * DAY)]
    titles = [title for title in {(one.period, one.game): one for one in known}.values() if title.post_day == day]
    recaps = _to_recap(titles, history)
    reply = daily_post(daily, told, history[0].game, titles, settings.catalogue, _ending(history, day), recaps)
    if recaps and reply.embed and (drawn := await recap(bot, settings.id, recaps[-1])):
        reply.embed.set_image(url=drawn.files[0].url)
        reply = replace(reply, files=drawn.files[:1])
    return reply, told.headline.topic


def _ending(history: Sequence[Scores], day: date) -> list[Period]:
    """The periods that end with this day and have a title to give."""
    ending = [period for kind in TITLED if (period := kind.around(day)).last == day]
    return [period for period in ending if Contest(period, first_day(history)).is_contested(history[0])]


def _to_recap(announced: Sequence[StoredTitle], history: Sequence[Scores]) -> list[Period]:
    """The month and year whose last titles these are: the cup comes last, unless one game is all that there is."""
    periods = []
    for title in announced:
        contested = sum(map(Contest(title.period, first_day(history)).is_contested, history))
        if title.period.kind is not PeriodKind.WEEK and (title.game == CUP or contested < 2):
            periods.append(title.period)
    return periods


def daily_post(
    daily: DayResults,
    news: News,
    main: Game,
    titles: Sequence[StoredTitle],
    games: Mapping[str, Game],
    ending: Sequence[Period],
    recaps: Sequence[Period],
) -> Reply:
    """`ending` are the periods that close with this day. `main` is the game that the group plays most."""
    crowned = list(dict.fromkeys(title.period for title in titles))
    sections = {
        _crown_heading(period): _champions(daily, [t for t in titles if t.period == period], games)
        for period in crowned
    }
    lines = [*daily.summary(), "", *(sentence(fact, daily) for fact in news.streaks[:MOST_STREAKS])]
    if waiting := [period for period in ending if period not in crowned]:
        named = " and ".join(
            "the week" if period.kind is PeriodKind.WEEK else _period_name(period) for period in waiting
        )
        lines.append(f"⏳ Too close to call: a later post will crown {named}.")
    elif not crowned and not ending:
        sections[f"{daily.day:%B} so far · {main.title}"] = _leaders(daily, news, main)

    controls = [
        button("Grids", post_marker(daily.day, next(iter(daily.results)).key)),
        button("All scores", key("daily.all", daily.day.toordinal())),
    ]
    controls.append(board_button("Leaderboard", main, [*crowned, *ending, PeriodKind.MONTH.around(daily.day)][0]))
    controls += [recap_button(f"{_period_name(period)} recap", period) for period in recaps]
    streak = f"🔥 Your group's {main.title} streak: {news.group_streak:,} days"
    footer = streak if news.group_streak >= GROUP_STREAK else None
    post = card(day_title(daily.day), lines, HONEY, sections=sections, footer=footer, controls=controls)
    return replace(post, text=sentence(news.headline, daily))


def post_marker(day: date, game: str = "") -> str:
    """The first button's custom_id, or how it starts."""
    return key("daily.grids", day.toordinal(), game)


def _champions(daily: DayResults, titles: Sequence[StoredTitle], games: Mapping[str, Game]) -> str:
    """A line for each winner, the cup's first."""
    won: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
    for title in sorted(titles, key=lambda title: title.game != CUP):
        if title.winners and (title.game == CUP or title.game in games):
            won[tuple(sorted(title.winners))].append("the cup" if title.game == CUP else games[title.game].title)
    lines = [
        f"**{daily.listed(winners, 80)}** {'shared' if winners[1:] else 'won'} {some(prizes, 120)}"
        for winners, prizes in won.items()
    ]
    return some(lines, 700, "\n")


def _leaders(daily: DayResults, news: News, game: Game) -> str:
    lines: list[str] = []
    for row in [row for row in news.month if row.place][:LEADERS]:
        moved = news.moves.get(row.player, 0)
        arrow = f" ▲{moved}" if moved > 0 else f" ▼{-moved}" if moved else ""
        margin = figure(game, row.gap) if lines else figure(game, row.gap, "the group")
        lines.append(f"{medal(row.place)} {daily.name(row.player)}{arrow} · {margin}")
    return "\n".join(lines) if len(lines) > 1 else ""


def _period_name(period: Period) -> str:
    return f"{period.first:%B}" if period.kind is PeriodKind.MONTH else period.name


def _crown_heading(period: Period) -> str:
    if period.kind is PeriodKind.WEEK:
        return f"🏆 The week to {period.last.day} {period.last:%B}"
    return f"🏆 Champions of {_period_name(period)}"


def sentence(fact: Fact, daily: DayResults) -> str:
    game, number, name = fact.game, fact.number, f"**{daily.name(fact.player)}**"
    result = daily.results.get(game, {}).get(fact.player)
    score = escape(game.show(result)) if result else ""
    match fact.kind:
        case FactKind.FEAT if result and (feat := game.feat(result)):
            return f"{feat.emoji} {game.title}: {name} got {feat.name}!"
        case FactKind.PERSONAL_BEST:
            return f"🌟 A personal best for {name} in {game.title}, after {count(number, 'game')} here: {score}."
        case FactKind.HARDEST:
            return f"🧱 That was your hardest {game.title} in {_stretch(number)}."
        case FactKind.EASIEST:
            return f"🍰 That was your easiest {game.title} in {_stretch(number)}."
        case FactKind.ONLY_SOLVER:
            return f"🦸 {name} was the only one of {number} to solve {game.title}."
        case FactKind.NOBODY:
            return f"💀 {game.title} beat {'both' if number == 2 else f'all {number}'} who tried it."
        case FactKind.NEW_LEADER:
            return f"📈 {name} has taken {daily.day:%B}'s lead in {game.title}."
        case FactKind.STREAK_LOST:
            return f"🍂 {name}'s {game.title} streak ended at {number}."
        case FactKind.STREAK:
            return f"🔥 {name} has solved {game.title} {number} days running."
        case FactKind.SWEEP:
            return f"🧹 {name} won {number} games outright."
        case FactKind.ALL_TIED:
            return f"🤝 A dead heat in {game.title}, between all {number} who played."
        case FactKind.BACK:
            return f"👋 {name} is back after {_stretch(number)}."
        case FactKind.TOUGH | FactKind.GENTLE:
            verdict = "😤 A tough" if fact.kind is FactKind.TOUGH else "😌 A kind"
            return f"{verdict} {game.title}: you were {game.show_gap(fact.average - fact.usual)} than usual."
        case FactKind.TOP_SCORE:
            return _top_score(fact, daily)
        case FactKind.TURNOUT:
            return f"☕ {name} kept things going alone." if fact.player else f"☕ {number} of you played."
        case _:
            return f"📅 That makes {count(number, 'day')} of games here."


def _top_score(fact: Fact, daily: DayResults) -> str:
    game, (score, players) = fact.game, daily.by_score(fact.game)[0]
    if not daily.solved(game):
        return f"💀 {game.title} went unsolved."
    if len(daily.results[game]) == 1:
        return f"{game.emoji} **{daily.name(players[0])}** had {game.title} to themselves: {score}."
    if len(players) == 1:
        return f"👑 Nobody could match **{daily.name(players[0])}** in {game.title}: {score}."
    return f"👑 {len(players)} of you shared the best {game.title} score: {score}."


def _stretch(days: int) -> str:
    """Rounded down, so that "the hardest in two months" is never an overstatement."""
    if days >= 366:
        return "a year" if days < 731 else f"{int(days / 365.5)} years"
    return f"{days // 31} months" if days >= 62 else f"{days // 7} weeks"
