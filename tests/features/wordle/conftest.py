import pytest

from bot.services import searches


@pytest.fixture
def world(world, monkeypatch):
    monkeypatch.setattr(searches, "REVIEW_SECONDS", 0)
    monkeypatch.setattr(searches, "RATING_SECONDS", 0)
    return world
