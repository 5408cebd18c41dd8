"""A guild's results, or one player's, as a CSV file."""

import asyncio
import io
import zipfile

from bot.features.results.history import Entry, write_csv
from bot.store import Store
from solver.errors import Mistake

NAME = "wordhive.csv"


async def export_csv(store: Store, guild_id: int, player_id: int | None, limit: int) -> tuple[str, bytes]:
    """A file's name and contents. It is zipped if it would pass `limit` bytes; the import reads both."""
    pieces: list[bytes] = []
    games = (await store.guilds.get(guild_id)).catalogue
    for game in games.values():
        async for page in store.results.pages(guild_id, game, player_id):
            entries = (Entry(r.person.user_id, r.person.name, r.result, r.source) for r in page)
            piece = await asyncio.to_thread(write_csv, entries, games)
            pieces.append(piece.partition(b"\n")[2] if pieces else piece)  # Only the first keeps its header.
    if not pieces:
        raise Mistake("There are no results to export yet. Paste a share first.")
    data = b"".join(pieces)
    if len(data) <= limit:
        return NAME, data
    packed = await asyncio.to_thread(_zipped, data)
    if len(packed) > limit:
        raise Mistake("The export is too large for Discord, even zipped. Ask my host for a backup instead.")
    return "wordhive.zip", packed


def _zipped(data: bytes) -> bytes:
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(NAME, data)
    return packed.getvalue()
