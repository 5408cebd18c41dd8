"""What players' first rows say of them, for /wordle openers and for other features."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.client import Wordhive
from bot.games import WORDLE
from bot.games.calendar import oldest_live
from solver.wordle import TURNS
from solver.wordle.habits import LATEST, Habits, Start, Told, read_habits
from solver.wordle.luck import Record, record

FEWEST_GAMES = 5  # For the luck of a period to be worth telling.
MOST_PLAYERS = 20  # Each takes up to 50 ms, so in a large group only those who played most are read.
ENOUGH = 120  # Games that tell an opener with no answers. A shorter period borrows from before it.
HINDSIGHT = timedelta(days=30)  # What a player does or says this soon after a period tells of it too.


@dataclass(frozen=True, slots=True)
class History:
    bot: Wordhive
    guesses: Mapping[Start, int]
    told: Sequence[Told]
    habits: Habits

    @property
    def confirmed(self) -> bool:
        return bool(self.told) and self.told[-1].word == self.habits.opener

    async def record_with(self, word: str) -> Record | None:
        return await self.record(lambda start: self.habits.word_in(start) == word)

    async def record(self, counts: Callable[[Start], bool] = lambda _: True) -> Record | None:
        games = {start: taken for start, taken in self.guesses.items() if counts(start)}
        return await self.bot.render(record, games, self.habits)


async def past_answers(bot: Wordhive) -> dict[date, str]:
    """An answer affects nothing until its day is over everywhere."""
    return await bot.store.learned.wordles(before=oldest_live(bot.now()))


async def history(bot: Wordhive, guild_id: int, player_id: int, last: date = date.max, most: int = LATEST) -> History:
    """A player's latest games, and their openers in them."""
    answers, told = await past_answers(bot), await bot.store.openers.told(player_id, last)
    rows = await bot.store.openers.first_rows(guild_id, player_id, last, most)
    guesses = {Start(row.day, row.colours, answers.get(row.day), row.word): row.score or TURNS + 1 for row in rows}
    return History(bot, guesses, told, await bot.render(read_habits, guesses, told))


async def luck_of_starts(bot: Wordhive, guild_id: int, first: date, last: date) -> dict[int, Record]:
    """How the starts went in a period, for its keenest players, if enough of their games have a known opener."""
    scores = await bot.store.results.scores(guild_id, WORDLE, first, last)
    until = min(last, bot.now().date()) + HINDSIGHT
    records = {}
    for player_id, played in Counter(scores.players.tolist()).most_common(MOST_PLAYERS):
        if played >= FEWEST_GAMES:
            theirs = await history(bot, guild_id, player_id, until, min(max(played, ENOUGH), LATEST) + HINDSIGHT.days)
            games = await theirs.record(lambda start: first <= start.day <= last)
            if games and games.games >= FEWEST_GAMES:
                records[player_id] = games
    return records
