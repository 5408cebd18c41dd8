"""The imports that are running or being undone, so that those cut off by a crash can be found."""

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
    async def begin(self, job: ImportJob) -> None:
        await self.db.write("INSERT OR REPLACE INTO import_jobs VALUES (?, ?, ?, ?, ?)", *astuple(job))

    async def finish(self, job: ImportJob) -> None:
        await self.db.write("DELETE FROM import_jobs WHERE import_id = ?", job.import_id)

    async def unfinished(self) -> list[ImportJob]:
        return [ImportJob(*row) for row in await self.db.rows("SELECT * FROM import_jobs")]
