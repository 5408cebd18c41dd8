"""What /help says. A command in square brackets becomes one that can be clicked."""

from typing import NamedTuple


class Page(NamedTuple):
    emoji: str
    title: str
    text: str
    example: str  # To copy and run as it is.
    needs_server: bool = False


BY_HAND = "[/results submit], or long-press or right-click a share and pick Apps, then Record result"

IN_A_SERVER = """🐝 **Paste your Wordle share here**, or another daily game's, and I keep the score.

[/today] shows everyone's grids
[/leaderboard] shows who's ahead
[/bee] nudges you to the pangram
[/wordle review] rates your game"""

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
        """[/today] shows everyone's grids. Once you have played, its menu opens your friends' reviews.

[/leaderboard] ranks you by how you did against the group on the same days. **Why?** shows your sum. \
Each week, month and year has a title.

[/stats] is your record, [/compare] settles a rivalry, and [/recap] draws the month or the year.""",
        "/leaderboard period:week game:Connections",
        needs_server=True,
    ),
    "bee": Page(
        "🐝",
        "Spelling Bee hints",
        """[/bee] posts a card that spoils nothing. Give it the seven letters, center first. \
Its buttons answer you in private.

**Hint** leads you to the pangram a step at a time.
**Got it** checks your word, and credits you on the card.
**Grid** counts the words by first letter and length.
**My words** shows what you have left, and gives clues.""",
        "/bee letters:ifmduhe",
    ),
    "next": Page(
        "🟩",
        "What to play in Wordle",
        """[/wordle next] says how many words are left, and keeps the best guess behind a button. Only you see it.

Type each word, then its colours:
🟩 `g`  🟨 `y`  ⬛ `b`

In hard mode, set `hard`, and I suggest only guesses that the game allows.""",
        "/wordle next guesses:crane bbygb",
    ),
    "review": Page(
        "🔍",
        "How well you played",
        """[/wordle review] tells your skill from your luck, and names the guess that mattered most. \
If you have pasted your grid, it just asks for your words.

**Lost?** Give the `answer` too.
**Hard mode?** I take it from your share, or set `hard`.

Friends who have finished that puzzle can open your review. What you share with the channel spoils nothing.""",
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
        """[/setup] starts the daily post, and has the switches for games, reactions and a live board.

[/results import] brings in past results from this channel, a WhatsApp export or a sheet. \
[/results unimport] takes an import back.

**A game that I don't know?** Long-press or right-click one of its shares, and pick Apps, then Track this game.""",
        "/setup time:9am timezone:Europe/London",
        needs_server=True,
    ),
    "privacy": Page(
        "🔒",
        "Privacy",
        """I keep your results, your Discord name and id, your opener, the words of your reviews, your Bee progress \
and any reminder. I never keep the text of a message. It all stays on my host's machine, where they can read it.

[/results export] gives you your results.
[/results forget] deletes your data in a server, and stops me recording you there. If you have left it, use that in a \
DM with me.

A server's data goes 30 days after I am removed from it.""",
        "",
    ),
}
