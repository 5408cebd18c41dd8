from datetime import timedelta

from bot.features.standings.career import pangram_tally
from tests.features.bee.playing import guess, list_words, press, recenter
from tests.world import START, text


async def tally(world, member):
    player = await world.store.players.find(world.guild.id, member.id)
    return await pangram_tally(world.store, player.id) if player else ""


async def find(world, letters, word, *labels):
    card = await world.slash(world.ada, "bee", letters=letters)
    await press(world.ada, card, *labels)
    await guess(world.ada, card, word)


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
    await recenter(world.ada, card, "f")
    await guess(world.ada, card, "dehumidified")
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
