"""What the sample players did just before the visitor came: each feature in use, through its own commands."""

from simcord import InteractionResult, MemberActor

from bot.demo.samples import sample_game
from bot.demo.stage import Demo

LETTERS, HINTS_TO_A_CLUE = "ifmduhe", 4
TOUR = (
    "We four are sample players. Above are this morning's post, the month's recap, a game that I taught the bot "
    "from one paste, your opener, and a clue to a pangram. Paste a Wordle share of your own, or type one of these:\n"
    "`/today` · `/compare Ada` · `/wordle next crane ybybb` · `/wordle starters adieu` · `/help`"
)


async def play_scenes(demo: Demo) -> None:
    ada, _, cy, _ = demo.friends
    await cy.slash(demo.channel, "recap")
    await _teach_a_game(demo)
    await ada.slash(demo.channel, "wordle review", guesses=" ".join(turn.word for turn in sample_game(ada.name, 0)))
    await demo.you.slash(demo.channel, "wordle openers")
    await _climb_to_a_clue(demo)
    await ada.send(demo.channel, TOUR)


async def _teach_a_game(demo: Demo) -> None:
    ada, bo, cy, _ = demo.friends
    share = await bo.send(demo.channel, "Sampledoku #212\nSolved in 1:42 🟦🟦🟨")
    question = await ada.context_menu(demo.channel, "Track this game", share)
    preview = await _press(ada, question, "Lower is better")
    await _press(ada, preview, "Save")
    await cy.send(demo.channel, "Sampledoku #212\nSolved in 0:58 🟦🟦🟦")
    await ada.slash(demo.channel, "today", game="Sampledoku")


async def _climb_to_a_clue(demo: Demo) -> None:
    card = await demo.friends[-1].slash(demo.channel, "bee", letters=LETTERS)
    hint = await _press(demo.you, card, "Hint")
    for _ in range(HINTS_TO_A_CLUE - 1):
        hint = await _press(demo.you, hint, "Next hint")


async def _press(who: MemberActor, shown: InteractionResult, label: str) -> InteractionResult:
    assert shown.response
    return await who.click(shown.response, label=label)
