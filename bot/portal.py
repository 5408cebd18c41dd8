"""The app as it is set up in Discord's developer portal: its switches, its owner, its links and its commands."""

import logging
from collections.abc import Iterator
from typing import Any

import aiohttp
import discord
from discord import app_commands

from solver.errors import Mistake

log = logging.getLogger(__name__)

PORTAL = "https://discord.com/developers/applications"
ENTRY_POINT, WOULD_REMOVE_ENTRY_POINT = 4, 50240  # An Activity's launch command type, and the error for omitting it.
GUILD_INSTALL, USER_INSTALL = 0, 1  # Integration types.
OTHER_PEOPLES_DMS = 2  # Discord's interaction context for DMs and group DMs that are not with the bot.


async def fetch_application(token: str, **edits: Any) -> discord.AppInfo:  # noqa: ANN401
    """Apply any edits to the app, and return it. This uses only HTTP, as the gateway refuses an intent that is off."""
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # Voice is never used.
    async with discord.Client(intents=discord.Intents(guilds=True)) as probe:
        await probe.login(token)
        assert probe.application
        return await probe.application.edit(**edits) if edits else probe.application


def user_install_link(app: discord.AppInfo | None) -> str | None:
    """Where a player adds the solvers to their own account, unless the app does not allow it."""
    if not app or lacks_user_install(app):
        return None
    return f"{discord.utils.oauth_url(app.id, scopes=['applications.commands'])}&integration_type={USER_INSTALL}"


def reads_messages(app: discord.AppInfo) -> bool:
    return app.flags.gateway_message_content or app.flags.gateway_message_content_limited


def lacks_user_install(app: discord.AppInfo) -> bool:
    """Whether User Install is off. If Discord lists no install types at all, that is unknown, so this is False."""
    return bool(app.guild_integration_config) and not app.user_integration_config


def owner_id(app: discord.AppInfo | None) -> int:
    assert app, "The client has not logged in."
    return (app.team and app.team.owner_id) or app.owner.id


def is_owner(client: discord.Client, user: discord.abc.User) -> bool:
    return user.id == owner_id(client.application)


async def tell_owner(client: discord.Client, **message: Any) -> None:  # noqa: ANN401
    """Send the app's owner a DM. If that fails, log the message instead."""
    try:
        await (await client.create_dm(discord.Object(owner_id(client.application)))).send(**message)
    except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
        log.warning("Could not send the app's owner this message (%s): %s", error, message["content"])


def obstacles(app: discord.AppInfo) -> Iterator[str]:
    """The portal's switches that stop the bot from working, each with how to fix it."""
    if app.user_integration_config and not app.guild_integration_config:
        yield f"Guild Install is off, so the bot cannot join a server. Tick it at {page(app, 'installation')}"
    if app.interactions_endpoint_url:
        yield (
            "The app has an Interactions Endpoint URL, so Discord sends its commands there and not to the bot. "
            f"Clear it at {page(app, 'information')}"
        )


def drawbacks(app: discord.AppInfo) -> Iterator[str]:
    """The portal's switches that make the bot do less, each with how to fix it."""
    if not reads_messages(app):
        yield (
            "The Message Content intent is off, so the bot cannot see pasted results: players must use /results submit "
            f"or the Record result menu. Turn it on under Privileged Gateway Intents at {page(app, 'bot')} and restart."
        )
    if lacks_user_install(app):
        yield (
            "User Install is off, so players cannot take /bee and /wordle to other servers and chats. "
            f"Tick it at {page(app, 'installation')} and restart."
        )
    if app.bot_require_code_grant:
        yield f"Requires OAuth2 Code Grant is on, so the invite link fails. Turn it off at {page(app, 'bot')}"


def page(app: discord.AppInfo, name: str) -> str:
    return f"{PORTAL}/{app.id}/{name}"


async def sync_commands(tree: app_commands.CommandTree[Any]) -> dict[str, int]:
    """Like `tree.sync()`, but leaves out user installs if the app has none. Returns each command's id."""
    app = tree.client.application
    commands = [command.to_dict(tree) for command in tree.get_commands()]
    if lacks_user_install(app):
        commands = [_without_user_install(command) for command in commands]
    try:
        synced = await _overwrite(tree.client.http, app.id, commands)
    except discord.HTTPException as error:
        if error.status not in (400, 403):
            raise
        reason = " ".join(error.text.split())[:300]
        raise Mistake(
            f"Discord refused the bot's commands ({reason}). Tick both Guild Install and User Install at "
            f"{page(app, 'installation')} and, under Activities, Settings, turn off Enable Activities."
        ) from None
    return {command["name"]: int(command["id"]) for command in synced}


async def _overwrite(http: discord.http.HTTPClient, app_id: int, commands: list[Any]) -> list[Any]:
    """Discord adds a command of its own to an app with an Activity, and refuses any list that leaves it out."""
    try:
        return await http.bulk_upsert_global_commands(app_id, commands)
    except discord.HTTPException as error:
        if error.code != WOULD_REMOVE_ENTRY_POINT:
            raise
    existing: list[Any] = await http.get_global_commands(app_id)
    entry_points = [command for command in existing if command["type"] == ENTRY_POINT]
    return await http.bulk_upsert_global_commands(app_id, commands + entry_points)


def _without_user_install(command: dict[str, Any]) -> dict[str, Any]:
    contexts = [context for context in command["contexts"] if context != OTHER_PEOPLES_DMS]
    return command | {"integration_types": [GUILD_INSTALL], "contexts": contexts}
