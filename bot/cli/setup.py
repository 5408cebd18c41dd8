"""wordhive setup: get a token, configure the app and print an invite link. Without a terminal, it only runs checks."""

import asyncio
import os
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import discord
import typer

from bot import portal
from bot.faults import FIX_SETTINGS, BadToken, Fault, as_faults, check_token, new_database_notice, wiped_disk_warning
from bot.features.bee.views import honeycomb
from bot.settings import Settings, load_settings, save_settings, typed
from bot.store import StoreError, files
from bot.store.database import UNWRITABLE
from bot.ui.permissions import TO_INVITE

FIRST_STEPS = f"""wordhive needs an app of your own at Discord. It is free, and takes two minutes.

  1. Open {portal.PORTAL} and press New Application.
  2. On its Bot page, press Reset Token, then Copy.
"""
WRONG_TOKEN = f"""That token does not work. For another, open your app at {portal.PORTAL}
and on its Bot page press Reset Token, then Copy. Ctrl-C stops.
"""
FEED = """\
wordhive can learn past and daily puzzles from the New York Times. /bee then knows the day's letters and the official
word list, and /wordle knows which answers have been used. Without that, you type the letters and it estimates.
The feed is unofficial and may stop, and the NYT's terms apply to your use of it.
Learn the NYT's puzzles?"""
FEED_STATES = {
    True: "It learns the NYT's puzzles (NYT_FEED is on).",
    False: "It contacts nothing but Discord (NYT_FEED is off).",
    None: "Learning the NYT's puzzles is yours to turn on or off, with /setup in Discord.",
}
PUBLIC_BOT = """Public Bot is on, so anyone can add your bot to any server. If you are not in it, the bot tells you.
      To stop that, set Install Link to None at {installation}
      and then turn off Public Bot at {bot}"""
NO_PRIVACY_POLICY = """Discord asks every app for a privacy policy, and /help links it. Put a link to your copy of
      docs/privacy.md under Privacy Policy URL at {information}"""
DESCRIPTION = "Keeps your scores in Wordle and other daily games, and gives Spelling Bee hints. Type /help."
OK, NOTE, FIX = "ok  ", "note", "FIX "

Finding = tuple[str, str]  # A check's status (OK, NOTE or FIX), and the sentence to print beside it.


def set_up() -> int:
    """Returns the exit code that the bot would have stopped with, or 0 if it would start."""
    try:
        app = _find_application()
    except Fault as fault:
        _report([(FIX, str(fault)), *_check_machine(load_settings())])
        return fault.exit_code
    settings = load_settings()
    if sys.stdin.isatty():
        app = _offer_changes(settings, app)
    if not _report([*_check_application(app), *_check_machine(settings)]):
        print(f"\nFix that, then check again with: {typed('setup')}")
        return FIX_SETTINGS
    # Starting comes before inviting, because the bot greets a server only if it is running when it is added.
    print(
        f"\n1. Start the bot, now and whenever this machine starts: {typed('service')}"
        f"\n   Or try it for as long as this terminal is open: {typed('run')}"
        f"\n2. Add it to your server: {discord.utils.oauth_url(app.id, permissions=TO_INVITE)}"
        "\n3. In your server, paste a Wordle result, and type /setup for a daily post."
    )
    if link := portal.user_install_link(app):
        print(f"\nTo use /bee and /wordle in any chat, add it to your own account: {link}")
    return 0


def _find_application() -> discord.AppInfo:
    """Log in. At a terminal, ask for a token until one works."""
    while True:
        settings = load_settings()
        try:
            return _log_in(settings)
        except BadToken:
            # A token in the environment would win over any that we saved.
            if not sys.stdin.isatty() or os.environ.get("DISCORD_TOKEN"):
                raise
        print(WRONG_TOKEN if settings.token else FIRST_STEPS)
        token = _tidy(typer.prompt("Paste the token, and press Enter (it will not show)", hide_input=True))
        save_settings(settings.env_file, DISCORD_TOKEN=token)  # Save it now: Discord shows a token only once.
        print(f"Saved it in {settings.env_file}. Keep that file secret.\n")
        if not settings.token and settings.feed is None and typer.confirm(FEED):
            save_settings(settings.env_file, NYT_FEED="on")


def _tidy(pasted: str) -> str:
    """Strip what is often copied with a token. Since typing is hidden, people also paste it twice."""
    token = pasted.strip().removeprefix("DISCORD_TOKEN=").strip("\"' ").removeprefix("Bot ")
    half = token[: len(token) // 2]
    return half if token == half * 2 else token


def _log_in(settings: Settings, **edits: object) -> discord.AppInfo:
    check_token(settings.token)
    with as_faults(settings):
        return asyncio.run(portal.fetch_application(settings.token, **edits))


def _offer_changes(settings: Settings, app: discord.AppInfo) -> discord.AppInfo:
    """If the host agrees, change the app settings that a bot token can change. Returns the up-to-date app."""
    if not (changes := _changes(app)):
        return app
    print("\nwordhive can finish setting up your app at Discord:", *(f"  - {change}" for change in changes), sep="\n")
    if typer.confirm("Make these changes?", default=True):
        try:
            return _log_in(settings, **{name: value for edits in changes.values() for name, value in edits.items()})
        except Fault as fault:
            print(f"Nothing was changed. {fault}")
    return app


def _changes(app: discord.AppInfo) -> dict[str, dict[str, Any]]:
    """Map a summary of each needed change to its `AppInfo.edit` arguments. An existing description or icon stays."""
    changes: dict[str, dict[str, Any]] = {}
    if not portal.reads_messages(app):
        flags = app.flags | discord.ApplicationFlags(gateway_message_content_limited=True)
        changes["turn on the Message Content intent, so that it sees pasted results"] = {"flags": flags}
    if not _add_app_adds_bot(app) or not app.user_integration_config:
        changes["let it be added to servers, with the permissions that it needs, and to players' accounts"] = {
            "guild_install_scopes": ["applications.commands", "bot"],
            "guild_install_permissions": TO_INVITE,
            "user_install_scopes": ["applications.commands"],
        }
    if not app.description:
        changes["give it a description"] = {"description": DESCRIPTION}
    if not app.icon:
        changes["give it an icon"] = {"icon": honeycomb("w", " " * 6).data}
    return changes


def _add_app_adds_bot(app: discord.AppInfo) -> bool:
    defaults = app.guild_integration_config.oauth2_install_params if app.guild_integration_config else None
    return defaults is not None and "bot" in defaults.scopes and defaults.permissions >= TO_INVITE


def _check_application(app: discord.AppInfo) -> Iterator[Finding]:
    yield OK, f"The token is that of the app {app.name}."
    yield from ((FIX, obstacle) for obstacle in portal.obstacles(app))
    yield from ((NOTE, drawback) for drawback in portal.drawbacks(app))
    if not _add_app_adds_bot(app):
        yield NOTE, f"Discord's Add App button does not add the bot. To fix that, run {typed('setup')} in a terminal."
    pages = {name: portal.page(app, name) for name in ("information", "installation", "bot")}
    if app.bot_public:
        yield NOTE, PUBLIC_BOT.format(**pages)
    else:
        yield OK, "Public Bot is off, so only you can add the app to a server or an account."
    if not app.privacy_policy_url:
        yield NOTE, NO_PRIVACY_POLICY.format(**pages)


def _check_machine(settings: Settings) -> Iterator[Finding]:
    try:
        with as_faults(settings):
            _try_database(settings.database)
        yield OK, f"Results are kept in {settings.database}"
        notes = new_database_notice(settings.database), wiped_disk_warning(settings.database)
        yield from ((NOTE, note) for note in notes if note)
    except Fault as fault:
        yield FIX, str(fault)
    yield OK, FEED_STATES[settings.feed]
    if os.name == "posix" and settings.env_file.exists() and settings.env_file.stat().st_mode & 0o044:
        yield NOTE, f"Others on this machine can read your settings. To stop that: chmod 600 {settings.env_file}"


def _try_database(path: Path) -> None:
    """Check the database. If there is none yet, create a temporary one under the nearest folder that exists."""
    try:
        nearest = next(folder for folder in path.parents if folder.exists())
        with tempfile.TemporaryDirectory(dir=nearest) as scratch:
            files.prepare(path if path.exists() else Path(scratch, path.name), upgrade=False)
    except OSError:
        raise StoreError(UNWRITABLE) from None


def _report(findings: list[Finding]) -> bool:
    """Print the findings. Returns True if nothing has to be fixed."""
    print("", *(f"{verdict}  {sentence}" for verdict, sentence in findings), sep="\n")
    return all(verdict != FIX for verdict, _ in findings)
