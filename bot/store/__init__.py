"""All of the SQL. Dataclasses go in and come out."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from bot.store import files
from bot.store.bees import Bees
from bot.store.channels import Channels, Pastes
from bot.store.database import Database, StoreError
from bot.store.drafts import Drafts, Imports
from bot.store.games import Games
from bot.store.guilds import Guilds
from bot.store.learned import Learned
from bot.store.official_app import AppGames, AppRecaps
from bot.store.personal import Personal
from bot.store.players import Players
from bot.store.posts import LiveBoards, Posts, Reminders
from bot.store.results import Results
from bot.store.shares import Removals, Shares
from bot.store.titles import Titles
from bot.store.wordle import Openers, Reviews

__all__ = ["Store", "StoreError", "open_store"]


class Store:
    def __init__(self, db: Database) -> None:
        self.db = db
        self.transaction, self.after_commit = db.transaction, db.after_commit
        self.app_games = AppGames(db)
        self.app_recaps = AppRecaps(db)
        self.bees = Bees(db)
        self.channels = Channels(db)
        self.drafts = Drafts(db)
        self.games = Games(db)
        self.guilds = Guilds(db)
        self.imports = Imports(db)
        self.learned = Learned(db)
        self.live_boards = LiveBoards(db)
        self.openers = Openers(db)
        self.pastes = Pastes(db)
        self.personal = Personal(db)
        self.players = Players(db)
        self.posts = Posts(db)
        self.reminders = Reminders(db)
        self.removals = Removals(db)
        self.results = Results(db)
        self.reviews = Reviews(db)
        self.shares = Shares(db)
        self.titles = Titles(db)


@asynccontextmanager
async def open_store(path: Path, *, upgrade: bool = True) -> AsyncIterator[Store]:
    files.prepare(path, upgrade=upgrade)
    async with files.connect(path) as db:
        yield Store(db)
