import re
from dataclasses import replace
from datetime import date, timedelta

import pytest

from bot.games.lessons import MOST_TAUGHT, taught
from bot.games.teaching import GameDraft, learn
from tests.world import START, control, share, text

TODAY = START.date()
HERRING = "herring.net\n#709 - {}/10\n🐟🐈🐟🥚🐟"


async def track(world, sample, who=None):
    message = await world.ada.send(world.channel, sample)
    return await (who or world.admin).context_menu(world.channel, "Track this game", message)


async def press(world, reply, *labels):
    for label in labels:
        reply = await world.admin.click(reply.response, label=label)
    return reply


async def rename(world, reply, title):
    return await world.admin.submit_modal(await press(world, reply, "Rename"), {"title": title})


async def teach(world, sample, way="Higher"):
    return await press(world, await track(world, sample), f"{way} is better", "Save")


async def game(world, name):
    return (await world.store.guilds.get(world.guild.id)).catalogue.named(name)


async def test_a_game_is_previewed_then_saved_then_played_like_any_other(world):
    await world.bo.send(world.channel, HERRING.format(7))
    await world.bo.send(world.channel, "herring.net was hard, 3/10")
    preview = await press(world, await track(world, HERRING.format(2.5)), "Higher is better")
    assert "2 results:\n- Ada · #709 · **2.5 points**\n- Bo · #709 · **7 points**" in text(preview)
    assert not await game(world, "Herring")

    saved = await press(world, preview, "Save")
    assert control(saved, "results.history")
    for player, score in (("Cy", 7.25), ("Di", 10)):
        assert world.reactions(await world.member(player).send(world.channel, HERRING.format(score))) == ["✅"]
    herring = await game(world, "Herring")
    assert (await world.scores(TODAY, herring))["Cy"] == 7.25
    board = text(await world.slash(world.ada, "today", game="herring"))
    assert "Herring #709" in board
    assert board.index("Di") < board.index("Cy")
    assert await world.ada.autocomplete(world.channel, "stats", "game", "") == [
        {"name": "Herring", "value": herring.key}
    ]


async def test_the_share_that_taught_a_game_counts_unless_it_was_deleted(world):
    for player, sample in ((world.ada, "Knots #4 0:41"), (world.bo, "Loops #9 0:30")):
        message = await player.send(world.channel, sample)
        question = await world.admin.context_menu(world.channel, "Track this game", message)
        if player is world.bo:
            await player.delete(message)
        await press(world, question, "Lower is better", "Save")
        assert world.reactions(message) == (["✅"] if player is world.ada else [])
    assert await world.scores(TODAY, await game(world, "Knots")) == {"Ada": 41}
    assert not await world.scores(TODAY, await game(world, "Loops"))


async def teach_form(world, player, sample):
    """The player pastes what the bot cannot read, and the admin presses the button under its reply."""
    await player.send(world.channel, sample)
    assert "can't find its score" in text(world.said()[-1])
    return await world.admin.click(world.said()[-1], label="Teach me this form (admins)")


async def test_a_share_in_other_words_is_told_so_and_can_be_taught_beside_the_first(world):
    await teach(world, "Fossil #88\nI got it in 6 guesses!\n🟧🟩", "Lower")
    question = await teach_form(world, world.bo, "Fossil #88\nI figured it out in 9 guesses!\n🟧🟩")
    await press(world, question, "Yes", "Save")
    await world.member("Cy").send(world.channel, "Fossil #88\nI got it in 2 guesses!\n🟧🟩")
    assert await world.scores(TODAY, await game(world, "Fossil")) == {"Ada": 6, "Bo": 9, "Cy": 2}


async def test_a_loss_told_in_words_can_be_taught_with_what_it_costs(world):
    await teach(world, "#detour #88 +2\n✅🟧", "Lower")
    question = await teach_form(world, world.bo, "#detour #88 (2 away)\n🟥🟥")
    assert "a loss" in text(question)
    typo = await world.admin.submit_modal(await press(world, question, "Yes"), {"loss": "lots"})
    assert "such as 7" in text(typo)
    await press(world, await world.admin.submit_modal(await press(world, question, "Yes"), {"loss": "9"}), "Save")
    await world.member("Cy").send(world.channel, "#detour #88 (1 away)\n🟥🟧")
    detour = await game(world, "Detour")
    assert (await world.scores(TODAY, detour), detour.scale.loss) == ({"Ada": 2, "Bo": None, "Cy": None}, 9)


async def test_a_loss_shown_only_in_emoji_counts_once_its_player_says_so(world):
    await teach(world, "Hue #3 2/3\n⬛🟨\n🟩🟩", "Lower")
    message = await world.bo.send(world.channel, "Hue #3 3/3\n⬛🟨\n🟨🟨\n🟩⬛")
    assert "“won” or “lost”" in text(world.said()[-1])
    assert await world.scores(TODAY, await game(world, "Hue")) == {"Ada": 2}
    await world.bo.edit(message, f"{message.content}\nLost")
    assert await world.scores(TODAY, await game(world, "Hue")) == {"Ada": 2, "Bo": None}


async def test_such_a_loss_in_a_game_with_no_stated_limit_waits_for_an_admin_to_score_it(world):
    await teach(world, "Pegs #3\nGuesses: 2\n🟨⬛\n🟩🟩", "Lower")
    await world.bo.send(world.channel, "Pegs #3\nGuesses: 3\n⬛⬛\n🟨⬛\n🟩⬛\nlost")
    question = await world.admin.click(world.said()[-1], label="Teach me this form (admins)")
    await press(world, await world.admin.submit_modal(await press(world, question, "Yes"), {"loss": "4"}), "Save")
    await world.member("Cy").send(world.channel, "Pegs #3\nGuesses: 3\n⬛⬛\n🟨⬛\n🟩🟩")
    assert await world.scores(TODAY, await game(world, "Pegs")) == {"Ada": 2, "Bo": None, "Cy": 3}


async def test_a_stored_loss_stays_last_when_its_game_is_reversed(world):
    await teach(world, "#detour #88 +2\n✅🟧")
    saved = await press(world, await teach_form(world, world.bo, "#detour #88 (2 away)\n🟥🟥"), "Yes", "Save")
    await press(world, saved, "Make lower better")
    board = text(await world.slash(world.ada, "today", game="detour"))
    assert board.index("Ada") < board.index("Bo")


async def test_only_an_admin_can_teach_another_form(world):
    await teach(world, "#detour #88 +2\n✅🟧", "Lower")
    await world.bo.send(world.channel, "#detour #88 (2 away)\n🟥🟥")
    assert "Manage Server" in text(await world.bo.click(world.said()[-1], label="Teach me this form (admins)"))


async def test_a_variant_does_not_replace_the_game_that_it_is_named_after(world):
    await teach(world, "#detour #88 +2\n✅🟧", "Lower")
    await teach(world, "#detour_usa #40 +1\n✅🟧", "Lower")
    assert await world.scores(TODAY, await game(world, "Detour")) == {"Ada": 2}
    assert await world.scores(TODAY, await game(world, "Detour USA")) == {"Ada": 1}


async def test_a_level_that_looks_like_a_taught_game_can_be_taught_as_another(world):
    await teach(world, "Dots #4 Easy\n0:41\n🟩🟩", "Lower")
    question = await teach_form(world, world.bo, "Dots #4 Hard\n2:00\n🟥🟥")
    await press(world, question, "It's another game", "Lower is better", "Save")
    assert await world.scores(TODAY, await game(world, "Dots Easy")) == {"Ada": 41}
    assert await world.scores(TODAY, await game(world, "Dots Hard")) == {"Bo": 120}


async def test_saving_twice_changes_nothing(world):
    preview = await press(world, await track(world, HERRING.format(3)), "Higher is better")
    save = control(preview, "teach.save")
    await press(world, preview, "Save")
    before = (await game(world, "Herring")).lesson
    draft = await world.store.drafts.load(world.guild.id, int(save.partition(":")[2]), GameDraft)
    assert draft.game((await world.store.guilds.get(world.guild.id)).catalogue).lesson == before


@pytest.mark.parametrize("title", ["Costcodle", "Shopping"])
async def test_a_game_that_was_taught_before_it_was_built_in_keeps_its_shares(world, title):
    own = taught(replace(learn("Costcodle #1188 3/6", "3", TODAY), title=title))
    await world.store.games.teach(world.guild.id, own)
    await world.ada.send(world.channel, "Costcodle #1188 4/6\n⬆️🟥")
    assert list(await world.store.games.played(world.guild.id)) == [own.key]
    assert (await game(world, title)).key == own.key
    assert f"**{title}** is on" in text(await track(world, "Costcodle #1188 4/6"))


async def test_a_taught_game_cannot_hide_a_built_in_one_that_has_results(world):
    await world.bo.send(world.channel, "Costcodle #1188 4/6")
    saved = await teach(world, "Knots #4 0:41", "Lower")
    assert "already a game called Costcodle" in text(await rename(world, saved, "costcodle"))


async def test_another_server_does_not_learn_it(world):
    await teach(world, HERRING.format(3))
    guild, channel, admin = world.add_guild()
    await admin.send(channel, HERRING.format(4))
    assert not await world.store.games.played(guild.id)


async def test_the_admin_picks_the_score_among_the_numbers(world):
    question = await track(world, "Ladder #41\nMoves: 12\nTime: 1:23")
    assert "**1:23**" in text(question)
    question = await world.admin.select(question.response, ["1"], custom_id=control(question, "teach.score"))
    assert "12 moves" in text(await press(world, question, "Lower is better"))


async def test_a_name_can_be_changed_before_and_after_saving_and_keeps_the_results(world):
    preview = await press(world, await track(world, HERRING.format(3)), "Higher is better")
    assert "plainer" in text(await rename(world, preview, "@everyone **"))
    clash = await rename(world, preview, "wordle")
    assert "already a game called Wordle" in text(await press(world, clash, "Save"))
    saved = await press(world, await rename(world, clash, "Fish"), "Save")
    await world.bo.send(world.channel, HERRING.format(4))
    await rename(world, saved, "Red Herring")
    assert (await world.scores(TODAY, await game(world, "Red Herring")))["Bo"] == 4


async def test_a_new_game_does_not_take_the_place_of_one_that_once_had_its_name(world):
    await rename(world, await teach(world, "Knots #4 0:41", "Lower"), "Tangles")
    await teach(world, "Knots Daily 17 4/6", "Lower")
    assert (await game(world, "Knots")).key != (await game(world, "Tangles")).key


async def test_the_way_and_the_score_can_be_corrected(world):
    saved = await teach(world, "Ladder #41\nMoves: 12\nTime: 1:23")
    assert "Faster is better" in text(await press(world, saved, "Make lower better"))
    question = await press(world, await track(world, "Ladder #41\nMoves: 9\nTime: 2:00"), "Pick the score again")
    question = await world.admin.select(question.response, ["1"], custom_id=control(question, "teach.score"))
    await press(world, question, "Lower is better", "Save")
    await world.bo.send(world.channel, "Ladder #41\nMoves: 7\nTime: 0:50")
    assert (await world.scores(TODAY, await game(world, "Ladder")))["Bo"] == 7


async def test_removing_a_game_asks_first_and_takes_only_its_own_results(world):
    saved = await teach(world, "Knots #4 0:41", "Lower")
    await world.bo.send(world.channel, f"Knots #4 0:30\n{share(3)}")
    question = await press(world, saved, "Remove")
    assert "for good" in text(question)
    await press(world, question, "Remove Knots")
    assert list(await world.store.games.played(world.guild.id)) == ["wordle"]
    assert "don't know that game" in text(await world.slash(world.ada, "today", game="knots"))


async def test_a_share_in_a_new_form_corrects_the_game_of_its_name(world):
    await teach(world, "Knots #4 0:41", "Lower")
    await world.bo.send(world.channel, "Knots #4 0:30")
    preview = await press(world, await track(world, "Knots #4 solved in 0:41"), "Lower is better")
    assert "changes how I read Knots" in text(preview)
    await press(world, preview, "Save")
    assert (await world.scores(TODAY, await game(world, "Knots")))["Bo"] == 30


async def test_a_server_can_teach_only_so_many(world):
    lesson = learn("Knots #4 0:41", "0:41", date(2026, 1, 1))
    for n in range(MOST_TAUGHT):
        await world.store.games.teach(world.guild.id, taught(replace(lesson, title=f"Knots {n}")))
    assert f"can teach me {MOST_TAUGHT} games" in text(await teach(world, HERRING.format(3)))
    panel = await world.slash(world.admin, "setup")
    assert "58 of 58 games are on" in text(await press(world, panel, "All games"))


@pytest.mark.parametrize(
    ("sample", "answer"), [("good morning", "no number"), ("4/6", "names the game"), (share(3), "I know this game")]
)
async def test_what_cannot_or_need_not_be_taught_is_told_why(world, sample, answer):
    assert answer in text(await track(world, sample))


async def test_teaching_needs_manage_server_at_every_step(world):
    question = await track(world, HERRING.format(3))
    world.env.backend.remove_member_role(world.guild.id, world.admin.id, world.guild.roles["Admin"].id)
    assert "Manage Server" in text(await press(world, question, "Higher is better"))


@pytest.mark.parametrize("reads_messages", [True, False])
async def test_a_draft_survives_a_restart(world, reads_messages):
    preview = await press(world, await track(world, HERRING.format(3)), "Higher is better")
    preview = await rename(world, preview, "Fish")
    await world.restart(reads_messages=reads_messages)
    assert "More points is better" in text(await press(world, preview, "Save"))
    assert await world.scores(TODAY, await game(world, "Fish")) == {"Ada": 3}


async def test_a_draft_keeps_none_of_the_samples_chat_and_is_deleted_after_a_day(world):
    question = await track(world, "ask Gertrude\nKnots #4 0:41 before breakfast")
    assert not re.search("(?i)gertrude|breakfast", await world.store.db.value("SELECT draft FROM drafts"))
    await world.restart(at=START + timedelta(hours=25))
    assert "Track this game" in text(await press(world, question, "Lower is better"))


async def test_teaching_works_without_the_message_content_intent(world):
    await world.restart(reads_messages=False)
    preview = await press(world, await track(world, HERRING.format(3)), "Higher is better")
    assert "that share scores **3/10**" in text(preview)
    assert "is on" in text(await press(world, preview, "Save"))
    assert await world.scores(TODAY, await game(world, "Herring")) == {"Ada": 3}


async def test_an_export_carries_a_games_decimals_and_losses_to_another_server(world):
    await teach(world, "Blink #5 9.87 points", "Lower")
    await world.bo.send(world.channel, "Blink #5 1.125 points")
    question = await teach_form(world, world.member("Cy"), "Blink #5 failed\n🟥🟥")
    await press(world, await world.admin.submit_modal(await press(world, question, "Yes"), {"loss": "20"}), "Save")
    data, _ = await world.export(world.admin)
    guild, channel, admin = world.add_guild()
    await admin.slash(channel, "results import", file=("results.csv", data))
    blink = (await world.store.guilds.get(guild.id)).catalogue.named("Blink")
    assert blink.learned == (await game(world, "Blink")).learned
    assert {row.result.score for row in await world.store.results.on(guild.id, blink, TODAY)} == {9.87, 1.125, None}
