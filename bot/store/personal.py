"""Copying and erasing a user's data. The tables are found from the schema, so that no new table can be overlooked.

A row is the user's if it cascades from their row in `players`, if it has a `scope` and their `user_id`, or if its
`scope` is their id. A scope is a guild's id or, outside guilds, the user's own id.
"""

import json
from collections.abc import Collection
from datetime import date

from bot.store.database import Row, Table

Rows = list[dict[str, object]]


class Personal(Table):
    async def scopes(self, user_id: int) -> list[int]:
        """The scopes in which anything is stored about a user."""
        places = ["SELECT guild_id FROM players WHERE user_id = ?1"]
        places += [f"SELECT scope FROM {table} WHERE {user} = ?1" for table, user in await self._scoped_tables()]
        return [scope for (scope,) in await self.db.rows(" UNION ".join(places), user_id)]

    async def copy(self, scope: int, user_id: int, player_ids: Collection[int]) -> dict[str, Rows]:
        """A user's rows in a scope, and the rows that deleting these players would delete, grouped by table."""
        found = await self._cascade("players", "id IN (SELECT value FROM json_each(?))", json.dumps(list(player_ids)))
        for table, user in await self._scoped_tables():
            found[table] = await self._rows(table, f"scope = ? AND {user} = ?", scope, user_id)
        return {table: rows for table, rows in found.items() if rows}

    async def erase(self, scope: int, user_id: int) -> None:
        async with self.db.transaction():
            await self.db.write("DELETE FROM players WHERE guild_id = ? AND user_id = ?", scope, user_id)
            for table, user in await self._scoped_tables():
                await self.db.write(f"DELETE FROM {table} WHERE scope = ? AND {user} = ?", scope, user_id)

    async def _cascade(self, table: str, condition: str, value: object) -> dict[str, Rows]:
        found = {table: await self._rows(table, condition, value)}
        children = await self.db.rows(
            """SELECT name, "from" FROM sqlite_master, pragma_foreign_key_list(name)
               WHERE type = 'table' AND "table" = ?1 AND name != ?1 AND on_delete = 'CASCADE'""",
            table,
        )
        for child, column in children:
            found |= await self._cascade(child, f"{column} IN (SELECT id FROM {table} WHERE {condition})", value)
        return found

    async def _rows(self, table: str, condition: str, *values: object) -> Rows:
        columns = [name for (name,) in await self.db.rows("SELECT name FROM pragma_table_info(?)", table)]
        rows = await self.db.rows(f"SELECT * FROM {table} WHERE {condition}", *values)
        return [dict(map(_readable, columns, row)) for row in rows]

    async def _scoped_tables(self) -> list[Row]:
        """Each table that has a scope, and the column that can hold a user's id."""
        return await self.db.rows(
            """SELECT tables.name, iif(count(*) = 2, 'user_id', 'scope')
               FROM sqlite_master AS tables, pragma_table_info(tables.name) AS columns
               WHERE tables.type = 'table' AND columns.name IN ('scope', 'user_id')
               GROUP BY tables.name HAVING max(columns.name = 'scope')"""
        )


def _readable(column: str, value: object) -> tuple[str, object]:
    if column == "day" and isinstance(value, int) and value > 0:
        return column, date.fromordinal(value).isoformat()
    return column, value
