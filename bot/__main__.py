"""Run the bot. This module owns the log, the signals, the exit codes and the store's lifetime."""

import asyncio
import logging
import os
import re
import signal
import sys
from contextlib import suppress
from typing import Any

import aiohttp
import discord

from bot.client import Wordhive
from bot.features.feed.client import NYT
from bot.settings import Settings, load_settings
from bot.store import StoreError, open_store
from bot.ui.permissions import TO_INVITE
from solver.errors import Mistake

log = logging.getLogger("bot")

TRY_AGAIN, FIX_SETTINGS = 75, 78  # EX_TEMPFAIL and EX_CONFIG, which service managers know.
GRACE = 5.0  # Seconds for replies in progress when told to stop. Hosts allow 10 to 30.
PORTAL = "https://discord.com/developers/applications"
GET_A_TOKEN = f"open your app at {PORTAL}, press Reset Token on its Bot page, and put it in .env as DISCORD_TOKEN."
# Hosts that wipe their disks, by a variable that each sets. The first two have no volume that SQLite can use.
WIPED_DISKS = {"DYNO": "Heroku", "K_SERVICE": "Cloud Run"}
WIPED_OFF_VOLUMES = {"RAILWAY_ENVIRONMENT_ID": "Railway", "RENDER": "Render", "FLY_APP_NAME": "Fly.io"}


class Redacting(logging.Formatter):
    """Keeps the token out of every line, tracebacks and discord.py's debug output included."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def main() -> int:
    try:
        settings = load_settings()
        if not settings.token:
            raise Mistake(f"There is no token: {GET_A_TOKEN}")
        if not re.fullmatch(r"[\w.-]+", settings.token, re.ASCII):
            raise Mistake(f"The token has characters that no token has: {GET_A_TOKEN}")
        _start_log(settings)
        # A search thread hands the interpreter back to the event loop this often, instead of every 5 ms.
        sys.setswitchinterval(0.0005)
        asyncio.run(_serve_until_stopped(settings))
    except Mistake as mistake:
        return _fail(str(mistake), FIX_SETTINGS)
    except StoreError as error:
        return _fail(f"{settings.database}: {error}", FIX_SETTINGS)
    except discord.LoginFailure:
        return _fail(f"Discord refused the token: {GET_A_TOKEN}", FIX_SETTINGS)
    except discord.PrivilegedIntentsRequired:
        return _fail("The Message Content intent was turned off just now: start the bot again.", TRY_AGAIN)
    except (discord.HTTPException, discord.ConnectionClosed) as error:
        return _fail(f"Discord turned the bot away ({_brief(error, settings)}): wait a while, then retry.", TRY_AGAIN)
    except (aiohttp.ClientError, TimeoutError) as error:
        return _fail(f"Could not reach Discord ({_brief(error, settings)}): check the network, then retry.", TRY_AGAIN)
    except KeyboardInterrupt:
        pass
    return 0


def _brief(error: Exception, settings: Settings) -> str:
    return " ".join(str(error).replace(settings.token, "[token]").split())[:300] or type(error).__name__


def _fail(sentence: str, code: int) -> int:
    print(sentence, file=sys.stderr)
    return code


def _start_log(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings.token))
    logging.basicConfig(level=settings.log_level, handlers=[handler])
    # At DEBUG these would log people's messages and the tokens of interactions.
    for library in ("discord", "aiosqlite", "PIL"):
        logging.getLogger(library).setLevel(max(logging.root.level, logging.INFO))
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False


async def _serve_until_stopped(settings: Settings) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(settings))

    def stop(*_: object) -> None:
        loop.call_soon_threadsafe(lambda: serving.cancelling() or serving.cancel())

    for name in ("SIGINT", "SIGTERM", "SIGBREAK"):
        if number := getattr(signal, name, None):
            try:
                loop.add_signal_handler(number, stop)
            except NotImplementedError:  # Windows.
                signal.signal(number, stop)
    with suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped.")


async def _serve(settings: Settings) -> None:
    own_tasks = asyncio.all_tasks()
    async with open_store(settings.database) as store:
        log.info("The database is %s", settings.database)
        _warn_of_wiped_disk(settings)
        reads_messages = await _may_read_messages(settings.token)
        async with Wordhive(store, reads_messages=reads_messages, feed=NYT if settings.feed else None) as bot:
            await bot.login(settings.token)
            invite = discord.utils.oauth_url(bot.application_id or 0, permissions=TO_INVITE)
            log.info("Add the bot to a server with %s", invite)
            try:
                await bot.connect()
            finally:
                await _wind_down(bot, but=own_tasks)


async def _wind_down(bot: Wordhive, but: set[asyncio.Task[Any]]) -> None:
    """Let the work in hand finish while Discord and the store are still open. discord.py does not wait for it."""
    for extension in list(bot.extensions):
        await bot.unload_extension(extension)
    if working := asyncio.all_tasks() - but:
        await asyncio.wait(working, timeout=GRACE)
    for task in (unfinished := asyncio.all_tasks() - but):
        task.cancel()
    await asyncio.gather(*unfinished, return_exceptions=True)


async def _may_read_messages(token: str) -> bool:
    """Asked beforehand, because asking the gateway for an intent that is off gets the connection closed."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as probe:
        await probe.login(token)
        flags = probe.application_flags
    if flags.gateway_message_content or flags.gateway_message_content_limited:
        return True
    log.warning(
        "The Message Content intent is off, so the bot cannot see pasted results: players must use /results submit "
        "or the Record result menu. To turn it on, open your app at %s, go to Bot, then Privileged Gateway Intents, "
        "and restart the bot.",
        PORTAL,
    )
    return False


def _warn_of_wiped_disk(settings: Settings) -> None:
    on_volume = any(os.path.ismount(folder) for folder in settings.database.parents[:-1])
    for variable, host in (WIPED_DISKS if on_volume else WIPED_DISKS | WIPED_OFF_VOLUMES).items():
        if variable in os.environ:
            log.warning(
                "%s wipes its disk, and every result with it. Point DATABASE_PATH at a persistent volume, "
                "or use a host that has them.",
                host,
            )


if __name__ == "__main__":
    sys.exit(main())
