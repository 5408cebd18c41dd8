"""The game's ranks."""

from math import floor

# Each rank's share of all the points, in percent.
RANKS = {
    "Beginner": 0,
    "Good Start": 2,
    "Moving Up": 5,
    "Good": 8,
    "Solid": 15,
    "Nice": 25,
    "Great": 40,
    "Amazing": 50,
    "Genius": 70,
    "Queen Bee": 100,
}


def thresholds(points: int) -> dict[str, int]:
    """The score that earns each rank, in a puzzle worth `points`."""
    # The game's own arithmetic, floating point and all. Python's round() sends halves to the even side.
    return {rank: floor(percent / 100 * points + 0.5) for rank, percent in RANKS.items()}
