"""Imports that are not over: those that wait in a preview, and those that are running or being undone."""

import json
from collections.abc import Collection
from dataclasses import astuple, dataclass

from bot.store.database import Table


@dataclass(frozen=True, slots=True)
class ImportJob:
    import_id: int
    guild_id: int
    channel_id: int  # Where to say so if it is cut off,
    admin_id: int  # or else whom to tell.
    is_undo: bool


class Imports(Table):
    async def save_preview(self, guild_id: int, preview_id: int, upload: str) -> None:
        await self.db.write("INSERT OR REPLACE INTO previews VALUES (?, ?, ?)", preview_id, guild_id, upload)

    async def preview(self, guild_id: int, preview_id: int) -> str | None:
        rows = await self.db.rows("SELECT upload FROM previews WHERE id = ? AND guild_id = ?", preview_id, guild_id)
        return rows[0][0] if rows else None

    async def drop_preview(self, preview_id: int) -> None:
        await self.db.write("DELETE FROM previews WHERE id = ?", preview_id)

    async def drop_previews_before(self, first_id: int) -> None:
        await self.db.write("DELETE FROM previews WHERE id < ?", first_id)

    async def begin(self, job: ImportJob) -> None:
        await self.db.write("INSERT OR REPLACE INTO import_jobs VALUES (?, ?, ?, ?, ?)", *astuple(job))

    async def finish(self, job: ImportJob) -> None:
        await self.db.write("DELETE FROM import_jobs WHERE import_id = ?", job.import_id)

    async def unfinished(self) -> list[ImportJob]:
        return [ImportJob(*row) for row in await self.db.rows("SELECT * FROM import_jobs")]

    async def claimed_names(self, share_ids: Collection[int]) -> dict[int, str]:
        """For those of these shares that count for a member by a claim, the plain name that they came under."""
        sql = """SELECT shares.id, name FROM shares JOIN players ON players.id = player_id
                 WHERE shares.id IN (SELECT value FROM json_each(?)) AND owner_id != player_id"""
        return dict(await self.db.rows(sql, json.dumps(list(share_ids))))
