"""Every board fits Discord, whatever is played, by however many, and whatever they call themselves."""

from datetime import date
from itertools import cycle

import pytest

from bot.features.standings.boards import Neighbours, cup_table, leaderboard
from bot.features.standings.career import Career, rivalry, stats
from bot.features.standings.recap import Season, looking_back
from bot.features.standings.today import Attempts, attempts
from bot.features.standings.why_views import why
from bot.games import BEE, FIRST_FIVE, GAMES, Result
from bot.games.bee import RANKS
from bot.league.admission import Person, Player, Source
from bot.league.periods import PeriodKind
from bot.league.scores import Scores
from bot.league.titles import Contest
from bot.store.results import PlayerResult
from tests.ui.test_limits import NAMES, shown

DAYS = [date(2027, 1, day) for day in range(17, 32)]
LAST = DAYS[-1]
MONTH = Contest(PeriodKind.MONTH.around(LAST), began=DAYS[0])
SCALES = [*FIRST_FIVE, *(GAMES[key] for key in ("timeguessr", "waffle", "contexto"))]


def result(game, day, player):
    n = player * day.day // 3
    if game.can_lose and n % 7 == 6:
        return Result(game.key, day, None, solved=False)
    score = game.scale.most - n % 4 if game.scale.higher else game.scale.least + n % 4
    grid = "/".join(["".join(game.squares) * 3] * 12) if game.squares else ""
    return Result(game.key, day, score, grid=grid, rank=RANKS[n % 10] if game is BEE else "")


def history(game, players):
    results = [(player, result(game, day, player)) for player in players for day in DAYS]
    return Scores.of(game, [([r.day.toordinal()], [player], r.score, r.solved, r.rank) for player, r in results])


@pytest.mark.parametrize("game", SCALES, ids=lambda game: game.key)
@pytest.mark.parametrize("size", [0, 1, 200])
async def test_the_boards_fit(game, size):
    names = dict(zip(range(size), cycle(NAMES)))
    records = [PlayerResult(n, n, Person(n, name), result(game, LAST, n), Source.CSV) for n, name in names.items()]
    records.sort(key=lambda record: game.order(record.result))
    found = Attempts(records, dict.fromkeys(names), list(names), set(names))
    assert game.title in shown(attempts(game, LAST, found, names))

    scores = history(game, names)
    for page in (0, 99):
        assert game.title in shown(leaderboard(MONTH, scores, names, page, Neighbours(LAST, later=True, cup=True)))
        assert "nan" not in shown(why(MONTH, scores, names, size - 1, page))
    if size:
        first, last = (Player(n, n, names[n], None) for n in (0, size - 1))
        career = Career(last, [result(game, day, last.id) for day in DAYS], [MONTH.period] * 99, [MONTH.period])
        assert ("% won" in shown(stats(career, scores, LAST, LAST))) == game.can_lose
        assert game.title in shown(rivalry(first, last, scores))
        assert "January" in shown(looking_back(Season(MONTH, scores, [scores], is_final=True), names))


async def test_the_cup_and_the_recap_fit_with_every_game_on():
    names = dict(zip(range(60), cycle(NAMES)))
    games = [history(game, names) for game in GAMES.values()]
    assert "more" in shown(cup_table(MONTH, games, names))
    season = Season(MONTH, games[0], games, is_final=True, luck=dict.fromkeys(names, 1))
    assert "Cup" in shown(looking_back(season, names))
