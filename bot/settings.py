"""The host's settings, from the environment or a .env file."""

import io
import os
from dataclasses import dataclass, field
from pathlib import Path

import platformdirs
from dotenv import dotenv_values, find_dotenv, set_key

from bot.text import decode
from solver.errors import Mistake

NAMES = ("DISCORD_TOKEN", "DATABASE_PATH", "NYT_FEED", "LOG_LEVEL")
LOG_LEVELS = ("DEBUG", "INFO", "WARNING", "ERROR", "CRITICAL")
SWITCH = {"on": True, "true": True, "yes": True, "1": True, "off": False, "false": False, "no": False, "0": False}


@dataclass(frozen=True, slots=True)
class Settings:
    database: Path
    env_file: Path  # Where the settings are saved. It may not exist yet.
    token: str = field(default="", repr=False)
    feed: bool | None = None  # Whether to learn from the NYT. With None, the app's owner chooses in /setup.
    log_level: str = "INFO"


def load_settings() -> Settings:
    """Settings from the environment, with gaps filled from the nearest .env file."""
    # ./run sets _WORDHIVE_ENV_FILE to its clone's .env, so that a cron job, say, finds the database from any folder.
    env_file = Path(os.environ.get("_WORDHIVE_ENV_FILE") or find_dotenv(usecwd=True) or ".env").absolute()
    saved = dotenv_values(stream=io.StringIO(_read(env_file)))
    if not saved.keys() & NAMES:  # This .env belongs to another program, so the token must not be saved in it.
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
        database = env_file.parent / database  # A relative path starts at the .env's folder, not the current one.
    return Settings(database.absolute(), env_file, value("DISCORD_TOKEN"), SWITCH.get(feed), level)


def save_settings(env_file: Path, **values: str) -> None:
    """Set some lines of the file and keep the rest. Only its owner can read it afterwards."""
    try:
        env_file.touch(mode=0o600)
        env_file.chmod(0o600)
        utf8 = "".join(f"{line}\n" for line in _read(env_file).splitlines()).encode()
        if utf8 != env_file.read_bytes():  # Rewrite the file as UTF-8, since Notepad may use another encoding.
            env_file.write_bytes(utf8)
        for name, value in values.items():
            # Quotes only where needed, since Docker would keep them in the value.
            set_key(env_file.resolve(), name, value, quote_mode="always" if "#" in value else "never")
    except OSError as error:
        raise Mistake(f"Cannot write {env_file} ({error.strerror}): run this in a folder of your own.") from None


def typed(command: str) -> str:
    """A terminal command as this host types it: `./run setup` in a clone, and otherwise `wordhive setup`."""
    if launcher := os.environ.get("_WORDHIVE_LAUNCHER"):
        return launcher if command == "run" else f"{launcher} {command}"
    return f"wordhive {command}"


def _read(path: Path) -> str:
    try:
        return decode(path.read_bytes())
    except (FileNotFoundError, IsADirectoryError):  # A folder named .env is a virtual environment.
        return ""
    except OSError as error:
        raise Mistake(f"Cannot read {path} ({error.strerror}): check its permissions.") from None
