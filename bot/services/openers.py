"""The past Wordle answers that may be used, and with them a player's opener, for /wordle openers and /stats."""

from dataclasses import replace
from datetime import date

from bot.client import Wordhive
from bot.games.calendar import oldest_live
from solver.wordle.habits import Habit, read_habit


async def past_answers(bot: Wordhive) -> dict[date, str]:
    """An answer affects nothing until its day is over everywhere."""
    return await bot.store.learned.wordles(before=oldest_live(bot.now()))


async def habit_of(bot: Wordhive, guild_id: int, player_id: int) -> Habit:
    """Without the feed, the server's own reviews give the answers."""
    rows = await bot.store.openers.first_rows(guild_id, player_id)
    first = min((row.day for row in rows), default=date.max)
    answers = await bot.store.reviews.answers(guild_id, first, oldest_live(bot.now())) | await past_answers(bot)
    rows = [replace(row, answer=answers.get(row.day)) for row in rows]
    return await bot.render(read_habit, rows, await bot.store.openers.typed(player_id))
