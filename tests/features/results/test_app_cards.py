from datetime import timedelta

import discord
import pytest

from bot.games import WORDLE
from tests.features.standings.test_live import a_minute_passes, boards, turn_on
from tests.pictures import app_card, hive
from tests.world import START, TODAY, share, text

WON = "ybbyb/ggggb/ggggg"


def picture(world, png, description="finished"):
    [attachment] = world.env.backend.store_attachments(world.channel.id, [("image.png", png)])
    return [attachment | {"description": description}]


async def card(world, png, description="finished", content="Ada was playing"):
    return await world.app_posts(content, launcher=world.ada, attachments=picture(world, png, description))


async def redraw(world, message, png, **changes):
    world.env.backend.edit_message(world.channel.id, message.id, {"attachments": picture(world, png), **changes})
    await world.env.settle()


async def recap(world, guesses):
    await world.app_posts(
        f"**Your group is on a 2 day streak!** Here are yesterday's results:\n👑 {guesses}/6: <@{world.ada.id}>"
    )


async def in_app(world):
    games = await world.store.app_games.on(world.guild.id, WORDLE.day(TODAY))
    return [game and game.score for game in games.values()]


async def test_a_player_is_playing_until_their_card_shows_the_end(world):
    await turn_on(world)
    await world.seed({world.ada: dict.fromkeys(range(TODAY - 5, TODAY), 4)})
    message = await card(world, app_card("ybbyb"), "unfinished")
    assert "Playing Wordle: Ada" in text(boards(world)[-1])
    assert "Yet to play" not in text(await world.slash(world.bo, "today", puzzle=str(TODAY)))

    await redraw(world, message, app_card(WON))
    await a_minute_passes(world)
    assert "from the app: 3/6 Ada" in text(boards(world)[-1])
    assert "from the app" in text(await world.slash(world.bo, "today", puzzle=str(TODAY)))
    assert await world.scores() == {}


@pytest.mark.parametrize(("recapped", "grid"), [(3, WON), (4, "")])
async def test_the_recap_makes_it_count_and_keeps_the_grid_if_they_agree(world, recapped, grid):
    await card(world, app_card(WON))
    await world.restart(at=START + timedelta(days=1))
    await recap(world, recapped)
    [record] = await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(TODAY))
    assert (record.result.score, record.result.grid) == (recapped, grid)
    assert await in_app(world) == []


@pytest.mark.parametrize(("minutes", "believed"), [(1, [3]), (300, [])], ids=["a moment", "hours"])
async def test_a_card_from_before_yesterday_s_recap_is_yesterday_s_game(world, minutes, believed):
    """As it is for a player whose evening is the server's next day."""
    await card(world, app_card(WON))
    await world.restart(at=START + timedelta(minutes=minutes))
    await recap(world, 3)
    assert await in_app(world) == believed


@pytest.mark.parametrize(
    ("png", "description"),
    [(hive("ifmduhe"), "finished"), (app_card("ybbyb/ggggb"), "finished"), (app_card(WON), "unfinished")],
    ids=["another picture", "a game that is not over", "a picture that disagrees with its description"],
)
async def test_a_doubtful_picture_gives_no_score(world, png, description):
    await card(world, png, description)
    assert await in_app(world) == [None]


async def test_a_card_that_comes_to_show_several_players_gives_no_score(world):
    await world.bo.send(world.channel, "morning")
    message = await card(world, app_card(WON))
    assert await in_app(world) == [3]
    await redraw(world, message, app_card(WON, "ggggg"), content="Ada and Bo were playing")
    assert await in_app(world) == [None, None]


async def test_two_different_games_in_a_day_give_no_score(world):
    await card(world, app_card(WON))
    await card(world, app_card("ggggg"))
    assert await in_app(world) == [None]


async def test_another_bot_s_card_is_ignored(world):
    await world.app_posts("Ada was playing", author_id=42, launcher=world.ada)
    assert await in_app(world) == []


async def test_the_number_in_the_picture_dates_the_card(world):
    world.jump_to(START.replace(hour=21))
    await card(world, app_card(WON, number=TODAY + 1))
    assert await in_app(world) == []
    assert len(await world.store.app_games.on(world.guild.id, WORDLE.day(TODAY + 1))) == 1


@pytest.mark.parametrize("card_first", [False, True])
async def test_the_card_of_whoever_opened_the_next_puzzle_dates_the_recap(world, card_first):
    world.jump_to(START.replace(hour=12))  # Past midnight in Auckland.
    steps = [recap(world, 3), card(world, app_card("", number=TODAY + 1), "unfinished")]
    for step in reversed(steps) if card_first else steps:
        await step
    assert (await world.scores(TODAY - 1), await world.scores()) == ({}, {"Ada": 3})


async def nobody_got_it(world):
    world.jump_to(START + timedelta(days=1))
    await world.app_posts(f"Nobody got yesterday's Wordle... but today is a new day @Ada {world.bo.mention} 🌞")


@pytest.mark.parametrize("number", [None, TODAY])
@pytest.mark.parametrize("imported", [False, True])
async def test_someone_who_did_not_play_it_out_gets_no_loss(world, number, imported):
    if imported:
        await world.stop()
    await card(world, app_card("ybbyb", number=number), "1 unfinished game")
    await nobody_got_it(world)
    if imported:
        await world.restart()
        await world.slash(world.admin, "results import")
    assert (await world.scores(), world.said()) == ({"Bo": None}, [])


async def test_a_card_that_does_not_say_who_played_it_out_gets_a_reply_and_no_loss(world):
    await card(world, app_card("ybbyb", "/".join(["ybbyb"] * 6)), "1 finished, 1 unfinished", "Ada and Bo were playing")
    await nobody_got_it(world)
    assert await world.scores() == {}
    assert text(world.said()[0]).count("paste your share") == 1


async def test_players_whom_an_unfinished_card_does_not_name_get_no_loss(world):
    await card(world, app_card("ybbyb", "", ""), "3 unfinished games", "Ada and 2 others were playing")
    await nobody_got_it(world)
    assert await world.scores() == {}


async def test_a_card_s_edits_ask_discord_only_about_new_names(world, monkeypatch):
    asked, query = [], discord.Guild.query_members

    def counted(guild, name, **options):
        asked.append(name)
        return query(guild, name, **options)

    monkeypatch.setattr(discord.Guild, "query_members", counted)
    message = await card(world, b"", "unfinished")
    for names in ("Ada and Bo", "Ada and Bo", "Ada, Bo and 2 others"):
        await redraw(world, message, b"", content=f"{names} were playing")
    assert (asked, await in_app(world)) == (["Bo"], [None, None])


@pytest.mark.parametrize("imported", [False, True])
async def test_a_card_s_number_dates_a_recap_that_is_read_a_week_later(world, imported):
    if not imported:
        await world.bo.send(world.channel, share(4, TODAY - 1))
    await world.stop()
    world.jump_to(START.replace(hour=12))  # Past midnight in Auckland.
    await recap(world, 3)
    await card(world, app_card("", number=TODAY + 1), "unfinished")
    world.jump_to(START + timedelta(days=7))
    await world.restart()
    if imported:
        await world.slash(world.admin, "results import")
    assert await world.scores() == {"Ada": 3}


async def test_a_card_of_several_says_played_once_their_games_are_over(world):
    message = await card(world, app_card("ybbyb", WON), "1 finished, 1 unfinished", "Ada and Bo were playing")
    assert "Playing in the app: Ada and Bo" in text(await world.slash(world.bo, "today"))
    await redraw(world, message, app_card("ybbyb/ggggg", WON))
    assert "Played in the app: Ada and Bo" in text(await world.slash(world.bo, "today"))


async def test_a_card_of_an_older_puzzle_does_not_date_a_recap_if_another_has_no_number(world):
    await card(world, app_card(WON))
    await world.app_posts(
        "Bo was playing", launcher=world.bo, attachments=picture(world, app_card(WON, number=TODAY - 1))
    )
    world.jump_to(START + timedelta(hours=23))
    await recap(world, 3)
    assert await world.scores() == {"Ada": 3}
