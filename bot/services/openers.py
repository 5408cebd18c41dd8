"""Players' Wordle openers, inferred from their first rows, for /wordle openers, /stats and /recap."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, timedelta

from bot.client import Wordhive
from bot.games import WORDLE
from bot.games.calendar import oldest_live
from solver.wordle import TURNS
from solver.wordle.habits import LATEST, FirstRow, Habits, Record, TypedOpener, read_habits, record

FEWEST_GAMES = 5  # With fewer, the luck of a period is not reported.
MOST_PLAYERS = 20  # Each takes up to 50 ms, so in a large group only those who played most are read.
GAMES_TO_INFER_OPENER = 120  # When past answers are unknown. A shorter period also reads earlier games.
HINDSIGHT = timedelta(days=30)  # Games this soon after a period help to infer the opener during it.


@dataclass(frozen=True, slots=True)
class OpenerHistory:
    bot: Wordhive
    guesses: Mapping[FirstRow, int]
    told: Sequence[TypedOpener]
    habits: Habits

    @property
    def confirmed(self) -> bool:
        return bool(self.told) and self.told[-1].word == self.habits.opener

    async def record_with(self, word: str) -> Record | None:
        return await self.record(lambda start: self.habits.word_in(start) == word)

    async def record(self, counts: Callable[[FirstRow], bool] = lambda _: True) -> Record | None:
        games = {start: taken for start, taken in self.guesses.items() if counts(start)}
        return await self.bot.render(record, games, self.habits)


async def past_answers(bot: Wordhive) -> dict[date, str]:
    """An answer affects nothing until its day is over everywhere."""
    return await bot.store.learned.wordles(before=oldest_live(bot.now()))


async def history(
    bot: Wordhive, guild_id: int, player_id: int, last: date = date.max, most: int = LATEST
) -> OpenerHistory:
    """A player's latest games, and their openers in them."""
    answers = await bot.store.reviews.answers(guild_id, before=oldest_live(bot.now())) | await past_answers(bot)
    told = await bot.store.openers.told(player_id, last)
    rows = await bot.store.openers.first_rows(guild_id, player_id, last, most)
    guesses = {FirstRow(row.day, row.colours, answers.get(row.day), row.word): row.score or TURNS + 1 for row in rows}
    return OpenerHistory(bot, guesses, told, await bot.render(read_habits, guesses, told))


async def luck_of_starts(bot: Wordhive, guild_id: int, first: date, last: date) -> dict[int, Record]:
    """The luck of the first rows in a period, for its most active players whose opener is known."""
    scores = await bot.store.results.scores(guild_id, WORDLE, first, last)
    until = min(last, bot.now().date()) + HINDSIGHT
    records = {}
    for player_id, played in Counter(scores.players.tolist()).most_common(MOST_PLAYERS):
        if played >= FEWEST_GAMES:
            theirs = await history(
                bot, guild_id, player_id, until, min(max(played, GAMES_TO_INFER_OPENER), LATEST) + HINDSIGHT.days
            )
            games = await theirs.record(lambda start: first <= start.day <= last)
            if games and games.games >= FEWEST_GAMES:
                records[player_id] = games
    return records
