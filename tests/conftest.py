import logging

import pytest
from hypothesis import settings

from bot.services import searches
from bot.store import open_store
from bot.ui import answer
from tests.world import World

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_real_settings(tmp_path, monkeypatch):
    """No test may find the developer's own .env or database."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", str(tmp_path / "wordhive.db"))
    for name in ("DISCORD_TOKEN", "NYT_FEED", "LOG_LEVEL", "_WORDHIVE_ENV_FILE"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
async def store(tmp_path):
    async with open_store(tmp_path / "wordhive.db") as store:
        yield store


@pytest.fixture
async def world(store, caplog, request, monkeypatch):
    """Fails the test if the bot logs an error, unless the test is marked as expecting some."""
    for budget in ("ADVICE_SECONDS", "REVIEW_SECONDS"):
        monkeypatch.setattr(searches, budget, 0.2)
    # Whether a reply is deferred must not depend on the machine's speed. Tests of deferral lower this again.
    monkeypatch.setattr(answer, "PATIENCE", 30)
    monkeypatch.setattr(answer, "FORM_PATIENCE", 30)
    world = World(store)
    await world.open()
    yield world
    await world.env.shutdown()
    if not request.node.get_closest_marker("logs_errors"):
        world.env.raise_errors()
        assert not [record for record in caplog.get_records("call") if record.levelno >= logging.ERROR]
