import pytest

from bot.features.wordle import reviews


@pytest.fixture(autouse=True)
def _quick_reviews(monkeypatch):
    monkeypatch.setattr(reviews, "REVIEW_SECONDS", 0)
