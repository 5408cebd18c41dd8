"""Past Wordle answers that are safe to use, and working out a player's opener, for /wordle openers and /stats."""

from dataclasses import replace
from datetime import date

from bot.client import Wordhive
from bot.games.calendar import oldest_live
from solver.wordle.habits import Habit, read_habit


async def past_answers(bot: Wordhive) -> dict[date, str]:
    """The learned answers to the Wordles that are over in every time zone. An answer may not be used before then."""
    return await bot.store.learned.wordles(before=oldest_live(bot.now()))


async def habit_of(bot: Wordhive, guild_id: int, player_id: int) -> Habit:
    """Work out a player's usual opener. Answers that the NYT feed has not given come from the server's reviews."""
    rows = await bot.store.openers.first_rows(guild_id, player_id)
    first = min((row.day for row in rows), default=date.max)
    answers = await bot.store.reviews.answers(guild_id, first, oldest_live(bot.now())) | await past_answers(bot)
    rows = [replace(row, answer=answers.get(row.day)) for row in rows]
    return await bot.render(read_habit, rows, await bot.store.openers.typed(player_id))
