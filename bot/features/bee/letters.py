"""Which puzzle the options of /bee mean, and whether to ask about its letters before they are posted."""

from dataclasses import dataclass

import discord

from bot.features.bee import views
from bot.features.bee.hives import Hives
from bot.features.bee.views import BeeRef
from bot.games import BEE
from bot.games.calendar import bee_day
from bot.readers import screenshots
from bot.ui.answer import download
from bot.ui.options import parse_day
from bot.ui.reply import Reply
from solver.bee import Page, parse_hive, read_page
from solver.errors import Mistake


@dataclass(frozen=True, slots=True)
class Choice:
    ref: BeeRef
    remembered: bool = False  # The letters are the ones given earlier today.
    question: Reply | None = None  # To be answered in private before a card is posted.
    page: Page | None = None  # Pasted in place of the letters.


async def choose_puzzle(
    hives: Hives, scope: int, letters: str | None, center: str | None, day: str | None, image: discord.Attachment | None
) -> Choice:
    today = bee_day(hives.bot.now())
    wanted, doubts = parse_day(day, BEE, today, today), []
    learned = (await hives.bot.archive()).on(wanted)
    if page := read_page(letters or ""):
        if not page.hive:
            raise Mistake("That part of the hints page has no letters. Give them, then press Hints page on the card.")
        letters = page.hive.letters
    elif image and not letters:
        if not (seen := await hives.bot.render(screenshots.read_hive, await download(image, screenshots.MAX_BYTES))):
            raise Mistake("I can't see a hive in that picture. Send one with all seven cells, or type the letters.")
        letters, doubts = seen.letters, [] if seen.sure else ["I'm not sure that I read the picture right."]

    if not letters:
        if center:
            raise Mistake("Give the letters too, as in /bee letters:fmduhe center:i")
        if learned:
            return Choice(BeeRef(learned.hive.letters, wanted.toordinal()))
        if given := await hives.store.bees.letters(scope, wanted):
            return Choice(BeeRef(given.letters, 0), remembered=True)
        whose = "today's" if wanted == today else "that day's"
        raise Mistake(
            f"I don't have {whose} letters. Give all seven, center first, as in /bee letters:ifmduhe, "
            "or a screenshot with /bee image:"
        )

    ref = BeeRef(parse_hive(letters, center).letters, wanted.toordinal() if day else 0)
    solution = await hives.solve(scope, ref)
    if day and learned and learned.hive != solution.hive:
        raise Mistake("That day's puzzle has other letters. Give either the letters or the date.")
    if not (solution.pangram_count or page):
        doubts.append("I know no pangram for them, and every puzzle has one.")
    todays = learned.hive if learned else await hives.todays(scope, ref)
    meant = todays if todays and solution.hive.is_slip_of(todays) else None
    return Choice(ref, question=views.check_letters(ref, doubts, meant) if doubts or meant else None, page=page)
