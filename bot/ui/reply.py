"""The replies and forms that commands and buttons return, and how they become discord.py's arguments."""

import io
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import Any

import discord
from discord import ui

HONEY, GREEN, SLATE = 0xF7C531, 0x3E9B5F, 0x6C7A96


@dataclass(frozen=True, slots=True)
class Attachment:
    name: str
    data: bytes
    alt: str | None = None


@dataclass(frozen=True, slots=True)
class Reply:
    text: str | None = None
    embed: discord.Embed | None = None
    controls: Sequence[ui.Item[Any]] = ()
    files: Sequence[Attachment] = ()
    once_sent: Callable[[int], Awaitable[None]] | None = None  # Called with the id of a newly sent message.

    def to_send(self) -> dict[str, Any]:
        edit = self.to_edit()
        edit["files"] = edit.pop("attachments")
        return {name: value for name, value in edit.items() if value}

    def to_edit(self) -> dict[str, Any]:
        view = ui.View(timeout=None)
        for control in self.controls:
            view.add_item(control)
        view.stop()  # Presses are routed by custom_id, so discord.py need not keep the view.
        files = [discord.File(io.BytesIO(file.data), file.name, description=file.alt) for file in self.files]
        return {
            "content": self.text,
            "embed": self.embed,
            "view": view if self.controls else None,
            "attachments": files,
        }


class Field(ui.Label[Any]):
    """A labelled text box in a form, which starts out filled with `value`."""

    def __init__(
        self, key: str, label: str, example: str = "", *, long: bool = False, required: bool = True, value: str = ""
    ) -> None:
        room = 4000 if long else 60
        box: ui.TextInput[Any] = ui.TextInput(
            custom_id=key,
            placeholder=example or None,
            style=discord.TextStyle.long if long else discord.TextStyle.short,
            required=required,
            default=value[:room] or None,
            max_length=room,
        )
        super().__init__(text=label, component=box)


@dataclass(frozen=True, slots=True)
class Form:
    title: str
    custom_id: str
    fields: Sequence[ui.Label[Any]]  # Five at most. Each is a Field, or holds a menu or a file upload.

    def to_modal(self) -> ui.Modal:
        modal = ui.Modal(title=self.title, custom_id=self.custom_id)
        for field in self.fields:
            modal.add_item(field)
        modal.stop()
        return modal


def key(action: str, *arguments: object) -> str:
    """Build a custom_id. Posted buttons live for years, so an action's name and arguments must never change."""
    return ":".join([action, *map(str, arguments)])


def button(
    label: str, custom_id: str, style: discord.ButtonStyle = discord.ButtonStyle.secondary, *, enabled: bool = True
) -> ui.Button[Any]:
    return ui.Button(label=label, custom_id=custom_id, style=style, disabled=not enabled)


def link(label: str, url: str) -> ui.Button[Any]:
    return ui.Button(label=label, url=url)


def card(
    title: str,
    lines: Sequence[str],
    colour: int,
    *,
    sections: Mapping[str, str] = MappingProxyType({}),
    footer: str | None = None,
    picture: Attachment | None = None,
    thumbnail: Attachment | None = None,
    controls: Sequence[ui.Item[Any]] = (),
) -> Reply:
    """The usual reply: one embed. Sections hold 1,024 characters each, and empty ones are left out."""
    embed = discord.Embed(title=title, description="\n".join(lines).strip(), colour=colour)
    for heading, text in sections.items():
        if text:
            embed.add_field(name=heading, value=text, inline=False)
    if footer:
        embed.set_footer(text=footer)
    if picture:
        embed.set_image(url=f"attachment://{picture.name}")
    if thumbnail:
        embed.set_thumbnail(url=f"attachment://{thumbnail.name}")
    return Reply(embed=embed, controls=controls, files=[file for file in (picture, thumbnail) if file])
