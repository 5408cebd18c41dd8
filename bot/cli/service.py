"""wordhive service: have the system start the bot at boot, and again if it stops."""

import getpass
import html
import json
import os
import plistlib
import shlex
import subprocess
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated

import platformdirs
import typer

from bot.cli.printing import Yes
from bot.settings import NAMES, Settings, load_settings, save_settings, typed
from bot.store.files import is_locked
from solver.errors import Mistake

RESTART_SECONDS = 120  # A crash loop then logs in at most 720 times a day. At 1,000, Discord resets the token.
LINGERING = Path("/var/lib/systemd/linger")  # This folder has a file for each user whose services start at boot.

Command = Sequence[str]


@dataclass(frozen=True, slots=True)
class Plan:
    """How one system's service manager is told to run the bot."""

    file: Path
    content: bytes
    install: Sequence[Command]
    remove: Sequence[Command]
    advice: str  # Shown when one of the commands fails.
    note: str  # Shown after the service is installed.


def systemd(command: Command, folder: Path) -> Plan:
    """A systemd user unit, which needs no sudo. If the network is not up, the bot exits and is started again."""
    line = " ".join(json.dumps(word, ensure_ascii=False) for word in command).replace("%", "%%").replace("$", "$$")
    unit = _filled("wordhive.service", command=line, folder=str(folder).replace("%", "%%"), seconds=RESTART_SECONDS)
    user, systemctl = getpass.getuser(), ["systemctl", "--user"]
    linger = [] if (LINGERING / user).exists() else [["loginctl", "enable-linger", user]]
    return Plan(
        platformdirs.user_config_path("systemd") / "user" / "wordhive.service",
        unit.encode(),
        [*linger, [*systemctl, "daemon-reload"], [*systemctl, "enable", "--now", "wordhive"]],
        [[*systemctl, "disable", "--now", "wordhive"]],
        f"Run: sudo loginctl enable-linger {user}\nThen log in again as {user}, not through su, and try again. "
        "A system without systemd can use the Dockerfile.",
        "To read its log: journalctl --user-unit wordhive",
    )


def launchd(command: Command, folder: Path) -> Plan:
    """A daemon that runs as the user. An agent would need no sudo, but would wait for them to log in."""
    file, log = platformdirs.user_data_path("wordhive") / "wordhive.plist", folder / "wordhive.log"
    job = {
        "Label": "wordhive",
        "UserName": getpass.getuser(),
        "ProgramArguments": [*command, "--hold"],
        "WorkingDirectory": str(folder),
        "ProcessType": "Interactive",  # macOS gives every other process type less CPU time.
        "RunAtLoad": True,
        "KeepAlive": {"SuccessfulExit": False},
        "ThrottleInterval": RESTART_SECONDS,
        "StandardErrorPath": str(log),
    }
    daemon = "/Library/LaunchDaemons/wordhive.plist"
    return Plan(
        file,
        plistlib.dumps(job),
        [["sudo", "install", "-m", "644", str(file), daemon], ["sudo", "launchctl", "bootstrap", "system", daemon]],
        [["sudo", "rm", "-f", daemon], ["sudo", "launchctl", "bootout", "system/wordhive"]],
        "Use an administrator's account, and give its password when asked.",
        f"Its log is {log}. macOS keeps services out of Desktop, Documents and Downloads, so keep wordhive elsewhere.",
    )


def task_scheduler(command: Command, folder: Path) -> Plan:
    """Windows does not restart a task that exits, so this one is started every two minutes unless it is running."""
    file = platformdirs.user_data_path("wordhive", appauthor=False) / "wordhive.xml"
    arguments = subprocess.list2cmdline([*command[1:], "--hold"])
    fields = {"user": getpass.getuser(), "program": command[0], "arguments": arguments, "folder": str(folder)}
    task = _filled("wordhive.xml", minutes=RESTART_SECONDS // 60, **{k: html.escape(v) for k, v in fields.items()})
    name = ["/TN", "wordhive"]
    return Plan(
        file,
        f'<?xml version="1.0" encoding="UTF-16"?>\n{task}'.encode("utf-16"),
        [["schtasks", "/Create", "/F", *name, "/XML", str(file)], ["schtasks", "/Run", *name]],
        [["schtasks", "/End", *name], ["schtasks", "/Delete", "/F", *name]],
        "Open the terminal with Run as administrator, and try again.",
        f"Windows keeps no log of it. If it does not stay up, this says why: {typed('setup')}",
    )


def service(
    remove: Annotated[bool, typer.Option("--remove", help="Stop the service, and undo its install.")] = False,
    yes: Yes = False,
) -> None:
    """Keep the bot running: start it with this machine, and again if it fails. Run it again to restart the bot."""
    if os.environ.get("SUDO_USER") and getpass.getuser() == "root":
        raise Mistake("Run this without sudo, or the bot would run as root, with another database.")
    settings = load_settings()
    # Prefer ./run, which installs what an upgrade needs. Not on Windows, which would stop ./run but not the bot.
    if (python := os.environ.get("_WORDHIVE_PYTHON")) and sys.platform != "win32":
        command = [python, str(settings.env_file.with_name("run")), "run"]
    else:
        command = [sys.executable, "-m", "bot.cli", "run"]
    plan = {"darwin": launchd, "win32": task_scheduler}.get(sys.platform, systemd)(command, settings.env_file.parent)
    if remove:
        _remove(plan, ask=not yes)
    else:
        _install(plan, settings, ask=not yes)


def _install(plan: Plan, settings: Settings, *, ask: bool) -> None:
    if not settings.token:
        raise Mistake(f"There is no token yet. First run: {typed('setup')}")
    # A service does not get this terminal's environment.
    pinned = {name: os.environ[name] for name in NAMES if os.environ.get(name)}
    if "DATABASE_PATH" in pinned or "XDG_DATA_HOME" in os.environ or sys.platform == "win32":
        pinned["DATABASE_PATH"] = str(settings.database)
    print(f"The bot will start with this machine, as {getpass.getuser()}, and again if it fails.")
    print(f"It will use {settings.database}" + ("" if settings.database.exists() else ", a new and empty database."))
    replacing = plan.remove if plan.file.exists() else []
    saving = [f"save {name} in {settings.env_file}" for name in pinned]
    _announce([*saving, f"write {plan.file}", *map(shlex.join, [*replacing, *plan.install])], ask=ask)
    if pinned:
        save_settings(settings.env_file, **pinned)
    for command in replacing:
        _failure(command)  # Ignore a failure, since the old service may be stopped already.
    in_terminal = is_locked(settings.database)
    plan.file.parent.mkdir(parents=True, exist_ok=True)
    plan.file.write_bytes(plan.content)
    for command in plan.install:
        if failure := _failure(command):
            raise Mistake(f"{failure}\nThe service is not running. {plan.advice}")
    print(f"Installed, so you can close this terminal. {plan.note}")
    print(f"To check on it: {typed('status')}\nTo stop and remove it: {typed('service --remove')}")
    if in_terminal:
        print("A bot is running already. Stop it with Ctrl-C, and the service takes over.")


def _remove(plan: Plan, *, ask: bool) -> None:
    if not plan.file.exists():
        print(f"No service is installed for {getpass.getuser()}.")
        return
    _announce([*map(shlex.join, plan.remove), f"delete {plan.file}"], ask=ask)
    if failure := [_failure(command) for command in plan.remove][-1]:
        raise Mistake(f"{failure}\n{plan.advice}")
    plan.file.unlink()
    print("The service is stopped and removed. Your results and settings stay.")


def _filled(template: str, **fields: object) -> str:
    return Path(__file__).with_name(template).read_text("utf-8").format(**fields)


def _announce(steps: Sequence[str], *, ask: bool) -> None:
    print("The steps are:", *(f"  {step}" for step in steps), sep="\n")
    if ask:
        typer.confirm("Go ahead?", abort=True)


def _failure(command: Command) -> str:
    """Run a command. Returns what went wrong, or an empty string if it succeeded."""
    try:
        done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    except OSError as error:
        return f"Could not run {command[0]} ({error.strerror})."
    return f"{shlex.join(command)} failed: {done.stdout.strip()}" if done.returncode else ""
