from datetime import date

import pytest

from bot.features.standings import post_views as views
from bot.features.standings.day import Sheet
from bot.features.standings.headlines import sentence
from bot.games import GAMES, WORDLE, Result
from bot.league.news import Fact, Kind, News
from bot.league.standings import Standing
from bot.league.titles import TITLED
from bot.store.titles import CUP, StoredTitle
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
    return Sheet(EVE, results, {n: NAMES[n % len(NAMES)] for n in range(size)})


@pytest.mark.parametrize("size", [1, 200])
@pytest.mark.parametrize("crowned", [False, True])
async def test_the_post_and_the_board_fit_discord_whoever_plays_and_however_many_games_are_on(size, crowned):
    sheet, streak = crowded(size), Fact(Kind.STREAK, WORDLE, 0, 50)
    month = [Standing(n, 1, -0.4, 9, 3.5, 2) for n in range(size)]
    news = News(streak, [streak] * size, 1000, month, dict.fromkeys(range(size), 3))
    titles = [
        StoredTitle(period.around(EVE), key, tuple(range(n % size, size)), EVE)
        for period in TITLED * crowned
        for n, key in enumerate([*GAMES, CUP])
    ]
    assert "more games" in shown(views.daily_post(sheet, news, WORDLE, titles, GAMES, [], []))
    assert "Contexto" in shown(sheet.in_full())
    in_app = {n: sheet.results[WORDLE][n] if n % 2 else None for n in range(size)}
    assert "Playing Wordle" in shown(views.live_board(sheet, in_app, list(GAMES.values()), None))


def test_every_kind_of_fact_has_a_sentence_of_its_own():
    sheet = crowded(3)
    assert len({sentence(Fact(kind, WORDLE, 0, 70, 4.5, 4), sheet) for kind in Kind}) == len(Kind)


@pytest.mark.parametrize(("days", "words"), [(30, "4 weeks"), (61, "8 weeks"), (62, "2 months"), (366, "a year")])
def test_a_stretch_of_time_is_never_overstated(days, words):
    assert sentence(Fact(Kind.HARDEST, WORDLE, number=days), crowded(1)).endswith(f"in {words}.")
