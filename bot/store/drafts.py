"""What an admin has begun and not finished: a game being taught, a file in its preview, or an import under way."""

from dataclasses import astuple, dataclass
from typing import TypeVar, cast

from bot.games.lessons import json_form
from bot.store.database import Table
from bot.store.guilds import Guilds

T = TypeVar("T")


class Drafts(Table):
    async def save(self, guild_id: int, draft_id: int, draft: object) -> None:
        await Guilds(self.db).add(guild_id)
        text = json_form(cast(type, type(draft))).dump_json(draft).decode()
        await self.db.write("INSERT OR REPLACE INTO drafts VALUES (?, ?, ?)", draft_id, guild_id, text)

    async def load(self, guild_id: int, draft_id: int, kind: type[T]) -> T | None:
        text = await self.db.value("SELECT draft FROM drafts WHERE guild_id = ? AND id = ?", guild_id, draft_id)
        return json_form(cast(type, kind)).validate_json(text) if text else None

    async def drop(self, draft_id: int) -> None:
        await self.db.write("DELETE FROM drafts WHERE id = ?", draft_id)

    async def drop_before(self, first_id: int) -> None:
        await self.db.write("DELETE FROM drafts WHERE id < ?", first_id)


@dataclass(frozen=True, slots=True)
class ImportJob:
    import_id: int
    guild_id: int
    channel_id: int  # The channel to notify if the import is interrupted.
    admin_id: int  # The admin to notify if that channel cannot be used.
    is_undo: bool


class Imports(Table):
    async def begin(self, job: ImportJob) -> None:
        await self.db.write("INSERT OR REPLACE INTO import_jobs VALUES (?, ?, ?, ?, ?)", *astuple(job))

    async def finish(self, job: ImportJob) -> None:
        await self.db.write("DELETE FROM import_jobs WHERE import_id = ?", job.import_id)

    async def unfinished(self) -> list[ImportJob]:
        return [ImportJob(*row) for row in await self.db.rows("SELECT * FROM import_jobs")]
