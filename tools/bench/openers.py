"""How often a player's opener is named, and how often wrongly, in a seeded simulation.

python -m tools.bench.openers [--players N] [--seed N]

The baseline takes it that habits never change, and that any everyday word with five different letters is as likely.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from datetime import date, timedelta
from functools import cache
from itertools import product
from random import Random
from time import process_time

import numpy as np
import typer
from numpy.typing import NDArray

from solver.wordle import colours
from solver.wordle.habits import SURE, FirstRow, likelihoods, possible_openers, read_habit
from solver.wordle.words import classic_answers, everyday_words, outsiders, suggestible_words

GAMES = (7, 14, 60, 120)
FIRST_DAY = date(2026, 1, 1)
_POPULAR = "adieu audio stare crane slate raise arise irate salet toner aisle train house roast media ouija"
POPULAR = _POPULAR.split()
EVERYDAY = sorted(everyday_words())
VARIED = [word for word in EVERYDAY if len(set(word)) == len(word)]
OF_COMMON_LETTERS = [word for word in VARIED if set(word) <= set("eariotnslcudph")]


@dataclass(frozen=True)
class Player:
    words: list[str]
    """What they opened with, game by game."""
    opener: str | None
    """Their habit at the end."""


def an_opener(random: Random) -> str:
    [pool] = random.choices([POPULAR, OF_COMMON_LETTERS, VARIED, suggestible_words()], [50, 30, 15, 5])
    return random.choice(pool)


def with_habit(random: Random, games: int, loyalty: float, opener: str) -> Player:
    return Player([opener if random.random() < loyalty else random.choice(VARIED) for _ in range(games)], opener)


def typical(random: Random, games: int) -> Player:
    """Loyal, and to a word that many people play."""
    return with_habit(random, games, random.uniform(0.9, 1), random.choice(POPULAR))


def loyal(random: Random, games: int) -> Player:
    return with_habit(random, games, random.uniform(0.9, 1), an_opener(random))


def fickle(random: Random, games: int) -> Player:
    return with_habit(random, games, random.uniform(0.6, 0.9), an_opener(random))


def changing(random: Random, games: int) -> Player:
    """Loyal to one word and then, from some time in the middle third of their games, to another."""
    change = random.randint(games // 3, 2 * games // 3)
    before, after = loyal(random, change), loyal(random, games - change)
    return Player(before.words + after.words, after.opener)


def no_habit(random: Random, games: int) -> Player:
    """Picks afresh each day: from all everyday words, from good ones, or from a handful of their own."""
    handful = random.sample(POPULAR, random.randint(4, 8))
    pool = random.choice([EVERYDAY, OF_COMMON_LETTERS, handful])
    return Player(random.choices(pool, k=games), None)


Reader = Callable[[Iterable[FirstRow]], str | None]
Kind = Callable[[Random, int], Player]
KINDS: tuple[Kind, ...] = (typical, loyal, fickle, changing, no_habit)


def starts(player: Player, random: Random, *, known: bool) -> Iterator[FirstRow]:
    for number, word in enumerate(player.words):
        answer = random.choice(outsiders() if random.random() < 0.08 else classic_answers())
        yield FirstRow(FIRST_DAY + timedelta(number), colours(word, answer), answer if known else None)


def model(games: Iterable[FirstRow]) -> str | None:
    return read_habit(games).opener


def baseline(games: Iterable[FirstRow]) -> str | None:
    loyalty = np.array([[0.6], [0.8], [0.97]])
    against_no_habit = np.tile(_flat_prior(), (len(loyalty), 1))
    for by_word, by_chance in map(likelihoods, games):
        against_no_habit *= loyalty / by_chance * by_word + (1 - loyalty)
    chances = against_no_habit.sum(0) / (against_no_habit.sum() + 1)
    return possible_openers().words[chances.argmax()] if chances.max() >= SURE else None


@cache
def _flat_prior() -> NDArray[np.float64]:
    weights = np.where(np.isin(possible_openers().words, VARIED), 1, 0.02)
    return weights / float(weights.sum())


def trial(kind: Kind, games: int, players: int, *, known: bool, name: Reader = model, seed: int = 1) -> Counter[str]:
    """How many players' openers were named rightly, wrongly, or not at all."""
    random = Random(f"{seed} {kind.__name__} {games}")
    tally: Counter[str] = Counter()
    for _ in range(players):
        player = kind(random, games)
        named = name(starts(player, random, known=known))
        tally["unsure" if named is None else "right" if named == player.opener else "wrong"] += 1
    return tally


def main(players: int = 200, seed: int = 1) -> None:
    model([FirstRow(FIRST_DAY, "bbbbb")])  # The first call reads the table.
    print(f"Named rightly (wrongly), of {players} players a cell:")
    for known, games, name in product((True, False), GAMES, (model, baseline)):
        began = process_time()
        tallies = {kind.__name__: trial(kind, games, players, known=known, name=name, seed=seed) for kind in KINDS}
        everyone = players * len(KINDS)
        print(
            f"{'answers' if known else 'none':7} {games:3} games  {name.__name__:8}",
            *(f"{kind} {t['right'] / players:4.0%} ({t['wrong'] / players:4.1%})" for kind, t in tallies.items()),
            f"all wrong {sum(tally['wrong'] for tally in tallies.values()) / everyone:.1%}",
            f"{(process_time() - began) / everyone * 1000:.1f} ms",
            sep="  ",
        )


if __name__ == "__main__":
    typer.run(main)
