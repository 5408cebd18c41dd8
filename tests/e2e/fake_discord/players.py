"""What a player does. Each interaction returns once the bot has given something to read."""

import asyncio
import csv
import io
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from typing import Any, Literal, Self

from tests.e2e.fake_discord.gateway import Gateway
from tests.e2e.fake_discord.messages import Json, Reply, control, walk
from tests.e2e.fake_discord.process import PATIENCE
from tests.e2e.fake_discord.world import APP, CHANNEL, EVERYONE, GUILD, World, channel, member

COMMAND, COMPONENT, FORM = 2, 3, 5  # Interactions.
SLASH, MESSAGE_MENU = 1, 3  # Commands.
USER, ATTACHMENT = 6, 11  # Options.
FOREIGN_GUILD, FOREIGN_CHANNEL = (str(10**18 + n) for n in (4, 5))
ALL_PERMISSIONS = (1 << 53) - 1

Place = Literal["guild", "dm", "foreign"]  # The last is a user install, in a guild that the bot has not joined.


@dataclass(frozen=True, slots=True)
class Player:
    world: World
    gateway: Gateway
    user: Json
    admin: bool = False
    place: Place = "guild"

    def visiting(self, place: Place) -> Self:
        return replace(self, place=place)

    def post(self, content: str) -> Json:
        message = self.posted(content)
        self.gateway.announce("MESSAGE_CREATE", message)
        return message

    def posted(self, content: str, at: float | None = None) -> Json:
        """Put a message in the channel's history, perhaps at a Unix time, without telling the bot."""
        message = self.world.blank(self.user, at=at) | {"content": content}
        self.world.messages[message["id"]] = message
        return message

    def edit(self, message: Json, content: str) -> None:
        message |= {"content": content, "edited_timestamp": datetime.now(UTC).isoformat()}
        self.gateway.announce("MESSAGE_UPDATE", message)

    def delete(self, message: Json) -> None:
        self.gateway.announce("MESSAGE_DELETE", self.world.messages.pop(message["id"]))

    @property
    def dms(self) -> list[Json]:
        """What the bot has sent this player unasked."""
        return self.world.said(self.user["id"])

    async def slash(self, path: str, **options: Any) -> Reply:
        """Run a synced command, such as "wordle starters". Give a user by name, and a file as its name and bytes."""
        root, *names = path.split()
        schema = self.world.commands[root]
        needs_user_install = self.place == "foreign" and 1 not in schema["integration_types"]
        if needs_user_install or self._context not in schema["contexts"]:
            raise LookupError(f"Discord would not offer /{path} here")
        data = leaf = {"id": schema["id"], "name": root, "type": SLASH, "options": [], "resolved": {}}
        for name in names:
            schema = _option(schema, name)
            leaf["options"] = [{"name": name, "type": schema["type"], "options": []}]
            leaf = leaf["options"][0]
        for name, value in options.items():
            kind = _option(schema, name)["type"]
            leaf["options"].append({"name": name, "type": kind, "value": self._resolve(kind, value, data["resolved"])})
        return await self._interact(COMMAND, data)

    async def menu(self, name: str, message: Json) -> Reply:
        data = {"id": self.world.commands[name]["id"], "name": name, "type": MESSAGE_MENU, "target_id": message["id"]}
        return await self._interact(COMMAND, data | {"resolved": {"messages": {message["id"]: message}}})

    async def press(self, label: str, on: Reply | Json) -> Reply:
        return await self.pick(label, on)

    async def pick(self, name: str, on: Reply | Json, *values: str) -> Reply:
        """Choose in a reply's or a message's select, named by the start of its custom_id."""
        message = on.messages[-1] if isinstance(on, Reply) else on
        used = control(message, name)
        data = {"custom_id": used["custom_id"], "component_type": used["type"], "values": values}
        return await self._interact(COMPONENT, data, message=message)

    async def fill(self, shown: Reply, *texts: str) -> Reply:
        boxes = [part for part in walk(shown.form["components"]) if "custom_id" in part]
        rows = [{"type": 18, "component": box | {"value": text}} for box, text in zip(boxes, texts, strict=True)]
        source = {"message": shown.request["message"]} if "message" in shown.request else {}
        return await self._interact(FORM, {"custom_id": shown.form["custom_id"], "components": rows}, **source)

    async def export(self) -> list[dict[str, str]]:
        """The rows of /results export."""
        [file] = (await self.slash("results export")).messages[0]["attachments"]
        return list(csv.DictReader(io.StringIO(self.world.files[file["id"]].decode("utf-8-sig"))))

    @property
    def _context(self) -> int:
        return int(self.place == "dm")

    def _resolve(self, kind: int, value: Any, resolved: Json) -> object:
        if kind not in (USER, ATTACHMENT):
            return value
        item = self.world.user(value) if kind == USER else self.world.attachment(*value)
        resolved.setdefault("users" if kind == USER else "attachments", {})[item["id"]] = item
        return item["id"]

    async def _interact(self, kind: int, data: Json, **extra: Json) -> Reply:
        key = self.world.new_id()
        request: Json = {"id": key, "token": f"token-{key}", "type": kind, "data": data, "application_id": APP, **extra}
        request |= {"version": 1, "attachment_size_limit": 10 << 20, "app_permissions": str(EVERYONE)}
        request["authorizing_integration_owners"] = {"0": GUILD} if self.place == "guild" else {"1": self.user["id"]}
        if self.place == "dm":
            request |= {"user": self.user, "channel": {"id": self.user["id"], "type": 1}}
        else:
            guild_id, channel_id = (GUILD, CHANNEL) if self.place == "guild" else (FOREIGN_GUILD, FOREIGN_CHANNEL)
            caller = member(self.user) | {"permissions": str(ALL_PERMISSIONS if self.admin else EVERYONE)}
            request |= {"guild_id": guild_id, "member": caller, "channel": channel(channel_id)}
        request |= {"context": self._context, "channel_id": request["channel"]["id"]}
        reply = self.world.replies[request["token"]] = Reply(request)
        self.gateway.dispatch("INTERACTION_CREATE", request)
        async with asyncio.timeout(PATIENCE):
            await reply.answered.wait()
        return reply


def _option(schema: Json, name: str) -> Json:
    options: dict[str, Json] = {option["name"]: option for option in schema["options"]}
    return options[name]
