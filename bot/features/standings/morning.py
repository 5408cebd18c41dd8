"""Writing the daily post: gathering the day, and settling the titles that it announces."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from bot.client import Wordhive
from bot.features.standings import post_views
from bot.features.standings.courier import Courier
from bot.features.standings.day import day_sheet, main_game_first
from bot.features.standings.recap import recap
from bot.games.calendar import DAY, newest_live, oldest_open
from bot.league.finality import final_titles
from bot.league.news import first_day, news
from bot.league.periods import Period, Span
from bot.league.scores import Scores
from bot.league.titles import TITLED, Contest, Title
from bot.store.guilds import GuildSettings
from bot.store.posts import Post
from bot.store.titles import CUP, StoredTitle, to_stored
from bot.ui.reply import Reply

TITLE_DAYS = 7  # A title is news for this long after its last puzzle.


class Morning(Courier):
    name = "daily post"

    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot, bot.store.posts)

    def channel_id(self, post: Post, settings: GuildSettings) -> int | None:
        is_fresh = self.bot.now() - post.created_at <= DAY  # It may have waited while the post was turned off.
        return settings.schedule.channel_id if settings.schedule and settings.next_post_at and is_fresh else None

    def marker(self, day: date) -> str:
        return post_views.marker(day)

    async def note_problem(self, guild_id: int, problem: str) -> None:
        await self.store.guilds.set_problem(guild_id, problem)

    async def write(self, post: Post, settings: GuildSettings) -> Reply | None:
        return await self._write(settings, post.day, post)

    async def preview(self, settings: GuildSettings) -> Reply:
        """The next post as it stands, or else the last. It settles nothing."""
        plan, now = settings.schedule, self.bot.now()
        last = plan.board_at(plan.next_after(now)) if plan else newest_live(now)
        day = await self.store.results.last_played(settings, last)
        reply = await self._write(settings, day, None) if day else None
        return reply or Reply("There is nothing to show until someone shares a result.")

    async def _write(self, settings: GuildSettings, day: date, post: Post | None) -> Reply | None:
        if not (sheet := await day_sheet(self.store, settings, day)).results:
            return None
        history = main_game_first(await self.store.results.played(settings, date.min, day), day)
        sheet = sheet.in_order([scores.game for scores in history])
        told = await self.bot.render(
            news, history, sheet.results, day, await self.store.posts.topics_around(settings.id, day)
        )
        since = await self._titles_since(settings, day)
        if post:
            await self.store.posts.set_topic(post, told.headline.topic)
        titles = await self._titles(settings.id, history, day, since, post)
        ending = _ending(history, day) if day >= since else []
        recaps = _to_recap(titles, history)
        reply = post_views.daily_post(sheet, told, history[0].game, titles, settings.catalogue, ending, recaps)
        return await self._with_recap(reply, settings.id, recaps[-1]) if recaps else reply

    async def _titles(
        self, guild_id: int, history: Sequence[Scores], day: date, since: date, post: Post | None
    ) -> list[StoredTitle]:
        """Those that the day's post announces. A new post stores them, an edit adds none, and a preview pretends."""
        is_sent = post and post.message_id
        final = [] if is_sent else await self._final(history, day, since)
        if post and not is_sent:
            await self.store.titles.award(guild_id, day, final)
        stored = await self.store.titles.of(guild_id, since)
        known = {(title.span, title.game) for title in stored}
        due = [to_stored(title, day) for title in final]
        unstored = [title for title in due if (title.span, title.game) not in known]
        return [title for title in stored + unstored if title.post_day == day]

    async def _titles_since(self, settings: GuildSettings, day: date) -> date:
        """A span that ended before this is old news, or was crowned before titles were stored."""
        crowned = await self.store.posts.crowned_until(settings.id)
        return max(day - TITLE_DAYS * DAY, crowned.astimezone(settings.zone).date() if crowned else date.min)

    async def _final(self, history: Sequence[Scores], day: date, since: date) -> list[Title]:
        titles = []
        for period in TITLED:
            span = period.around(period.around(day + DAY).first - DAY)  # The latest that is over.
            if span.last >= since:
                contest = Contest(span, first_day(history))
                titles += await self.bot.render(final_titles, contest, history, oldest_open(self.bot.now()))
        return titles

    async def _with_recap(self, reply: Reply, guild_id: int, span: Span) -> Reply:
        drawn = await recap(self.bot, guild_id, span)
        if not (reply.embed and drawn and drawn.files):
            return reply
        reply.embed.set_image(url=drawn.files[0].url)
        return replace(reply, files=drawn.files[:1])


def _ending(history: Sequence[Scores], day: date) -> list[Span]:
    """The spans that end with this day and have a title to give."""
    ending = [span for period in TITLED if (span := period.around(day)).last == day]
    return [span for span in ending if Contest(span, first_day(history)).is_contested(history[0])]


def _to_recap(announced: Sequence[StoredTitle], history: Sequence[Scores]) -> list[Span]:
    """The month and year whose last titles these are: the cup comes last, unless one game is all that there is."""
    spans = []
    for title in announced:
        contested = sum(map(Contest(title.span, first_day(history)).is_contested, history))
        if title.span.period is not Period.WEEK and (title.game == CUP or contested < 2):
            spans.append(title.span)
    return spans
