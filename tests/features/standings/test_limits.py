"""Every board fits Discord, whatever is played, by however many, and whatever they call themselves."""

from datetime import date
from itertools import cycle

import pytest

from bot.features.standings.boards import Board, cup_table, leaderboard, streak_board
from bot.features.standings.career import Career, rivalry, stats
from bot.features.standings.recap import Season, looking_back
from bot.features.standings.today import Attempts, attempts
from bot.games import BEE, FIRST_FIVE, GAMES, Result
from bot.games.bee import RANKS
from bot.league.admission import Person, Player, Source
from bot.league.rules import Scoring
from bot.league.scores import Scores
from bot.league.titles import Title, titles
from bot.store.results import PlayerResult
from tests.league.marks import contest
from tests.ui.test_limits import NAMES, shown

DAYS = [date(2027, 1, day) for day in range(17, 32)]
LAST = DAYS[-1]
MONTH = contest(kind="month", day=LAST, began=DAYS[0])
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
    for scoring in Scoring:
        table = contest(scoring, day=LAST, length=18, dropped=2, start=DAYS[0].toordinal()).table(scores)
        assert "nan" not in shown(leaderboard(Board(table, None, LAST, has_cup=True), names, 99))
    assert game.title in shown(streak_board(scores, LAST, (), names))
    if size:
        first, last = (Player(n, n, names[n], None) for n in (0, size - 1))
        average, results = MONTH.rules.average(game), {result(game, day, last.id): [day.toordinal()] for day in DAYS}
        career = Career(last, results, average, [table], scores, [Title(MONTH.period, game.key, MONTH.rules)] * 99)
        assert ("% won" in shown(stats(career, LAST, LAST))) == game.can_lose
        assert game.title in shown(rivalry(first, last, scores, average, [table]))
        assert "January" in shown(looking_back(Season(MONTH, [scores], scores), names))


async def test_the_cup_and_the_recap_fit_with_every_game_on():
    names = dict(zip(range(60), cycle(NAMES)))
    games = [history(game, names) for game in GAMES.values()]
    tables = [*map(MONTH.table, games)]
    assert "more" in shown(cup_table(MONTH.period, tables, names))
    season = Season(MONTH, games, games[0], dict.fromkeys(names, 1), {title.game: title for title in titles(tables)})
    assert "The cup" in shown(looking_back(season, names))
