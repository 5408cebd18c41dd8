from datetime import date, timedelta

import pytest

from bot.games import WORDLE, Result
from bot.games.wordle import Answer
from bot.league.admission import Person, Share, Source
from solver.wordle import Odds, odds_before, played
from solver.wordle.words import classic_answers
from tests import pictures
from tests.features.wordle.playing import boxes, can_open, forget, labels, paste, tell
from tests.world import START, TODAY, control, share, text

GAME = "crane moist shout"
SAME_COLOURS = "crane moist spout"
GRID = f"Wordle {TODAY:,} 3/6\n\n⬛⬛⬛⬛⬛\n⬛🟨⬛🟨🟩\n🟩🟩🟩🟩🟩"
LOSS = "crane match patch batch hatch latch"
SHARE = "Share without spoilers"
SUNDAY, MONDAY, TUESDAY = "Sunday's, 2,010", "Monday's, 2,011", "Tuesday's, 2,012"
EVENING = START.replace(hour=21)  # In Sydney it is tomorrow morning.


async def review(world, guesses=GAME, **options):
    return await world.slash(world.ada, "wordle review", guesses=guesses, **options)


async def kept(world, puzzle=TODAY):
    """The answer in the review that Ada's friends can open."""
    player, day = await world.store.players.find(world.guild.id, world.ada.id), WORDLE.day(puzzle)
    if player and player.id in await world.store.reviews.reviewed(world.guild.id, day):
        return (await world.store.reviews.get(player.id, day)).answer
    return None


async def finish_in_the_app(world, words, answer=None):
    """Ada's game is on an app card whose number could not be read, and she has no result yet."""
    png = pictures.app_card("/".join(turn.colours for turn in played(words.split(), answer)))
    [picture] = world.env.backend.store_attachments(world.channel.id, [("image.png", png)])
    await world.app_posts("Ada was playing", launcher=world.ada, attachments=[picture | {"description": "finished"}])


@pytest.fixture(autouse=True)
def _few_answers(monkeypatch):
    """These tests are about where a review goes, so a short list of answers saves most of their time."""
    some = {*classic_answers()[::30], "shout", "spout", "stout", "piano"}

    def fewer_odds(*known):
        weights = odds_before(*known).weights
        return Odds({word: weights[word] for word in sorted(some)}, last_resort=True)

    monkeypatch.setattr("solver.wordle.odds_before", fewer_odds)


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
    await paste(world, world.ada, GAME)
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
    assert boxes(form) == {"words": "⬛⬛⬛⬛⬛ crane\n⬛🟨⬛🟨🟩 \n🟩🟩🟩🟩🟩 ", "puzzle": ""}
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


async def test_a_review_of_other_colours_names_the_row_and_is_neither_kept_nor_shared(world):
    await paste(world, world.ada, GAME)
    card = await review(world, "crane stout shout")
    assert "Row 2 differs from your Wordle 2,011:\n⬛🟨⬛🟨🟩 in your grid\n🟩⬛🟩🟩🟩 from STOUT" in text(card)
    assert labels(card) == ["Fix it"]
    assert not await kept(world)


async def test_a_review_made_before_the_paste_waits_for_it(world):
    await world.ada.click((await review(world)).response, label=MONDAY)
    assert not await kept(world)
    await paste(world, world.ada, GAME)
    assert await kept(world) == "shout"


async def test_a_result_with_no_grid_keeps_a_review_of_its_score(world):
    await world.seed({world.ada: {TODAY: 3}})
    assert "make 2/6" in text(await review(world, "crane shout"))
    await review(world)
    assert await kept(world) == "shout"


async def test_todays_game_never_replaces_yesterdays_review(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    await review(world, puzzle=str(TODAY - 1))
    await world.ada.click((await review(world, SAME_COLOURS)).response, label=MONDAY)
    await paste(world, world.ada, SAME_COLOURS)
    assert (await kept(world, TODAY - 1), await kept(world)) == ("shout", "spout")


async def test_a_review_is_not_kept_under_a_day_that_had_another_answer(world):
    await world.store.learned.add([Answer(WORDLE.day(2000), "spout")])
    await world.seed({world.ada: {2000: 3}})
    assert "wasn't SHOUT" in text(await review(world, puzzle="2000"))
    assert not await kept(world, 2000)


async def test_a_review_moved_to_another_puzzle_leaves_the_first(world):
    form = await world.ada.click((await review(world, puzzle=str(TODAY))).response, label="Edit")
    await world.ada.submit_modal(form, boxes(form) | {"puzzle": str(TODAY - 1)})
    await world.seed({world.ada: {TODAY - 1: 3, TODAY: 3}})
    assert (await kept(world, TODAY - 1), await kept(world)) == ("shout", None)


@pytest.mark.parametrize("way", ["words", "form", "button"])
async def test_a_score_alone_does_not_date_a_game_once_the_next_puzzle_is_out_somewhere(world, way):
    await world.seed({world.ada: {TODAY: 3}})
    world.jump_to(EVENING)
    if way == "words":
        card = await review(world)
    elif way == "form":
        card = await world.ada.submit_modal(await world.slash(world.ada, "wordle review"), {"words": GAME})
    else:
        form = await world.ada.click((await world.slash(world.bo, "today")).response, label="Review")
        card = await world.ada.submit_modal(form, {"words": GAME})
    assert not await kept(world)
    await world.ada.click(card.response, label=MONDAY)
    assert await kept(world) == "shout"


async def test_a_review_whose_puzzle_was_never_picked_is_not_opened_by_a_later_result(world):
    assert "Which puzzle" in text(await review(world))
    await world.seed({world.ada: {TODAY: 3}})
    assert not await kept(world)


async def test_a_friends_review_of_the_same_answer_spares_the_question(world):
    world.jump_to(EVENING)
    await paste(world, world.bo, "slate shout")
    await world.slash(world.bo, "wordle review", guesses="slate shout", puzzle=str(TODAY))
    await paste(world, world.ada, GAME)
    assert "Which puzzle" in text(await review(world, SAME_COLOURS))
    assert "Which puzzle" not in text(await review(world))
    assert await kept(world) == "shout"


async def test_a_score_on_a_guessed_day_does_not_open_that_days_reviews(world):
    world.jump_to(START + timedelta(days=1))
    await paste(world, world.ada, GAME)
    await review(world, puzzle=str(TODAY))
    await world.app_posts(
        f"**Your group is on a 2 day streak!** Here are yesterday's results:\n4/6: {world.bo.mention}"
    )
    assert await world.scores() == {"Ada": 3, "Bo": 4}
    assert not await can_open(world, world.bo, world.ada, TODAY)
    await paste(world, world.bo, "slate crane moist shout")
    assert "SHOUT" in await can_open(world, world.bo, world.ada, TODAY)


async def test_a_waiting_review_that_the_paste_contradicts_is_in_the_form_to_be_mended(world):
    await review(world, "crane stout shout", puzzle=str(TODAY))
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


async def test_the_words_of_some_other_game_are_not_put_in_the_form(world):
    await review(world, "adieu shout", puzzle=str(TODAY))
    await paste(world, world.ada, GAME)
    assert "adieu" not in boxes(await world.slash(world.ada, "wordle review"))["words"]


async def test_a_kept_review_can_be_marked_again_in_hard_mode(world):
    await paste(world, world.ada, "crane shout")
    await review(world, "crane shout")
    form = await world.slash(world.ada, "wordle review", hard=True)
    assert "2/6*" in text(await world.ada.submit_modal(form, boxes(form)))


async def test_a_review_knows_only_the_answers_before_its_puzzle(world):
    async def figures(puzzle):
        await review(world, "least pudgy piano", puzzle=puzzle)
        player = await world.store.players.find(world.guild.id, world.ada.id)
        return await world.store.reviews.get(player.id, date.fromisoformat(puzzle))

    unknown = await figures("2026-12-01")
    await world.store.learned.add([Answer(date(2026, 12, 1), "piano")])
    assert await figures("2026-12-01") == unknown != await figures("2026-12-02")


async def test_a_score_that_the_record_has_since_contradicted_is_not_shared(world):
    card = await review(world, LOSS, answer="latch")
    await paste(world, world.ada, LOSS, answer="watch")
    refused = await world.ada.click(card.response, label=SHARE)
    assert refused.ephemeral
    assert "is X/6, not 6/6" in text(refused)


async def test_a_game_with_yesterdays_colours_is_closed_until_the_player_says_which_it_was(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    card = await review(world)
    assert labels(card)[:2] == [SUNDAY, MONDAY]
    assert not await kept(world, TODAY - 1)
    await world.ada.click(card.response, label=SUNDAY)
    assert await kept(world, TODAY - 1) == "shout"
    assert "Which puzzle" not in text(await review(world))


async def test_yesterdays_form_can_be_used_for_todays_game(world):
    await paste(world, world.ada, GAME, TODAY - 1)
    form = await world.slash(world.ada, "wordle review")
    card = await world.ada.submit_modal(form, {"words": "slate piano", "puzzle": "today"})
    await world.ada.click(card.response, label=MONDAY)
    await paste(world, world.ada, "slate piano")
    assert (await kept(world, TODAY - 1), await kept(world)) == (None, "piano")


@pytest.mark.parametrize("puzzle", [{}, {"puzzle": "today"}])
async def test_a_game_played_a_day_ahead_in_the_app_never_opens_under_the_servers_puzzle(world, puzzle):
    world.jump_to(EVENING)
    await finish_in_the_app(world, GAME)
    card = await review(world, **puzzle)
    from_recap = Share(Result("wordle", WORDLE.day(TODAY), 3, grid="bbbbb/bybyg/ggggg"), Source.RECAP, 5)
    await world.record([(Person(world.ada.id, "Ada"), from_recap)])
    await paste(world, world.bo, "slate piano")
    assert not await can_open(world, world.bo, world.ada, TODAY)

    await world.ada.click(card.response, label=TUESDAY)
    await paste(world, world.ada, GAME, TODAY + 1)
    assert not await can_open(world, world.bo, world.ada, TODAY + 1)
    await paste(world, world.bo, GAME, TODAY + 1)
    assert "SHOUT" in await can_open(world, world.bo, world.ada, TODAY + 1)


async def test_the_same_grid_on_two_days_does_not_leak_the_second_answer(world):
    world.jump_to(EVENING)
    await paste(world, world.ada, SAME_COLOURS)
    assert labels(await review(world))[:2] == [MONDAY, TUESDAY]
    assert not await kept(world)


async def test_six_words_with_no_result_are_asked_about_and_never_taken_for_a_win(world):
    asked = await review(world, "stare inert decry berry merry ferry")
    assert text(asked) == "Was FERRY the answer?"
    form = await world.ada.click(asked.response, label="No, I lost")
    assert "X/6" in text(await world.ada.submit_modal(form, boxes(form) | {"answer": "perry"}))


async def test_a_win_in_six_is_asked_about_once(world):
    card = await world.ada.click((await review(world, LOSS)).response, label="Yes, 6/6")
    assert "Wordle 2,011 · 6/6" in text(await world.ada.click(card.response, label=MONDAY))


async def test_a_pasted_win_in_six_is_not_asked_about(world):
    await paste(world, world.ada, LOSS)
    assert "Wordle 2,011 · 6/6" in text(await review(world, LOSS))


def screenshot(words, answer=None, **options):
    return "board.png", pictures.board(words, answer or words.split()[-1], **options)


async def test_a_screenshot_that_matches_the_paste_is_reviewed_at_once(world):
    await paste(world, world.ada, GAME)
    card = await world.slash(world.ada, "wordle review", image=screenshot(GAME))
    assert card.ephemeral
    assert labels(card) == [SHARE, "Edit"]
    assert await kept(world) == "shout"


async def test_the_form_takes_a_screenshot_in_place_of_the_words(world):
    await paste(world, world.ada, GAME)
    await world.ada.submit_modal(await world.slash(world.ada, "wordle review"), {"image": screenshot(GAME)})
    assert await kept(world) == "shout"


async def test_todays_screenshot_in_yesterdays_form_is_offered_as_todays_result(world):
    await paste(world, world.ada, "slate piano", TODAY - 1)
    card = await world.ada.submit_modal(await world.slash(world.ada, "wordle review"), {"image": screenshot(GAME)})
    assert labels(card) == [f"Record as {MONDAY}", SHARE, "Edit"]


async def test_a_screenshot_of_another_game_than_the_paste_is_not_kept(world):
    await paste(world, world.ada, GAME)
    card = await world.slash(world.ada, "wordle review", image=screenshot("crane stout shout"))
    assert "Row 2 differs" in text(card)
    assert "stout" in boxes(await world.ada.click(card.response, label="Fix it"))["words"]
    assert not await kept(world)


async def test_a_screenshot_with_no_result_is_recorded_by_one_press(world):
    card = await world.slash(world.ada, "wordle review", image=screenshot(GAME))
    assert not await world.scores()
    assert "✅" in text(await world.ada.click(card.response, label=f"Record as {MONDAY}"))
    assert await world.scores() == {"Ada": 3}
    assert await kept(world) == "shout"


async def test_a_board_is_recorded_even_if_its_review_must_wait_and_the_reply_says_both(world, monkeypatch):
    card = await world.slash(world.ada, "wordle review", image=screenshot(GAME))
    monkeypatch.setattr("bot.services.searches.MOST_WAITING", 0)
    reply = text(await world.ada.click(card.response, label=f"Record as {MONDAY}"))
    assert "✅" in reply
    assert "busy" in reply


async def test_a_lost_screenshot_asks_for_the_answer_and_is_recorded_as_a_loss(world):
    asked = await world.slash(world.ada, "wordle review", image=screenshot(LOSS, "watch"))
    form = await world.ada.click(asked.response, label="Give the answer")
    card = await world.ada.submit_modal(form, boxes(form) | {"answer": "watch"})
    await world.ada.click(card.response, label=f"Record as {MONDAY}")
    assert await world.scores() == {"Ada": None}


async def test_a_board_cannot_be_recorded_once_its_puzzle_is_over(world):
    card = await world.slash(world.ada, "wordle review", image=screenshot(GAME))
    await world.restart(at=START + timedelta(days=5))
    assert "too late" in text(await world.ada.click(card.response, label=f"Record as {MONDAY}"))


async def test_a_doubtful_reading_is_shown_to_be_corrected(world):
    card = await world.slash(world.ada, "wordle review", image=screenshot(GAME, toast=True))
    assert "not sure" in text(card)
    assert "⬛🟨⬛🟨🟩 moist" in boxes(await world.ada.click(card.response, label="Fix it"))["words"]


async def test_a_player_can_overrule_colours_that_were_read_from_a_picture(world):
    card = await world.slash(world.ada, "wordle review", image=screenshot(GAME, toast=True))
    form = await world.ada.click(card.response, label="Fix it")
    refused = await world.ada.submit_modal(form, {"words": f"adieu {GAME}"})
    assert "Row 1 differs from your board" in text(refused)
    card = await world.ada.click(refused.response, label="My words are right")
    await world.ada.click(card.response, label=f"Record as {MONDAY}")
    assert await world.scores() == {"Ada": 4}


async def test_an_unfinished_screenshot_gets_advice_and_another_picture_says_what_it_is_not(world):
    unfinished = await world.slash(world.ada, "wordle review", image=screenshot("crane moist", "shout"))
    assert "Show the best guess" in labels(unfinished)
    hive = await world.slash(world.ada, "wordle review", image=("bee.png", pictures.hive("ifmduhe")))
    assert "can't see a Wordle board" in text(hive)
