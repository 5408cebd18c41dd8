from datetime import date, timedelta

import pytest

from bot.games import WORDLE
from bot.games.wordle import Answer
from solver.wordle import played
from tests.features.wordle.playing import boxes, forget, labels, paste, tell
from tests.world import START, TODAY, control, share, text

GAME = "crane moist shout"
SAME_COLOURS = "crane moist spout"
GRID = f"Wordle {TODAY:,} 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩"
LOSS = "crane match patch batch hatch latch"
SHARE = "Share without spoilers"
EVENING = START.replace(hour=21)  # In Sydney it is tomorrow morning.


async def review(world, guesses=GAME, **options):
    return await world.slash(world.ada, "wordle review", guesses=guesses, **options)


async def kept(world, puzzle=TODAY):
    """The answer in the review that Ada's friends can open."""
    player = await world.store.players.find(world.guild.id, world.ada.id)
    found = player and await world.store.reviews.get(world.guild.id, WORDLE.day(puzzle), player.id)
    return found and found.answer


async def finish_in_the_app(world, words, answer=None):
    """Ada's game is on the official app's card, and she has no result yet."""
    await world.seed({world.ada: {TODAY - 9: 4}})
    player = await world.store.players.find(world.guild.id, world.ada.id)
    grid = "/".join(turn.colours for turn in played(words.split(), answer))
    await world.store.app_games.put(1, WORDLE.day(TODAY), {player.id: grid})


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
    ada = str((await world.store.players.find(world.guild.id, world.ada.id)).id)

    async def open_it():
        return await world.bo.select(today.response, [ada], custom_id=control(today, "review.open"))

    assert "Share your own result" in text(await open_it())
    await world.bo.send(world.channel, share(4))
    opened = await open_it()
    assert opened.ephemeral
    assert "SHOUT" in text(opened)


async def test_a_review_knows_only_the_answers_before_its_puzzle(world):
    async def last_guess(puzzle):
        review = await world.slash(world.ada, "wordle review", guesses="least pudgy piano", puzzle=puzzle)
        return review.response.attachments[0].description.rpartition(";")[2]

    unknown = await last_guess("2026-12-01")
    await world.store.learned.add([Answer(date(2026, 12, 1), "piano")])
    assert await last_guess("2026-12-01") == await last_guess("") == unknown
    assert await last_guess("2026-12-02") != unknown


async def test_todays_words_are_never_filed_under_an_old_game_with_the_same_colours(world):
    await world.ada.send(world.channel, GRID)
    await world.restart(at=START + timedelta(days=40))
    assert "2,011" not in text(await world.slash(world.ada, "wordle review", guesses=GAME))
    assert not await kept(world)


async def test_a_review_and_its_shared_line_lead_with_the_same_verdict(world):
    card = await review(world, "crane moist stout spout shout")
    verdict = card.response.embeds[0].description.split("**")[1]
    assert verdict.endswith(" luck.")
    assert f"**{verdict}** Guess " in text(await world.ada.click(card.response, label=SHARE))


async def test_a_review_is_shared_once_even_if_it_is_run_again_after_a_restart(world):
    card = await review(world)
    assert not (await world.ada.click(card.response, label=SHARE)).ephemeral
    await world.restart()
    again = await world.ada.click((await review(world)).response, label=SHARE)
    assert again.ephemeral
    assert "already" in text(again)


async def test_sharing_another_game_by_mistake_does_not_use_up_the_days_share(world):
    await world.ada.click((await review(world, "crane shout")).response, label=SHARE)
    assert not (await world.ada.click((await review(world)).response, label=SHARE)).ephemeral


async def test_nothing_is_kept_for_one_who_opted_out_and_they_too_share_once(world):
    await forget(world, world.ada)
    card = await review(world)
    assert "/today" not in text(card)
    assert not await world.store.db.rows("SELECT * FROM reviews")
    assert [(await world.ada.click(card.response, label=SHARE)).ephemeral for _ in range(2)] == [False, True]


async def test_with_no_words_the_form_has_the_grid_and_the_opener(world):
    await paste(world, world.ada, GAME)
    await tell(world, world.ada, "crane")
    form = await world.slash(world.ada, "wordle review")
    assert boxes(form) == {"words": "⬛⬛⬛⬛⬛ crane\n⬛🟨⬛🟨🟩 \n🟩🟩🟩🟩🟩 "}
    card = await world.ada.submit_modal(form, {"words": "⬛⬛⬛⬛⬛ crane\n⬛🟨⬛🟨🟩moist\n🟩🟩🟩🟩🟩 Shout"})
    assert card.ephemeral
    assert await kept(world) == "shout"


async def test_the_review_button_opens_a_form_and_later_the_review_itself(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    board = (await world.slash(world.bo, "today", puzzle=str(TODAY - 1))).response
    await world.ada.submit_modal(await world.ada.click(board, label="Review"), {"words": GAME})
    again = await world.ada.click(board, label="Review")
    assert again.ephemeral
    assert "Wordle 2,010 · 3/6" in text(again)


async def test_a_form_is_never_for_an_earlier_result_that_has_no_grid(world):
    await world.seed({world.ada: {TODAY - 1: 3}})
    card = await world.ada.submit_modal(await world.slash(world.ada, "wordle review"), {"words": GAME})
    assert "Which puzzle" in text(card)
    assert not await kept(world, TODAY - 1)


async def test_the_answer_to_an_old_loss_is_not_asked_for_if_it_has_been_learned(world):
    await world.store.learned.add([Answer(WORDLE.day(2000), "watch")])
    await world.seed({world.ada: {2000: 7}})
    assert "Wordle 2,000 · X/6" in text(await review(world, LOSS, puzzle="2000"))


async def test_a_refused_form_opens_again_as_it_was_typed(world):
    await paste(world, world.ada, GAME)
    form = await world.slash(world.ada, "wordle review")
    refused = await world.ada.submit_modal(form, {"words": "crane miost shout"})
    assert "MIOST" in text(refused)
    assert "⬛🟨⬛🟨🟩 miost" in boxes(await world.ada.click(refused.response, label="Fix it"))["words"]


async def test_a_recorded_loss_is_never_reviewed_as_a_win(world):
    await paste(world, world.ada, LOSS, answer="watch")
    asked = await review(world, LOSS)
    assert labels(asked) == ["Give the answer"]
    form = await world.ada.click(asked.response, label="Give the answer")
    card = await world.ada.submit_modal(form, boxes(form) | {"answer": "watch"})
    assert "in X/6" in text(await world.ada.click(card.response, label=SHARE))


async def test_a_score_that_the_record_has_since_contradicted_is_not_shared(world):
    card = await review(world, LOSS)
    await paste(world, world.ada, LOSS, answer="watch")
    refused = await world.ada.click(card.response, label=SHARE)
    assert refused.ephemeral
    assert "is X/6, not 6/6" in text(refused)


async def test_a_review_of_other_colours_names_the_row_and_is_neither_kept_nor_shared(world):
    await paste(world, world.ada, GAME)
    card = await review(world, "crane stout shout")
    assert "Row 2 differs from your Wordle 2,011:\n⬛🟨⬛🟨🟩 in your grid\n🟩⬛🟩🟩🟩 from STOUT" in text(card)
    assert labels(card) == ["Fix it"]
    assert not await kept(world)


async def test_a_review_made_before_the_paste_waits_for_it(world):
    await review(world)
    assert not await kept(world)
    await paste(world, world.ada, GAME)
    assert await kept(world) == "shout"


async def test_a_result_with_no_grid_keeps_a_review_of_its_score(world):
    await world.seed({world.ada: {TODAY: 3}})
    assert "make 2/6" in text(await review(world, "crane shout"))
    await review(world)
    assert await kept(world) == "shout"


async def test_a_game_with_yesterdays_colours_is_not_filed_until_the_player_says_which_it_was(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    card = await review(world)
    assert labels(card) == ["Sunday's, 2,010", "Monday's, 2,011"]
    assert not await kept(world, TODAY - 1)
    await world.ada.click(card.response, label="Sunday's, 2,010")
    assert await kept(world, TODAY - 1) == "shout"


async def test_today_is_not_yesterdays_puzzle_just_because_nobody_has_pasted_yet(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    assert "Wordle 2,011" in text(await review(world, puzzle="today"))


async def test_todays_game_never_replaces_yesterdays_review(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    await review(world, puzzle=str(TODAY - 1))
    await review(world, SAME_COLOURS)
    await paste(world, world.ada, SAME_COLOURS)
    assert (await kept(world, TODAY - 1), await kept(world)) == ("shout", "spout")


async def test_a_review_is_not_kept_under_a_day_that_had_another_answer(world):
    await world.store.learned.add([Answer(WORDLE.day(2000), "spout")])
    await world.seed({world.ada: {2000: 3}})
    assert "wasn't SHOUT" in text(await review(world, puzzle="2000"))
    assert not await kept(world, 2000)


async def test_a_review_moved_to_another_puzzle_leaves_the_first(world):
    form = await world.ada.click((await review(world)).response, label="Edit")
    await world.ada.submit_modal(form, boxes(form) | {"puzzle": str(TODAY - 1)})
    await world.seed({world.ada: {TODAY - 1: 3, TODAY: 3}})
    assert (await kept(world, TODAY - 1), await kept(world)) == ("shout", None)


@pytest.mark.parametrize("way", ["words", "form", "button"])
async def test_a_score_alone_does_not_date_a_game_once_the_next_puzzle_is_out_somewhere(world, way):
    await world.seed({world.ada: {TODAY: 3}})
    await world.restart(at=EVENING)
    if way == "words":
        card = await review(world)
    elif way == "form":
        card = await world.ada.submit_modal(await world.slash(world.ada, "wordle review"), {"words": GAME})
    else:
        form = await world.ada.click((await world.slash(world.bo, "today")).response, label="Review")
        card = await world.ada.submit_modal(form, {"words": GAME})
    assert not await kept(world)
    await world.ada.click(card.response, label=labels(card)[0])
    assert await kept(world) == "shout"


async def test_a_waiting_review_that_may_be_of_the_next_puzzle_needs_a_grid_to_agree_with(world):
    await world.restart(at=EVENING)
    await review(world)
    await world.seed({world.ada: {TODAY: 3}})
    assert not await kept(world)
    await paste(world, world.ada, GAME)
    assert await kept(world) == "shout"


async def test_a_review_filed_a_day_early_moves_once_the_next_paste_is_in(world):
    await world.restart(at=EVENING)
    await paste(world, world.ada, SAME_COLOURS)
    await review(world)
    await paste(world, world.ada, GAME, TODAY + 1)
    card = await review(world)
    await world.ada.click(card.response, label=labels(card)[1])
    assert (await kept(world), await kept(world, TODAY + 1)) == (None, "shout")


async def test_a_waiting_review_that_the_paste_contradicts_is_in_the_form_to_be_mended(world):
    await review(world, "crane stout shout")
    await paste(world, world.ada, GAME)
    form = await world.slash(world.ada, "wordle review")
    assert "Row 2 differs" in text(await world.ada.submit_modal(form, boxes(form)))


async def test_a_loss_on_the_apps_card_is_never_reviewed_as_a_win(world):
    await finish_in_the_app(world, LOSS, "watch")
    assert labels(await review(world, LOSS)) == ["Give the answer"]


async def test_words_are_checked_against_the_grid_on_the_apps_card(world):
    await finish_in_the_app(world, GAME)
    form = await world.slash(world.ada, "wordle review")
    refused = await world.ada.submit_modal(form, {"words": "crane stout shout"})
    assert "Row 2 differs" in text(refused)
    assert "⬛🟨⬛🟨🟩 stout" in boxes(await world.ada.click(refused.response, label="Fix it"))["words"]


async def test_a_game_won_in_six_with_next_is_not_taken_for_yesterdays_loss(world):
    await world.seed({world.ada: {TODAY - 1: 7}})
    rows = " ".join(f"{turn.word} {turn.colours}" for turn in played(LOSS.split()))
    solved = await world.slash(world.ada, "wordle next", guesses=rows)
    assert "Wordle 2,011 · 6/6" in text(await world.ada.click(solved.response, label="Review"))


async def test_the_words_of_some_other_game_are_not_put_in_the_form(world):
    await review(world, "adieu shout")
    await paste(world, world.ada, GAME)
    assert "adieu" not in boxes(await world.slash(world.ada, "wordle review"))["words"]


async def test_a_kept_review_can_be_marked_again_in_hard_mode(world):
    await paste(world, world.ada, "crane shout")
    await review(world, "crane shout")
    form = await world.slash(world.ada, "wordle review", hard=True)
    assert "2/6*" in text(await world.ada.submit_modal(form, boxes(form)))
