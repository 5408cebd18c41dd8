"""Made-up players and a month of made-up results, for the demo."""

import random
from collections.abc import Iterator, Sequence
from datetime import date

from bot.games import WORDLE, Result
from bot.games.calendar import DAY
from solver.wordle import Turn, candidates, classic_odds, colours

# Each sample player's opener, and how often they waste a turn.
PLAYERS = {
    "Ada (sample)": ("slate", 0.0),
    "Bo (sample)": ("crane", 0.1),
    "Cy (sample)": ("audio", 0.1),
    "Dee (sample)": ("house", 0.25),
}
DAYS = 31
_PERFECT = ["yyyy", "gggg", "bbbb", "pppp"]


def sample_results(names: Sequence[str], today: date) -> Iterator[tuple[str, Result]]:
    """The first player never misses a day, and the last has yet to play today."""
    chance = random.Random(7)
    answers = sorted(candidates((), classic_odds()))
    for day in (today - n * DAY for n in range(DAYS, -1, -1)):
        answer = chance.choice(answers)
        for name in names[:-1] if day == today else names:
            if name == names[0] or day >= today - DAY or chance.random() < 0.85:
                yield name, _wordle(day, answer, *PLAYERS.get(name, ("stare", 0.1)), answers, chance)
                mistakes = chance.choice((0, 0, 1, 1, 2, 3))
                yield name, Result("connections", day, mistakes, grid="/".join(["ygyy"] * mistakes + _PERFECT))


def _wordle(day: date, answer: str, opener: str, waste: float, words: list[str], chance: random.Random) -> Result:
    turns = [Turn(opener, colours(opener, answer))]
    while turns[-1].word != answer and len(turns) < 6:
        guess = chance.choice(words if chance.random() < waste else candidates(turns, classic_odds()))
        turns.append(Turn(guess, colours(guess, answer)))
    solved = turns[-1].word == answer
    return Result(WORDLE.key, day, len(turns) if solved else None, solved, grid="/".join(t.colours for t in turns))
