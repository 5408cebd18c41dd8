"""WordNet 3.0, as Debian's `wordnet-base` package installs it."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

FOLDER = Path("/usr/share/wordnet")
PARTS = ("noun", "verb", "adj", "adv")
_PART_CODES = dict(zip("nvar", PARTS, strict=True))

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

    lemmas = {f"{line[:8]} {part}": _lemmas(line) for part in PARTS for line in lines(f"data.{part}")}
    senses: dict[str, list[Sense]] = defaultdict(list)
    exceptions: dict[str, list[Inflection]] = defaultdict(list)
    for part in PARTS:
        synsets = {line[:8]: _sense(line, part, lemmas) for line in lines(f"data.{part}")}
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


def _lemmas(line: str) -> tuple[str, ...]:
    _, _, _, count, *rest = line.split()
    return tuple(lemma.partition("(")[0] for lemma in rest[: 2 * int(count, 16) : 2])


def _sense(line: str, part: str, lemmas: dict[str, tuple[str, ...]]) -> Sense:
    """A line of a data file, whose layout is in wndb(5). `lemmas` has every synset's, by offset and part of speech."""
    head, gloss = line.split("|", 1)
    # A link is a symbol and the synset that it points to.
    links = [
        (symbol, lemmas[f"{offset} {_PART_CODES[code]}"])
        for symbol, offset, code in re.findall(r"(\S+) (\d{8}) ([nvar]) \w{4}", head)
    ]
    return Sense(
        part=part,
        field=int(head.split()[1]),
        lemmas=_lemmas(line),
        gloss=gloss.strip(),
        links=len(links),
        usages=frozenset(words[0] for symbol, words in links if symbol == ";u"),
        regional=any(symbol == ";r" for symbol, _ in links),
        technical=any(symbol == ";c" for symbol, _ in links),
    )
