import pytest

from bot.services import searches
from tests.world import text


async def said(world, words, **options):
    return text(await world.slash(world.ada, "wordle starters", words=words, **options))


async def test_the_first_card_says_what_to_play(world):
    reply = await world.slash(world.ada, "wordle starters")
    assert not reply.ephemeral
    assert "**Play CRANE SPILT** every day. If you then play any word that fits, it takes 3.70" in text(reply)
    assert "**SLATE**: 3.82 guesses" in text(reply)
    assert "SLATE alone is quickest: 3.42" in text(reply)
    assert "LARES TOING DUCKY: 4.31" in text(reply)
    assert "Best play" in text(await world.ada.click(reply.response, label="How?"))


async def test_the_other_lists_are_behind_buttons(world):
    card = await world.slash(world.ada, "wordle starters")
    lists = await world.ada.click(card.response, label="Top lists")
    assert lists.ephemeral
    assert "TARSE  3.414 *" in text(lists)
    hard = await world.ada.click(lists.response, label="Hard mode")
    assert "SALET  3.507 *" in text(hard)
    assert "CARSE DOILT  4.28 *" in text(await world.ada.click(hard.response, label="By answers left"))


async def test_letter_scores_come_in_either_order_with_their_tables(world):
    by_pair = await world.slash(world.ada, "wordle starters", method="letters")
    assert "LARES TOING DUCKY 1.631 1.997" in text(by_pair)
    assert "2.143" in text(await world.slash(world.ada, "wordle starters", order="total"))
    assert "RES 1.00" in text(await world.ada.click(by_pair.response, label="Tables"))


async def test_a_rating_gives_a_verdict_a_standing_a_saving_and_ordinary_play(world):
    rating = await said(world, "adieu")
    assert "**ADIEU is middling.** 3.61 guesses with best play, better than 49% of openers." in rating
    assert "SLATE would save you a guess every 5 days." in rating
    assert "any word that fits: 4.12 guesses, losing 1 game in 40." in rating
    assert "If you always add **" in rating


async def test_the_best_are_not_told_to_change(world):
    assert "There is no reason to change." in await said(world, "tarse")
    assert "No everyday word takes fewer. TARSE would save you a guess every 144 days." in await said(world, "crate")


async def test_a_rating_cut_short_does_not_claim_a_proof(world):
    rating = await said(world, "kanga")
    assert "About 3.7" in rating
    assert "not proven" in rating


async def test_a_head_to_head_names_the_winner_first(world):
    assert "**SALET wins.** With best play it saves a guess every 5 days." in await said(world, "adieu vs salet")
    assert "**A dead heat.**" in await said(world, "slate vs crate")


async def test_a_narrow_lead_wins_only_once_it_is_proven(world, monkeypatch):
    assert "**Too close to call.**" in await said(world, "earnt slick vs lares toing")
    monkeypatch.setattr(searches, "RATING_SECONDS", 600)
    assert "**LARES TOING wins.**" in await said(world, "earnt slick vs lares toing")


async def test_a_head_to_head_says_when_ordinary_play_turns_it_round(world):
    assert "But CRANE SPILT wins if you just guess any word that fits." in await said(world, "slate vs crane spilt")


async def test_hard_mode_warns_of_an_opener_that_cannot_guarantee_six(world):
    slate = await said(world, "slate", hard=True)
    assert "cannot guarantee six: even best play misses 1 answer." in slate
    assert "LEAST is nearly as quick, and can always win in six." in slate
    assert "guarantee six" not in await said(world, "salet", hard=True)


async def test_a_slip_is_told_only_to_the_caller(world):
    reply = await world.slash(world.ada, "wordle starters", words="crane crane")
    assert reply.ephemeral
    assert "twice" in text(reply)
    assert "method:guesses" in text(await world.slash(world.ada, "wordle starters", method="answers", hard=True))


@pytest.mark.parametrize("words", ["bitch", "crane bitch", "crane vs BITCH", "porno"])
async def test_an_offensive_word_is_never_posted(world, words):
    reply = await world.slash(world.ada, "wordle starters", words=words)
    assert reply.ephemeral
    assert words.split()[-1].lower() not in text(reply).lower()
