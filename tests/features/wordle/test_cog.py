import asyncio
import threading
from datetime import date, timedelta

import pytest

from bot.features.wordle.searches import MOST_WAITING, Searches
from bot.store.learned import Answer
from solver.errors import Mistake
from tests.world import START, TODAY, control, share, text

GAME = "crane moist shout"
GRID = f"Wordle {TODAY:,} 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩"


async def test_starters_puts_every_method_on_one_scale(world):
    reply = await world.slash(world.ada, "wordle starters")
    assert not reply.ephemeral
    assert "CARSE DOILT, 4.28" in text(reply)
    assert "**LARES TOING DUCKY** leaves 1.902" in text(reply)


async def test_letter_scores_come_in_either_order_with_their_tables(world):
    by_pair = await world.slash(world.ada, "wordle starters", method="letters")
    assert "LARES TOING DUCKY 1.631 1.997" in text(by_pair)
    assert "2.143" in text(await world.slash(world.ada, "wordle starters", order="total"))
    assert "RES 1.00" in text(await world.ada.click(by_pair.response, label="Tables"))


async def test_starters_rates_ones_own_words_and_names_one_to_add(world):
    verdict = text(await world.slash(world.ada, "wordle starters", words="earnt slick"))
    assert "7.217" in verdict
    assert "Best word to add" in verdict


async def test_next_shows_the_count_and_keeps_the_words_for_a_click(world):
    reply = await world.slash(world.ada, "wordle next", guesses="least ⬛⬛🟩⬛⬛ pudgy g....")
    assert reply.ephemeral
    assert "words left" in text(reply)
    assert "PIANO" not in text(reply)
    await world.restart()
    best = text(await world.ada.click(reply.response, label="Show the best guess"))
    assert "Proven best" in best
    assert "PIANO" in best


async def test_a_button_adds_the_next_guess(world):
    reply = await world.slash(world.ada, "wordle next", guesses="crane bbbbb")
    form = await world.ada.click(reply.response, label="Add a guess")
    assert "Solved in 2" in text(await world.ada.submit_modal(form, {"word": "Shout", "colours": "ggggg"}))


@pytest.mark.parametrize(
    ("guesses", "culprit"),
    [
        ("crane g b b b b chomp bbbbb", "CHOMP"),
        ("crane ggggg moist bbbbb", "CRANE"),
        ("crane bbbbb zzzzz bbbbb", "ZZZZZ"),
    ],
)
async def test_a_bad_position_names_the_guess_at_fault(world, guesses, culprit):
    assert culprit in text(await world.slash(world.ada, "wordle next", guesses=guesses))


async def test_a_review_is_private_and_its_shared_line_has_no_words(world):
    review = await world.slash(world.ada, "wordle review", guesses=GAME)
    assert review.ephemeral
    assert "MOIST" in text(review)
    assert "MOIST" in review.response.attachments[0].description
    line = await world.ada.click(review.response, label="Share without spoilers")
    assert not line.ephemeral
    assert "3/6" in text(line)
    assert not any(word in text(line).lower() for word in GAME.split())


async def test_a_loss_is_reviewed_with_its_answer(world):
    guesses = "crane fight light might night sight"
    assert "X/6" in text(await world.slash(world.ada, "wordle review", guesses=guesses, answer="tight"))


async def test_a_review_takes_its_puzzle_and_mode_from_the_matching_result(world):
    await world.ada.send(world.channel, GRID.replace("3/6", "3/6*"))
    assert "Wordle 2,011 · 3/6*" in text(await world.slash(world.ada, "wordle review", guesses=GAME))


async def test_only_friends_who_have_finished_can_open_a_kept_review(world):
    await world.ada.send(world.channel, GRID)
    await world.slash(world.ada, "wordle review", guesses=GAME)
    today = await world.slash(world.bo, "today")
    assert "SHOUT" not in text(today)
    ada = today.response.components[0]["components"][0]["options"][0]["value"]

    async def open_it():
        return await world.bo.select(today.response, [ada], custom_id=control(today, "review.open"))

    assert "Share your own result" in text(await open_it())
    await world.bo.send(world.channel, share(4))
    opened = await open_it()
    assert opened.ephemeral
    assert "SHOUT" in text(opened)


async def test_a_review_of_other_colours_is_not_kept(world):
    await world.ada.send(world.channel, share(3))
    await world.slash(world.ada, "wordle review", guesses=GAME)
    assert not (await world.slash(world.bo, "today")).response.components


async def test_an_answer_affects_nothing_until_its_day_is_over_everywhere(world):
    async def likeliest():
        reply = await world.slash(world.ada, "wordle next", guesses="least bbgbb pudgy gbbbb")
        return text(await world.ada.click(reply.response, label="Show the best guess"))

    before = await likeliest()
    await world.store.learned.add([Answer(date(2026, 12, 20), "piano")])
    assert await likeliest() == before
    await world.restart(at=START + timedelta(hours=4, minutes=31))  # Just past midnight at UTC-12.
    assert await likeliest() != before


async def test_a_review_knows_only_the_answers_before_its_puzzle(world):
    async def last_guess(puzzle):
        review = await world.slash(world.ada, "wordle review", guesses="least pudgy piano", puzzle=puzzle)
        return review.response.embeds[0].fields[-1].value

    unknown = await last_guess("2026-12-01")
    await world.store.learned.add([Answer(date(2026, 12, 1), "piano")])
    assert await last_guess("2026-12-01") == await last_guess("") == unknown
    assert await last_guess("2026-12-02") != unknown


async def test_searches_past_the_limits_are_told_at_once_that_it_is_busy():
    searches, gate = Searches(), threading.Event()
    waiting = [asyncio.create_task(searches.run(user, 1, lambda _: gate.wait())) for user in range(MOST_WAITING)]
    await asyncio.sleep(0)
    try:
        with pytest.raises(Mistake, match="your last"):
            await searches.run(0, 1, lambda _: None)
        with pytest.raises(Mistake, match="other Wordle"):
            await searches.run(99, 1, lambda _: None)
    finally:
        gate.set()
    await asyncio.gather(*waiting)
    assert await searches.run(0, 1, lambda _: "free") == "free"


async def test_todays_words_are_never_filed_under_an_old_game_with_the_same_colours(world):
    await world.ada.send(world.channel, GRID)
    await world.restart(at=START + timedelta(days=40))
    assert "2,011" not in text(await world.slash(world.ada, "wordle review", guesses=GAME))
    assert not (await world.slash(world.bo, "today", puzzle=str(TODAY))).response.components
