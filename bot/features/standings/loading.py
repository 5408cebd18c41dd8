"""Fetching what each board shows."""

from datetime import date

from bot.client import Wordhive
from bot.features.standings import day_views, views, why_views
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, oldest_open
from bot.league.periods import Span
from bot.league.streaks import REGULAR_DAYS, regulars
from bot.league.titles import TITLED, Contest
from bot.store.guilds import GuildSettings
from bot.ui.reply import Reply


def how_to_play(guild: GuildSettings, game: Game) -> str:
    if game.key in guild.games_off:
        return "That game is turned off here, and /setup can turn it on."
    return "Paste a share here, or use /results submit."


async def attempts(bot: Wordhive, guild: GuildSettings, game: Game, day: date) -> Reply:
    store, is_open = bot.store, day >= oldest_open(bot.now())
    records = await store.results.on(guild.id, game, day)
    in_app = await store.app_games.on(guild.id, day) if game is WORDLE and is_open else {}
    reviewed = await store.reviews.reviewed(guild.id, day) if game is WORDLE else set()
    waiting = []
    if is_open:
        lately = await store.results.scores(guild.id, game, day - REGULAR_DAYS * DAY, day)
        begun = {record.player_id for record in records} | in_app.keys()
        waiting = [player for player in regulars(lately, day) if player not in begun]
    found = day_views.Attempts(records, in_app, waiting, reviewed)
    names = await store.players.names(guild.id)
    return await bot.render(day_views.attempts, game, day, found, names, how_to_play(guild, game))


async def leaderboard(bot: Wordhive, guild: GuildSettings, game: Game, span: Span, page: int = 0) -> Reply:
    results = bot.store.results
    contest = Contest(span, await results.began(guild), await bot.today(guild.id, game))
    scores = await results.scores(guild.id, game, span.first, span.last)
    near = views.Neighbours()
    if span.period in TITLED:
        near = views.Neighbours(
            earlier=await results.latest_day(guild.id, game, span.first - DAY),
            later=span.last < contest.today,
            cup=len(await results.counts(guild, span.first, span.last)) > 1,
        )
    names = await bot.store.players.names(guild.id)
    return views.leaderboard(contest, scores, names, page, near, how_to_play(guild, game))


async def why(bot: Wordhive, guild: GuildSettings, game: Game, span: Span, player: int | None, page: int = 0) -> Reply:
    contest = Contest(span, await bot.store.results.began(guild), await bot.today(guild.id, game))
    scores = await bot.store.results.scores(guild.id, game, span.first, span.last)
    return why_views.why(contest, scores, await bot.store.players.names(guild.id), player, page)


async def cup(bot: Wordhive, guild: GuildSettings, span: Span) -> Reply:
    contest = Contest(span, await bot.store.results.began(guild), bot.now().astimezone(guild.zone).date())
    games = await bot.store.results.played(guild, span.first, span.last)
    return await bot.render(views.cup_table, contest, games, await bot.store.players.names(guild.id))
