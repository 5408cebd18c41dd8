from datetime import timedelta

import pytest

from bot.games import WORDLE
from tests.features.results.cards import drawn
from tests.features.standings.test_live import a_minute_passes, boards, turn_on
from tests.world import START, TODAY, text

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
    message = await card(world, drawn("ybbyb"), "unfinished")
    assert "Playing Wordle: Ada" in text(boards(world)[-1])
    assert "Yet to play" not in text(await world.slash(world.bo, "today", puzzle=str(TODAY)))

    await redraw(world, message, drawn(WON))
    await a_minute_passes(world)
    assert "from the app: 3/6 Ada" in text(boards(world)[-1])
    assert "from the app" in text(await world.slash(world.bo, "today", puzzle=str(TODAY)))
    assert await world.scores() == {}


@pytest.mark.parametrize(("recapped", "grid"), [(3, WON), (4, "")])
async def test_the_recap_makes_it_count_and_keeps_the_grid_if_they_agree(world, recapped, grid):
    await card(world, drawn(WON))
    await world.restart(at=START + timedelta(days=1))
    await recap(world, recapped)
    [record] = await world.store.results.on(world.guild.id, WORDLE, WORDLE.day(TODAY))
    assert (record.result.score, record.result.grid) == (recapped, grid)
    assert await in_app(world) == []


@pytest.mark.parametrize(("minutes", "believed"), [(1, [3]), (300, [])], ids=["a moment", "hours"])
async def test_a_card_from_before_yesterday_s_recap_is_yesterday_s_game(world, minutes, believed):
    """As it is for a player whose evening is the server's next day."""
    await card(world, drawn(WON))
    await world.restart(at=START + timedelta(minutes=minutes))
    await recap(world, 3)
    assert await in_app(world) == believed


@pytest.mark.parametrize(
    ("png", "description"),
    [(drawn(WON, left=200), "finished"), (drawn("ybbyb/ggggb"), "finished"), (drawn(WON), "unfinished")],
    ids=["another layout", "a game that is not over", "a picture that disagrees with its description"],
)
async def test_a_doubtful_picture_gives_no_score(world, png, description):
    await card(world, png, description)
    assert await in_app(world) == [None]


async def test_a_card_that_comes_to_show_several_players_gives_no_score(world):
    await world.bo.send(world.channel, "morning")
    message = await card(world, drawn(WON))
    assert await in_app(world) == [3]
    await redraw(world, message, drawn(WON), content="Ada and Bo were playing")
    assert await in_app(world) == [None, None]


async def test_two_different_games_in_a_day_give_no_score(world):
    await card(world, drawn(WON))
    await card(world, drawn("ggggg"))
    assert await in_app(world) == [None]


async def test_another_bot_s_card_is_ignored(world):
    await world.app_posts("Ada was playing", author_id=42, launcher=world.ada)
    assert await in_app(world) == []
