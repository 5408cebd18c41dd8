"""A guild's results, or one player's, as a CSV file."""

import asyncio
import csv
import io
import zipfile
from collections.abc import AsyncIterator, Iterable

from bot.games import GAMES, Catalogue, Result
from bot.readers.entry import Entry
from bot.readers.sheet import cells
from bot.readers.sheet.columns import COLUMNS
from bot.store import Store
from bot.ui.reply import Attachment
from solver.errors import Mistake

NAME = "wordhive.csv"
LARGEST_PLAIN = 10 * 2**20  # A larger export is zipped even where Discord would accept it, to bound the memory.


async def export_csv(store: Store, guild_id: int, player_id: int | None, limit: int) -> Attachment | None:
    """Build the CSV file, zipped if it is large. Returns None if there are no results."""
    return await packed(NAME, _pieces(store, guild_id, player_id), limit)


async def packed(name: str, pieces: AsyncIterator[bytes], limit: int) -> Attachment | None:
    """Build an attachment of at most `limit` bytes. It is zipped while written, and unzipped if it turns out small."""
    zipped = io.BytesIO()
    with zipfile.ZipFile(zipped, "w", zipfile.ZIP_DEFLATED) as archive:
        with archive.open(name, "w") as member:
            async for piece in pieces:
                await asyncio.to_thread(member.write, piece)
        if (size := archive.getinfo(name).file_size) <= min(limit, LARGEST_PLAIN):
            return Attachment(name, await asyncio.to_thread(archive.read, name)) if size else None
    if zipped.tell() > limit:
        raise Mistake("The export is too large for Discord, even zipped. Ask my host for a backup instead.")
    return Attachment(f"{name.rpartition('.')[0]}.zip", zipped.getvalue())


async def _pieces(store: Store, guild_id: int, player_id: int | None) -> AsyncIterator[bytes]:
    games, has_header = (await store.guilds.get(guild_id)).catalogue, False
    for game in games.values():
        async for page in store.results.pages(guild_id, game, player_id):
            entries = (Entry(r.person.user_id, r.person.name, r.result, r.source, r.claimed_name) for r in page)
            piece = await asyncio.to_thread(write_csv, entries, games)
            yield piece.partition(b"\n")[2] if has_header else piece
            has_header = True


def write_csv(entries: Iterable[Entry], games: Catalogue = GAMES) -> bytes:
    """Write the entries that hold a result as CSV. The byte-order mark is there so that Excel reads it as UTF-8."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(COLUMNS)
    for entry in entries:
        if isinstance(result := entry.outcome, Result):
            game = games[result.game]
            puzzle = (game.key, game.number(result.day), result.day)
            player = (cells.write_user(entry.user_id), cells.write_name(entry.name))
            score = (result.score, str(result.solved).lower(), str(result.hard).lower())
            details = (entry.source, result.grid, result.rank, game.lesson, cells.write_name(entry.claimed_name))
            writer.writerow((*puzzle, *player, *score, *details))
    return text.getvalue().encode("utf-8-sig", "replace")
