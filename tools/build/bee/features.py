"""What SCOWL, WordNet and the book say of a word, as numbers. No feature names a word, or comes from a puzzle."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from math import log1p

from solver.bee.hive import is_playable
from tools.build.bee.book import BookEntry
from tools.build.bee.scowl import UNLISTED, Sizes, read_scowl
from tools.build.bee.wordnet import PARTS, WordNet, read_wordnet, regular_inflections

Features = dict[str, float]

MARKED = "in the book"

_SPELLINGS = ("standard", "variant_1", "variant_2", "variant_3", "overseas")
_SIZES = (20, 35, 40, 50, 55, 60, 70, 80, 95)
_PREFIXES = ("un", "non", "de", "re", "in", "en", "be", "co", "out", "up", "anti", "mid", "a")
_SUFFIXES = (
    "ly",
    "ily",
    "y",
    "ie",
    "able",
    "ful",
    "ment",
    "ion",
    "ity",
    "al",
    "ic",
    "ive",
    "ee",
    "man",
    "like",
    "hood",
)
_ENDINGS = ("a", "ae", "i", "o", "um", "ine", "ate", "ite", "ol", "yl")
_FIELDS = {5: "animal", 6: "artifact", 8: "body", 13: "food", 18: "person", 20: "plant", 23: "unit", 27: "substance"}


class Describer:
    def __init__(self, scowl: dict[str, Sizes], wordnet: WordNet, marks: Mapping[str, int]) -> None:
        self.scowl = scowl
        self.marks = marks
        self.wordnet = wordnet
        self.sizes: Sizes = {}
        for kind in _SPELLINGS:
            for word, size in scowl[kind].items():
                self.sizes[word] = min(size, self.size(word))
        glosses = {sense.gloss for senses in wordnet.senses.values() for sense in senses}
        self.mentions = Counter(word for gloss in glosses for word in re.findall(r"\b[a-z]+\b", gloss))
        phrases = [pieces for lemma in wordnet.senses if len(pieces := re.split("[-_]", lemma)) > 1]
        self.in_phrases = Counter(piece for pieces in phrases for piece in pieces)
        self.closed_up = {"".join(pieces) for pieces in phrases}

    def size(self, word: str) -> int:
        return self.sizes.get(word, UNLISTED)

    def vocabulary(self) -> list[str]:
        """Every word worth scoring. Of the words that SCOWL adds at size 95, the editor takes one in 700."""
        listed = {word for word, size in self.sizes.items() if size <= 80}
        defined = filter(self.wordnet.common_senses, self.wordnet.senses)
        return sorted(filter(is_playable, listed.union(defined, self.marks)))

    def base(self, word: str) -> tuple[str, str | None]:
        """The word that this is a form of, and which form; or the word itself."""
        guesses = self.wordnet.inflections(word) or [
            guess for guess in regular_inflections(word) if self.size(guess.base) <= min(self.size(word), 80)
        ]
        best = min(guesses, key=lambda guess: self.size(guess.base), default=None)
        return (best.base, best.form) if best else (word, None)

    def describe(self, word: str) -> Features:
        base, form = self.base(word)
        listing, mark = self._listing(word), self.marks.get(word)
        if form == "s":
            # Puzzles almost never have an S, so there is nothing to fit a plural on. It goes the way of its singular.
            mark = self.marks.get(base, mark)
            word, (base, form) = base, self.base(base)
        return {
            **listing,
            **marking(mark),
            **self._shape(word),
            **self._family(base),
            **self._meaning(word if self.wordnet.common_senses(word) else base),
            f"form {form}": 1,
            "base commonness": self._commonness(base),
            "base mentions": _scaled(self.mentions[base]),
            "mentions": _scaled(self.mentions[word]),
            "in phrases": _scaled(self.in_phrases[word]),
            "also written apart": word in self.closed_up,
            "base also written apart": base in self.closed_up,
            "headword": bool(self.wordnet.common_senses(word)),
            "plural commonness": self._commonness(word + "s", word + "es", word[:-1] + "ies"),
            "possessive commonness": self._commonness(word + "'s"),
        }

    def _commonness(self, *words: str) -> float:
        return _commonness(min(map(self.size, words), default=UNLISTED))

    def _listing(self, word: str) -> Features:
        return {
            **{f"size up to {size}": self.size(word) <= size for size in _SIZES},
            **{f"on {kind} list": _commonness(sizes.get(word, UNLISTED)) for kind, sizes in self.scowl.items()},
            "standard spelling": self.scowl["standard"].get(word) == self.size(word),
        }

    def _shape(self, word: str) -> Features:
        """Its length, and the commoner words that it is built from."""
        halves = [(word[:cut], word[cut:]) for cut in range(3, len(word) - 2)]
        features: Features = {
            "length": min(len(word), 12) / 8,
            "four letters": len(word) == 4,
            "five letters": len(word) == 5,
            "compound": max((min(map(self._commonness, pair)) for pair in halves), default=0),
            "echo": word[: len(word) // 2] == word[len(word) // 2 :],
            "doubled l": word.endswith(("lled", "lling")) and self.size(re.sub("l(ed|ing)$", "", word)) <= 50,
            **{f"ends {ending}": word.endswith(ending) for ending in _ENDINGS},
        }
        roots = []
        for prefix in _PREFIXES:
            if word.startswith(prefix) and len(root := word.removeprefix(prefix)) >= 3:
                features[f"{prefix}- root"] = self._commonness(root)
                roots.append(root)
        for suffix in _SUFFIXES:
            if word.endswith(suffix) and len(stem := word.removesuffix(suffix)) >= 3:
                root = min(stem, stem + "e", stem.removesuffix("i") + "y", _undoubled(stem), key=self.size)
                if root != word:
                    features[f"root -{suffix}"] = self._commonness(root)
                    roots.append(root)
        features["root commonness"] = self._commonness(*roots)
        features["root mentions"] = _scaled(max((self.mentions[root] for root in roots), default=0))
        return features

    def _family(self, base: str) -> Features:
        """How common its relatives are. A word in real use has them."""
        stems = (base, base.removesuffix("e"), base + base[-1], re.sub("y$", "i", base))
        relatives = {end: {stem + end for stem in stems} for end in ("s", "ed", "ing", "er", "est", "ly", "ness")}
        return {
            **{f"with -{end}": self._commonness(*words) for end, words in relatives.items()},
            "family mentions": _scaled(sum(self.mentions[word] for words in relatives.values() for word in words)),
        }

    def _meaning(self, word: str) -> Features:
        senses = self.wordnet.common_senses(word)
        features: Features = {"senses as a name": _scaled(len(self.wordnet.senses.get(word, ())) - len(senses))}
        if not senses:
            return features
        features |= {
            "defined": 1,
            "senses": _scaled(len(senses)),
            "tagged": _scaled(sum(self.wordnet.tagged[word, part] for part in PARTS)),
            "links": _scaled(max(sense.links for sense in senses)),
        }
        shares: Counter[str] = Counter()
        for sense in senses:
            traits = {
                sense.part: True,
                _FIELDS.get(sense.field, "other field"): True,
                "first of its synonyms": sense.lemmas[0] == word,
                "without synonyms": len(sense.lemmas) == 1,
                "has an example": '"' in sense.gloss,
                "technical": sense.technical,
                "regional": sense.regional or bool(re.search("Brit|Scot|Austral|Ireland|Irish", sense.gloss)),
                "informal": bool(sense.usages & {"slang", "colloquialism"}),
                "dated": bool(re.search("archaic|obsolete|former|ancient|medieval", sense.gloss)),
                "names a place or people": bool(re.search(r" [A-Z][a-z]", sense.gloss.partition('"')[0])),
            }
            shares.update(trait for trait, holds in traits.items() if holds)
        return features | {trait: count / len(senses) for trait, count in shares.items()}


def read_describer(book: Iterable[BookEntry]) -> Describer:
    return Describer(read_scowl(), read_wordnet(), {entry.word: entry.mark for entry in book})


def without_mark(features: Features) -> Features:
    of_the_mark = marking(0)
    return {name: value for name, value in features.items() if name not in of_the_mark}


def marking(mark: int | None) -> Features:
    return {} if mark is None else {MARKED: 1, **{f"mark from {step}": mark >= step for step in range(1, 5)}}


def _commonness(size: int) -> float:
    return (UNLISTED - size) / 50


def _scaled(count: int) -> float:
    return log1p(count) / 2


def _undoubled(stem: str) -> str:
    return stem[:-1] if stem[-1] == stem[-2] else stem
