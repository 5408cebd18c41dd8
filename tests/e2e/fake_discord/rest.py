"""The routes of Discord's REST API that the bot calls."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from math import inf
from typing import Any

from aiohttp import web

from tests.e2e.fake_discord.gateway import Gateway
from tests.e2e.fake_discord.messages import EPHEMERAL, LOADING, ApiError, Json, Reply, validate
from tests.e2e.fake_discord.world import APP, CHANNEL, TOKEN, World, visible

MESSAGE, DEFERRED_MESSAGE, DEFERRED_UPDATE, UPDATE, MODAL = 4, 5, 6, 7, 9  # Responses to an interaction.
UNKNOWN_MEMBER = 10007
ENTRY_POINT = {"id": "1", "application_id": APP, "name": "launch", "description": "", "type": 4, "handler": 2}


@dataclass
class Failure:
    call: str
    status: int
    code: int
    times: float
    after_effect: bool


class Rest:
    def __init__(self, world: World, gateway: Gateway) -> None:
        self.rejected: list[str] = []  # Every call that was refused or has no route here, and why.
        self.calls: list[str] = []  # All of them, as in "POST/channels/123/messages".
        self._world, self._gateway = world, gateway
        self._failures: list[Failure] = []

    def fail(self, call: str, status: int, *, code: int = 0, times: float = 1, after_effect: bool = False) -> None:
        """Fail the next calls that start so. With `after_effect` they work, and only the answer is an error."""
        self._failures.append(Failure(call, status, code, times, after_effect))

    async def download(self, request: web.Request) -> web.Response:
        return web.Response(body=self._world.files[request.match_info["id"]])

    async def serve(self, request: web.Request) -> web.Response:
        call = f"{request.method}/{request.match_info['path']}"
        body, files = {}, []
        if request.content_type == "application/json":
            body = await request.json()
        elif request.content_type == "multipart/form-data":
            form: dict[str, Any] = dict(await request.post())
            body = json.loads(form.pop("payload_json"))
            for part in form.values():
                with part.file as upload:
                    files.append(self._world.attachment(part.filename, upload.read()))
        self.calls.append(call)
        if failure := next((each for each in self._failures if each.times and call.startswith(each.call)), None):
            failure.times -= 1
            if failure.after_effect:
                self._route(call, body, files, request.query)
            return _response(failure.status, {"code": failure.code, "message": "Injected", "retry_after": 0.1})
        try:
            if request.headers.get("Authorization", f"Bot {TOKEN}") != f"Bot {TOKEN}":
                raise ApiError(401, 0, "401: Unauthorized")
            status, result = 200, self._route(call, body, files, request.query)
        except ApiError as error:
            status, code, text = error.args
            result = {"code": code, "message": text}
            if code != UNKNOWN_MEMBER:  # That is an answer, and no fault of the caller's.
                self.rejected.append(f"{call}: {text}")
        return web.Response(status=204) if result is None else _response(status, result)

    def _route(self, call: str, body: Any, files: list[Json], query: Mapping[str, str]) -> object:
        world = self._world
        match call.split("/"):
            case ["GET", "users", "@me"]:
                return world.me
            case ["GET", "oauth2", "applications", "@me"]:
                return world.application
            case ["PATCH", "applications", "@me"]:
                return world.edit_application(body)
            case ["GET", "guilds", _, "members", _]:
                raise ApiError(404, UNKNOWN_MEMBER, "Unknown Member")
            case ["DELETE", "users", "@me", "guilds", guild_id]:
                self._gateway.dispatch("GUILD_DELETE", {"id": guild_id})
                return None
            case ["GET", "users", user_id] if user := world.user_by_id(user_id):
                return user
            case ["POST", "users", "@me", "channels"]:
                user_id = str(body["recipient_id"])
                return {"id": user_id, "type": 1, "recipients": [world.user_by_id(user_id)]}
            case ["GET", "applications", _, "commands"]:
                return list((world.commands | ({"launch": ENTRY_POINT} if world.activities else {})).values())
            case ["PUT", "applications", _, "commands"]:
                return self._sync(body)
            case ["POST", "interactions", _, token, "callback"]:
                return self._respond(world.replies[token], body["type"], body.get("data") or {}, files)
            case [method, "webhooks", _, token, *original] if original in ([], ["messages", "@original"]):
                return self._follow_up(world.replies[token], method, body, files)
            case [_, "channels", channel_id, *_] if channel_id != CHANNEL and not world.user_by_id(channel_id):
                raise ApiError(404, 10003, "Unknown Channel")
            case ["GET", "channels", channel_id, "messages"]:
                return self._history(channel_id, query)
            case ["POST", "channels", channel_id, "messages"]:
                return self._write(world.blank(world.me, channel_id), body, files)
            case [method, "channels", _, "messages", message_id, *rest]:
                if message_id not in world.messages:
                    raise ApiError(404, 10008, "Unknown Message")
                return self._on_message(world.messages[message_id], [method, *rest], body, files)
        raise ApiError(404, 0, "The fake has no such route")

    def _on_message(self, message: Json, call: list[str], body: Json, files: list[Json]) -> Json | None:
        match call:
            case ["GET"]:
                return visible(message, may_read=self._world.content_intent)
            case ["PATCH"]:
                return self._write(message, body, files)
            case ["DELETE"]:
                self._gateway.announce("MESSAGE_DELETE", self._world.messages.pop(message["id"]))
            case [method, "reactions", emoji, "@me"]:
                others = [each for each in message.get("reactions", []) if each["emoji"]["name"] != emoji]
                mine = {"emoji": {"id": None, "name": emoji}, "count": 1, "me": True}
                message["reactions"] = [*others, mine] if method == "PUT" else others
            case _:
                raise ApiError(404, 0, "The fake has no such route")
        return None

    def _sync(self, commands: list[Json]) -> list[Json]:
        world = self._world
        if world.activities and not any(command["type"] == ENTRY_POINT["type"] for command in commands):
            raise ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update operation.")
        if any(kind not in world.installs for command in commands for kind in command.get("integration_types", [])):
            raise ApiError(400, 50035, "Invalid Form Body: the app does not support that integration type")
        extra = {"application_id": APP, "description": ""}
        world.commands = {command["name"]: extra | {"id": world.new_id()} | command for command in commands}
        return list(world.commands.values())

    def _history(self, channel_id: str, query: Mapping[str, str]) -> list[Json]:
        """A page is always newest first. With `after`, it is the page that follows that message."""
        low, high, size = int(query.get("after", -1)), int(query.get("before", 1 << 64)), min(int(query["limit"]), 100)
        rows = [self._world.messages[key] for key in sorted(self._world.messages, key=int) if low < int(key) < high]
        rows = [row for row in rows if row["channel_id"] == channel_id and not row["flags"] & EPHEMERAL]
        page = rows[:size] if "after" in query else rows[-size:]
        return [visible(row, may_read=self._world.content_intent) for row in reversed(page)]

    def _respond(self, reply: Reply, kind: int, data: Json, files: list[Json]) -> Json:
        if reply.ack_seconds < inf:
            raise ApiError(400, 40060, "Interaction has already been acknowledged.")
        if kind == MESSAGE:
            self._add(reply, data, files)
        elif kind == DEFERRED_MESSAGE:
            self._add(reply, {"flags": data.get("flags", 0) | LOADING}, files)
        elif kind == UPDATE:
            reply.messages.append(self._write(reply.request["message"], data, files))
        elif kind == DEFERRED_UPDATE:
            reply.messages.append(reply.request["message"])
        elif kind == MODAL:
            reply.form = data
        reply.note_response(deferral=kind in (DEFERRED_MESSAGE, DEFERRED_UPDATE))
        resource: Json = {"type": kind} | ({"message": reply.messages[0]} if kind in (MESSAGE, UPDATE) else {})
        return {"interaction": {"id": reply.request["id"], "type": reply.request["type"]}, "resource": resource}

    def _follow_up(self, reply: Reply, method: str, body: Json, files: list[Json]) -> Json | None:
        if reply.ack_seconds == inf:
            raise ApiError(404, 10015, "Unknown Webhook")
        if method == "DELETE":
            self._gateway.announce("MESSAGE_DELETE", self._world.messages.pop(reply.messages.pop(0)["id"]))
            return None
        # The first follow-up after a deferral replaces "thinking…", as an edit does.
        replaces = method == "PATCH" or (reply.messages and reply.messages[0]["flags"] & LOADING)
        message = self._write(reply.messages[0], body, files) if replaces else self._add(reply, body, files)
        reply.note_response()
        return message

    def _add(self, reply: Reply, body: Json, files: list[Json]) -> Json:
        message = self._world.blank(self._world.me, reply.request["channel_id"]) | {"type": 20, "webhook_id": APP}
        message["flags"] = EPHEMERAL if self._world.forces_private else 0
        reply.messages.append(self._write(message, body, files))
        return message

    def _write(self, message: Json, body: Json, files: list[Json]) -> Json:
        """Create or edit a message of the bot's. An edit cannot change who sees it."""
        blank = {"content": "", "embeds": [], "components": []}
        new = message | {key: body[key] or blank[key] for key in blank if key in body}
        exists, flags = message["id"] in self._world.messages, body.get("flags") or 0
        new["flags"] = message["flags"] & ~LOADING | (flags & ~EPHEMERAL if exists else flags)
        if "attachments" in body:
            pool = {file["id"]: file for file in message["attachments"]} | {str(n): f for n, f in enumerate(files)}
            new["attachments"] = [entry | pool[str(entry["id"])] for entry in body["attachments"]]
        validate(new)
        message |= new
        self._world.messages[message["id"]] = message
        self._gateway.announce("MESSAGE_UPDATE" if exists else "MESSAGE_CREATE", message)
        return message


def _response(status: int, result: object) -> web.Response:
    """discord.py wants this content type with no charset after it, and takes a 429 without Via for a ban."""
    body = json.dumps(result).encode()
    return web.Response(status=status, body=body, content_type="application/json", headers={"Via": "1.1 fake"})
