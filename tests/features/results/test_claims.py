from bot.league.admission import Person
from bot.ui.links import claim_offer
from bot.ui.wording import short_name
from tests.world import TODAY, share, text


async def import_chat(world, name, scores):
    lines = [f"12/21/26, 7:05 AM - {name}: {share(guesses, puzzle)}" for puzzle, guesses in scores.items()]
    await world.slash(world.admin, "results import", file=("chat.txt", "\n".join(lines).encode()))


async def test_a_claim_says_what_clashed_and_which_counts(world):
    await import_chat(world, "Mum", {TODAY: 3, TODAY - 1: 2})
    full = await world.ada.send(world.channel, share(5))
    bare = await world.ada.send(world.channel, f"Wordle {TODAY - 1} 4/6")
    claim = await world.slash(world.ada, "results claim", name="Mum")
    assert "Wordle 2,011: their own 5/6 counts, not the claimed 3/6" in text(claim)
    assert "Wordle 2,010: the claimed 2/6 counts, not their own 4/6" in text(claim)
    assert (await world.scores(), await world.scores(TODAY - 1)) == ({"Ada": 5}, {"Ada": 2})
    assert (world.reactions(full), world.reactions(bare)) == (["✅"], [])

    assert "**Mum** (2 results)" in text(await world.slash(world.ada, "results forget"))
    await world.ada.click(claim.response, label="Undo")
    assert await world.scores(TODAY - 1) == {"Mum": 2, "Ada": 4}
    assert world.reactions(bare) == ["✅"]


async def test_only_the_claimer_or_an_admin_can_undo_a_claim(world):
    await world.seed({"Mum": {TODAY: 3}})
    claim = await world.slash(world.ada, "results claim", name="Mum")
    assert "Manage Server" in text(await world.bo.click(claim.response, label="Undo"))
    assert "unclaimed again" in text(await world.admin.click(claim.response, label="Undo"))


async def test_an_old_undo_button_does_not_undo_a_later_claim(world):
    await world.seed({"Mum": {TODAY: 3}})
    wrong = await world.slash(world.ada, "results claim", name="Mum")
    await world.slash(world.ada, "results unclaim", name="Mum")
    await world.slash(world.bo, "results claim", name="Mum")
    assert "undone already" in text(await world.admin.click(wrong.response, label="Undo"))
    assert await world.scores() == {"Bo": 3}


async def test_unclaiming_restores_what_a_wrong_claimer_removed_or_kept_out(world):
    await world.seed({"Mum": {TODAY: 3}, world.ada: {TODAY - 1: 6}})
    await world.slash(world.ada, "results claim", name="Mum")
    for puzzle in (TODAY, TODAY - 1):
        await world.slash(world.ada, "results remove", puzzle=str(puzzle))
    await world.app_posts("**Your group is on a 2 day streak!** Here are yesterday's results:\n2/6: @Mum")
    assert (await world.scores(), await world.scores(TODAY - 1)) == ({}, {})
    await world.slash(world.admin, "results unclaim", name="Mum")
    assert (await world.scores(), await world.scores(TODAY - 1)) == ({"Mum": 3}, {"Mum": 2})


async def test_what_an_admin_removed_from_a_name_stays_out_once_it_is_claimed(world):
    await world.seed({"Mum": {TODAY: 3}})
    await world.slash(world.admin, "results remove", name="Mum")
    await world.slash(world.ada, "results claim", name="Mum")
    assert await world.scores() == {}


async def test_a_claim_whose_reply_is_refused_is_not_said_to_have_failed(world):
    await world.seed({"Mum": {TODAY: 3}})
    world.env.inject_error("POST", "/interactions/*/*/callback", status=403, code=50013)
    claim = await world.slash(world.ada, "results claim", name="Mum")
    assert "went through" in text(claim)
    assert await world.scores() == {"Ada": 3}


async def test_a_member_is_offered_the_unclaimed_name_most_like_theirs(world):
    await world.seed({"ada quill": {TODAY: 3, TODAY - 1: 4}, "Ada B": {TODAY: 2}, "Adam": {TODAY: 1}})
    offered = await claim_offer(world.store, world.guild.id, Person(world.ada.id, "Ada"))
    assert offered.text == "Is **ada quill** you? That name has 2 results, unclaimed."
    assert await claim_offer(world.store, world.guild.id, Person(world.bo.id, "Bo")) is None


async def test_a_long_name_can_be_claimed_as_the_boards_show_it(world):
    name = "Adelaide Quill of the Upper Marshes"
    await world.seed({name: {TODAY: 3}})
    await world.slash(world.ada, "results claim", name=short_name(name))
    assert await world.scores() == {"Ada": 3}
