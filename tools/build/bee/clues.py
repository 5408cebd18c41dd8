"""Clues for words that the book lacks: WordNet's definitions, with whatever would give the word away masked."""

import re
import textwrap
from collections.abc import Collection, Iterator
from itertools import chain

from solver.bee.hive import SIZE
from solver.blocked import blocked_words
from tools.build.bee.wordnet import PEOPLE, Sense, WordNet

MASK = "[…]"
LONGEST = 160
WORDS_A_MASK = 3  # A definition needs this many telling words for each one that is masked.

_PARTS = {"noun": "noun", "verb": "verb", "adj": "adjective", "adv": "adverb"}
_FORMS = {
    ("noun", "s"): "plural noun",
    ("noun", "irregular"): "plural noun",
    ("verb", "ed"): "verb, in the past",
    ("verb", "irregular"): "verb, in the past",
    ("verb", "ing"): "verb, ongoing",
    ("adj", "er"): "adjective, more so",
    ("adj", "est"): "adjective, most of all",
}
# For words that WordNet lacks: a pattern that finds the root, the root's part of speech, and how the word relates.
_DERIVATIONS = [
    (r"(.{3,})ly", "adj", "adverb, from an adjective"),
    (r"(.{3,})ness", "adj", "noun, from an adjective"),
    (r"(.{3,})able", "verb", "adjective, from a verb"),
    (r"(.{3,})(?:er|ment)", "verb", "noun, from a verb"),
    (r"(?:un|non)(.{4,})", "adj", "adjective, the opposite of this"),
    (r"un(.{4,}?)(?:ed|ing)?", "verb", "the opposite of a verb"),
    (r"re(.{4,}?)(?:ed|ing)?", "verb", "verb, to do this again"),
]
_OFFENSIVE_USAGES = {"ethnic_slur", "obscenity", "disparagement"}
_OFFENSIVE_GLOSS = re.compile(
    r"(offensive|derogatory|disparaging|pejorative|vulgar|obscene|insulting) (term|name|word|slang|reference)"
    r"|ethnic slur|\((\w+ )*(offensive|derogatory|disparaging|pejorative|vulgar)|considered offensive"
    r"|term of abuse|contemptuous term|homosexual|sexual intercourse|retardation"
)
# Model-labelled: ordinary words that are slurs when said of a person, though WordNet does not mark them so.
_SLURS_FOR_PEOPLE = {"butch", "cripple", "dwarf", "gimp", "gypsy", "midget", "pygmy", "savage", "spastic"}
_LITTLE_WORDS = {"the", "and", "for", "not", "one", "any", "are", "has", "who", "its", "that", "with", "more"}
# A definition's scaffolding, as in "in a […] manner" and "the quality of being […]".
_EMPTY_WORDS = {
    *("manner", "quality", "state", "condition", "property", "process", "action", "characteristic", "characterized"),
    *("relating", "pertaining", "resembling", "being", "having", "become", "make", "cause", "undergo", "used"),
    *("someone", "something", "person", "various", "several", "numerous", "genus", "family", "especially", "usually"),
    *("from", "into", "which", "like", "again"),
}
_TOKEN = re.compile(r"[A-Za-z]+")


class ClueWriter:
    def __init__(self, wordnet: WordNet, words: Collection[str]) -> None:
        self.wordnet = wordnet
        self.pangrams = {word for word in words if len(set(word)) == SIZE}
        self.written_apart = {re.sub("[-_]", "", lemma): lemma for lemma in sorted(wordnet.senses)}

    def clue(self, word: str) -> str | None:
        """The commonest sense that survives masking best, if any still says something."""
        clues: list[tuple[float, str]] = []
        for kind, base, sense in self._readings(word):
            masked = self._masked(_definition(sense), sense, word, base)
            synonyms = (self._masked(lemma.replace("_", " "), sense, word, base) for lemma in sense.lemmas)
            whole_synonyms = (synonym for synonym in synonyms if MASK not in synonym)
            masked = next(filter(_says_something, chain([masked], masked.split("; "), whole_synonyms)), "")
            if masked and not _is_offensive(sense, base):
                label = "" if self._spoils(kind, word) else f"({kind}) "
                clues.append((len(clues) + 0.75 * masked.count(MASK) + 2 * (len(_telling(masked)) < 2), label + masked))
        return min(clues)[1] if clues else None

    def _readings(self, word: str) -> list[tuple[str, str, Sense]]:
        """Each sense of the word, with what kind of word that makes it and the headword that it is under."""
        headword = word if word in self.wordnet.senses else self.written_apart.get(word, word)
        readings = [(_PARTS[sense.part], word, sense) for sense in self.wordnet.common_senses(headword)]
        for inflection in self.wordnet.inflections(word):
            kind = _FORMS.get((inflection.part, inflection.form), _PARTS[inflection.part])
            readings += self._senses(kind, inflection.base, inflection.part)
        readings = readings or list(self._derivations(word))
        return sorted(readings, key=lambda reading: -self.wordnet.tagged[reading[1], reading[2].part])

    def _derivations(self, word: str) -> Iterator[tuple[str, str, Sense]]:
        for pattern, part, kind in _DERIVATIONS:
            if match := re.fullmatch(pattern, word):
                stem = match[1]
                for root in dict.fromkeys([stem + "e", stem, re.sub("i$", "y", stem), re.sub(r"(.)\1$", r"\1", stem)]):
                    yield from self._senses(kind, root, part)

    def _senses(self, kind: str, base: str, part: str) -> list[tuple[str, str, Sense]]:
        return [(kind, base, sense) for sense in self.wordnet.common_senses(base) if sense.part == part]

    def _masked(self, text: str, sense: Sense, word: str, base: str) -> str:
        family = {word, base, *(relative for relative in sense.relatives if relative[:2] == base[:2])}

        def mask(token: re.Match[str]) -> str:
            lower = token[0].lower()
            forms = {lower, *(inflection.base for inflection in self.wordnet.inflections(lower))}
            related = any(_share_a_stem(form, member) for form in forms for member in family)
            return MASK if related or self._spoils(lower, word) else token[0]

        return _TOKEN.sub(mask, text)

    def _spoils(self, text: str, word: str) -> bool:
        """Whether text holds the word, or a pangram of any hive that the word fits."""
        pieces = (text[start:end] for start in range(len(text)) for end in range(start + SIZE, len(text) + 1))
        candidates = [set(text), *(set(piece) for piece in pieces if piece in self.pangrams)]
        return word in text or any(len(letters) == SIZE and letters >= set(word) for letters in candidates)


def _telling(clue: str) -> list[str]:
    return [token for token in _TOKEN.findall(clue) if len(token) > 3 and token not in _LITTLE_WORDS | _EMPTY_WORDS]


def _says_something(clue: str) -> bool:
    return len(_telling(clue)) >= max(1, WORDS_A_MASK * clue.count(MASK))


def _share_a_stem(token: str, word: str) -> bool:
    """Judged by spelling alone, and erring toward yes."""
    shorter, longer = sorted((token, word), key=len)
    if len(shorter) < 3 or token in _LITTLE_WORDS:
        return token == word
    stem = re.sub("[ey]$", "", shorter)
    if len(shorter) == 3:
        return longer.startswith(stem if len(longer) < 6 else shorter) or longer.endswith(shorter)
    return longer.startswith(stem[:4]) or shorter[:5] in longer or longer[:5] in shorter


def _definition(sense: Sense) -> str:
    """The gloss without its examples, and without the characters that mean something in markdown."""
    text = re.split(r'[;:,] *"|\(?e\.g\.,? *"', sense.gloss)[0].replace("`", "'").replace("_", " ")
    text = re.sub(r"[*|~]", "", text).strip(" ;:,")
    while len(text) > LONGEST and ";" in text:
        text = text.rpartition(";")[0]
    return textwrap.shorten(text, LONGEST, placeholder="…", break_on_hyphens=False)


def _is_offensive(sense: Sense, headword: str) -> bool:
    """A synonym of a slur is one too, in that sense."""
    mentioned = _TOKEN.findall(" ".join((*sense.lemmas, sense.gloss)).lower())
    return bool(
        sense.usages & _OFFENSIVE_USAGES
        or _OFFENSIVE_GLOSS.search(sense.gloss)
        or blocked_words().intersection(mentioned)
        or (headword in _SLURS_FOR_PEOPLE and sense.field == PEOPLE)
    )
