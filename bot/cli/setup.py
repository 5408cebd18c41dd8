"""wordhive setup: from nothing to an invite link. With no terminal, it only checks."""

import asyncio
import math
import os
import sys
import tempfile
from dataclasses import replace
from pathlib import Path
from typing import Any

import discord
import typer

from bot import portal
from bot.faults import FIX_SETTINGS, BadToken, Fault, as_faults, check_token, new_database_notice, wiped_disk_warning
from bot.settings import Settings, load_settings, save_settings, typed
from bot.store import StoreError, open_store
from bot.store.database import UNWRITABLE
from bot.ui.canvas import GREEN, YELLOW, Canvas
from bot.ui.permissions import TO_INVITE

FIRST_STEPS = f"""wordhive needs an app of your own at Discord. It is free, and takes two minutes.

  1. Open {portal.PORTAL} and press New Application.
  2. On its Bot page, press Reset Token, then Copy.
"""
FEED = """
wordhive can learn past and daily puzzles from the New York Times. /bee then knows the day's letters and the official
word list, and /wordle knows which answers have been used. Without that, you type the letters and it estimates.
The feed is unofficial and may stop, and the NYT's terms apply to your use of it."""
FEED_STATES = {
    True: "It learns the NYT's puzzles (NYT_FEED is on).",
    False: "It contacts nothing but Discord (NYT_FEED is off).",
    None: "Learning the NYT's puzzles is yours to turn on or off, with /setup in Discord.",
}
DESCRIPTION = "Keeps your scores in Wordle and other daily games, and gives Spelling Bee hints. Type /help."
OK, NOTE, FIX = "ok  ", "note", "FIX "


def set_up() -> int:
    """Returns the exit code that the bot would have stopped with, or 0 if it would start."""
    settings = load_settings()
    try:
        app = _find_application(settings)
    except Fault as fault:
        _say(FIX, str(fault))
        _check_database(settings)
        return fault.exit_code
    settings = load_settings()
    if sys.stdin.isatty():
        app = _offer_changes(settings, app)
    passed = [_check_application(app), _check_database(settings)]
    _say(OK, FEED_STATES[settings.feed])
    _check_env_file(settings.env_file)
    if not all(passed):
        print(f"\nFix that, then check again with: {typed('setup')}")
        return FIX_SETTINGS
    # In this order, since the bot greets only a server that it sees itself join.
    print(
        f"\n1. Start the bot, now and whenever this machine starts: {typed('service')}"
        f"\n   Or try it for as long as this terminal is open: {typed('run')}"
        f"\n2. Add it to your server: {discord.utils.oauth_url(app.id, permissions=TO_INVITE)}"
        "\n3. In your server, paste a Wordle result, and type /setup for a daily post."
    )
    if link := portal.user_install_link(app):
        print(f"\nTo use /bee and /wordle in any chat, add it to your own account: {link}")
    return 0


def _find_application(settings: Settings) -> discord.AppInfo:
    try:
        return _log_in(settings)
    except BadToken:
        # A token in the environment would win over any that we saved.
        if not sys.stdin.isatty() or os.environ.get("DISCORD_TOKEN"):
            raise
    if settings.token:
        print(f"The token in {settings.env_file} does not work. For another, open your app at {portal.PORTAL},")
        print("and on its Bot page press Reset Token, then Copy.\n")
        return _ask_for_token(settings)
    print(FIRST_STEPS)
    app = _ask_for_token(settings)
    if settings.feed is None:
        print(FEED)
        if typer.confirm("Learn the NYT's puzzles?"):
            save_settings(settings.env_file, NYT_FEED="on")
    print()
    return app


def _ask_for_token(settings: Settings) -> discord.AppInfo:
    while True:
        token = _tidy(typer.prompt("Paste the token, and press Enter (it will not show)", hide_input=True))
        try:
            app = _log_in(replace(settings, token=token))
        except BadToken:
            print("That is not a token that Discord knows. It is on the Bot page, under Reset Token. Ctrl-C stops.")
            continue
        except Fault:
            _save_token(settings, token)  # Save it unchecked, because the portal shows a token only once.
            raise
        _save_token(settings, token)
        return app


def _tidy(pasted: str) -> str:
    """Strip what is often copied with a token. Since typing is hidden, people also paste it twice."""
    token = pasted.strip().removeprefix("DISCORD_TOKEN=").strip("\"' ").removeprefix("Bot ")
    half = token[: len(token) // 2]
    return half if token == half * 2 else token


def _save_token(settings: Settings, token: str) -> None:
    save_settings(settings.env_file, DISCORD_TOKEN=token)
    print(f"Saved it in {settings.env_file}. Keep that file secret.")


def _log_in(settings: Settings) -> discord.AppInfo:
    check_token(settings.token)
    with as_faults(settings):
        return asyncio.run(portal.fetch_application(settings.token))


def _offer_changes(settings: Settings, app: discord.AppInfo) -> discord.AppInfo:
    """Set what an app may set for itself, if the host agrees. Returns the app as it then is."""
    if not (changes := _changes(app)):
        return app
    print("wordhive can finish setting up your app at Discord:", *(f"  - {change}" for change in changes), sep="\n")
    agreed = typer.confirm("Make these changes?", default=True)
    print()
    if not agreed:
        return app

    async def edit() -> discord.AppInfo:
        async with portal.open_application(settings.token) as fresh:
            return await fresh.edit(**{name: value for edits in changes.values() for name, value in edits.items()})

    try:
        with as_faults(settings):
            return asyncio.run(edit())
    except Fault as fault:
        _say(NOTE, f"Nothing was changed. {fault}")
        return app


def _changes(app: discord.AppInfo) -> dict[str, dict[str, Any]]:
    """Each change in words, with its arguments to `AppInfo.edit`. The host's own description and icon stay."""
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
        changes["give it an icon"] = {"icon": _icon()}
    return changes


def _add_app_adds_bot(app: discord.AppInfo) -> bool:
    defaults = app.guild_integration_config.oauth2_install_params if app.guild_integration_config else None
    return defaults is not None and "bot" in defaults.scopes and defaults.permissions >= TO_INVITE


def _icon() -> bytes:
    """A hive, small enough for the circle that Discord crops it to."""
    canvas = Canvas(512, 512)
    canvas.hexagon(256, 256, 70, YELLOW)
    for angle in range(30, 360, 60):
        canvas.hexagon(256 + 134 * math.cos(math.radians(angle)), 256 + 134 * math.sin(math.radians(angle)), 70, GREEN)
    return canvas.attachment("icon", "").data


def _check_application(app: discord.AppInfo) -> bool:
    _say(OK, f"The token is that of the app {app.name}.")
    if portal.reads_messages(app):
        _say(OK, "The Message Content intent is on, so it can see pasted results.")
    if app.user_integration_config:
        _say(OK, "User Install is on, so players can take /bee and /wordle anywhere.")
    for obstacle in portal.obstacles(app):
        _say(FIX, obstacle)
    for drawback in portal.drawbacks(app):
        _say(NOTE, drawback)
    if not _add_app_adds_bot(app):
        _say(NOTE, f"Discord's Add App button does not add the bot. To fix that, run {typed('setup')} in a terminal.")
    if app.bot_public:
        _say(
            NOTE,
            "Public Bot is on, so anyone can add your bot to any server. If you are not in that server, it tells you. "
            f"To stop that, set Install Link to None at {portal.page(app, 'installation')} and then turn off "
            f"Public Bot at {portal.page(app, 'bot')}",
        )
    else:
        _say(OK, "Public Bot is off, so only you can add the app to a server or an account.")
    if app.flags.embedded:
        _say(NOTE, "Activities are on. wordhive has no use for them, and leaves their command as it is.")
    if not app.privacy_policy_url:
        _say(
            NOTE,
            "Discord asks every app for a privacy policy. Put a link to your copy of docs/privacy.md under "
            f"Privacy Policy URL at {portal.page(app, 'information')} and /help will link it too.",
        )
    return not portal.obstacles(app)


def _check_database(settings: Settings) -> bool:
    try:
        with as_faults(settings):
            asyncio.run(_try_database(settings.database))
    except Fault as fault:
        _say(FIX, str(fault))
        return False
    _say(OK, f"Results are kept in {settings.database}")
    if not settings.database.exists():
        _say(NOTE, new_database_notice(settings.database))
    if warning := wiped_disk_warning(settings.database):
        _say(NOTE, warning)
    return True


async def _try_database(path: Path) -> None:
    """Open it. If there is none yet, make one as near as can be to its place, and leave nothing behind."""
    try:
        nearest = next(folder for folder in path.parents if folder.exists())
        with tempfile.TemporaryDirectory(dir=nearest) as scratch:
            async with open_store(path if path.exists() else Path(scratch, path.name), upgrade=False):
                pass
    except OSError:
        raise StoreError(UNWRITABLE) from None


def _check_env_file(path: Path) -> None:
    if os.name == "posix" and path.exists() and path.stat().st_mode & 0o044:
        _say(NOTE, f"Others on this machine can read your settings. To stop that: chmod 600 {path}")


def _say(verdict: str, sentence: str) -> None:
    print(f"{verdict}  {sentence}")
