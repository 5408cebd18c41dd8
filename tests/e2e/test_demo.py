"""`wordhive demo` as a newcomer meets it: the real command, in a real browser."""

import asyncio
import os
import re
import shutil
import signal
import sys
from datetime import UTC, datetime
from pathlib import Path

import pytest
from playwright.async_api import async_playwright, expect

from bot.games import WORDLE

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
TYPED = [
    ("/track", "That looks like Sampledoku"),
    ("/compare Ada", "Guest used /compare.*Ada"),
    ("/wordle next crane ybybb", "words left"),
    ("/leaderboard game:Connections", "Guest used /leaderboard.*Connections"),
    ("/bee ifmduhe", "Spelling Bee"),
    ("/wordle next least:bbgbb hard:yes", "left"),
    ("/stats @guest", "Guest.* games"),
    ("/leaderboard period:Week", "week of"),
    ("/today", "Yet to play"),
]


def hear_ctrl_c():
    """Whatever a shell runs in the background, these tests too, starts out deaf to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.fixture
async def url():
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "BROWSER": "true"}
    demo = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "bot.cli", "demo", env=env, stdout=asyncio.subprocess.PIPE, preexec_fn=hear_ctrl_c
    )
    try:
        said = (await asyncio.wait_for(demo.stdout.readuntil(b"Ctrl-C"), 180)).decode()
        assert "samples" in said
        yield re.search(r"http://127\.0\.0\.1:\S+", said)[0]
    finally:
        demo.send_signal(signal.SIGINT)
        assert await demo.wait() == 0


@pytest.fixture
async def page(url):
    expect.set_options(timeout=60_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 1280, "height": 720})
        await page.goto(url)
        yield page


async def send(page, text):
    """Returns the last message, once that is a new one and the page has drawn it."""
    last = page.locator(".channel-message").last
    before = await last.get_attribute("data-message-id")
    await page.locator("#channel-composer-input").fill(text)
    await expect(page.locator("#send-message")).to_be_enabled()
    if text == "/today":
        await expect(page.get_by_role("option", name="/today")).to_be_visible()
    await page.keyboard.press("Enter")
    await expect(last).not_to_have_attribute("data-message-id", before)
    return last


async def on_screen(page):
    """Wait for every picture, and then for the channel to be at its end."""
    await page.wait_for_function("""() => {
        const channel = document.querySelector("#channel-timeline");
        const drawn = window.simcordPreview.ready && [...channel.querySelectorAll("img")].every((img) => img.complete);
        return drawn && channel.scrollHeight - channel.scrollTop - channel.clientHeight <= 1;
    }""")


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH")
async def test_a_visitor_sees_the_best_at_once_and_each_reply_to_what_they_type(page):
    channel = page.locator("#channel-message-list")
    for shown in ("👑", "Golf", "sample screenshot", "Best play from STARE", "Spelling Bee", "second player"):
        await expect(channel).to_contain_text(shown)
    await on_screen(page)

    for typed, answer in TYPED:
        reply = await send(page, typed)
        await expect(reply).to_contain_text(re.compile(answer))
        await on_screen(page)

    await reply.locator(".select-trigger").click()
    await on_screen(page)
    await expect(page.get_by_role("option", name="Ada").last).to_be_in_viewport()
    await page.keyboard.press("Escape")

    await channel.locator(".command-mention", has_text="/help").first.click()
    await expect(page.locator("#channel-composer-input")).to_have_value("/help")

    await page.get_by_role("button", name="Got it").last.click()
    await expect(page.locator("#modal-root").get_by_role("textbox")).to_be_focused()
    await page.keyboard.press("Escape")

    paste = await send(page, f"Wordle {WORDLE.number(datetime.now(UTC).date())} 2/6\n\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩")
    await expect(paste).to_contain_text("✅")
