"""The model: a network with one small hidden layer, from a word's features to its chance of being accepted.

It has eight units and about 900 weights. It sees how common a word and its relatives are, its spelling variety, its
affixes and its WordNet senses, and never which word it is.
"""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import NDArray

from solver.files import data_file
from tools.build.bee.book import kind_of
from tools.build.bee.features import MARKED, Features, marking

Array = NDArray[np.float64]

MODEL_FILE = "bee/model.json"
BOOK_MODEL_FILE = "bee/book-model.json"
UNITS = 8
DECAY = 2e-4
STEPS = 600
PACE = 0.03


@dataclass(frozen=True)
class Model:
    names: list[str]
    hidden: Array  # A row a feature, a column a unit.
    output: Array  # A weight a unit, and then the bias.

    @classmethod
    def load(cls, path: Path) -> Self:
        saved = json.loads(path.read_text(encoding="utf-8"))
        output = saved.pop("(output)")
        return cls(list(saved), np.array(list(saved.values())), np.array(output))

    def save(self, path: Path) -> None:
        rows = [*zip(self.names, self.hidden, strict=True), ("(output)", self.output)]
        lines = [f"  {json.dumps(name)}: {row.round(4).tolist()}" for name, row in rows]
        path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8", newline="\n")

    def chance(self, features: Features) -> float:
        units = np.tanh(_matrix([features], self.names) @ self.hidden)
        return float(_chance(units, self.output)[0])


@dataclass(frozen=True)
class Models:
    """The book leaves out many likely words with an S or with both E and R. One model would learn to reject them."""

    plain: Model  # Knows nothing of the marks.
    book: Model  # For the words that have one, or can be assumed to be obscure.

    @classmethod
    def load(cls) -> Self:
        return cls(Model.load(data_file(MODEL_FILE)), Model.load(data_file(BOOK_MODEL_FILE)))

    def save(self) -> None:
        self.plain.save(data_file(MODEL_FILE))
        self.book.save(data_file(BOOK_MODEL_FILE))

    def chances(self, words: Iterable[str], describe: Callable[[str], Features]) -> dict[str, float]:
        chances = {}
        for word in words:
            features = describe(word)
            if MARKED not in features and kind_of(word) == "usual":
                features = features | marking(0)  # The book has nearly every such word that is not plainly obscure.
            model = self.book if MARKED in features else self.plain
            chances[word] = model.chance(features)
        return chances


def fit(examples: Sequence[Features], accepted: Sequence[bool], importance: Sequence[float]) -> Model:
    """Minimize the weighted log loss, with weight decay, by full-batch Adam from a fixed seed."""
    names = ["(bias)", *sorted({name for features in examples for name in features})]
    inputs = _matrix(examples, names)
    means = np.r_[0, inputs[:, 1:].mean(axis=0)]
    inputs -= means
    targets, shares = np.array(accepted), np.array(importance) / sum(importance)

    weights = np.random.default_rng(0).normal(0, 0.1, len(names) * UNITS + UNITS + 1)
    hidden, output = weights[: -UNITS - 1].reshape(-1, UNITS), weights[-UNITS - 1 :]  # Views, which follow `weights`.
    momentum, variance = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(1, STEPS + 1):
        units = np.tanh(inputs @ hidden)
        errors = (_chance(units, output) - targets) * shares
        blame = np.outer(errors, output[:-1]) * (1 - units**2)
        gradient = np.r_[(inputs.T @ blame).ravel(), units.T @ errors, errors.sum()] + DECAY * weights
        momentum += 0.1 * (gradient - momentum)
        variance += 0.01 * (gradient**2 - variance)
        direction = momentum / (1 - 0.9**step) / (np.sqrt(variance / (1 - 0.99**step)) + 1e-8)
        weights -= PACE * (1 - step / STEPS) * direction

    hidden[0] -= means @ hidden  # Fold the centering into the biases, so that the model takes features as they come.
    return Model(names, hidden, output)


def _matrix(examples: Iterable[Features], names: list[str]) -> Array:
    rows = ([1, *(features.get(name, 0) for name in names[1:])] for features in examples)
    return np.fromiter(rows, dtype=np.dtype((np.float64, len(names))))


def _chance(units: Array, output: Array) -> Array:
    chances: Array = 1 / (1 + np.exp(-(units @ output[:-1] + output[-1])))
    return chances
