"""Message payloads: reading them as text, and checking them against Discord's limits."""

import asyncio
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Any

Json = dict[str, Any]
EPHEMERAL, LOADING = 1 << 6, 1 << 7  # Message flags.


class ApiError(Exception):
    """Raised with an HTTP status, Discord's error code and a message."""


@dataclass
class Reply:
    """All that the bot did about one interaction. Its messages are live: later edits show in them."""

    request: Json = field(repr=False)
    messages: list[Json] = field(default_factory=list)
    form: Json = field(default_factory=dict)
    ack_seconds: float = inf  # Until the first response, which may be a deferral.
    answer_seconds: float = inf  # Until there was something to read.
    answered: asyncio.Event = field(default_factory=asyncio.Event, repr=False)
    began: float = field(default_factory=time.perf_counter, repr=False)

    def note_response(self, *, deferral: bool = False) -> None:
        elapsed = time.perf_counter() - self.began
        self.ack_seconds = min(self.ack_seconds, elapsed)
        if not deferral:
            self.answer_seconds = min(self.answer_seconds, elapsed)
            self.answered.set()

    @property
    def text(self) -> str:
        """The content and embeds, as a reader would see them."""
        return "\n".join(filter(None, map(text_of, self.messages)))

    @property
    def private(self) -> bool:
        return bool(self.messages[-1]["flags"] & EPHEMERAL)


def text_of(message: Json) -> str:
    return "\n".join(filter(None, [message["content"], *_embed_texts(message)]))


def control(message: Json, name: str) -> Json:
    """The button with that label, or else the first control whose custom_id starts that way."""
    parts = list(walk(message["components"]))
    by_label = [part for part in parts if part.get("label") == name]
    return (by_label or [part for part in parts if part.get("custom_id", "").startswith(name)])[0]


def acknowledged(message: Json) -> bool:
    return bool(message.get("reactions"))


def walk(components: Sequence[Json]) -> Iterator[Json]:
    for part in components:
        yield part
        yield from walk([part["component"]] if "component" in part else part.get("components", []))


def validate(message: Json) -> None:
    embeds, parts = message["embeds"], list(walk(message["components"]))
    fields = [entry for embed in embeds for entry in embed.get("fields", [])]
    limits = {
        "content": ([len(message["content"])], 2000),
        "embed total": ([sum(map(len, _embed_texts(message)))], 6000),
        "embed description": ([len(embed.get("description", "")) for embed in embeds], 4096),
        "embed fields": ([len(embed.get("fields", [])) for embed in embeds], 25),
        "field value": ([len(entry["value"]) for entry in fields], 1024),
        "rows": ([len(message["components"])], 5),
        "custom_id": ([len(part.get("custom_id", "")) for part in parts], 100),
        "file size": ([file["size"] for file in message["attachments"]], 10 << 20),
    }
    for name, (sizes, limit) in limits.items():
        if (size := max(sizes, default=0)) > limit:
            raise ApiError(400, 50035, f"Invalid Form Body: {name} is {size}, limit {limit}")
    if any(part.get("min_values") == 0 and part.get("required", True) for part in parts):
        raise ApiError(400, 50035, "Invalid Form Body: a select with min_values 0 must not be required")
    if not (message["content"] or embeds or parts or message["attachments"] or message["flags"] & LOADING):
        raise ApiError(400, 50006, "Cannot send an empty message")


def _embed_texts(message: Json) -> Iterator[str]:
    for embed in message["embeds"]:
        yield from (embed.get("title", ""), embed.get("description", ""))
        yield from (entry[part] for entry in embed.get("fields", []) for part in ("name", "value"))
        yield embed.get("footer", {}).get("text", "")
