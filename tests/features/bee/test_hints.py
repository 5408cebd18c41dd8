from datetime import timedelta

from solver.bee import Lexicon, Puzzle, hints, solve
from tests.features.bee.playing import HIVE, OFFICIAL, choose, guess, list_words, press, saved
from tests.world import START, text


async def test_each_player_climbs_their_own_ladder_in_private_across_restarts(world, card):
    first = await world.ada.click(card, label="Hint")
    assert first.ephemeral
    assert "10 letters" in text(first)
    await world.restart()
    second = await world.ada.click(first.response, label="Next hint")
    assert "10 letters" in text(second)
    assert "Hint 2 of" in text(second)
    assert "Hint 1 of" in text(await world.bo.click(card, label="Hint"))


async def test_a_ladder_stays_on_its_word_when_the_official_list_has_it(world, card):
    hint = await world.ada.click((await world.ada.click(card, label="Hint")).response, label="Another pangram")
    await world.store.learned.add([OFFICIAL])
    after = text(await world.ada.click(hint.response, label="Next hint"))
    assert "12 letters" in after
    assert "Hint 2 of" in after


async def test_a_ladder_that_the_official_list_rules_out_says_so_and_starts_again(world, card):
    await world.ada.click(card, label="Hint")
    await world.store.learned.add([OFFICIAL])
    after = text(await world.ada.click(card, label="Hint"))
    assert "isn't on it" in after
    assert "Hint 1 of" in after
    assert "isn't on it" not in text(await world.ada.click(card, label="Hint"))


async def test_a_rejected_word_stops_being_hinted(world, card):
    await world.ada.click(card, label="Hint")
    await list_words(world.ada, card, rejected="humidified")
    assert "12 letters" in text(await world.ada.click(card, label="Hint"))


async def test_looking_at_hints_again_is_free(world, card):
    await press(world.ada, card, "Hint", "Next hint")
    for _ in range(2):
        assert "Hint 2 of" in text(await press(world.ada, card, "Hint"))
    await guess(world.ada, card, "humidified")
    assert "Ada · 2 hints" in text(card)


async def test_next_hint_on_an_older_message_does_not_climb_again(world, card):
    older = await press(world.ada, card, "Hint")
    await press(world.ada, card, "Hint", "Next hint")
    assert "Hint 2 of" in text(await press(world.ada, older, "Next hint"))


async def test_only_reveal_gives_the_word_and_it_asks_first(world, card):
    top = await press(world.ada, card, "Hint", *["Next hint"] * 5)
    assert "HUMIDIFIED" not in text(top).upper().replace(" ", "")
    asked = await press(world.ada, top, "Reveal")
    assert "HUMID" not in text(asked)
    assert "Hint 6 of 6" in text(await press(world.ada, asked, "Back to hints"))
    await guess(world.ada, card, "humidified")
    assert "Ada · 6 hints" in text(card)


async def test_a_revealed_word_can_be_seen_again(world, card):
    assert "||HUMIDIFIED||" in text(await press(world.ada, card, "Hint", "Reveal", "Reveal"))
    again = await press(world.ada, card, "Hint")
    assert "You revealed ||HUMIDIFIED||" in text(again)
    await press(world.ada, again, "Reveal", "Reveal")
    assert "||DEHUMIDIFIED||, ||HUMIDIFIED||" in text(await press(world.ada, card, "Hint"))


async def test_each_pangram_has_its_own_ladder(world, card):
    other = await press(world.ada, card, "Hint", "Next hint", "Another pangram")
    assert "12 letters" in text(other)
    assert "Hint 1 of" in text(other)
    assert "Hint 2 of" in text(await press(world.ada, other, "Another pangram"))


async def test_an_old_reveal_button_shows_the_word_that_it_was_hinting(world, card):
    old = await press(world.ada, card, "Hint")
    await press(world.ada, card, "Hint", "Another pangram")
    assert "||HUMIDIFIED||" in text(await press(world.ada, old, "Reveal", "Reveal"))


async def test_a_revealed_word_can_be_marked_as_rejected_and_that_undone(world, card):
    struck = await press(world.ada, card, "Hint", "Reveal", "Reveal", "The game rejected it")
    assert "12 letters" in text(struck)
    assert await saved(world.ada, card) == [[], ["humidified"]]
    assert "||HUMIDIFIED||" in text(await press(world.ada, struck, "Undo"))
    assert await saved(world.ada, card) == [[], []]


async def test_a_word_that_the_official_list_ruled_out_is_never_shown(world, card):
    await press(world.ada, card, "Hint")
    await world.store.learned.add([OFFICIAL])
    await press(world.ada, card, "Hint")
    assert await saved(world.ada, card) == [[], []]


async def test_clue_for_a_word_starts_with_a_clue_and_solving_it_is_a_win(world, card):
    await world.store.learned.add([Puzzle(OFFICIAL.day, HIVE, ("dehumidified", "died", "fiddih", "humid"))])
    clue = await press(world.ada, await list_words(world.ada, card, "died"), "Clue for a word")
    assert clue.response.embeds[0].description.startswith(f"**Clue:** {hints.clue('humid')}")
    won = await guess(world.ada, card, "humid")
    assert "🎉 That's it: ||HUMID||! **+5 points**" in text(won)
    assert "I have no clue for this one" in text(await press(world.ada, won, "Clue for a word"))


async def test_hints_are_dropped_after_thirty_days(world, card):
    await press(world.ada, card, "Hint", "Next hint")
    await world.restart(at=START + timedelta(days=29))
    assert "Hint 2 of" in text(await press(world.ada, card, "Hint"))
    await world.restart(at=START + timedelta(days=60))
    assert "Hint 1 of" in text(await press(world.ada, card, "Hint"))


async def test_the_card_leads_straight_to_a_clue(world, card):
    clue = await press(world.ada, card, "Clue for a word")
    assert clue.ephemeral
    assert "**Clue:**" in text(clue)


async def test_from_the_grid_a_player_picks_an_opening_and_then_a_length(world, card):
    words = ("dehumidified", "died", "dime", "dimmed", "humid", "mime")
    await world.store.learned.add([Puzzle(OFFICIAL.day, HIVE, words)])
    opening = await choose(world.ada, await press(world.ada, card, "Grid"), "DI…")
    assert "**First letter:** D" in text(opening)
    assert "||DIMMED||" in text(await press(world.ada, await choose(world.ada, opening, "DI… 6"), "Reveal", "Reveal"))
    assert "H · · · ·" in text(await choose(world.ada, await press(world.ada, card, "Grid"), "5 letters"))


async def test_hints_to_a_pangram_that_was_chosen_from_the_grid_count(world, card):
    await choose(world.ada, await press(world.ada, card, "Grid"), "12 letters")
    await guess(world.ada, card, "dehumidified")
    assert "Ada · 1 hint" in text(card)


async def test_the_grid_leaves_out_what_the_player_has_found(world, card):
    await world.store.learned.add([OFFICIAL])
    await guess(world.ada, card, "died")
    assert "Still to find\n3 words, 25 points, 1 pangram" in text(await press(world.ada, card, "Grid"))


async def test_after_reveal_one_press_says_that_the_game_took_it(world, card):
    await press(world.ada, card, "Hint", "Reveal", "Reveal", "The game took it")
    assert await saved(world.ada, card) == [["humidified"], []]
    assert "Ada · after a peek" in text(card)


async def test_a_pangram_keeps_its_number_when_the_other_is_found(world, card):
    assert "Pangram 1 of 2" in text(await press(world.ada, card, "Hint"))
    await guess(world.ada, card, "dehumidified")
    assert "Pangram 1 of 2" in text(await press(world.ada, card, "Hint"))


async def test_after_every_expected_word_come_the_long_shots_and_never_queen_bee(world, card):
    estimate = solve(HIVE, Lexicon.load())
    mine = await list_words(world.ada, card, " ".join(estimate.words))
    assert "About Genius" in text(mine)
    assert "every word that I expect" in text(mine)
    assert "About Genius\nAda" in text(card)
    assert "Queen" not in text(mine) + text(card)
    shot = await press(world.ada, mine, "Try the long shots")
    assert "A long shot" in text(shot)
    assert estimate.long_shots[0].upper() in text(await press(world.ada, shot, "Reveal", "Reveal"))


async def test_one_press_says_that_the_game_rejected_a_long_shot_and_brings_the_next(world, card):
    estimate = solve(HIVE, Lexicon.load())
    first, second = [word for word in estimate.long_shots if not HIVE.is_pangram(word)][:2]
    pangrams = " ".join(filter(HIVE.is_pangram, estimate.long_shots))
    mine = await list_words(world.ada, card, " ".join(estimate.words), pangrams)
    following = await press(world.ada, mine, "Try the long shots", "The game rejected it")
    assert (await saved(world.ada, card))[1][-1] == first
    assert second.upper() in text(await press(world.ada, following, "Reveal", "Reveal"))
