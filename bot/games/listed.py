"""The built-in games that need no module of their own.

To add one, put it in `LISTED` and a share of it in tests/cases/games.jsonl. Its pattern sees the message in lower case
and without "|". Anyone can send it anything, so bound every repeat. To check a grid, subclass `Game` instead.
"""

import re
from dataclasses import replace
from datetime import date

from bot.games.calendar import DATE, Rollover
from bot.games.markup import CLOCK, GAP, NUMBER, digits, word
from bot.games.scales import Ratio, Scale, Time, guesses
from bot.games.scored import Numbering, ScoredGame

_PACIFIC, _GREENWICH = Rollover("America/Los_Angeles"), Rollover("UTC")
_NUMBERED = rf"{GAP}\\?#{NUMBER}{GAP}"
_TRIES = r"(?P<score>[\dx])/[56](?!/?\d)"
_DATED = rf"(?:\([\d./-]{{6,10}}\){GAP})?"
_KEYCAP = r"(?:\d\u20e3|🟥)"
_FEW_LINES = r"(?:.{0,200}+\s{1,9}+){1,4}?"
_HINTS = r"\W{0,4}\d\d? hint|[⚪🟡🟣]{4,40}+(?!\s{1,9}\W{0,4}\d\d? hint)"
_PINPOINT = (
    r"(?:[🤔📌⬜] ?){5}\([1-5x]/5\)"
    r"|(?:.{0,60}+\n)?(?:[1-4]\u20e3[^\n📌]{0,60}+\n){0,4}(?:[1-5]\u20e3[^\n📌]{0,60}+📌|5\u20e3)"
    r"|[1-5] guess|(?<=  )[1-5] [^\W\d]"
)


def _on_20_december(number: int) -> Numbering:
    return Numbering(number, date(2026, 12, 20))


def _crossword(key: str, title: str, emoji: str, size: str) -> ScoredGame:
    """An NYT crossword. Its share is a sentence with the date and the time, or only a link that holds both."""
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


def _linkedin(title: str, emoji: str, number: int, score: str = CLOCK) -> ScoredGame:
    """LinkedIn translates its shares, so accept any word for "number" if a "|" or a line break follows the number."""
    name = title.lower()
    in_any_language = rf"(?:[^\s\d]{{1,8}}\s?)?{NUMBER}\.?(?:\s?[^\W\d]{{1,6}}\.?)?(?=\s\s|\n)"
    headings = rf"(?:\\?#|no\.|n(?:r|\.?[º°])\.?|№) ?{NUMBER}", in_any_language
    patterns = [rf"{word(name)}(?![a-z]){GAP}{heading}{GAP}(?P<score>{score})" for heading in headings]
    play = f"https://lnkd.in/{name.replace(' ', '')}"
    key = name.replace(" ", "-")
    return ScoredGame(key, title, emoji, Time(), name, patterns, play, _on_20_december(number), turn=_PACIFIC)


def _in_six(title: str, emoji: str, link: str, number: int, heading: str = _NUMBERED) -> ScoredGame:
    """A game of six guesses, shared as "Bandle #1586 3/6". `heading` is what comes between its name and the score."""
    name = title.lower()
    pattern = word(name) + heading + _TRIES
    return ScoredGame(name, title, emoji, guesses(6), name, [pattern], link, _on_20_december(number))


def _guesses_to_pin(score: str) -> int | None:
    """Pinpoint's score. Five guesses with no 📌 are a loss, even under the heading "5 guesses"."""
    if rows := re.findall(r"(\d)\u20e3", score):
        return int(rows[-1]) if "📌" in score else None
    return None if "x/5" in score else next(int(digit) for digit in score if digit.isdecimal())


def _hints_used(line: str) -> int:
    """Minute Cryptic's score. If the share has no text like "2 hints", each circle that is not purple is a hint."""
    return digits(line) if "hint" in line else len(line) - line.count("🟣")


def _sum_of_keycaps(keycaps: str) -> int | None:
    return None if "🟥" in keycaps else sum(int(digit) for digit in keycaps if digit.isdecimal())


def _place_of_green(squares: str) -> int | None:
    return squares.replace(" ", "").find("🟩") + 1 or None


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
    _linkedin("Patches", "🧶", 278),
    _linkedin("Wend", "🌀", 195),
    replace(_linkedin("Pinpoint", "📌", 964, _PINPOINT), scale=guesses(5), count=_guesses_to_pin),
    ScoredGame(
        "quordle", "Quordle", "🍀", guesses(30, least=10), "quordle",
        [rf"daily quordle{GAP}#?{NUMBER}{GAP}(?P<score>(?:{_KEYCAP}\s{{0,3}}){{4}})"],
        "https://www.merriam-webster.com/games/quordle/", _on_20_december(1791), count=_sum_of_keycaps,
    ),
    ScoredGame(
        "nerdle", "Nerdle", "🧮", guesses(6), "nerdlegame",
        [rf"{word('nerdlegame')}(?<![a-z] nerdlegame){GAP}#?{NUMBER}{GAP}{_TRIES}"],
        "https://nerdlegame.com", _on_20_december(1796), turn=_GREENWICH,
    ),
    ScoredGame(
        "waffle", "Waffle", "🧇", Scale("star", "stars", higher=True, most=5, loss=-1), "#waffle",
        [rf"#waffle{NUMBER}{GAP}{_TRIES}"],
        "https://wafflegame.net", _on_20_december(1794), turn=_GREENWICH,
    ),
    _in_six("Bandle", "🎸", "https://bandle.app", 1586),
    ScoredGame(
        "framed", "Framed", "🎥", guesses(6), "framed",
        [rf"{word('framed')}{_NUMBERED}🎥(?P<score>(?: ?[🟥🟩⬛⬜]){{6}})"],
        "https://framed.wtf", _on_20_december(1745), count=_place_of_green,
    ),
    ScoredGame(  # A seventh guess (Worldle's "lifesaver") counts as a loss, as does an emoji in place of the score.
        "worldle", "Worldle", "🗺️", guesses(6), "worldle",
        [rf"{word('worldle')}{_NUMBERED}{_DATED}[^\w\n]{{0,3}}?(?:(?P<score>\d)|x|[^\w\s])[^\w\n]{{0,3}}/[67](?!/?\d)"],
        "https://worldle.teuteuf.fr", _on_20_december(1794),
    ),
    _in_six("Flagle", "🚩", "https://www.flagle.io", 1763, _NUMBERED + _DATED),
    ScoredGame(
        "globle", "Globle", "🌎", Ratio("guess", "guesses", most=999), "🌍",
        [r"🌎(?P<date>[\w\s,./-]{6,30}+)🌍[^=]{0,300}+= ?(?P<score>\d{1,3})(?!\d)(?![^#]{0,80}capitals)"],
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
            r"(?:and got it in (?P<score>\d{1,5})|but i gave up in \d{1,5}) guess"
        ],
        "https://contexto.me", _on_20_december(1554),
    ),
    ScoredGame(  # A win is "+2", and a loss is "(3 away)" in the player's language.
        "travle", "Travle", "🧭", Scale("extra guess", "extra guesses", most=20, loss=9), "#travle",
        [rf"#travle{_NUMBERED}(?:\([^\d()]{{1,20}}\) )?(?:\+(?P<score>\d\d?)(?!\d)|\(\d\d? (?!hint)[^()]{{1,20}}\))"],
        "https://travle.earth", _on_20_december(1467),
    ),
    _in_six("Costcodle", "🛒", "https://costcodle.com", 1188, f"(?: classic)?{_NUMBERED}"),
    ScoredGame(
        "maptap", "MapTap", "📍", Scale(higher=True, most=1000), "maptap",
        [rf"maptap(?:\.gg[/>)]{{0,2}})?{GAP}(?P<date>{DATE})(?s:.{{0,160}}?)final score:{GAP}(?P<score>1,000|\d+)"],
        "https://maptap.gg",
    ),
    ScoredGame(
        "minute-cryptic", "Minute Cryptic", "🔍", Scale("hint", "hints", most=50), "minute cryptic",
        [rf"minute cryptic{GAP}[—–-]{GAP}(?P<date>{DATE}){_FEW_LINES}(?P<score>{_HINTS})"],
        "https://www.minutecryptic.com", count=_hints_used,
    ),
    ScoredGame(
        "krillion", "Krillion", "🦐", Scale(higher=True, most=9_999), "krillion",
        [rf"{word('krillion')}{_NUMBERED}(?:🦐(?:[^\d\n]{{0,60}}+\n)?{GAP}|(?<=\n))(?P<score>(?:\d,)?\d{{1,4}})(?![\d/:])"],
        "https://krillion.io", _on_20_december(158),
    ),
)  # fmt: skip
