"""Every board fits Discord, whatever is played, by however many, and whatever they call themselves."""

from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from bot.client import Wordhive
from bot.features.standings.boards import cup_board, leaderboard, streak_board
from bot.features.standings.career import rivalry, stats
from bot.features.standings.day import live_board, load_day, side_by_side
from bot.features.standings.post import preview_post
from bot.features.standings.recap import recap
from bot.games import BEE, FIRST_FIVE, GAMES, WORDLE, Result
from bot.games.app import AppCard, Progress
from bot.games.bee import RANKS
from bot.games.calendar import DAY
from bot.league.admission import Person, Share, Source
from bot.league.rules import PeriodKind, Rules, Scoring
from bot.services.intake import Intake
from tests.ui.test_limits import NAMES, shown

GUILD = 1
EVE = date(2028, 12, 31)  # It ends a week, a month and a year.
DAYS = [EVE - n * DAY for n in range(5)]
SCALES = [*FIRST_FIVE, *(GAMES[key] for key in ("timeguessr", "waffle", "contexto"))]


@pytest.fixture
async def bot(store):
    """It never logs in."""
    async with Wordhive(store, now=lambda: datetime(2029, 1, 1, 13, tzinfo=UTC)) as bot:
        yield bot


def result(game, day, player):
    n = player * day.day // 3
    if game.can_lose and n % 7 == 6:
        return Result(game.key, day, None, solved=False)
    score = game.scale.most - n % 4 if game.scale.higher else game.scale.least + n % 4
    grid = "/".join(["".join(game.squares) * 3] * 12) if game.squares else ""
    if game is WORDLE:
        grid = "/".join(["bbygb"] * (score - 1) + ["ggggg"])
    return Result(game.key, day, score, grid=grid, rank=RANKS[n % 10] if game is BEE else "")


async def play(bot, games, players, days=DAYS):
    shares = [
        (Person(n + 1, NAMES[n % len(NAMES)]), Share(result(game, day, n), Source.CSV))
        for game in games
        for n in players
        for day in days
    ]
    await Intake(bot.store, bot.now, lambda *_: None).record(GUILD, shares)
    return await bot.store.guilds.get(GUILD)


@pytest.mark.parametrize("game", SCALES, ids=lambda game: game.key)
@pytest.mark.parametrize("size", [0, 1, 80])
async def test_the_boards_fit(bot, game, size):
    guild = await play(bot, [game], range(size))
    assert game.title in shown(await side_by_side(bot, guild, game, EVE))
    assert game.title in shown(await streak_board(bot, guild, game))
    for scoring in Scoring:
        rules = Rules(scoring, dropped=2, length=18, start=EVE.toordinal() + 1)
        period = rules.period(PeriodKind.ROUND if scoring is Scoring.POINTS else PeriodKind.MONTH, EVE)
        assert "nan" not in shown(await leaderboard(bot, replace(guild, rules=rules), game, period, page=99))
    if size:
        first, last = [await bot.store.players.find(GUILD, n) for n in (1, size)]
        assert ("% won" in shown(await stats(bot, guild, game, last))) == game.can_lose
        assert game.title in shown(await rivalry(bot, guild, game, first, last))
        assert "December" in shown(await recap(bot, guild, guild.rules.period(PeriodKind.MONTH, EVE)))


async def test_the_post_the_live_board_the_cup_and_the_recap_fit_a_crowd_that_plays_every_game(bot):
    await play(bot, [WORDLE], range(30, 230), DAYS[1:])
    await play(bot, GAMES.values(), range(30))
    guild, players = await bot.store.guilds.get(GUILD), list(await bot.store.players.names(GUILD))
    for n, (grid, progress) in enumerate([("ggggg", Progress.FINISHED), *(("", progress) for progress in Progress)]):
        await bot.store.app_games.put(n, EVE, AppCard((), progress), dict.fromkeys(players[n::6], grid))
    month, post = guild.rules.period(PeriodKind.MONTH, EVE), shown(await preview_post(bot, guild))
    assert all(words in post for words in ("more games", "🏆", "Missed", "Played in the app"))
    assert "Contexto" in shown((await load_day(bot.store, guild, EVE)).in_full())
    assert "Playing Wordle" in shown(await live_board(bot.store, guild, EVE))
    assert "Playing in the app" in shown(await side_by_side(bot, guild, WORDLE, EVE))
    assert "more" in shown(await cup_board(bot, guild, month))
    assert "The cup" in shown(await recap(bot, guild, month))
