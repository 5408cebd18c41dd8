"""The text of /help. A command in square brackets, such as [/bee], is shown as a clickable command."""

from typing import NamedTuple


class Page(NamedTuple):
    emoji: str
    title: str
    text: str
    example: str  # A command that the reader can copy and run unchanged.
    needs_server: bool = False


BY_HAND = "[/results submit], or long-press or right-click a share and pick Apps, then Record result"

IN_A_SERVER = """🐝 **Paste your Wordle share here**, or another daily game's, and I keep the score.

[/today] shows everyone's grids
[/leaderboard] shows who's ahead
[/bee] nudges you to the pangram
[/wordle review] rates your game from a screenshot"""

ELSEWHERE = """🐝 **Stuck on a word game?**
[/bee] nudges you to the pangram
[/wordle next] says what to play
[/wordle review] rates your game

Add me to a server, and I keep everyone's scores too."""

PAGES = {
    "results": Page(
        "✅",
        "Keeping score",
        """Paste a share, and a ✅ says that it counts. If it can't, I tell you why. \
I read the official Wordle app's recaps too.

**Made a slip?** Edit or delete your message, or use [/results remove].
**On the boards under an old name?** [/results claim] makes it yours.
**On a streak?** [/remind] nudges you when it is at risk.
**Rather not paste?** [/results submit] takes a share through a form.""",
        "/remind time:8pm timezone:London",
        needs_server=True,
    ),
    "league": Page(
        "🏆",
        "Who's ahead",
        """[/today] shows everyone's grids.

[/leaderboard] shows who's ahead, by the average, golf, points or the margin. A week comes with a scorecard, \
`date` opens a past period, and **Streaks** shows who is on a run. Each week, month and year has a title.

[/stats] is your record, [/compare] sets you against a friend, and [/recap] draws the month or the year.""",
        "/leaderboard period:week game:Connections",
        needs_server=True,
    ),
    "bee": Page(
        "🐝",
        "Spelling Bee hints",
        """[/bee] posts a card that spoils nothing. Give it the seven letters, center first, or a screenshot. \
Its buttons answer in private.

**Hint** leads to the pangram, and **Clue for a word** and **Grid** to the rest.
**Got it** checks your word, and credits you on the card.
**My words** takes a paste or screenshots of your list.
**Hints page** takes a paste of the NYT's, and makes the counts exact for everyone.""",
        "/bee letters:ifmduhe",
    ),
    "next": Page(
        "🟩",
        "What to play in Wordle",
        """[/wordle next] says how many words are left, and keeps the best guess behind a button. Only you see it.

Give it a screenshot, or type each word and then its colours:
🟩 `g`  🟨 `y`  ⬛ `b`

In hard mode, set `hard`, and I suggest only guesses that the game allows.""",
        "/wordle next guesses:crane bbygb",
    ),
    "review": Page(
        "🔍",
        "How well you played",
        """[/wordle review] says what to do better next time. Give it a screenshot of your finished board, \
or your words. **Lost?** It asks for the answer.

**To open a friend's review,** finish the puzzle, run [/today], and pick them in the menu under the grids.

What you share with the channel spoils nothing.""",
        "/wordle review guesses:crane moist shout",
    ),
    "openers": Page(
        "🚀",
        "Wordle openers",
        """[/wordle starters] names the best word, pair and triple. Give it `words` to rate your own, \
or two openers with `vs` between them.

[/wordle openers] works out your opener from your grids, and says how it has served you. \
It stays off the group's table unless you choose.""",
        "/wordle starters words:adieu",
    ),
    "setup": Page(
        "⚙️",
        "For admins",
        """[/setup] starts the daily post. **Rules** there sets the scoring, what a loss and a missed day cost, \
and weeks or rounds.

[/results import] brings in this channel's past results, a spreadsheet, a WhatsApp or Messenger export, or a text \
file. You see a sheet before it counts, and [/results unimport] takes it back.

**A game that I don't know?** Long-press or right-click one of its shares, and pick Apps, then Track this game.""",
        "/setup time:9am timezone:Europe/London",
        needs_server=True,
    ),
    "privacy": Page(
        "🔒",
        "Privacy",
        """I keep your results, your Discord name and id, your opener, the words of your reviews, your Bee progress \
and any reminder. I never keep a message's text or a screenshot. It all stays on my host's machine, where they can \
read it.

[/results export] gives you your results.
[/results forget] deletes your data in a server, and stops me recording you there. If you have left it, use that in a \
DM with me.

Backups keep deleted data for up to 30 days, or longer if I am switched off.""",
        "",
    ),
}
