"""How every command, button and form is answered: in time, to the right people, and with one policy for errors."""

import asyncio
import functools
import inspect
import logging
import secrets
from collections.abc import Callable, Coroutine
from enum import Enum, auto
from typing import Any, TypeVar, cast

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.services.intake import Intake
from bot.store import StoreError
from bot.store.guilds import GuildSettings
from bot.ui.permissions import TO_INVITE, TROUBLE
from bot.ui.reply import Form, Reply
from bot.ui.wording import escape
from solver.errors import Mistake

log = logging.getLogger(__name__)

PATIENCE = 0.2  # Seconds to work on an answer before telling Discord that it is on its way.
FORM_PATIENCE = 2.5  # A form must open within Discord's 3 s, and cannot follow a deferral.

Response = Reply | Form | None
Action = Callable[..., Coroutine[Any, Any, Response]]
A = TypeVar("A", bound=Action)


class Aside(Exception):
    """Raised to send the caller a private reply in place of the answer, even a public one. Its text is not escaped."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply


class Seen(Enum):
    BY_ALL = auto()
    BY_CALLER = auto()  # A private reply. It replaces the pressed message if that was private too.
    BY_CALLER_APART = auto()  # Always a new private message.
    IN_PLACE = auto()  # Replaces the message that was pressed.
    IN_A_FORM = auto()  # Like BY_CALLER_APART, but defers as late as it can: a form cannot follow a deferral.


async def answer(interaction: discord.Interaction, seen: Seen, work: Coroutine[Any, Any, Response]) -> None:
    """Send what `work` returns."""
    source = interaction.message
    in_place = seen is Seen.IN_PLACE or (seen is Seen.BY_CALLER and source is not None and source.flags.ephemeral)
    private = seen is not Seen.BY_ALL
    task = asyncio.create_task(work)
    answering = cast(Wordhive, interaction.client).answering
    answering.add(task)
    task.add_done_callback(answering.discard)
    placeholder = False
    try:
        await asyncio.wait([task], timeout=FORM_PATIENCE if seen is Seen.IN_A_FORM else PATIENCE)
        if not task.done():
            await interaction.response.defer(ephemeral=private, thinking=not in_place)
            placeholder = not in_place
        match await task:
            case Form() if interaction.response.is_done():
                raise Mistake("I was too slow to open the form. Please try again.")
            case Form() as form:
                await interaction.response.send_modal(form.to_modal())
            case Reply() as reply:
                await _send(interaction, reply, in_place=in_place, private=private)
    except Exception as error:
        await apologise(interaction, error, placeholder=placeholder, private=private)
    finally:
        task.cancel()


async def _send(interaction: discord.Interaction, reply: Reply, *, in_place: bool, private: bool) -> None:
    message_id = None
    try:
        if interaction.response.is_done():
            message_id = (await interaction.edit_original_response(**reply.to_edit())).id
        elif in_place:
            await interaction.response.edit_message(**reply.to_edit())
        else:
            message_id = (await interaction.response.send_message(**reply.to_send(), ephemeral=private)).message_id
    except discord.HTTPException as error:
        # The command succeeded and only its reply failed, so tell the user that it went through.
        # HTTP 400 means that we built a bad reply, so that is logged as an error.
        log.log(logging.ERROR if error.status == 400 else logging.WARNING, "Could not show a reply: %s", error)
        text = f"That went through, but Discord wouldn't let me show it here. {reply.text or ''}"
        raise Aside(Reply(text[:1500])) from error
    if reply.once_sent and message_id:
        await reply.once_sent(message_id)


async def apologise(
    interaction: discord.Interaction, error: BaseException, *, placeholder: bool = False, private: bool = True
) -> None:
    """Tell the caller, and nobody else, what went wrong. `placeholder` says that "thinking…" is showing."""
    reply = error.reply if isinstance(error, Aside) else Reply(explain(error))
    try:
        if not interaction.response.is_done():
            await interaction.response.send_message(**reply.to_send(), ephemeral=True)
        elif placeholder and private:
            await interaction.edit_original_response(**reply.to_edit())
        elif placeholder:
            # A follow-up would take the place of a public "thinking…", and be public too.
            await interaction.edit_original_response(content="…")
            await interaction.followup.send(**reply.to_send(), ephemeral=True)
            await interaction.delete_original_response()
        else:
            await interaction.followup.send(**reply.to_send(), ephemeral=True)
    except discord.HTTPException as failure:
        log.warning("Could not tell a user about an error: %s", failure)


def explain(error: BaseException) -> str:
    """A sentence for the user. Anything but their own mistake is logged as well."""
    if isinstance(error, Mistake):
        return escape(str(error)[:900])
    if isinstance(error, StoreError):
        log.error("%s", error)
        return f"That didn't go through, so please try again later, and tell whoever hosts me: {escape(str(error))}"
    reference = secrets.token_hex(4)
    log.error("Bug, reference %s", reference, exc_info=error)
    return f"Something went wrong on my side. If it happens again, give whoever hosts me this reference: `{reference}`"


def answers(seen: Seen) -> Callable[[A], A]:
    """Let a command return its reply, or raise a Mistake. discord.py reads the options from the wrapped function."""

    def decorate(command: A) -> A:
        @functools.wraps(command)
        async def answered(cog: Cog, interaction: discord.Interaction, /, **options: object) -> None:
            await answer(interaction, seen, command(cog, interaction, **options))

        return cast(A, answered)

    return decorate


def action(name: str, seen: Seen = Seen.BY_CALLER) -> Callable[[A], A]:
    """Make a method answer the buttons, menus and forms with a custom_id of `name:argument:...`. It can be stacked."""

    def mark(method: A) -> A:
        vars(method).setdefault("actions", {})[name] = seen
        return method

    return mark


class Cog(commands.Cog):
    """The base of the features' cogs. Presses are routed by custom_id alone, so buttons still work after a restart."""

    def __init__(self, bot: Wordhive) -> None:
        self.bot, self.store, self.intake = bot, bot.store, Intake.of(bot)
        self._actions: dict[str, tuple[Seen, Action]] = {
            name: (seen, getattr(self, attribute))
            for attribute, method in inspect.getmembers(type(self), inspect.isfunction)
            for name, seen in getattr(method, "actions", {}).items()
        }

    @commands.Cog.listener("on_press")
    async def _route(self, interaction: discord.Interaction) -> None:
        name, *arguments = _data(interaction).get("custom_id", "").split(":")
        if name in self._actions:
            seen, method = self._actions[name]
            if seen is Seen.BY_CALLER and self.keeps(interaction, *arguments):
                seen = Seen.BY_CALLER_APART
            await answer(interaction, seen, method(interaction, *arguments))

    def keeps(self, interaction: discord.Interaction, *arguments: str) -> bool:
        """Whether a press must get a new message, instead of replacing the private message that was pressed."""
        return False

    async def cog_app_command_error(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        """Report an error that happens before a command runs, such as an option that cannot be converted."""
        if isinstance(error, app_commands.TransformerError):
            await apologise(interaction, Mistake("I can't use one of those options. Pick it from the list."))
        else:
            await apologise(interaction, error)

    def guild_id(self, interaction: discord.Interaction) -> int:
        if guild_id := self.bot.joined_guild_id(interaction):
            return guild_id
        link = discord.utils.oauth_url(interaction.application_id, permissions=TO_INVITE)
        raise Aside(Reply(f"That works only in a server that I have been added to. An admin can [add me](<{link}>)."))

    async def settings(self, interaction: discord.Interaction) -> GuildSettings:
        return await self.store.guilds.get(self.guild_id(interaction))


def require_manager(interaction: discord.Interaction, to: str) -> None:
    if not interaction.permissions.manage_guild:
        raise Mistake(f"You need the Manage Server permission to {to}.")


def picked(interaction: discord.Interaction, field: str = "") -> list[str]:
    """The values chosen in a message's menu, or in the menu that is one of a form's fields."""
    return list((_field(interaction, field) if field else _data(interaction)).get("values") or [])


def filled(interaction: discord.Interaction, field: str) -> str:
    """What was typed in one of a form's fields."""
    return _field(interaction, field).get("value") or ""


def uploaded(interaction: discord.Interaction, field: str) -> list[discord.Attachment]:
    """The files given to one of a form's fields. discord.py builds these only for a form that it holds in memory."""
    files = _data(interaction).get("resolved", {}).get("attachments", {})
    return [discord.Attachment(data=files[file], state=interaction._state) for file in picked(interaction, field)]


async def download(attachment: discord.Attachment, most_bytes: int) -> bytes:
    if attachment.size > most_bytes:
        raise Mistake(f"That file is over {most_bytes >> 20} MB. Send a smaller one.")
    try:
        return await attachment.read()
    except TROUBLE as error:
        raise Mistake("I couldn't fetch that file from Discord. Send it again.") from error


def _field(interaction: discord.Interaction, field: str) -> dict[str, Any]:
    parts = (label.get("component", {}) for label in _data(interaction)["components"])
    return next((part for part in parts if part.get("custom_id") == field), {})


def _data(interaction: discord.Interaction) -> dict[str, Any]:
    return dict(interaction.data or {})
