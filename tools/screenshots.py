"""Screenshots of the real bot's replies, taken in the demo: the README's, and with a folder, one of each main reply.

python -m tools.screenshots [FOLDER]
"""

import asyncio
import io
import shutil
import sys
from collections.abc import AsyncIterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from PIL import Image
from playwright.async_api import Page, async_playwright

from bot.demo.samples import sample_screenshot
from bot.demo.stage import Demo, staged
from solver.wordle import played, squares

README_PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
README_REPLIES = (("daily", "scorecard"), ("review",), ("bee", "hint"))
PHONE = 430
GAP = 16
SHEET = b"Date,Sample Sam,Sample Sue\n2026-01-30,3,4\n2026-01-31,2,X"
CHAT = "1/31/26, 9:05 PM - Sample Sam: Wordle 1,687 2/6\n\n🟨🟩🟩⬛🟩\n🟩🟩🟩🟩🟩\n".encode()
GAME = played(["crane", "catch", "match", "batch"])
SHARE = "\n".join(["Wordle 1,710 4/6", "", *(squares(turn.colours) for turn in GAME)])
MOMENT = datetime(2026, 2, 23, 9, tzinfo=UTC)


async def tour(demo: Demo) -> AsyncIterator[tuple[str, Any]]:
    """Use every command as a player would, and yield each reply."""
    you, channel, (ada, bo, *_) = demo.visitor, demo.channel, demo.friends

    async def slash(name: str, /, **options: object) -> Any:  # noqa: ANN401
        return (await you.slash(channel, name, **options)).response

    async def press(message: Any, label: str) -> Any:  # noqa: ANN401
        result = await you.click(message, label=label)
        return result if result.modal else result.response

    yield "greeting", channel.history()[0]
    yield "setup-form", await you.click(channel.history()[0], label="Set up")
    yield "daily", channel.last_message
    yield "today", await slash("today")
    yield "scorecard", await slash("leaderboard", period="week")

    card = await slash("bee", letters="ifmduhe")
    hint = await press(card, "Hint")
    for _ in range(3):
        hint = await press(hint, "Next hint")
    yield "hint", hint
    await ada.submit_modal(await ada.click(card, label="Got it"), {"word": "humidified"})
    yield "bee", card
    yield "reveal-asks", (sure := await press(hint, "Reveal"))
    yield "reveal", (shown := await press(sure, "Reveal"))
    yield "rejected", await press(shown, "The game rejected it")
    yield "got-it", (await you.submit_modal(await press(card, "Got it"), {"word": "dehumidified"})).response
    yield "grid", await press(card, "Grid")
    yield "words-form", (form := await press(card, "My words"))
    yield (
        "my-words",
        (mine := (await you.submit_modal(form, {"found": "dehumidified humid, died, muddeid, hid"})).response),
    )
    yield "word-clue", await press(mine, "Clue for a word")
    yield "pangrams", await slash("bee", show="pangrams")
    yield "words", (words := await slash("bee", show="words"))
    yield "long-shots", await press(words, "Long shots")
    yield "rich-grid", await press(await slash("bee", letters="raegint"), "Grid")
    yield "check-letters", await slash("bee", letters="ifmduhw")
    yield "mistake", await slash("bee", letters="ifmdu3")

    yield "starters", (starters := await slash("wordle starters"))
    yield "starters-guesses", (lists := await press(starters, "Top lists"))
    yield "starters-answers", await press(lists, "By answers left")
    yield "starters-letters", (letters := await press(starters, "Letter scores"))
    yield "starters-tables", await press(letters, "Tables")
    yield "starters-own", await slash("wordle starters", words="adieu")
    yield "starters-versus", await slash("wordle starters", words="earnt slick vs lares toing")
    yield "next", (position := await slash("wordle next", guesses="crane bbygb"))
    yield "next-best", await press(position, "Show the best guess")
    yield "next-slip", await slash("wordle next", guesses="crane bggbb moist ybybb")
    yield "next-form", await press(position, "Add a guess")

    await you.send(channel, SHARE.replace("1,710", "1,500"))
    yield "refusal", channel.last_message
    yield "removed", await slash("results remove", puzzle="yesterday")
    yield "paste", await you.send(channel, SHARE)
    await you.send(channel, "Wordle 1,710 2/6")
    yield "second-paste", channel.last_message
    asked = await you.click(await slash("wordle openers"), custom_id="opener.ask")
    yield "opener", (await you.submit_modal(asked, {"word": "crane"})).response
    yield "review-form", await you.slash(channel, "wordle review")
    board = ("sample.png", sample_screenshot(GAME))
    yield "review", (review := await slash("wordle review", image=board, puzzle="1710"))
    yield "review-shared", await press(review, "Share without spoilers")
    yield "review-loss", await slash("wordle review", guesses="crane fight light might night sight", answer="tight")

    yield "connections", await slash("today", game="connections", puzzle="yesterday")
    yield "leaderboard", (table := await slash("leaderboard"))
    yield "streaks", await press(table, "Streaks")
    yield "cup", await press(table, "Cup")
    yield "recap", await slash("recap")
    yield "stats", await slash("stats", player=ada)
    yield "compare", await slash("compare", player=bo)
    yield "import", await slash("results import", file=("chat.txt", CHAT))
    yield "import-preview", await slash("results import", file=("scores.csv", SHEET))
    yield "unimport", await slash("results unimport")
    yield "claim", await slash("results claim", name="Sample Sam")
    yield "submit", (await you.submit_modal(await you.slash(channel, "results submit"), {"share": SHARE})).response
    yield "export", await slash("results export")
    yield "forget", await slash("results forget")
    yield "setup", await slash("setup")
    unknown = await bo.send(channel, "Ladder #41\nMoves: 12\nTime: 1:23")
    yield "teach", (question := (await you.context_menu(channel, "Track this game", unknown)).response)
    yield "teach-preview", await press(question, "Lower is better")
    yield "help", (first_page := await slash("help"))
    yield "help-topic", (await you.select(first_page, ["next"], custom_id="help.topic")).response


async def photograph(page: Page, url: str, *, form: bool) -> Image.Image:
    await page.goto("about:blank")
    await page.goto(url)
    await page.wait_for_function("() => window.simcordPreview?.ready")
    subject = page.locator("#modal-root [role=dialog]" if form else "#focused-content")
    return Image.open(io.BytesIO(await subject.screenshot()))


def side_by_side(columns: list[list[Image.Image]]) -> Image.Image:
    width = max(shot.width for column in columns for shot in column)
    height = max(sum(shot.height + GAP for shot in column) for column in columns)
    sheet = Image.new("RGB", (len(columns) * (width + GAP) + GAP, height + GAP), columns[0][0].getpixel((0, 0)))
    for n, column in enumerate(columns):
        top = GAP
        for shot in column:
            sheet.paste(shot, (GAP + n * (width + GAP), top))
            top += shot.height + GAP
    return sheet


async def main(folder: Path | None) -> None:
    shots = {}
    async with async_playwright() as playwright, staged(MOMENT) as demo:
        browser = await playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = await browser.new_page(viewport={"width": PHONE, "height": 1400})
        async for name, reply in tour(demo):
            async with demo.env.preview(demo.channel, viewers=[demo.visitor]) as preview:
                await preview.show(reply)
                shots[name] = await photograph(page, preview.url, form=name.endswith("-form"))
    side_by_side([[shots[name] for name in column] for column in README_REPLIES]).save(README_PICTURE, optimize=True)
    for name, shot in shots.items() if folder else ():
        shot.save(Path(folder or "", f"{name}.png"))


if __name__ == "__main__":
    asyncio.run(main(Path(sys.argv[1]) if sys.argv[1:] else None))
