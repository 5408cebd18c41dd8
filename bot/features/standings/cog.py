"""/today, /leaderboard, /stats, /compare and /recap."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.standings.boards import how_to_play, load_cup, load_leaderboard, period_key, read_period
from bot.features.standings.career import load_stats, rivalry
from bot.features.standings.day import load_day
from bot.features.standings.delivery import Delivery
from bot.features.standings.post import preview_post
from bot.features.standings.recap import period_to_recap, recap
from bot.features.standings.today import load_attempts
from bot.features.standings.why_views import load_why
from bot.games import WORDLE, Game
from bot.games.calendar import DAY
from bot.league.admission import Player
from bot.league.periods import Period, PeriodKind
from bot.services.names import User, person
from bot.services.standings import usual_game
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers, picked, require_manager
from bot.ui.links import OPTED_OUT, claim_offer
from bot.ui.reply import Reply, button, key
from solver.errors import Mistake

GAME = "Wordle or the usual game here, unless you pick another"
NOTHING_TO_RECAP = "There are no results to look back on. Paste a share, or bring in old ones with /results import."


class Standings(Cog):
    async def cog_load(self) -> None:
        # These replies load a server's whole history, so only two are built at once, to bound the memory.
        self._whole_history = asyncio.Semaphore(2)

    @app_commands.command(description="Everyone's attempts, side by side")
    @app_commands.describe(game=GAME, puzzle="A number, a date, or yesterday")
    @options.games
    @answers(Seen.BY_ALL)
    async def today(
        self, interaction: discord.Interaction, game: str | None = None, puzzle: str | None = None
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        day = await options.puzzle_day(self.bot, guild.id, played, puzzle, interaction.user.id)
        return await load_attempts(self.bot, guild, played, day)

    @action("daily.grids")
    async def grids_of_post(self, interaction: discord.Interaction, day: str, game: str) -> Reply:
        guild, played = await self._game(interaction, game)
        return await load_attempts(self.bot, guild, played, date.fromordinal(int(day)))

    @action("daily.all", Seen.BY_CALLER_APART)
    async def all_scores(self, interaction: discord.Interaction, day: str, *, live: bool = False) -> Reply:
        return (
            await load_day(self.store, await self.settings(interaction), date.fromordinal(int(day)), live=live)
        ).in_full()

    @action("live.all", Seen.BY_CALLER_APART)
    async def all_scores_so_far(self, interaction: discord.Interaction, day: str) -> Reply:
        return await self.all_scores(interaction, day, live=True)

    @action("setup.preview", Seen.BY_CALLER_APART)
    async def preview(self, interaction: discord.Interaction) -> Reply:
        require_manager(interaction, "change my setup")
        return await preview_post(self.bot, await self.settings(interaction))

    @app_commands.command(description="Who's ahead")
    @app_commands.describe(period="This month, unless you pick another", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["week", "month", "year", "all"] = "month",
        game: str | None = None,
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        return await load_leaderboard(
            self.bot, guild, played, PeriodKind(period).around(await self.bot.today(guild.id, played))
        )

    @action("board", Seen.IN_PLACE)
    async def turn_page(
        self, interaction: discord.Interaction, game: str, kind: str, day: str, page: str, _button: str
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        return await load_leaderboard(self.bot, guild, played, read_period(kind, day), int(page))

    @action("board.open", Seen.BY_CALLER_APART)
    async def open_board(self, interaction: discord.Interaction, game: str, kind: str, day: str) -> Reply:
        guild, played = await self._game(interaction, game)
        return await load_leaderboard(self.bot, guild, played, read_period(kind, day))

    @action("daily.board")
    async def board_of_post(self, interaction: discord.Interaction, day: str, game: str) -> Reply:
        return await self.open_board(interaction, game, PeriodKind.MONTH, day)

    @action("board.cup", Seen.BY_CALLER_APART)
    async def open_cup(self, interaction: discord.Interaction, kind: str, day: str) -> Reply:
        return await load_cup(self.bot, await self.settings(interaction), read_period(kind, day))

    @action("board.why", Seen.BY_CALLER_APART)
    async def open_why(self, interaction: discord.Interaction, game: str, kind: str, day: str) -> Reply:
        caller = await self._player(interaction, interaction.user)
        guild, played = await self._game(interaction, game)
        return await load_why(self.bot, guild, played, read_period(kind, day), caller.id if caller else None)

    @action("why", Seen.IN_PLACE)
    async def turn_why(
        self, interaction: discord.Interaction, game: str, kind: str, day: str, player: str, page: str
    ) -> Reply:
        guild, played = await self._game(interaction, game)
        return await load_why(self.bot, guild, played, read_period(kind, day), int(player), int(page))

    @action("why.pick", Seen.IN_PLACE)
    async def pick_why(self, interaction: discord.Interaction, game: str, kind: str, day: str) -> Reply:
        guild, played = await self._game(interaction, game)
        return await load_why(self.bot, guild, played, read_period(kind, day), int(picked(interaction)[0]))

    @app_commands.command(description="One player's record, streaks and titles")
    @app_commands.describe(player="You, unless you pick someone else", game=GAME)
    @options.games
    @answers(Seen.BY_ALL)
    async def stats(
        self, interaction: discord.Interaction, player: discord.User | None = None, game: str | None = None
    ) -> Reply:
        user = player or interaction.user
        await self._refuse_if_opted_out(interaction, [user])
        found = await self._player(interaction, user)
        guild, played = await self._game(interaction, game, found)
        async with self._whole_history:
            reply = await load_stats(self.bot, guild, played, found) if found else None
        if user.id == interaction.user.id and (offered := await claim_offer(self.store, guild.id, person(user))):
            return replace(reply or Reply(), text=offered.line, controls=offered.controls)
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
        await self._refuse_if_opted_out(interaction, pair)
        first, second = [await self._player(interaction, user) for user in pair]
        if not first or not second:
            raise _no_results(guild, pair[1] if first else pair[0], played)
        async with self._whole_history:
            scores = await self.store.results.scores(guild.id, played)
            return await self.bot.render(rivalry, first, second, scores)

    @app_commands.command(name="recap", description="The month or the year in one picture")
    @app_commands.describe(period="The month, unless you pick the year")
    @answers(Seen.BY_ALL)
    async def look_back(self, interaction: discord.Interaction, period: Literal["month", "year"] = "month") -> Reply:
        guild = await self.settings(interaction)
        if found := await period_to_recap(
            self.store, guild, PeriodKind(period), await self.bot.today(guild.id, WORDLE)
        ):
            return await self._recap(guild, found)
        raise Mistake(NOTHING_TO_RECAP)

    @action("recap", Seen.IN_PLACE)
    async def turn_recap(self, interaction: discord.Interaction, kind: str, day: str) -> Reply:
        return await self._recap(await self.settings(interaction), read_period(kind, day))

    @action("recap.open", Seen.BY_CALLER_APART)
    async def open_recap(self, interaction: discord.Interaction, kind: str, day: str) -> Reply:
        return await self._recap(await self.settings(interaction), read_period(kind, day))

    async def _recap(self, guild: GuildSettings, period: Period) -> Reply:
        async with self._whole_history:
            reply = await recap(self.bot, guild.id, period)
        if not reply:
            raise Mistake(NOTHING_TO_RECAP)
        steps = {
            "‹ Earlier": await self.store.results.last_played(guild, period.first - DAY),
            "Later ›": await self.store.results.first_played(guild, period.next.first),
        }
        controls = [
            button(label, key("recap", *period_key(period.kind.around(day)))) for label, day in steps.items() if day
        ]
        return replace(reply, controls=controls)

    async def _game(
        self, interaction: discord.Interaction, name: str | None, player: Player | None = None
    ) -> tuple[GuildSettings, Game]:
        guild = await self.settings(interaction)
        if name:
            return guild, await options.game(self.bot, guild.id, name)
        return guild, await usual_game(self.bot, guild, player.id if player else None)

    async def _player(self, interaction: discord.Interaction, user: User) -> Player | None:
        player = await self.store.players.find(self.guild_id(interaction), user.id)
        return replace(player, name=person(user).name) if player else None

    async def _refuse_if_opted_out(self, interaction: discord.Interaction, users: Sequence[User]) -> None:
        """Only the caller hears of it, and only of their own."""
        caller = interaction.user.id
        is_asked_about = any(user.id == caller for user in users)
        if is_asked_about and await self.store.players.opted_out(self.guild_id(interaction), caller):
            raise Mistake(OPTED_OUT)


def _no_results(guild: GuildSettings, user: User, game: Game) -> Mistake:
    return Mistake(f"{person(user).name} has no {game.title} results here. {how_to_play(guild, game)}")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Standings(bot))
    await bot.add_cog(Delivery(bot))
