"""Run the bot. This module owns the log, the signals, the exit codes and the store's lifetime."""

import asyncio
import ctypes
import logging
import platform
import signal
import sys
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from pathlib import Path
from typing import Any

import discord

from bot import VERSION, portal
from bot.client import Wordhive
from bot.faults import FIX_SETTINGS, TRY_AGAIN, Fault, as_faults, check_token, new_database_notice, wiped_disk_warning
from bot.services.backups import keep_backed_up
from bot.services.feed import NYT
from bot.settings import Settings, load_settings, typed
from bot.store import backups, open_store
from bot.store.files import try_lock
from bot.ui.permissions import TO_INVITE
from solver.errors import Mistake

log = logging.getLogger("bot")

M_TRIM_THRESHOLD, M_MMAP_THRESHOLD, M_ARENA_MAX = -1, -3, -8  # From malloc.h.
GRACE = 5.0  # The seconds that replies in progress get to finish at shutdown. Hosting services allow 10 to 30.


class Redacting(logging.Formatter):
    """Keeps the token out of every line, tracebacks and discord.py's debug output included."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        return super().format(record).replace(self._token, "[token]")


def main(*, hold: bool = False) -> int:
    """Run the bot. With `hold`, after a fault that only the host can fix, idle until stopped instead of exiting."""
    try:
        settings = load_settings()
        check_token(settings.token)
        _start_log(settings)
        _tune_interpreter()
        with as_faults(settings), suppress(KeyboardInterrupt):
            asyncio.run(_serve_until_stopped(settings))
    except (Fault, Mistake) as error:
        print(error, file=sys.stderr)
        code = error.exit_code if isinstance(error, Fault) else FIX_SETTINGS
        if hold and code == FIX_SETTINGS:
            _idle()
        return code
    return 0


def _idle() -> None:
    with suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        print("Doing nothing until that is fixed and the bot is restarted.", file=sys.stderr)
        while True:
            time.sleep(3600)


def _tune_interpreter() -> None:
    # A search thread releases the GIL this often instead of every 5 ms, which keeps the event loop responsive.
    sys.setswitchinterval(0.002)
    if platform.libc_ver()[0] == "glibc":
        # By default glibc never returns a thread's large arrays to the system, which wastes about 40 MB.
        libc = ctypes.CDLL(None)
        libc.mallopt(M_MMAP_THRESHOLD, 1 << 20)
        libc.mallopt(M_TRIM_THRESHOLD, 4 << 20)
        libc.mallopt(M_ARENA_MAX, 1)


def _start_log(settings: Settings) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings.token))
    logging.basicConfig(level=settings.log_level, handlers=[handler])
    # At DEBUG these would log people's messages and the tokens of interactions.
    for library in ("discord", "aiosqlite", "PIL"):
        logging.getLogger(library).setLevel(max(logging.root.level, logging.INFO))
    logging.getLogger("discord.client").addFilter(_soften_reconnects)


def _soften_reconnects(record: logging.LogRecord) -> bool:
    """discord.py logs each dropped connection as an error with a traceback, which a host would mistake for a crash."""
    if record.exc_info and str(record.msg).startswith("Attempting a reconnect"):
        record.msg, record.args = "No connection to Discord (%s).", (str(record.exc_info[1]) or "timed out",)
        record.levelno, record.levelname, record.exc_info = logging.WARNING, "WARNING", None
    return True


async def _serve_until_stopped(settings: Settings) -> None:
    loop, serving = asyncio.get_running_loop(), asyncio.create_task(_serve(settings))

    def stop(number: int, *_: object) -> None:
        if signal.Signals(number).name == "SIGHUP":
            log.warning("The terminal was closed. To keep the bot running without one: %s", typed("service"))
        loop.call_soon_threadsafe(lambda: serving.cancelling() or serving.cancel())

    for name in ("SIGINT", "SIGTERM", "SIGBREAK", "SIGHUP"):
        number = getattr(signal, name, None)
        if number and not (name == "SIGHUP" and signal.getsignal(number) == signal.SIG_IGN):  # nohup ignores SIGHUP.
            try:
                loop.add_signal_handler(number, stop, number)
            except NotImplementedError:  # Windows has no add_signal_handler.
                signal.signal(number, stop)
    with suppress(asyncio.CancelledError):
        await serving
    log.info("Stopped.")


async def _serve(settings: Settings) -> None:
    own_tasks, database = asyncio.all_tasks(), settings.database
    async with _only_bot(database), open_store(database) as store:
        app = await portal.fetch_application(settings.token)
        if obstacles := "\n".join(portal.obstacles(app)):
            raise Fault(obstacles)
        for warning in filter(None, [wiped_disk_warning(database), *portal.drawbacks(app)]):
            log.warning("%s", warning)
        bot = Wordhive(
            store,
            reads_messages=portal.reads_messages(app),
            feed=None if settings.feed is False else NYT,
            feed_is_optional=settings.feed is None,
        )
        async with bot:
            await bot.login(settings.token)
            log.info("Add the bot to a server with %s", discord.utils.oauth_url(app.id, permissions=TO_INVITE))
            if sys.stderr.isatty():
                log.info("Closing this terminal stops the bot. To keep it running: %s", typed("service"))
            backing_up = asyncio.create_task(keep_backed_up(bot, database))
            try:
                await _connect(bot)
            finally:
                backing_up.cancel()
                await _wind_down(bot, but=own_tasks)


@asynccontextmanager
async def _only_bot(database: Path) -> AsyncIterator[None]:
    """Wait for any other bot on this database to stop. A hosting service may start the new one first."""
    for attempt in count():
        with try_lock(database) as locked:
            if locked:
                log.info("This is wordhive %s, and its database is %s", VERSION, database)
                if notice := new_database_notice(database):
                    was_lost = database.exists() or backups.listed(database)
                    log.log(logging.WARNING if was_lost else logging.INFO, "%s", notice)
                yield
                return
        if not attempt:
            log.warning("Another wordhive is using %s. Waiting for it to stop; Ctrl-C gives up.", database)
        await asyncio.sleep(0.5)


async def _connect(bot: Wordhive) -> None:
    try:
        await bot.connect()
    except AttributeError:
        # If its first connection fails, discord.py tries to resume a session that it never had.
        if bot.ws is not None:
            raise
        raise Fault("Could not connect to Discord's gateway: wait a while, then retry.", TRY_AGAIN) from None


async def _wind_down(bot: Wordhive, but: set[asyncio.Task[Any]]) -> None:
    """Let running tasks finish while Discord and the store are still open. discord.py would not wait for them."""
    for cog in list(bot.cogs):
        await bot.remove_cog(cog)
    if working := asyncio.all_tasks() - but:
        await asyncio.wait(working, timeout=GRACE)
    for task in (unfinished := asyncio.all_tasks() - but):
        task.cancel()
    await asyncio.gather(*unfinished, return_exceptions=True)


if __name__ == "__main__":
    sys.exit(main())
