"""What can stop the bot from starting, each as a sentence that says what to do, and an exit code."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import aiohttp
import discord

from bot.portal import PORTAL
from bot.settings import Settings, typed
from bot.store import StoreError, backups
from bot.store.database import DAMAGED, LOCKED, UNWRITABLE

TRY_AGAIN, FIX_SETTINGS = 75, 78  # EX_TEMPFAIL and EX_CONFIG, which service managers know.
AUTHENTICATION_FAILED = 4004  # The gateway's close code for a token that has been reset.
# Hosting services that wipe their disks, keyed by an environment variable of each. These two have no volume for SQLite.
WIPED_DISKS = {"DYNO": "Heroku", "K_SERVICE": "Cloud Run"}
RAILWAY = "RAILWAY_ENVIRONMENT_ID"
WIPED_OFF_VOLUMES = {
    RAILWAY: "Railway",
    "RENDER": "Render",
    "FLY_APP_NAME": "Fly.io",
    "_WORDHIVE_CONTAINER": "Replacing a container",
}


class Fault(Exception):
    def __init__(self, sentence: str, exit_code: int = FIX_SETTINGS) -> None:
        super().__init__(sentence)
        self.exit_code = exit_code


class BadToken(Fault):
    def __init__(self, problem: str) -> None:
        super().__init__(
            f"{problem}: run {typed('setup')} in a terminal. Or open your app at {PORTAL}, "
            "press Reset Token on its Bot page, and set DISCORD_TOKEN to it."
        )


def check_token(token: str) -> None:
    if not token:
        raise BadToken("There is no token")
    if not re.fullmatch(r"[\w.-]+", token, re.ASCII):
        raise BadToken("The token has characters that no token has")


@contextmanager
def as_faults(settings: Settings) -> Iterator[None]:
    """Turn what the store, Discord and the network raise into a Fault."""

    def brief(error: Exception) -> str:
        return " ".join(str(error).replace(settings.token, "[token]").split())[:300] or type(error).__name__

    try:
        yield
    except StoreError as error:
        is_roots_volume = str(error) == UNWRITABLE and RAILWAY in os.environ
        cure = " On Railway, set RAILWAY_RUN_UID=0." if is_roots_volume else ""
        if str(error) == DAMAGED:
            cure = f" Run: {_restore_command(settings.database)}"
        code = TRY_AGAIN if str(error) == LOCKED else FIX_SETTINGS
        raise Fault(f"{settings.database}: {error}{cure}", code) from None
    except discord.PrivilegedIntentsRequired:
        raise Fault("The Message Content intent was turned off just now: start the bot again.", TRY_AGAIN) from None
    except (discord.LoginFailure, discord.HTTPException, discord.ConnectionClosed) as error:
        if isinstance(error, discord.LoginFailure) or error.code == AUTHENTICATION_FAILED:
            raise BadToken("Discord refused the token") from None
        raise Fault(f"Discord turned the bot away ({brief(error)}): wait a while, then retry.", TRY_AGAIN) from None
    except aiohttp.ClientConnectorCertificateError as error:
        # A clock that is wrong at boot is soon corrected, so this is worth retrying.
        raise Fault(
            f"Python could not verify Discord's certificate ({brief(error.certificate_error)}). On a Mac, run "
            "Install Certificates.command, in Python's folder in Applications. Elsewhere, check the clock, and "
            "install the system's ca-certificates package.",
            TRY_AGAIN,
        ) from None
    except (aiohttp.ClientError, TimeoutError) as error:
        raise Fault(f"Could not reach Discord ({brief(error)}): check the network, then retry.", TRY_AGAIN) from None


def new_database_notice(database: Path) -> str | None:
    if database.exists() and database.stat().st_size:
        return None
    return f"This is a new, empty database. To bring an old one, stop the bot and run: {_restore_command(database)}"


def wiped_disk_warning(database: Path) -> str | None:
    on_volume = any(os.path.ismount(folder) for folder in database.parents[:-1])
    for variable, host in (WIPED_DISKS if on_volume else WIPED_DISKS | WIPED_OFF_VOLUMES).items():
        if variable in os.environ:
            return f"{host} wipes its disk, and every result with it. DATABASE_PATH needs a persistent volume."
    return None


def _restore_command(database: Path) -> str:
    backup = backups.newest_with_results(database)
    return typed(f'restore "{backup}"' if backup else "restore FILE")
