"""Writing the live board: one message a day, from its first result on."""

from datetime import date

from bot.client import Wordhive
from bot.features.standings import post_views
from bot.features.standings.courier import Courier
from bot.features.standings.day import day_sheet, main_game_first
from bot.features.standings.defaults import LATELY
from bot.games import WORDLE
from bot.games.calendar import newest_live, oldest_live
from bot.store.guilds import GuildSettings
from bot.store.posts import Post
from bot.ui.links import review_button
from bot.ui.reply import Reply


class Live(Courier):
    name = "live board"

    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot, bot.store.live_boards)

    async def refresh(self, guild_id: int, since: date = date.max) -> bool:
        """Queue today's board, and edits of those from `since` on. True if there is anything to do."""
        settings, now = await self.store.guilds.get(guild_id), self.bot.now()
        day = since if self._is_today(since, settings) else self._date(settings)
        if settings.live_channel_id:
            await self.outbox.add(guild_id, [day], settings.live_channel_id, now)
        return await self.outbox.mark_stale(guild_id, min(since, day), now)

    def channel_id(self, post: Post, settings: GuildSettings) -> int | None:
        return settings.live_channel_id if self._is_today(post.day, settings) else None

    def marker(self, day: date) -> str:
        return post_views.live_marker(day)

    async def note_problem(self, guild_id: int, problem: str) -> None:
        """The log has it. A guild's stored problem is its daily post's."""

    def replaces_deleted(self, post: Post, settings: GuildSettings) -> bool:
        return bool(self.channel_id(post, settings))

    async def write(self, post: Post, settings: GuildSettings) -> Reply | None:
        sheet = await day_sheet(self.store, settings, post.day, live=True)
        in_app = await self.store.app_games.on(settings.id, post.day)
        if not sheet.results and not in_app:
            return None
        lately = await self.store.results.played(settings, post.day - LATELY, post.day)
        usual = [scores.game for scores in main_game_first(lately, post.day)]
        review = review_button(post.day) if WORDLE in sheet.results else None
        return post_views.live_board(sheet.in_order(usual), in_app, usual, review)

    def _is_today(self, day: date, settings: GuildSettings) -> bool:
        """With no zone to go by, it is if it is anywhere."""
        if settings.schedule:
            return day == self._date(settings)
        return oldest_live(self.bot.now()) <= day <= newest_live(self.bot.now())

    def _date(self, settings: GuildSettings) -> date:
        return self.bot.now().astimezone(settings.zone).date()
