"""The host's settings, from the environment or a .env file."""

import io
import os
import re
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv import dotenv_values, find_dotenv

from bot.text import decode
from solver.errors import Mistake

NAMES = ("DISCORD_TOKEN", "DATABASE_PATH", "NYT_FEED", "LOG_LEVEL")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
SWITCH = {"on": True, "true": True, "yes": True, "1": True, "off": False, "false": False, "no": False, "0": False}


@dataclass(frozen=True, slots=True)
class Settings:
    database: Path
    env_file: Path  # Where they are saved. It may not exist yet.
    token: str = field(default="", repr=False)
    feed: bool | None = None  # None leaves it to the app's owner, in /setup.
    log_level: str = "INFO"


def load_settings() -> Settings:
    """Settings from the environment, with gaps filled from the nearest .env file."""
    # ./run names its clone's file, so that a backup from cron, say, finds the same database from any folder.
    env_file = Path(os.environ.get("_WORDHIVE_ENV_FILE") or find_dotenv(usecwd=True) or ".env").absolute()
    saved = dotenv_values(stream=io.StringIO(_read(env_file)))
    if not saved.keys() & NAMES:  # Another program's, in a folder above, is no place for our token.
        env_file = Path(os.environ.get("_WORDHIVE_ENV_FILE") or ".env").absolute()

    def value(name: str, default: str = "") -> str:
        return (os.environ.get(name) or saved.get(name) or "").strip() or default

    feed, level = value("NYT_FEED").lower(), value("LOG_LEVEL", "INFO").upper()
    if feed and feed not in SWITCH:
        raise Mistake("NYT_FEED must be on or off: correct it in .env or the environment.")
    if level not in LOG_LEVELS:
        raise Mistake(f"LOG_LEVEL must be one of {', '.join(LOG_LEVELS)}: correct it in .env or the environment.")

    default = platformdirs.user_data_path("wordhive", appauthor=False) / "wordhive.db"
    database = Path(value("DATABASE_PATH", str(default))).expanduser()
    if not os.environ.get("DATABASE_PATH"):
        database = env_file.parent / database  # The same file from any folder below the .env.
    return Settings(database.absolute(), env_file, value("DISCORD_TOKEN"), SWITCH.get(feed), level)


def save_settings(env_file: Path, **values: str) -> None:
    """Set some lines of the file and keep the rest. It is replaced whole, by one that only its owner can read."""
    lines = _read(env_file).splitlines()
    for name, value in values.items():
        setting = f"{name}={value}"  # With no quotes, which Docker would take for part of the value.
        lines = [setting if re.match(rf"\s*(export\s+)?{name}\s*=", line) else line for line in lines]
        if setting not in lines:
            lines.append(setting)
    target = env_file.resolve()
    try:
        with tempfile.TemporaryDirectory(dir=target.parent) as scratch:
            draft = Path(scratch, target.name)
            draft.touch(mode=0o600)
            draft.write_text("\n".join(lines) + "\n", encoding="utf-8")
            draft.replace(target)
    except OSError as error:
        raise Mistake(f"Cannot write {env_file} ({error.strerror}): run this in a folder of your own.") from None


def typed(command: str) -> str:
    """What this host types for one of our commands: in a clone, there is no `wordhive`."""
    if launcher := os.environ.get("_WORDHIVE_LAUNCHER"):
        return launcher if command == "run" else f"{launcher} {command}"
    return f"wordhive {command}"


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # A folder of that name is someone's virtual environment.
        return ""
    except OSError as error:
        raise Mistake(f"Cannot read {path} ({error.strerror}): check its permissions.") from None
