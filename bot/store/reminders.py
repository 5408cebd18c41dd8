"""When each player who asked for it is reminded of a streak."""

from dataclasses import dataclass
from datetime import datetime, time
from zoneinfo import ZoneInfo

from bot.store.database import Row, Table, moment

_REMINDERS = "SELECT guild_id, user_id, player_id, at, zone, due_at FROM reminders JOIN players ON id = player_id"


@dataclass(frozen=True, slots=True)
class Reminder:
    guild_id: int
    user_id: int
    player_id: int
    at: time
    zone: ZoneInfo
    due_at: datetime | None  # None once a DM has been refused.


class Reminders(Table):
    async def get(self, guild_id: int, user_id: int) -> Reminder | None:
        rows = await self.db.rows(f"{_REMINDERS} WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
        return _to_reminder(rows[0]) if rows else None

    async def due(self, now: datetime) -> list[Reminder]:
        return [_to_reminder(row) for row in await self.db.rows(f"{_REMINDERS} WHERE due_at <= ?", now.timestamp())]

    async def next_due(self) -> datetime | None:
        return moment(await self.db.value("SELECT min(due_at) FROM reminders"))

    async def save(self, reminder: Reminder) -> None:
        await self.db.write(
            "REPLACE INTO reminders VALUES (?, ?, ?, ?)",
            reminder.player_id,
            reminder.at.isoformat("minutes"),
            reminder.zone.key,
            reminder.due_at.timestamp() if reminder.due_at else None,
        )

    async def pause(self, reminder: Reminder) -> None:
        await self.db.write("UPDATE reminders SET due_at = NULL WHERE player_id = ?", reminder.player_id)

    async def stop(self, guild_id: int, user_id: int) -> None:
        sql = "DELETE FROM reminders WHERE player_id IN (SELECT id FROM players WHERE guild_id = ? AND user_id = ?)"
        await self.db.write(sql, guild_id, user_id)


def _to_reminder(row: Row) -> Reminder:
    guild_id, user_id, player_id, at, zone, due_at = row
    return Reminder(guild_id, user_id, player_id, time.fromisoformat(at), ZoneInfo(zone), moment(due_at))
