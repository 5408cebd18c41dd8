"""What chat apps and players put around a share, and the pieces that several games' shares are made of.

Anyone can send these patterns anything, so each one is bounded or cannot backtrack: reading stays linear.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

# A puzzle number, with any locale's thousands separator.
NUMBER = r"(?P<number>\d{1,2}[,.'’٬ \xa0\u2009\u202f]\d{3}|\d{1,5})(?!\d)"
# Space and emphasis between the words of a header.
GAP = r"[\s*_~]{0,12}+"
CLOCK = r"\d{1,3}(?::[0-5]\d){1,2}(?:\.\d{1,3})?(?!:?\d)"
DURATION = (
    r"(?=\d)(?:(\d\d?) ?h(?:ours?|rs?)?,? ?)?(?:(\d{1,3}) ?m(?:inutes?|ins?)?,? ?(?:and )?)?"
    r"(?:(\d{0,4}\.\d{1,3}|\d{1,4}) ?s(?:econds?|ecs?)?|(?<=min)|(?<=mins)|(?<=minute)|(?<=minutes))(?![a-z])"
)

_AMOUNT = re.compile(r"([1-9]\d{0,2}(?:[,.'’ \xa0\u2009\u202f]\d{3}){1,2}|\d{1,9})(?:[.,](\d{1,3}))?")
_EMOJI = {
    "black_large_square": "⬛",
    "white_large_square": "⬜",
    "green_square": "🟩",
    "yellow_square": "🟨",
    "orange_square": "🟧",
    "blue_square": "🟦",
    "purple_square": "🟪",
    "blue_circle": "🔵",
    "yellow_circle": "🟡",
    "bulb": "💡",
    "tada": "🎉",
}
# A player's note above a grid is any line that does not look like another game's header.
_PUZZLE = r"#\d(?! [a-z])|(?<!\d)(?<! of )(?<! in )\d{4}(?! [a-z])|\d [\dx]/\d"  # Not "#1 fan" or "best of 2026".
_NOTE = rf"(?!.*?(?:{_PUZZLE})).*+"
_SHORTCODE = re.compile(rf":(?:large_)?({'|'.join(_EMOJI)}):")
_NOISE = re.compile(r"[|`\r\u061c\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe0e\ufeff]")
# A face such as >:( is not a quote.
_QUOTE = re.compile(r"^[ \t]*+>(?:>>\s[\s\S]*|(?![:_.<]).*)", re.MULTILINE)
_ARCHIVE = re.compile(
    r"^[ \t*_#]*+archive(?::.{0,40}?|.{0,40}?\d)?[\s*_#]{1,20}+(?:wordle|connections|strands|pips|i solved)",
    re.MULTILINE,
)
_GRID = re.compile(r"[⬛⬜🟥-🟫] ?[⬛⬜🟥-🟫]|\n\s{0,9}+(?:[\u2190-\u2bff\U0001f000-\U0001faff]|\d\u20e3)")
_PICTURES = "\u2190-\u2bff\U0001f000-\U0001f524\U0001f526-\U0001faff"  # Every emoji but 🔥, which marks a streak.
_ROW = rf" *+[{_PICTURES}](?:[{_PICTURES}].*+|[^a-z\n]*+)(?:\n|\Z)"  # One emoji followed by words is not a row.
_ROWS = re.compile(rf"((?: ?[{_PICTURES}]){{3,}})|(?:.*+\n){{1,4}}?((?:{_ROW})+)")  # A grid on this line or just below.
_QUESTION = re.compile(r"[ *_)!]{0,4}+\?(?!\w)")
_SENTENCE = re.compile(r"(?:[a-z'’]++ ){3}#?\Z")


def clean(text: str) -> str:
    """A lower-case message without spoiler bars, code marks, shortcodes, quoted lines or archive plays."""
    text = _NOISE.sub("", text.replace("\ufe0f", ""))
    if "\xa0" in text:  # No-break spaces come from mail and web pages. Keep those between digits: they group thousands.
        text = re.sub(r"(?<!\d)\xa0|\xa0(?!\d)", " ", text)
    if ":" in text:
        text = _SHORTCODE.sub(lambda code: _EMOJI[code[1]], text)
    if ">" in text:
        text = _QUOTE.sub("", text)
    if "archive" in text:
        # Remove the game's name after an "Archive" line, so that the share is ignored as chat.
        text = _ARCHIVE.sub("archive", text)
    return text


def word(name: str) -> str:
    """A pattern for a name that is not the end of a longer one. It starts with the name, which is quickest to find."""
    return f"{re.escape(name)}(?<![a-z]{re.escape(name)})"


def has_grid(text: str, after: int) -> bool:
    """Whether squares, or a line that starts with an emoji, come soon after this position."""
    return bool(_GRID.search(text, after, after + 120))


def emoji_rows(text: str, after: int) -> list[str]:
    """The rows of the grid that follows this position, if one does, each with only its emoji."""
    grid = _ROWS.match(text, after, after + 600)
    return _only_emoji(grid[1] or grid[2]).split() if grid else []


@lru_cache(maxsize=16)  # Several taught games may ask about the same grids.
def _only_emoji(lines: str) -> str:
    return re.sub(rf"[^\n{_PICTURES}]+", "", lines)


def is_question(text: str, score_end: int) -> bool:
    """Whether a score is only being asked about: "Bandle #1586 2/6? no way"."""
    return bool(_QUESTION.match(text, score_end)) and not has_grid(text, score_end)


def is_mid_sentence(share: re.Match[str]) -> bool:
    """Whether a one-line share comes in the middle of a sentence: "I hear Bo got Bandle #1586 2/6"."""
    text, start = share.string, share.start()
    return text.find("\n", start, share.end() + 120) < 0 and bool(_SENTENCE.search(text, max(start - 40, 0), start))


def sections(header: re.Pattern[str], text: str) -> Iterator[tuple[re.Match[str], str]]:
    """Each header, with the text from there to the next one."""
    match = header.search(text)
    while match:
        following = header.search(text, match.end())
        yield match, text[match.end() : following.start() if following else None]
        match = following


def digits(grouped: str) -> int:
    return int("".join(filter(str.isdecimal, grouped)))


def read_number(text: str, decimal: str = "") -> float | None:
    """Parse 4, -2, 2,5 or 33,990. A mark before 3 digits groups thousands, unless it is `decimal` or follows "0"."""
    if text.isdecimal() and len(text) < 10:
        return int(text)
    sign = -1 if text.startswith(("-", "−")) else 1
    text = text[sign < 0 :]
    if decimal and text.count(decimal) == 1 and text[:-4].isdecimal():
        text = f"0{text}"  # The leading zero stops _AMOUNT from reading the mark as a thousands separator.
    if not (match := _AMOUNT.fullmatch(text)):
        return None
    return sign * _exact(digits(match[1]), match[2])


def read_time(text: str) -> float | None:
    """The seconds in 0:58, 1:03:09, 0:12.5 or 1m 23s."""
    if duration := re.fullmatch(DURATION, text):
        text = ":".join(duration.groups("0"))
    elif not re.fullmatch(CLOCK, text):
        return None
    clock, _, decimals = text.partition(".")
    seconds = 0
    for part in clock.split(":"):
        seconds = 60 * seconds + int(part or 0)
    return _exact(seconds, decimals)


def _exact(whole: int, decimals: str | None) -> float:
    return float(f"{whole}.{decimals}") if decimals and int(decimals) else whole


class Rows:
    """Finds the rows of a grid, whether they are on lines of their own or were run together on one."""

    def __init__(self, row: str, palette: dict[str, str]) -> None:
        self._letters = str.maketrans(palette | {" ": ""})
        self._first = re.compile(rf".*?(?:\n\s*+(?:{_NOTE}\n\s*+){{0,3}}?[*_]*+)?({row})")
        self._next = re.compile(rf".*?(?:\n[\s*_]*+)?({row})")
        self._surplus = re.compile(rf"(?: |.*+\n[ \t]*+)({row})")

    def read(self, text: str, finished: Callable[[list[str]], bool]) -> list[str]:
        """The rows at the start of the text, as letters.

        An extra row right after the game's last is kept, so that the grid is refused. Any later squares are ignored.
        """
        rows: list[str] = []
        pattern, end = self._first, 0
        while match := pattern.match(text, end):
            rows.append(match[1].translate(self._letters))
            if pattern is self._surplus:
                break
            pattern, end = self._surplus if finished(rows) else self._next, match.end()
        return rows
