"""The websocket that brings the bot its events. Whatever happens while it has no session, it never hears of."""

import asyncio
import itertools

from aiohttp import web

from tests.e2e.fake_discord.messages import EPHEMERAL, Json
from tests.e2e.fake_discord.world import APP, CHANNEL, EVERYONE, GUILD, World, channel, member, visible

DISPATCH, HEARTBEAT, IDENTIFY, FIND_MEMBERS, INVALID_SESSION, HELLO, HEARTBEAT_ACK = 0, 1, 2, 8, 9, 10, 11  # Opcodes.
GUILD_MESSAGES, MESSAGE_CONTENT = 1 << 9, 1 << 15  # Intents.
FIRST_CLOSE_CODE, DISALLOWED_INTENTS = 1000, 4014
HIDDEN = {"name": "___hidden___", "permission_overwrites": [{"id": APP, "type": 1, "allow": "0", "deny": "1024"}]}


class Gateway:
    def __init__(self, world: World) -> None:
        self.sessions = 0  # How many times a bot has identified.
        self.refusal: int | None = None  # An HTTP status with which to refuse connections, or a code to close with.
        self._world, self._intents = world, 0
        self._outbox: asyncio.Queue[Json] = asyncio.Queue()
        self._sequence = itertools.count(1)

    def dispatch(self, event: str, data: Json) -> None:
        self._outbox.put_nowait({"op": DISPATCH, "t": event, "s": next(self._sequence), "d": data})

    def announce(self, event: str, message: Json) -> None:
        if self._intents & GUILD_MESSAGES and message["channel_id"] == CHANNEL and not message["flags"] & EPHEMERAL:
            seen = visible(message, may_read=bool(self._intents & MESSAGE_CONTENT))
            self.dispatch(event, seen | {"guild_id": GUILD, "member": member(message["author"])})

    def lose_session(self) -> None:
        self._intents = 0
        self._outbox.put_nowait({"op": INVALID_SESSION, "d": False})

    async def serve(self, request: web.Request) -> web.StreamResponse:
        if self.refusal and self.refusal < FIRST_CLOSE_CODE:
            return web.Response(status=self.refusal)
        socket = web.WebSocketResponse()
        await socket.prepare(request)
        outbox = self._outbox = asyncio.Queue()
        self._intents = 0

        async def pump() -> None:
            while True:  # discord.py takes text frames as they are, even after asking for compression.
                await socket.send_json(await outbox.get())

        sender = asyncio.create_task(pump())
        outbox.put_nowait({"op": HELLO, "d": {"heartbeat_interval": 41250}})
        async for frame in socket:
            sent = frame.json()
            if sent["op"] == HEARTBEAT:
                outbox.put_nowait({"op": HEARTBEAT_ACK})
            elif self.refusal:
                await socket.close(code=self.refusal)
            elif sent["op"] == IDENTIFY and sent["d"]["intents"] & MESSAGE_CONTENT and not self._world.content_intent:
                await socket.close(code=DISALLOWED_INTENTS)
            elif sent["op"] == IDENTIFY:
                self._identify(sent["d"]["intents"])
            elif sent["op"] == FIND_MEMBERS:
                found = [member(user) for user in self._world.users_starting(sent["d"]["query"])]
                chunk = {"guild_id": GUILD, "nonce": sent["d"]["nonce"], "chunk_index": 0, "chunk_count": 1}
                self.dispatch("GUILD_MEMBERS_CHUNK", chunk | {"members": found[: sent["d"]["limit"]]})
        sender.cancel()
        await asyncio.gather(sender, return_exceptions=True)
        return socket

    def _identify(self, intents: int) -> None:
        world, self._intents = self._world, intents
        self.sessions += 1
        ready = {
            "user": world.me,
            "session_id": world.new_id(),
            "application": {"id": APP, "flags": world.application_flags},
            "resume_gateway_url": f"{world.url.replace('http', 'ws')}/gateway",
            "guilds": [{"id": GUILD, "unavailable": True}],
        }
        guild = {
            "id": GUILD,
            "name": "Test Guild",
            "unavailable": False,
            "owner_id": world.user(world.guild_owner)["id"],
            "roles": [{"id": GUILD, "name": "@everyone", "permissions": str(EVERYONE)}],
            "channels": [channel(CHANNEL) | (HIDDEN if world.channel_hidden else {})],
            "members": [member(world.me)],
        }
        self.dispatch("READY", ready)
        self.dispatch("GUILD_CREATE", guild)
