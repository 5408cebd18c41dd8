"""/today, /leaderboard, /stats, /compare and /recap."""

from dataclasses import replace
from datetime import date
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.standings.boards import cup_board, how_to_play, leaderboard, streak_board
from bot.features.standings.career import rivalry, stats
from bot.features.standings.day import load_day, side_by_side
from bot.features.standings.delivery import Delivery
from bot.features.standings.post import preview_post
from bot.features.standings.recap import period_to_recap, recap
from bot.games import Game
from bot.league.admission import Player
from bot.league.rules import Period, PeriodKind
from bot.services.names import User, person
from bot.services.standings import latest_period, usual_game
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers, require_manager
from bot.ui.links import OPTED_OUT, claim_offer
from bot.ui.reply import Reply
from bot.ui.wording import short_name
from solver.errors import Mistake

GAME = "Wordle or the usual game here, unless you pick another"


class Standings(Cog):
    @app_commands.command(description="Everyone's attempts, side by side")
    @app_commands.describe(game=GAME, puzzle="A number, a date, or yesterday")
    @options.games
    @answers(Seen.BY_ALL)
    async def today(
        self, interaction: discord.Interaction, game: str | None = None, puzzle: str | None = None
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        day = await options.puzzle_day(self.bot, guild.id, played, puzzle, interaction.user.id)
        return await side_by_side(self.bot, guild, played, day)

    @action("daily.grids")
    async def grids_of_post(self, interaction: discord.Interaction, day: str, game: str) -> Reply:
        guild, played = await self._game(interaction, game)
        return await side_by_side(self.bot, guild, played, date.fromordinal(int(day)))

    @action("daily.all", Seen.BY_CALLER_APART)
    async def all_scores(self, interaction: discord.Interaction, day: str, *, live: bool = False) -> Reply:
        daily = await load_day(self.store, await self.settings(interaction), date.fromordinal(int(day)), live=live)
        return daily.in_full()

    @action("live.all", Seen.BY_CALLER_APART)
    async def all_scores_so_far(self, interaction: discord.Interaction, day: str) -> Reply:
        return await self.all_scores(interaction, day, live=True)

    @action("setup.preview", Seen.BY_CALLER_APART)
    async def preview(self, interaction: discord.Interaction) -> Reply:
        require_manager(interaction, "change my setup")
        return await preview_post(self.bot, await self.settings(interaction))

    @app_commands.command(description="Who's ahead")
    @app_commands.describe(
        period="This month, unless you pick another", game=GAME, day="A day in a past period, as in 20 Dec"
    )
    @app_commands.rename(day="date")
    @options.games
    @answers(Seen.BY_ALL)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["week", "round", "month", "year", "all", "streaks"] = "month",
        game: str | None = None,
        day: str | None = None,
    ) -> Reply:
        if period == "streaks":
            return await self.streaks(interaction, game)
        (guild, played), kind = await self._game(interaction, game), PeriodKind(period)
        if day:
            shown = guild.rules.period(kind, await options.puzzle_day(self.bot, guild.id, played, day))
        else:
            shown = await latest_period(self.bot, guild, played, kind)
        return await leaderboard(self.bot, guild, played, shown)

    @action("board", Seen.IN_PLACE)
    async def turn_page(
        self, interaction: discord.Interaction, game: str, kind: str, day: str, page: str, _button: str = ""
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        return await leaderboard(self.bot, guild, played, _period(guild, kind, day), int(page))

    @action("board.open", Seen.BY_CALLER_APART)
    @action("board.why", Seen.BY_CALLER_APART)  # This id and the next two are on earlier releases' buttons.
    @action("why", Seen.IN_PLACE)
    @action("why.pick", Seen.IN_PLACE)
    async def open_board(self, interaction: discord.Interaction, game: str, kind: str, day: str, *_: str) -> Reply:
        return await self.turn_page(interaction, game, kind, day, "0")

    @action("daily.board")  # This id is on the daily posts of earlier releases.
    async def board_of_post(self, interaction: discord.Interaction, day: str, game: str) -> Reply:
        return await self.open_board(interaction, game, PeriodKind.MONTH, day)

    @action("board.cup", Seen.BY_CALLER_APART)
    async def open_cup(self, interaction: discord.Interaction, kind: str, day: str) -> Reply:
        guild = await self.settings(interaction)
        return await cup_board(self.bot, guild, _period(guild, kind, day))

    @action("board.streaks", Seen.BY_CALLER_APART)
    async def streaks(self, interaction: discord.Interaction, game: str | None) -> Reply:
        return await streak_board(self.bot, *await self._game(interaction, game))

    @app_commands.command(description="One player's record, streaks and titles")
    @app_commands.describe(player="You, unless you pick someone else", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> Reply:
        user = player or interaction.user
        found = await self._player(interaction, user)
        guild, played = await self._game(interaction, game, found)
        reply = await stats(self.bot, guild, played, found) if found else None
        if user.id == interaction.user.id and (offered := await claim_offer(self.store, guild.id, person(user))):
            return replace(reply or Reply(), text=offered.text, controls=offered.controls)
        if not reply:
            raise _no_results(guild, user, played)
        return reply

    @app_commands.command(description="Two players, head to head")
    @app_commands.describe(player="Whom to compare", other="With you, unless you pick someone else", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def compare(
        self,
        interaction: discord.Interaction,
        player: discord.User,
        other: discord.User | None = None,
        game: str | None = None,
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        pair = (player, other) if other else (interaction.user, player)
        if pair[0].id == pair[1].id:
            raise Mistake("Pick two different players.")
        first, second = [await self._player(interaction, user) for user in pair]
        if not first or not second:
            raise _no_results(guild, pair[1] if first else pair[0], played)
        if short_name(first.name).casefold() == short_name(second.name).casefold():
            # Two members can share a nickname. Show their usernames instead, or number them if those match too.
            tags = [
                f"@{user.name}" if pair[0].name != pair[1].name else f"{n}. {first.name}"
                for n, user in enumerate(pair, 1)
            ]
            first, second = replace(first, name=tags[0]), replace(second, name=tags[1])
        return await rivalry(self.bot, guild, played, first, second)

    @app_commands.command(name="recap", description="The month or the year in one picture")
    @app_commands.describe(period="The month, unless you pick the year")
    @answers(Seen.BY_ALL)
    async def look_back(self, interaction: discord.Interaction, period: Literal["month", "year"] = "month") -> Reply:
        guild = await self.settings(interaction)
        return await recap(self.bot, guild, await period_to_recap(self.bot, guild, PeriodKind(period)))

    @action("recap", Seen.IN_PLACE)
    @action("recap.open", Seen.BY_CALLER_APART)
    async def turn_recap(self, interaction: discord.Interaction, kind: str, day: str) -> Reply:
        guild = await self.settings(interaction)
        return await recap(self.bot, guild, _period(guild, kind, day))

    async def _game(
        self, interaction: discord.Interaction, name: str | None, player: Player | None = None
    ) -> tuple[GuildSettings, Game]:
        guild = await self.settings(interaction)
        if name:
            return guild, await options.game(self.bot, guild.id, name)
        return guild, await usual_game(self.bot, guild, player.id if player else None)

    async def _player(self, interaction: discord.Interaction, user: User) -> Player | None:
        """Look up a user's player. An opt-out is revealed only to that user: others just see no results."""
        guild_id = self.guild_id(interaction)
        if user.id == interaction.user.id and await self.store.players.opted_out(guild_id, user.id):
            raise Mistake(OPTED_OUT)
        player = await self.store.players.find(guild_id, user.id)
        return replace(player, name=person(user).name) if player else None


def _period(guild: GuildSettings, kind: str, day: str) -> Period:
    """The period that a button's arguments identify."""
    return guild.rules.period(PeriodKind(kind), date.fromordinal(int(day)))


def _no_results(guild: GuildSettings, user: User, game: Game) -> Mistake:
    return Mistake(f"{person(user).name} has no {game.title} results here. {how_to_play(guild, game)}")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Standings(bot))
    await bot.add_cog(Delivery(bot))
