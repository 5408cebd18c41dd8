"""The real bot in simcord, a simulated Discord that serves a page on loopback."""

import asyncio
import os
import sys
import threading
import webbrowser
from contextlib import AsyncExitStack
from datetime import UTC, datetime

from bot.demo.page import mended
from bot.demo.stage import TOPIC, play_scenes, staged, teach_on_request


async def serve() -> None:
    print("Making up a server. This takes a few seconds.", flush=True)
    async with AsyncExitStack() as stack:
        demo = await stack.enter_async_context(staged(datetime.now(UTC)))
        await play_scenes(demo)
        preview = mended(demo.env.preview(demo.channel, viewers=demo.members, layout="channel"))
        await stack.enter_async_context(preview)
        print(f"{TOPIC}\nOpen {preview.url}")
        print("Type /leaderboard or /help there, or paste a Wordle share. Ctrl-C stops it.", flush=True)
        threading.Thread(target=_open_browser, args=[preview.url], daemon=True).start()
        stack.callback(asyncio.create_task(teach_on_request(demo, preview)).cancel)
        await preview.wait_closed()


def _open_browser(url: str) -> None:
    """Open the page only on a desktop. Elsewhere a text browser would take over the terminal, and lack JavaScript."""
    if sys.platform in ("win32", "darwin") or os.environ.keys() & {"DISPLAY", "WAYLAND_DISPLAY"}:
        webbrowser.open(url)
