"""Strands: "Strands #1027", the theme in quotes, then an emoji for each word found and each hint used."""

import re
from collections import Counter
from collections.abc import Iterator
from datetime import date
from types import MappingProxyType

from bot.games.game import Game, Refusal, Result, Square
from bot.games.markup import GAP, NUMBER, digits, sections, word
from bot.games.scales import Scale, Score

MOST_HINTS = 48  # The most hints that a result can have: one for each letter on the board.

_WORD, _SPANGRAM, _HINT = "🔵", "🟡", "💡"
_CIRCLES = frozenset("🔴🟠🟡🟢🔵🟣🟤⚪⚫")
_LIGHTS = frozenset("💡🕯🔦🪔🏮")  # What a themed day may show for a hint.
_WIDTH = 4
_HEADER = re.compile(rf"{word('strands')}(?<!bonus strands){GAP}\\?#{NUMBER}")
# Themed days use any emoji: a flag, a picture with its modifiers, or a shortcode. Squares belong to other games.
_EMOJI = (
    r"(?:[\U0001f1e6-\U0001f1ff]{2}|:[a-z0-9_]{2,30}:"
    r"|(?![⬛⬜🟥-🟫])[\u2300-\u2bff\U0001f000-\U0001faff](?:[\U0001f3fb-\U0001f3ff]|\u200d.){0,8})"
)
_ONE = re.compile(_EMOJI)
# The rows start within three lines of the header, or right after the theme. A blank line may follow only a full row.
_BODY = re.compile(
    rf"""(?P<theme>(?:.*+\n\s*+){{1,3}}?|(?:.*+\n\s*+)?.*?[”"] ++| ++)(?={_EMOJI}{{2}})"""
    rf"(?P<rows>(?:{_EMOJI}{{{_WIDTH}}}\s++|{_EMOJI}+[ \t]*+\n?[ \t]*+){{1,30}})"
)
_THEME = re.compile(r"""[“”"„«]""")
_COMMENT = re.compile(r"(?: |(?<=[🔵🟡])(?=[^🔵🟡]*+\Z))[^🔵🟡💡\n]++$", re.MULTILINE)
_STATED = re.compile(r"\b(no|\d\d?) hints?\b")
_GRID = re.compile(r"[wsh]+(?:/[wsh]+)*")


class Strands(Game):
    key = "strands"
    title = "Strands"
    emoji = "🔵"
    first_day = date(2024, 3, 4)
    first_number = 1
    scale = Scale("hint", "hints", most=MOST_HINTS)
    keyword = "strands"
    link = "https://www.nytimes.com/games/strands"
    squares = MappingProxyType({"w": Square("blue"), "s": Square("yellow", "S"), "h": Square("grey", "?")})
    grid_size = (_WIDTH, 8)

    def read(self, text: str, today: date) -> Iterator[Result | Refusal]:
        for header, rest in sections(_HEADER, text):
            if not (body := _BODY.match(rest)):
                continue
            if _THEME.search(body["theme"]) or (_WORD in body["rows"] and _SPANGRAM in body["rows"]):
                yield self._share(self.day(digits(header["number"])), body["rows"], rest[body.end() :])

    def _share(self, day: date, rows: str, note: str) -> Result | Refusal:
        if marks := _marks(rows):
            # A hint is always followed by the word that it revealed, so bulbs at the end were added by the player.
            marks = marks.rstrip("h")
            grid = "/".join(marks[i : i + _WIDTH] for i in range(0, len(marks), _WIDTH))
            return self.result(day, marks.count("h"), grid=grid)
        if stated := _STATED.search(note):
            return self.result(day, 0 if stated[1] == "no" else int(stated[1]))
        return self.refuse(
            "unclear emoji",
            "I can't tell which of that Strands' emoji are hints. "
            "Edit it, and add a last line such as “2 hints” or “no hints”.",
        )

    def grid_fault(self, grid: str, score: Score | None) -> str | None:
        if not _GRID.fullmatch(grid) or len(grid) > 3 * MOST_HINTS:
            return "the grid is not one that the game makes"
        if grid.count("s") != 1 or "w" not in grid:
            return "a finished grid has the theme words and one spangram"
        if grid.count("h") != score:
            return "the grid shows a different number of hints"
        return None

    def show(self, result: Result) -> str:
        return "No hints" if result.score == 0 else super().show(result)


def _marks(rows: str) -> str:
    """A letter for each emoji: w for a word, s for the spangram, h for a hint. Empty if the hints are unclear."""
    if _CIRCLES.intersection(rows) == {_WORD, _SPANGRAM}:
        rows = _COMMENT.sub("", rows)
    emoji = _ONE.findall(rows)
    if len(_CIRCLES.intersection(emoji)) > 2:  # On some days each word has its own colour, so 🟡 is not the spangram.
        emoji = [_WORD if one in _CIRCLES else one for one in emoji]
    kinds = set(emoji)
    lights = kinds & _LIGHTS
    # Words and the spangram use two kinds of emoji. A third kind could stand for hints or for more words.
    if _HINT in kinds or len(kinds) <= 2:
        hint = _HINT
    elif len(lights) == 1:
        [hint] = lights
    else:
        return ""
    finds = Counter(one for one in emoji if one != hint)
    if not finds:
        return ""
    marks = ["h" if one == hint else "w" for one in emoji]
    if finds.keys() != {_WORD}:
        marks[emoji.index(_SPANGRAM if _SPANGRAM in finds else min(finds, key=finds.__getitem__))] = "s"
    return "".join(marks)
