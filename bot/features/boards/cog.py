"""/today, /leaderboard, /stats and /compare."""

from dataclasses import replace
from datetime import date
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.boards import player_views, views
from bot.games import WORDLE, Game
from bot.games.calendar import DAY, oldest_open
from bot.league.admission import Player
from bot.league.periods import Period
from bot.league.standings import standings
from bot.league.streaks import REGULAR_DAYS, regulars
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers
from bot.ui.people import User, person
from bot.ui.reply import Reply
from solver.errors import Mistake

GAME = "Wordle, unless you pick another"


class Boards(Cog):
    @app_commands.command(description="Everyone's attempts, side by side")
    @app_commands.describe(game=GAME, puzzle="A number, a date, or yesterday")
    @options.games
    @answers(Seen.BY_ALL)
    async def today(self, interaction: discord.Interaction, game: str = WORDLE.key, puzzle: str | None = None) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        guild_id = self.guild_id(interaction)
        day = await options.puzzle_day(self.bot, guild_id, played, puzzle)
        return await self._attempts(guild_id, played, day)

    @action("daily.grids")
    async def grids_of_post(self, interaction: discord.Interaction, day: str, game: str) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        return await self._attempts(self.guild_id(interaction), played, date.fromordinal(int(day)))

    @app_commands.command(description="Who's ahead")
    @app_commands.describe(period="This month, unless you pick another", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["week", "month", "year", "all"] = "month",
        game: str = WORDLE.key,
    ) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        guild_id = self.guild_id(interaction)
        return await self._leaderboard(guild_id, played, Period(period), await self.bot.today(guild_id, played))

    @action("board", Seen.IN_PLACE)
    async def turn_page(
        self, interaction: discord.Interaction, game: str, period: str, day: str, page: str, _button: str
    ) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        guild_id = self.guild_id(interaction)
        return await self._leaderboard(guild_id, played, Period(period), date.fromordinal(int(day)), int(page))

    @action("daily.board")
    async def board_of_post(self, interaction: discord.Interaction, day: str, game: str) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        return await self._leaderboard(self.guild_id(interaction), played, Period.MONTH, date.fromordinal(int(day)))

    @app_commands.command(description="One player's record, streaks and trend")
    @app_commands.describe(player="You, unless you pick someone else", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str = WORDLE.key
    ) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        guild_id, user = self.guild_id(interaction), player or interaction.user
        found = await self._player(guild_id, user, played)
        if not (records := await self.store.results.of(guild_id, played, found.id)):
            raise _no_results(user, played)
        scores = await self.store.results.scores(guild_id, played)
        return await self.bot.render(player_views.stats, played, found, records, scores, oldest_open(self.bot.now()))

    @app_commands.command(description="Two players, head to head")
    @app_commands.describe(player="Whom to compare", other="With you, unless you pick someone else", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def compare(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        other: discord.User | None = None,
        game: str = WORDLE.key,
    ) -> Reply:
        played = await options.game(self.bot, self.guild_id(interaction), game)
        guild_id, pair = self.guild_id(interaction), (player, other) if other else (interaction.user, player)
        if pair[0].id == pair[1].id:
            raise Mistake("Pick two different players.")
        first, second = [await self._player(guild_id, user, played) for user in pair]
        scores = await self.store.results.scores(guild_id, played)
        return await self.bot.render(player_views.rivalry, played, first, second, scores)

    async def _attempts(self, guild_id: int, game: Game, day: date) -> Reply:
        records = await self.store.results.on(guild_id, game, day)
        waiting = []
        if day >= oldest_open(self.bot.now()):
            lately = await self.store.results.scores(guild_id, game, day - REGULAR_DAYS * DAY, day)
            names, played = await self.store.players.names(guild_id), {record.player_id for record in records}
            waiting = [names.get(player, "") for player in regulars(lately, day) if player not in played]
        reviewed = await self.store.reviews.reviewed(guild_id, day) if game is WORDLE else set()
        return await self.bot.render(views.attempts, game, day, records, waiting, reviewed)

    async def _leaderboard(self, guild_id: int, game: Game, period: Period, day: date, page: int = 0) -> Reply:
        span = period.around(day)
        table = standings(await self.store.results.scores(guild_id, game, span.first, span.last))
        earlier = (
            None if period is Period.ALL else await self.store.results.latest_day(guild_id, game, span.first - DAY)
        )
        later = span.last < await self.bot.today(guild_id, game)
        names = await self.store.players.names(guild_id)
        return views.leaderboard(game, span, table, names, page, earlier=earlier, later=later)

    async def _player(self, guild_id: int, user: User, game: Game) -> Player:
        if player := await self.store.players.find(guild_id, user.id):
            return replace(player, name=person(user).name)
        raise _no_results(user, game)


def _no_results(user: User, game: Game) -> Mistake:
    return Mistake(f"{person(user).name} has no {game.title} results here yet. Pasting a share starts the record.")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Boards(bot))
