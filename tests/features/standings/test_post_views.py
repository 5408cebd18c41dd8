from datetime import date

import pytest

from bot.features.standings.day import DayResults, live_board
from bot.features.standings.post import DailyPost, daily_post, sentence
from bot.games import GAMES, WORDLE, Result
from bot.games.calendar import DAY
from bot.league.news import Fact, FactKind
from bot.league.rules import Rules
from bot.league.titles import CUP, Title
from tests.league.marks import contest, scores
from tests.ui.test_limits import NAMES, shown

EVE = date(2028, 12, 31)  # It ends a week, a month and a year.


def crowded(size):
    """Every game, with losses in those that have them."""

    def result(game, n):
        lost = game.can_lose and n % 7 == 6
        return Result(game.key, EVE, None if lost else n % 6 + 1, not lost, rank="Genius" * (game.key == "bee"))

    results = {}
    for game in GAMES.values():
        played = {n: result(game, n) for n in range(size)}
        results[game] = dict(sorted(played.items(), key=lambda item, game=game: game.order(item[1])))
    return DayResults(EVE, results, {n: NAMES[n % len(NAMES)] for n in range(size)})


@pytest.mark.parametrize("size", [1, 200])
@pytest.mark.parametrize("crowned", [False, True])
async def test_the_post_and_the_board_fit_discord_whoever_plays_and_however_many_games_are_on(size, crowned):
    daily, race = (
        crowded(size),
        contest("golf", day=EVE).table(scores(*(f"{n % 6 + 1}4444" for n in range(size)), first=EVE - 6 * DAY)),
    )
    everyone = tuple(range(size))
    titles = [
        Title(contest(kind=kind, day=EVE).period, key, Rules(), everyone[n % size :], "at -4", everyone, "2")
        for kind in ("week", "month", "year") * crowned
        for n, key in enumerate([*GAMES, CUP])
    ]
    post = DailyPost(daily, race, Fact(FactKind.FEAT, WORDLE, everyone), titles, everyone, everyone[::2], 1000)
    assert "more games" in shown(daily_post(post, Rules(), GAMES))
    assert "Contexto" in shown(daily.in_full())
    in_app = {n: daily.results[WORDLE][n] if n % 2 else None for n in range(size)}
    assert "Playing Wordle" in shown(live_board(daily, in_app, list(GAMES.values()), None))


def test_every_kind_of_fact_has_a_sentence_of_its_own():
    daily = crowded(3)
    assert len({sentence(Fact(kind, WORDLE, (0,), 70), daily) for kind in FactKind}) == len(FactKind)


@pytest.mark.parametrize(("days", "words"), [(30, "4 weeks"), (61, "8 weeks"), (62, "2 months"), (366, "a year")])
def test_a_stretch_of_time_is_never_overstated(days, words):
    assert sentence(Fact(FactKind.HARDEST, WORDLE, number=days), crowded(1)).endswith(f"in {words}.")
