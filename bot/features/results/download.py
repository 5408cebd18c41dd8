"""Fetching an upload from Discord without holding a large one in memory."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from tempfile import TemporaryFile
from typing import IO

import aiohttp
import discord

from bot.readers.files import check_size
from solver.errors import Mistake

MOST_IN_MEMORY = 10 << 20  # discord.py needs twice a file's size to fetch it.


@asynccontextmanager
async def download(attachment: discord.Attachment) -> AsyncIterator[IO[bytes]]:
    """A large file waits on disk with no name, so that not even a crash leaves a chat behind."""
    check_size(attachment.size)
    if attachment.size <= MOST_IN_MEMORY:
        yield io.BytesIO(await attachment.read())
        return
    with TemporaryFile() as file:
        try:
            async with aiohttp.request("GET", attachment.url, raise_for_status=True) as response:
                async for piece in response.content.iter_any():
                    await asyncio.to_thread(file.write, piece)
        except (aiohttp.ClientError, OSError) as error:
            raise Mistake("I couldn't fetch that file, or had no room for it. Zip it, and try again.") from error
        yield file
