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
        said = (await asyncio.wait_for(demo.stdout.readuntil(b"Ctrl-C"), 60)).decode()
        assert "samples" in said
        yield re.search(r"http://127\.0\.0\.1:\S+", said)[0]
    finally:
        demo.send_signal(signal.SIGINT)
        assert await demo.wait() == 0


@pytest.mark.skipif(not CHROMIUM and not os.environ.get("CI"), reason="needs Chromium on the PATH")
async def test_one_can_see_the_daily_post_get_a_hint_and_paste_a_share(url):
    expect.set_options(timeout=30_000)
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=CHROMIUM)
        page = await browser.new_page(viewport={"width": 1280, "height": 1000})
        await page.goto(url)
        channel, composer = page.locator("#channel-message-list"), page.locator("#channel-composer-input")
        await expect(channel).to_contain_text("👑")
        await expect(channel).to_contain_text("(sample)")

        for typed, answer in [
            ("/ ", "isn't a command"),
            ("/wordle next guesses:least:bbgbb pudgy:gbbbb", "words left"),
        ]:
            await composer.fill(typed)
            await page.locator("#send-message").click()
            await expect(channel).to_contain_text(answer)

        await composer.press_sequentially("/bee letters:ifmduhe")
        await page.keyboard.press("Enter")
        await channel.get_by_role("button", name="Hint").click()
        await expect(channel).to_contain_text("10 letters")

        await composer.fill(f"Wordle {WORDLE.number(datetime.now(UTC).date())} 1/6\n\n🟩🟩🟩🟩🟩")
        await page.locator("#send-message").click()
        await expect(channel).to_contain_text("✅")
