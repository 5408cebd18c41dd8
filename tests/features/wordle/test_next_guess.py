from datetime import date, timedelta

import pytest

from bot.games.wordle import Answer
from tests import pictures
from tests.features.wordle.playing import boxes, labels, paste
from tests.world import START, text

TRAP = "crane bbbbb fight bgggg light bgggg might bgggg sight bgggg"


async def best(world, guesses):
    card = await world.slash(world.ada, "wordle next", guesses=guesses)
    return text(await world.ada.click(card.response, label="Show the best guess"))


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


async def test_an_answer_affects_nothing_until_its_day_is_over_everywhere(world):
    async def likeliest():
        reply = await world.slash(world.ada, "wordle next", guesses="least bbgbb pudgy gbbbb")
        return text(await world.ada.click(reply.response, label="Show the best guess"))

    before = await likeliest()
    await world.store.learned.add([Answer(date(2026, 12, 20), "piano")])
    assert await likeliest() == before
    await world.restart(at=START + timedelta(hours=4, minutes=31))  # Just past midnight at UTC-12.
    assert await likeliest() != before


async def test_a_mistyped_tile_is_pointed_out_and_mended_in_one_press(world):
    card = await world.slash(world.ada, "wordle next", guesses="crane bggbb moist ybybb")
    assert "unlikely" in text(card)
    assert "Should the M in MOIST be grey?" in text(card)
    mended = await world.ada.click(card.response, label="Yes, make it grey")
    assert "⬛⬛🟨⬛⬛ `MOIST`" in text(mended)
    assert "unlikely" not in text(mended)


async def test_colours_that_no_word_fits_can_be_undone(world):
    card = await world.slash(world.ada, "wordle next", guesses="crane gbbbb chomp bbbbb")
    assert "No word fits" in text(card)
    undone = await world.ada.click(card.response, label="Undo")
    assert "CHOMP" not in text(undone)
    assert "words left" in text(undone)


async def test_undoing_the_only_guess_leaves_a_card_to_go_on_from(world):
    card = await world.slash(world.ada, "wordle next", guesses="crane bbbbb")
    empty = await world.ada.click(card.response, label="Undo")
    assert labels(empty) == ["Add a guess"]
    form = await world.ada.click(empty.response, label="Add a guess")
    assert "`SLATE`" in text(await world.ada.submit_modal(form, {"word": "slate", "colours": "bbbbb"}))


@pytest.mark.parametrize(
    ("word", "colours", "kept"), [("tigth", "bgggg", "tigth bgggg"), ("tight", "⬛\ufe0f🟩🟩🟩", "tight bggg")]
)
async def test_a_refused_form_keeps_the_game_and_what_was_typed(world, word, colours, kept):
    card = await world.slash(world.ada, "wordle next", guesses=TRAP)
    typed = {"word": word, "colours": colours}
    refused = await world.ada.submit_modal(await world.ada.click(card.response, label="Add a guess"), typed)
    assert word.upper() in text(refused)
    rows = boxes(await world.ada.click(refused.response, label="Fix it"))["guesses"]
    assert rows.splitlines()[-2:] == ["sight bgggg", kept]


async def test_the_longest_refused_guess_still_fits_a_button(world):
    card = await world.slash(world.ada, "wordle next", guesses=TRAP)
    form = await world.ada.click(card.response, label="Add a guess")
    refused = await world.ada.submit_modal(form, {"word": "🟩:" * 30, "colours": "🟩" * 60})
    for part in refused.response.components[0]["components"]:
        assert len(part["custom_id"].encode("utf-16-le")) <= 200


async def test_few_words_are_all_listed_and_a_tie_is_not_called_likeliest(world):
    few = await best(world, "crane bbbbb fight bgggg")
    assert all(word in few for word in ("LIGHT", "MIGHT", "SIGHT", "TIGHT", "WIGHT"))
    assert "% each" in few
    many = await best(world, "crane bgbbb")
    assert "equally likely" in many
    assert "likeliest" not in (few + many).lower()


async def test_the_last_turn_gives_a_chance_and_not_more_guesses(world):
    last = await best(world, TRAP)
    assert "last guess has a chance of 45%" in last
    assert "to go" not in last


async def test_a_solved_card_is_reviewed_in_one_press(world):
    await paste(world, world.ada, "crane moist shout")
    card = await world.slash(world.ada, "wordle next", guesses="crane bbbbb moist bybyg shout ggggg")
    assert "Wordle 2,011 · 3/6" in text(await world.ada.click(card.response, label="Review"))


async def test_a_lost_card_asks_only_for_the_answer(world):
    card = await world.slash(world.ada, "wordle next", guesses=f"{TRAP} wight bgggg")
    form = await world.ada.click(card.response, label="Review")
    assert "X/6" in text(await world.ada.submit_modal(form, boxes(form) | {"answer": "tight"}))


@pytest.mark.parametrize(("answer", "ways_on"), [("wight", ["Fix it"]), ("pious", ["Fix it", "My words are right"])])
async def test_the_answer_to_a_loss_must_fit_the_colours_that_were_given(world, answer, ways_on):
    card = await world.slash(world.ada, "wordle next", guesses=f"{TRAP} wight bgggg")
    form = await world.ada.click(card.response, label="Review")
    refused = await world.ada.submit_modal(form, boxes(form) | {"answer": answer})
    assert labels(refused) == ways_on
    assert not refused.response.embeds


async def test_any_row_can_be_edited_and_a_refused_edit_is_kept(world):
    card = await world.slash(world.ada, "wordle next", guesses="crane bbbbb moist bybyg")
    form = await world.ada.click(card.response, label="Edit")
    assert boxes(form) == {"guesses": "crane bbbbb\nmoist bybyg"}
    refused = await world.ada.submit_modal(form, {"guesses": "crnak bbbbb\nmoist bybyg"})
    form = await world.ada.click(refused.response, label="Fix it")
    assert boxes(form) == {"guesses": "crnak bbbbb\nmoist bybyg"}
    assert "`CRANK`" in text(await world.ada.submit_modal(form, {"guesses": "crank bbbbb\nmoist bybyg"}))


@pytest.mark.parametrize(("guesses", "hard"), [("crane byyby voter bygyy", True), ("crane gbbbb chomp bbbbb", False)])
async def test_every_mend_that_is_offered_gives_a_game_with_words_left(world, guesses, hard):
    first = await world.slash(world.ada, "wordle next", guesses=guesses, hard=hard)
    for label in labels(first):
        if label.startswith(("Yes", "No,")):
            card = await world.slash(world.ada, "wordle next", guesses=guesses, hard=hard)
            assert " left" in (await world.ada.click(card.response, label=label)).response.embeds[0].title


async def test_a_slip_that_looks_like_a_breach_of_hard_mode_asks_about_the_colour(world):
    card = await world.slash(world.ada, "wordle next", guesses="crane byyby voter bygyy", hard=True)
    assert "Should the A in CRANE be grey?" in text(card)


async def test_the_runners_up_among_the_mends_are_offered(world):
    card = await world.slash(world.ada, "wordle next", guesses="crane gbbbb chomp bbbbb")
    assert labels(card)[1].startswith("No, the C in ")


async def test_next_reads_a_screenshot(world):
    card = await world.slash(world.ada, "wordle next", image=("board.png", pictures.board("crane moist", "shout")))
    assert card.ephemeral
    assert "⬛🟨⬛🟨🟩 `MOIST`" in text(card)
