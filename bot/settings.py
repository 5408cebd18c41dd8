"""The host's settings, from the environment or a .env file."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv import dotenv_values, find_dotenv

from bot.text import decode
from solver.errors import Mistake

LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
SWITCH = {"on": True, "true": True, "yes": True, "1": True, "off": False, "false": False, "no": False, "0": False}


@dataclass(frozen=True, slots=True)
class Settings:
    database: Path
    token: str = field(default="", repr=False)
    feed: bool = False
    log_level: str = "INFO"


def load_settings() -> Settings:
    """Settings from the environment, with gaps filled from the nearest .env file."""
    # ./run names its clone's file, so that a backup from cron, say, finds the same database from any folder.
    found = os.environ.get("_WORDHIVE_ENV_FILE") or find_dotenv(usecwd=True)
    env_file = Path(found) if found else None
    saved = _read(env_file) if env_file else {}

    def value(name: str, default: str = "") -> str:
        return (os.environ.get(name) or saved.get(name) or "").strip() or default

    feed, level = value("NYT_FEED", "off").lower(), value("LOG_LEVEL", "INFO").upper()
    if feed not in SWITCH:
        raise Mistake("NYT_FEED must be on or off: correct it in .env or the environment.")
    if level not in LOG_LEVELS:
        raise Mistake(f"LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}: correct it in .env or the environment.")

    default = platformdirs.user_data_path("wordhive", appauthor=False) / "wordhive.db"
    database = Path(value("DATABASE_PATH", str(default))).expanduser()
    if env_file and not os.environ.get("DATABASE_PATH"):
        database = env_file.parent / database  # The same file from any folder below the .env.
    return Settings(database.absolute(), value("DISCORD_TOKEN"), SWITCH[feed], level)


def _read(path: Path) -> dict[str, str | None]:
    try:
        return dotenv_values(stream=io.StringIO(decode(path.read_bytes())))
    except OSError as error:
        raise Mistake(f"Cannot read {path} ({error.strerror}): check its permissions.") from None
