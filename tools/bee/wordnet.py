"""WordNet 3.0, as Debian's `wordnet-base` package installs it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")

# An ending, what it replaces, the part of speech that takes it, and the form that it makes.
_ENDINGS = [
    *[(end, base, part, "s") for end, base in [("s", ""), ("es", ""), ("ies", "y")] for part in ("noun", "verb")],
    ("men", "man", "noun", "irregular"),
    *[(end, base, "verb", end) for end in ("ed", "ing") for base in ("e", "")],
    *[(end, base, "adj", end) for end in ("er", "est") for base in ("e", "")],
    ("ied", "y", "verb", "ed"),
    ("ier", "y", "adj", "er"),
    ("iest", "y", "adj", "est"),
]


@dataclass(frozen=True, slots=True)
class Sense:
    part: str
    field: int  # The lexicographer's file: animals, foods, verbs of motion and so on.
    lemmas: tuple[str, ...]  # As written, with capitals.
    gloss: str
    links: int
    usages: frozenset[str]  # Such as slang, archaism and ethnic_slur.
    regional: bool
    technical: bool


@dataclass(frozen=True, slots=True)
class Inflection:
    base: str
    part: str
    form: str  # s, ed, ing, er, est or irregular.


@dataclass(frozen=True)
class WordNet:
    senses: dict[str, list[Sense]]  # By lower-case lemma; commonest first within each part of speech.
    tagged: Counter[tuple[str, str]]  # How often a lemma was seen as a part of speech in WordNet's tagged corpus.
    exceptions: dict[str, list[Inflection]]

    def common_senses(self, word: str) -> list[Sense]:
        """The senses in which a word is not a name."""
        return [sense for sense in self.senses.get(word, ()) if word in sense.lemmas]

    def inflections(self, word: str) -> list[Inflection]:
        """The ways to read a word as a form of another, the commonest base first."""
        guesses = [*self.exceptions.get(word, ()), *regular_inflections(word)]
        known = [
            guess
            for guess in guesses
            if guess.base != word and any(sense.part == guess.part for sense in self.common_senses(guess.base))
        ]
        return sorted(known, key=lambda guess: -self.tagged[guess.base, guess.part])


def regular_inflections(word: str) -> Iterator[Inflection]:
    """What a word would be a form of by its ending alone, whether or not that exists."""
    for ending, replaced, part, form in _ENDINGS:
        stem = word.removesuffix(ending)
        if stem == word or len(stem) < 2 or (ending == "s" and stem.endswith("s")):
            continue
        if ending == "es" and not stem.endswith(("s", "x", "z", "ch", "sh", "o")):
            continue
        yield Inflection(stem + replaced, part, form)
        if form != "s" and not replaced and stem[-1] == stem[-2]:
            yield Inflection(stem[:-1], part, form)


def read_wordnet(folder: Path = FOLDER) -> WordNet:
    def lines(name: str) -> list[str]:
        return [line for line in (folder / name).read_text(encoding="utf-8").splitlines() if not line.startswith(" ")]

    noun_names = {line[:8]: line.split(maxsplit=5)[4] for line in lines("data.noun")}
    senses = defaultdict(list)
    exceptions = defaultdict(list)
    for part in PARTS:
        synsets = {line[:8]: _sense(line, part, noun_names) for line in lines(f"data.{part}")}
        for lemma, _, count, *rest in map(str.split, lines(f"index.{part}")):
            senses[lemma] += [synsets[offset] for offset in rest[-int(count) :]]
        for word, *bases in map(str.split, lines(f"{part}.exc")):
            form = next((end for end in ("ed", "ing", "er", "est", "s") if word.endswith(end)), "irregular")
            exceptions[word] += [Inflection(base, part, form) for base in bases]

    tagged: Counter[tuple[str, str]] = Counter()
    for key, _, count in map(str.split, lines("cntlist.rev")):
        lemma, code = key.split("%")
        tagged[lemma, (*PARTS, "adj")[int(code[0]) - 1]] += int(count)  # Code 5 is a "satellite" adjective.
    return WordNet(dict(senses), tagged, dict(exceptions))


def _sense(line: str, part: str, noun_names: dict[str, str]) -> Sense:
    head, gloss = line.split("|", 1)
    _, field, _, count, *rest = head.split()
    end = 2 * int(count, 16)
    return Sense(
        part=part,
        field=int(field),
        lemmas=tuple(lemma.partition("(")[0] for lemma in rest[:end:2]),
        gloss=gloss.strip(),
        links=int(rest[end]),
        usages=frozenset(noun_names[offset] for offset in re.findall(r";u (\d+)", head)),
        regional=" ;r " in head,
        technical=" ;c " in head,
    )
