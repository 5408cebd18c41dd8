import json
from datetime import timedelta

import pytest

from bot.features.standings.career import pangram_tally
from tests.features.bee.playing import guess, list_words, press, saved
from tests.world import START, text


async def tally(world, member):
    player = await world.store.players.find(world.guild.id, member.id)
    return await pangram_tally(world.store, player.id) if player else ""


async def find(world, letters, word, *labels):
    card = await world.slash(world.ada, "bee", letters=letters)
    await press(world.ada, card, *labels)
    await guess(world.ada, card, word)


async def first_release_stored(world, member, letters, found=(), rungs=None, credit=None):
    play = {"found": found, "rejected": [], "revealed": [], "rungs": rungs or {}}
    play |= {"hints_to_pangram": credit, "peeked": False}
    row = (world.guild.id, letters, member.id, member.name, json.dumps(play), START.timestamp())
    await world.store.db.write("INSERT INTO bee_plays VALUES (?, ?, ?, ?, ?, ?)", *row)


async def test_finds_are_tallied_for_good_with_the_hints_taken(world):
    await find(world, "ifmduhe", "humidified")
    await find(world, "hadiloy", "holiday", "Hint", "Next hint")
    await find(world, "backlot", "backlot", "Hint", "Reveal", "Reveal")
    await world.restart(at=START + timedelta(days=400))
    await find(world, "fimduhe", "humidified", "Hint")
    expected = "Found in **4 puzzles**\n1 with no hints\n2 with hints, 1.5 on average\n1 after a peek"
    assert await tally(world, world.ada) == expected


async def test_a_puzzle_counts_once_and_not_at_all_if_the_word_is_taken_back(world, card):
    await guess(world.ada, card, "humidified")
    await find(world, "fimduhe", "dehumidified")
    assert "**1 puzzle**" in await tally(world, world.ada)
    await list_words(world.ada, card, "humid")
    assert await tally(world, world.ada) == ""


async def test_the_tally_goes_with_a_forgotten_player_and_does_not_start_again(world, card):
    await guess(world.ada, card, "humidified")
    await press(world.ada, await world.slash(world.ada, "results forget"), "Delete my data")
    await find(world, "hadiloy", "holiday")
    assert not await world.store.db.rows("SELECT * FROM bee_finds")


async def test_stats_show_the_tally_of_someone_who_has_only_used_the_card(world, card):
    await guess(world.ada, card, "humidified")
    assert "1 with no hints" in text(await world.slash(world.ada, "stats", game="bee"))


async def test_the_tally_starts_from_the_first_releases_plays_but_not_their_typos(world):
    await first_release_stored(world, world.ada, "idefhmu", ["humidified"], {"humidified": 2}, credit=2)
    await first_release_stored(world, world.bo, "idefhmu", ["humidfied"], credit=0)
    for _ in range(2):
        await world.restart()
        assert await tally(world, world.ada) == "Found in **1 puzzle**\n1 with 2 hints"
        assert await tally(world, world.bo) == ""


async def test_the_first_releases_plays_on_two_centers_become_one(world, card):
    await first_release_stored(world, world.ada, "fdehimu", ["fief"], {"humidified": 3})
    await first_release_stored(world, world.ada, "idefhmu", ["humid"], {"humidified": 1})
    assert "Hint 3 of" in text(await press(world.ada, card, "Hint"))
    assert await saved(world.ada, card) == [["fief", "humid"], []]


@pytest.mark.parametrize(
    ("letters", "word", "fourth", "fifth"),
    [("idefhmu", "humidified", "Clue", "Opening"), ("cilmopt", "complicit", "Opening", "Clue")],
)
async def test_a_count_of_hints_means_what_the_first_release_showed(world, letters, word, fourth, fifth):
    await first_release_stored(world, world.ada, letters, rungs={word: 4})
    hint = await press(world.ada, await world.slash(world.ada, "bee", letters=letters), "Hint")
    assert "Hint 4 of" in text(hint)
    assert f"**{fourth}:**" in text(hint)
    assert f"**{fifth}:**" not in text(hint)
    assert f"**{fifth}:**" in text(await press(world.ada, hint, "Next hint"))
