"""Backing up the database while the bot runs."""

import asyncio
import logging
from contextlib import suppress
from datetime import date
from pathlib import Path

from bot.client import Wordhive
from bot.portal import tell_owner
from bot.store import backups

log = logging.getLogger(__name__)

CHECK_SECONDS = 600  # How often to look whether a backup is due.


async def keep_backed_up(bot: Wordhive, database: Path) -> None:
    """Back up daily, and also after a player deletes their data, so that a later restore can repeat the deletion."""
    erased, told_on, due = bot.store.db.erased, date.min, False
    while True:
        now = bot.now()
        due = due or erased.is_set()
        erased.clear()
        try:
            if due or all(each.made.date() != now.date() for each in backups.listed(database)):
                await asyncio.to_thread(backups.back_up, database, now)
                log.info("Made a backup in %s", backups.folder(database))
                due = False
        except Exception as error:  # Whatever the error, the owner must be told and backups must go on.
            if told_on != now.date():
                told_on = now.date()
                log.warning("Could not make a backup. %s", error)
                await tell_owner(bot, content=f"**I could not make today's backup**, and will keep trying. {error}")
        await asyncio.sleep(1)  # Backups are named by the second, so two must not be made in the same one.
        with suppress(TimeoutError):
            await asyncio.wait_for(erased.wait(), CHECK_SECONDS)
