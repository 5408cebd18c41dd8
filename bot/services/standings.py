"""What features share about the standings: a server's main game, its tables, its rules and its titles."""

import asyncio
from collections.abc import Collection, Sequence
from datetime import date
from functools import lru_cache
from itertools import groupby

from bot.client import Wordhive
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, newest_live
from bot.league.admission import Player
from bot.league.rules import Period, PeriodKind, Rules
from bot.league.scores import Scores
from bot.league.standings import Contest, Table
from bot.league.titles import Title, award, periods_to_award
from bot.store import Store
from bot.store.guilds import GuildSettings

LATELY = 28 * DAY
LONGEST_ROUND = 18 * DAY


async def games_played(
    store: Store, guild: GuildSettings, first: date, last: date, player_id: int | None = None
) -> list[Game]:
    """The group's games, or one player's, most played first. Wordle leads unless another has four times its results."""
    results = await store.results.counts(guild, first, last, player_id)
    return sorted(results, key=lambda game: (-results[game] * (4 if game is WORDLE else 1), game is WORDLE))


async def usual_game(bot: Wordhive, guild: GuildSettings, player_id: int | None = None) -> Game:
    """The main game of the group, or of one player, in the group's last four weeks of play, or else ever."""
    if latest := await bot.store.results.last_played(guild, newest_live(bot.now())):
        for first in (latest - LATELY, date.min):
            if games := await games_played(bot.store, guild, first, latest, player_id):
                return games[0]
    return WORDLE


async def load_table(bot: Wordhive, guild: GuildSettings, game: Game, period: Period) -> Table:
    """Load a table. Callers share one cached copy of it, until one of the server's results changes."""
    contest = Contest(period, guild.rules, await bot.store.results.began(guild), await bot.today(guild.id, game))
    stamp = await bot.store.results.stamp(guild.id)
    try:
        return await asyncio.shield(_reading(bot.store, guild.id, game, contest, stamp))
    except Exception:
        _reading.cache_clear()  # So that the next caller tries again.
        raise


@lru_cache(maxsize=8)
def _reading(store: Store, guild_id: int, game: Game, contest: Contest, _stamp: int) -> asyncio.Task[Table]:
    """The task is cached rather than its result, so that callers who come while it runs share it too."""

    async def read() -> Table:
        return contest.table(await store.results.scores(guild_id, game, contest.period.first, contest.period.last))

    return asyncio.create_task(read())


async def load_tables(bot: Wordhive, guild: GuildSettings, period: Period) -> list[Table]:
    """Load a table for each game that was played in the period, the main game first."""
    games = await games_played(bot.store, guild, period.first, period.last)
    return [await load_table(bot, guild, game, period) for game in games]


async def latest_period(bot: Wordhive, guild: GuildSettings, game: Game, kind: PeriodKind) -> Period:
    """The current period or, if it has no result yet, the latest period that has one."""
    current = guild.rules.period(kind, today := await bot.today(guild.id, game))
    return guild.rules.period(kind, await bot.store.results.latest_day(guild.id, game, current.last) or today)


async def save_rules(bot: Wordhive, guild_id: int, rules: Rules, late_days: int) -> None:
    """Change a server's rules, and have its latest post edited to match. Titles are recomputed when next needed."""
    async with bot.store.transaction():
        await bot.store.guilds.change(guild_id, rules=rules, late_days=late_days)
        today = await bot.today(guild_id, WORDLE)
        await bot.store.posts.mark_stale(guild_id, [today - DAY, today], bot.now())
    bot.wake_scheduler()


async def update_titles(bot: Wordhive, guild_id: int, only: Period | None = None) -> None:
    """Store the titles of each period that has ended, or whose results or rules have changed. Call it before reading
    titles. If nothing is out of date it only reads. A long history takes one transaction per year. Days that change
    during the call are left for the next call, or else this one would last as long as a running import."""
    store, guild = bot.store, await bot.store.guilds.get(guild_id)
    began, today = await store.results.began(guild), await bot.today(guild_id, WORDLE)
    settings = " ".join([guild.rules.to_json(), str(began), *(game.key for game in guild.games)])
    await store.titles.queue_days(guild_id, settings, began, today)
    queued = [day for day in await store.titles.queued_days(guild_id) if not only or day in only.days]
    for _, year in groupby(queued, lambda day: (day - queued[0]) // 366):
        async with store.transaction():
            if (days := await store.titles.pop_days(guild_id, year)) and (posts := await _award(bot, guild_id, days)):
                await store.posts.mark_stale(guild_id, posts, bot.now())
                store.after_commit(bot.wake_scheduler)


async def protect_titles(bot: Wordhive, guild_id: int, user_id: int, names: Collection[Player]) -> None:
    """Call this before erasing a user and their names, so that their titles pass to nobody and rivals keep theirs."""
    await update_titles(bot, guild_id)
    own = await bot.store.players.find(guild_id, user_id)
    await bot.store.titles.note_erased(guild_id, [player.id for player in (own, *names) if player])


async def _award(bot: Wordhive, guild_id: int, days: Sequence[date]) -> set[date]:
    """Recompute the titles of the periods that include these days. Returns the days of the posts that must change."""
    store, guild = bot.store, await bot.store.guilds.get(guild_id)
    stored = await store.titles.overlapping(guild_id, min(days), max(days) + LONGEST_ROUND)
    periods = periods_to_award(days, guild.rules, stored, await bot.today(guild_id, WORDLE))
    old = [title for title in stored if any(day in title.period for day in days)]
    new: list[Title] = []
    if periods:
        first, last = min(period.first for period in periods), max(period.last for period in periods)
        announced = {title.game for title in old if title.post_day}
        games = [game for game in guild.catalogue.values() if game in guild.games or game.key in announced]
        history = [scores for game in games if (scores := await store.results.scores(guild_id, game, first, last))]
        new = await asyncio.to_thread(_award_each, guild, await store.results.began(guild), periods, history, old)
    # An announced title is never dropped, even if a change of time zone has put its last day in the future again.
    gone = {title for title in old if title.period in periods or not title.post_day}.difference(new)
    added = set(new).difference(old)
    await store.titles.replace(guild_id, gone, added)
    # Titles from schema 2 have no `figure` (the winning score). Filling it in is no reason to edit an old post.
    as_before = {(title.period, title.game, title.winners) for title in gone if not title.figure}
    return {one.post_day for one in added if one.post_day and (one.period, one.game, one.winners) not in as_before}


def _award_each(
    guild: GuildSettings, began: date, periods: Collection[Period], history: Sequence[Scores], old: Sequence[Title]
) -> list[Title]:
    """Award each period's titles. A game that is turned off gives no new titles, but keeps those already announced."""
    titles = []
    for period in periods:
        before = [title for title in old if title.period == period]
        counted = {game.key for game in guild.games} | {title.game for title in before if title.post_day}
        games = [scores for scores in history if scores.game.key in counted]
        titles += award(Contest(period, guild.rules, began), games, before)
    return titles
