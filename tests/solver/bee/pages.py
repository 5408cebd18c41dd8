"""Writes the hints page of a list of words, laid out as the NYT's is."""

from collections import Counter
from collections.abc import Collection, Sequence

from solver.bee import Hive

BLOCKS = ("letters", "totals", "grid", "pairs")


def page_text(hive: Hive, words: Collection[str], blocks: Sequence[str] = BLOCKS) -> str:
    pangrams = [word for word in words if hive.is_pangram(word)]
    totals = f"WORDS: {len(words)}, POINTS: {sum(map(hive.points, words))}, PANGRAMS: {len(pangrams)}"
    if perfect := sum(len(word) == 7 for word in pangrams):
        totals += f" ({perfect} Perfect)"
    lengths, initials = sorted(set(map(len, words))), sorted({word[0] for word in words})

    def row(label: str, opening: str) -> str:
        counts = Counter(len(word) for word in words if word.startswith(opening))
        return "\t".join([f"{label}:", *(str(counts[n] or "-") for n in lengths), str(counts.total())])

    rows = ["\t".join(["", *map(str, lengths), "Σ"]), *(row(letter.upper(), letter) for letter in initials)]
    pairs = Counter(sorted(word[:2] for word in words))
    lines = [" ".join(f"{pair.upper()}-{n}" for pair, n in pairs.items() if pair[0] == letter) for letter in initials]
    parts = {
        "letters": "Center letter is in bold.\n\n" + " ".join(hive.letters.upper()),
        "totals": totals,
        "grid": "\n".join([*rows, row("Σ", "")]),
        "pairs": "\n".join(["Two letter list:", "", *lines]),
    }
    return "\n\n".join(parts[block] for block in blocks) + "\n"
