"""The replies about results fit Discord, whatever the players call themselves."""

from collections import Counter
from datetime import UTC, date, datetime
from itertools import cycle

from bot.features.results import forgetting, import_views, receipts
from bot.features.results.importing import Importer, Report
from bot.games import GAMES, Result
from bot.league.admission import Person, Player
from bot.league.corrections import Clash
from bot.services.names import Claim
from bot.store.shares import Import
from tests.ui.test_limits import NAMES, shown

LARGEST_ID = 2**63
PLAYERS = [Player(10**8 + n, None, name, None) for n, name in zip(range(200), cycle(NAMES))]
USER = Person(LARGEST_ID, NAMES[0])


def test_an_import_s_report_fits():
    long = "*" * 300
    report = Report(1, 1, 1, Counter({f"{n} {'x' * 60}": 10**6 for n in range(30)}), {}, [long] * 30, NAMES, {*NAMES})
    assert "more" in shown(import_views.report(Importer(None, 1, LARGEST_ID, report), PLAYERS))


def test_a_long_list_of_imports_or_servers_fits():
    assert shown(import_views.recent([Import(10**18 + n, 10**6, 500, True) for n in range(40)], None, UTC))
    assert shown(forgetting.ask_where({LARGEST_ID - n: "x" * 100 for n in range(40)}))


def test_a_claim_with_many_clashes_fits():
    own, claimed = (Result("bee", date(2026, 12, 21), points, rank="Queen Bee") for points in (100, 200))
    claim = Claim(PLAYERS[0], USER, 2000, [Clash(own, claimed, own_counts=False)] * 2000)
    assert "sets aside 2,000" in shown(receipts.claimed(claim, GAMES))


def test_the_question_about_forgetting_fits_with_every_name_ticked():
    counts = [dict.fromkeys(names, 9999) for names in (PLAYERS, PLAYERS[: forgetting.MOST_OFFERED])]
    question = forgetting.Question(LARGEST_ID - 1, "@everyone" * 11, USER, 9999, *counts)
    assert "more" in shown(forgetting.ask_to_confirm(question))
    assert len(forgetting.names_hidden(PLAYERS, datetime(2027, 1, 1, tzinfo=UTC))) < 2000
