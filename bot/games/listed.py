"""The built-in games that need no module of their own.

To add one, put it in `LISTED` and a share of it in tests/cases/games.jsonl. Its pattern sees the message in lower case
and without "|". Anyone can send it anything, so bound every repeat. To check a grid, subclass `Game` instead.
"""

from datetime import date

from bot.games.calendar import Rollover
from bot.games.dates import DATE
from bot.games.markup import CLOCK, GAP, NUMBER, word
from bot.games.scales import Ratio, Scale, Time, guesses
from bot.games.scored import Numbering, ScoredGame

_PACIFIC, _GREENWICH = Rollover("America/Los_Angeles"), Rollover("UTC")
_NUMBERED = rf"{GAP}\\?#{NUMBER}{GAP}"
_TRIES = r"(?P<score>[\dx])/[56](?!/?\d)"
_DATED = rf"(?:\([\d./-]{{6,10}}\){GAP})?"
_KEYCAP = r"(?:\d\u20e3|🟥)"


def _on_20_december(number: int) -> Numbering:
    return Numbering(number, date(2026, 12, 20))


def _crossword(key: str, title: str, emoji: str, size: str) -> ScoredGame:
    """A sentence with the date and the time, or only a link that holds both."""
    named = rf"(?:daily{GAP})?" if size == "daily" else size + GAP
    sentence = (
        rf"i solved the{GAP}(?P<date>{DATE}){GAP}new york times{GAP}{named}crossword{GAP}in{GAP}(?P<score>{CLOCK})"
    )
    link = (
        rf"/(?:badges/games/{size}|shared/v\d/{size}-xwd)\.html(?=\?)"
        r"(?=\S{0,200}?[?&;]d=(?P<date>[\d-]{0,10}))?(?=\S{0,200}?[?&;]t=(?P<score>\d{0,9}))?"
    )
    play = f"https://www.nytimes.com/crosswords/game/{size}"
    return ScoredGame(key, title, emoji, Time(), "times", [sentence, link], play)


def _pips(level: str, emoji: str) -> ScoredGame:
    pattern = rf"{word('pips')}{_NUMBERED}{level}\W{{1,12}}?(?P<score>{CLOCK})"
    play = f"https://www.nytimes.com/games/pips/{level}"
    title = f"Pips {level.title()}"
    return ScoredGame(f"pips-{level}", title, emoji, Time(), "pips", [pattern], play, _on_20_december(490))


def _linkedin(title: str, emoji: str, number: int) -> ScoredGame:
    """LinkedIn translates everything but the name, the number and the time."""
    name = title.lower()
    sign = r"(?:\\?#|no\.|n(?:r|\.?[º°])\.?|№) ?"
    pattern = rf"{word(name)}{GAP}{sign}{NUMBER}{GAP}(?P<score>{CLOCK})"
    play = f"https://lnkd.in/{name.replace(' ', '')}"
    key = name.replace(" ", "-")
    return ScoredGame(key, title, emoji, Time(), name, [pattern], play, _on_20_december(number), turn=_PACIFIC)


def _sum_of_keycaps(keycaps: str) -> int | None:
    return None if "🟥" in keycaps else sum(int(digit) for digit in keycaps if digit.isdecimal())


def _place_of_green(squares: str) -> int | None:
    return squares.replace(" ", "").find("🟩") + 1 or None


def _unless_given_up(ending: str) -> int | None:
    return None if "gave up" in ending else int(ending.rpartition(" ")[2])


MINI = _crossword("mini", "Mini", "✏️", "mini")
LISTED = (
    _crossword("midi", "Midi", "🖊️", "midi"),
    _crossword("crossword", "Crossword", "📰", "daily"),
    _pips("easy", "🟢"),
    _pips("medium", "🟡"),
    _pips("hard", "🔴"),
    _linkedin("Queens", "👸", 964),
    _linkedin("Zip", "🏁", 643),
    _linkedin("Tango", "🌗", 804),
    _linkedin("Crossclimb", "🪜", 964),
    _linkedin("Mini Sudoku", "🔢", 496),
    ScoredGame(
        "quordle", "Quordle", "🍀", guesses(30, least=10), "quordle",
        [rf"daily quordle{GAP}#?{NUMBER}{GAP}(?P<score>(?:{_KEYCAP}\s{{0,3}}){{4}})"],
        "https://www.merriam-webster.com/games/quordle/", _on_20_december(1791), count=_sum_of_keycaps,
    ),
    ScoredGame(
        "nerdle", "Nerdle", "🧮", guesses(6), "nerdlegame",
        [rf"{word('nerdlegame')}(?<!mini nerdlegame)(?<!micro nerdlegame){GAP}#?{NUMBER}{GAP}{_TRIES}"],
        "https://nerdlegame.com", _on_20_december(1796), turn=_GREENWICH,
    ),
    ScoredGame(
        "waffle", "Waffle", "🧇", Scale("star", "stars", higher=True, most=5, loss=-1), "#waffle",
        [rf"#waffle{NUMBER}{GAP}{_TRIES}"],
        "https://wafflegame.net", _on_20_december(1794), turn=_GREENWICH,
    ),
    ScoredGame(
        "bandle", "Bandle", "🎸", guesses(6), "bandle",
        [rf"{word('bandle')}{_NUMBERED}{_TRIES}"],
        "https://bandle.app", _on_20_december(1586),
    ),
    ScoredGame(
        "framed", "Framed", "🎥", guesses(6), "framed",
        [rf"{word('framed')}{_NUMBERED}🎥(?P<score>(?: ?[🟥🟩⬛⬜]){{6}})"],
        "https://framed.wtf", _on_20_december(1745), count=_place_of_green,
    ),
    ScoredGame(
        "worldle", "Worldle", "🗺️", guesses(6), "worldle",
        [rf"{word('worldle')}{_NUMBERED}{_DATED}{_TRIES}"],
        "https://worldle.teuteuf.fr", _on_20_december(1794),
    ),
    ScoredGame(
        "flagle", "Flagle", "🚩", guesses(6), "flagle",
        [rf"{word('flagle')}{_NUMBERED}{_DATED}{_TRIES}"],
        "https://www.flagle.io", _on_20_december(1763),
    ),
    ScoredGame(
        "globle", "Globle", "🌎", Ratio("guess", "guesses", most=999), "avg. guesses",
        [rf"🌎{GAP}(?P<date>{DATE}){GAP}🌍[^=]{{0,300}}+= ?(?P<score>\d{{1,3}})(?!\d)(?![^#]{{0,80}}capitals)"],
        "https://globle-game.com",
    ),
    ScoredGame(
        "timeguessr", "TimeGuessr", "📷", Scale(higher=True, most=50_000), "timeguessr",
        [rf"{word('timeguessr')}{_NUMBERED}(?:[—–-]{GAP})?(?P<score>\d[\d,.'’ \xa0\u202f]{{0,5}})/50\D?000"],
        "https://timeguessr.com", _on_20_december(1299),
    ),
    ScoredGame(
        "contexto", "Contexto", "💬", Ratio("guess", "guesses", most=99_999, loss=500), "contexto.me",
        [
            rf"i played contexto\.me{GAP}(?:#{NUMBER}|(?P<date>{DATE})){GAP}"
            r"(?P<score>(?:and got it|but i gave up) in \d{1,5}) guess"
        ],
        "https://contexto.me", _on_20_december(1554), count=_unless_given_up,
    ),
)  # fmt: skip
