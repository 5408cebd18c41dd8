from collections import namedtuple
from datetime import date

import pytest

from bot.games import Result
from bot.league.admission import (
    FROM_FILE,
    Ledger,
    Person,
    Player,
    Share,
    Slot,
    Source,
    StoredShare,
    Verdict,
    decide,
    to_write,
)

DAY = date(2026, 12, 21)
ADA, MUM = Person(1, "Ada"), Person(None, "Mum")
PLAYERS = {ADA: Player(10, 1, "Ada", None), MUM: Player(11, None, "Mum", claimed_by=10)}
SLOT = Slot("wordle", DAY, 10)
Decision = namedtuple("Decision", "verdicts writes")


def wordle(guesses, message_id, source=Source.PASTE, grid="", import_id=0):
    return Share(Result("wordle", DAY, guesses, grid=grid), source, message_id, import_id)


def decided(*shares, who=ADA, stored=(), removed=(), games_off=()):
    ledger = Ledger(games_off, PLAYERS, {SLOT: [StoredShare(PLAYERS[ADA], share) for share in stored]}, removed, 100)
    return Decision(*decide([(who, share) for share in shares], ledger))


def test_the_first_result_stands_and_the_others_wait_behind_it():
    decision = decided(wordle(4, 1), wordle(4, 2), wordle(3, 3))
    assert decision.verdicts == [Verdict.ADDED, Verdict.KNOWN, Verdict.CONFLICT]
    assert [(one.is_result, one.earns_tick) for one in decision.writes] == [(True, True), (False, True), (False, False)]


def test_the_same_message_again_writes_nothing():
    decision = decided(wordle(4, 1), stored=[wordle(4, 1)])
    assert (decision.verdicts, decision.writes) == ([Verdict.KNOWN], [])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (wordle(4, 1), wordle(3, 1)),
        (wordle(4, 1), wordle(1, 2, grid="ggggg")),
        (wordle(4, 1, Source.RECAP), wordle(3, 2)),
    ],
    ids=["an edit", "a grid over none", "a paste over a recap"],
)
def test_what_takes_a_standing_share_s_place(old, new):
    assert decided(new, stored=[old]).verdicts == [Verdict.ADDED]


def test_a_removed_result_stays_out_but_a_new_paste_counts():
    removed = {(SLOT, 1), (SLOT, FROM_FILE)}
    decision = decided(wordle(4, 1), wordle(4, 2, Source.RECAP), wordle(3, 3), removed=removed)
    assert decision.verdicts == [Verdict.REMOVED, Verdict.REMOVED, Verdict.ADDED]


def test_nothing_is_written_for_a_game_that_is_off_or_a_player_who_opted_out():
    off, out = decided(wordle(4, 1), games_off={"wordle"}), decided(wordle(4, 1), who=Person(2, "Bo"))
    assert (off.verdicts, out.verdicts, off.writes + out.writes) == ([Verdict.GAME_OFF], [Verdict.OPTED_OUT], [])


def test_a_claimed_name_keeps_its_own_copy_of_a_file_s_result():
    share = wordle(4, FROM_FILE, Source.CSV)
    assert decided(share, stored=[wordle(4, 1)]).writes == []
    assert decided(share, who=MUM, stored=[wordle(4, 1)]).writes == [StoredShare(PLAYERS[MUM], share, is_result=False)]


@pytest.mark.parametrize(("earlier_import", "copies"), [(99, 0), (100, 1), (200, 0)], ids=["old", "recent", "the same"])
def test_a_file_keeps_a_copy_only_of_what_another_import_s_undo_could_take(earlier_import, copies):
    earlier, again = (wordle(4, FROM_FILE, Source.CSV, import_id=one) for one in (earlier_import, 200))
    decision = decided(again, stored=[earlier])
    assert (decision.verdicts, len(decision.writes)) == ([Verdict.KNOWN], copies)


def test_a_player_s_own_share_stands_before_an_equal_one_under_a_claimed_name():
    claimed, own = StoredShare(PLAYERS[MUM], wordle(3, FROM_FILE), id=1), StoredShare(PLAYERS[ADA], wordle(4, 1), id=2)
    changed = to_write([claimed, own], [claimed, own], ())
    assert [(one.id, one.is_result, one.earns_tick) for one in changed] == [(1, False, False)]


def test_a_claimer_s_removal_hides_a_name_s_share_only_while_they_claim_it():
    removed, share = {(SLOT, FROM_FILE)}, wordle(3, FROM_FILE)
    assert StoredShare(PLAYERS[MUM], share).is_hidden(removed)
    assert not StoredShare(Player(11, None, "Mum", claimed_by=None), share).is_hidden(removed)
