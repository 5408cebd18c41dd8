"""What the fake holds: users, messages, files and interactions, in the shape that Discord sends them."""

import itertools
import time
from datetime import UTC, datetime

from tests.e2e.fake_discord.messages import ApiError, Json, Reply

TOKEN = "fake-token"
APP, GUILD, CHANNEL = (str(10**18 + n) for n in (1, 2, 3))
EVERYONE = sum(1 << bit for bit in (6, 10, 11, 14, 15, 16, 31))  # React, view, send, embed, attach, history, commands.
DISCORD_EPOCH = 1_420_070_400


class World:
    def __init__(self) -> None:
        self.url = ""
        # Switches in the developer portal.
        self.content_intent, self.guild_install, self.user_install, self.activities = True, True, True, False
        self.portal: Json = {}  # Any other fields of the application, such as privacy_policy_url.
        self.guild_owner = "owner"  # By name. Any other owns a guild that the app's owner is not in.
        self.channel_hidden = False  # From the bot, as of its next session.
        self.forces_private = False  # As a server does to user-installed apps without Use External Apps.
        self.commands: dict[str, Json] = {}  # By name, as the bot last synced them.
        self.messages: dict[str, Json] = {}  # By id.
        self.files: dict[str, bytes] = {}  # By attachment id.
        self.replies: dict[str, Reply] = {}  # By interaction token.
        self._users: dict[str, Json] = {}
        self._counter = itertools.count()
        self.me = self.user("wordhive")
        self.me |= {"id": APP, "bot": True}

    @property
    def application_flags(self) -> int:
        return self.content_intent << 19 | self.activities << 17

    @property
    def installs(self) -> set[int]:
        return {kind for kind, allowed in enumerate([self.guild_install, self.user_install]) if allowed}

    @property
    def application(self) -> Json:
        """Its owner is the user named "owner"."""
        info: Json = {"id": APP, "name": "wordhive", "description": "", "icon": None, "verify_key": ""}
        info |= {"bot_public": True, "bot_require_code_grant": False, "owner": self.user("owner")}
        info |= {"flags": self.application_flags, "integration_types_config": {kind: {} for kind in self.installs}}
        return info | self.portal

    def edit_application(self, changes: Json) -> Json:
        if (flags := changes.pop("flags", None)) is not None:
            self.content_intent = bool(flags & 1 << 19)
        if kinds := changes.get("integration_types_config"):
            self.guild_install, self.user_install = "0" in kinds, "1" in kinds
        if not changes.get("icon", "data:image/").startswith("data:image/") or changes.get("description", "")[400:]:
            raise ApiError(400, 50035, "Invalid Form Body")
        self.portal |= changes
        return self.application

    def said(self, channel_id: str = CHANNEL) -> list[Json]:
        """What the bot has posted there of its own accord, as it stands. A user's DM channel has the user's id."""
        mine = (message for message in self.messages.values() if message["author"]["id"] == APP)
        return [message for message in mine if message["channel_id"] == channel_id and "webhook_id" not in message]

    def user_by_id(self, user_id: str) -> Json | None:
        return next((user for user in self._users.values() if user["id"] == user_id), None)

    def users_starting(self, start: str) -> list[Json]:
        return [user for name, user in self._users.items() if name.casefold().startswith(start.casefold())]

    def new_id(self, at: float | None = None) -> str:
        """A snowflake for this moment, or for a Unix time."""
        return str(int(((at or time.time()) - DISCORD_EPOCH) * 1000) << 22 | next(self._counter) % (1 << 22))

    def user(self, name: str) -> Json:
        new = {"id": self.new_id(), "username": name, "discriminator": "0", "avatar": None}
        return self._users.setdefault(name, new)

    def attachment(self, name: str, data: bytes) -> Json:
        self.files[file_id := self.new_id()] = data
        url = f"{self.url}/cdn/{file_id}"
        return {"id": file_id, "filename": name, "size": len(data), "url": url, "proxy_url": url}

    def blank(self, author: Json, channel_id: str = CHANNEL, at: float | None = None) -> Json:
        lists: Json = {key: [] for key in ("embeds", "components", "attachments", "mentions", "mention_roles")}
        stamp = datetime.fromtimestamp(at or time.time(), UTC).isoformat()
        head: Json = {"id": self.new_id(at), "channel_id": channel_id, "author": author, "timestamp": stamp}
        return head | lists | {"content": "", "type": 0, "flags": 0, "edited_timestamp": None}


def member(user: Json) -> Json:
    return {"user": user, "roles": [], "joined_at": "2026-01-01T00:00:00+00:00", "flags": 0}


def channel(channel_id: str) -> Json:
    return {"id": channel_id, "type": 0, "name": "general", "position": 0, "permissions": str(EVERYONE)}


def visible(message: Json, *, may_read: bool) -> Json:
    """Without the Message Content intent, other people's messages arrive empty."""
    if may_read or message["author"]["id"] == APP:
        return message
    return message | {"content": "", "embeds": [], "components": [], "attachments": []}
