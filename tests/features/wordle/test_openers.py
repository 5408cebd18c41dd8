import pytest

from bot.features.standings.career import opener_section
from bot.games import WORDLE, Result
from bot.games.wordle import Answer
from bot.league.admission import Person, Share, Source
from bot.services.intake import Intake
from bot.services.openers import habit_of
from solver.wordle import Budget, Odds, colours, played, review
from solver.wordle.words import classic_answers
from tests.features.wordle.playing import boxes, forget, labels, paste, tell
from tests.world import TODAY, text

SHOW = "Show mine to the group"


async def play(world, player, openers, *, learned=True, answers=None):
    """A game a day, each won in three, ending two days ago."""
    days = [WORDLE.day(TODAY - 1 - len(openers) + number) for number in range(len(openers))]
    games = list(zip(days, openers, answers or classic_answers()[::11], strict=False))
    if learned:
        await world.store.learned.add(Answer(day, answer) for day, _, answer in games)
    results = [Result("wordle", day, 3, grid=f"{colours(word, answer)}/bbbbb/ggggg") for day, word, answer in games]
    shares = [(Person(player.id, player.name), Share(result, Source.CSV)) for result in results]
    await Intake.of(world.env.bot).record(world.guild.id, shares)


async def openers(world, player=None):
    return await world.slash(player or world.ada, "wordle openers")


async def table(world):
    return text(await world.bo.click((await openers(world, world.bo)).response, label="The group's"))


async def player_id(world, member):
    return (await world.store.players.find(world.guild.id, member.id)).id


async def test_two_weeks_of_grids_name_the_opener_in_private_for_the_player_to_confirm(world):
    await play(world, world.ada, ["toner"] * 14)
    card = await openers(world)
    assert card.ephemeral
    assert "You seem to open with TONER" in text(card)
    assert "guesses with best play" in text(card)
    assert "average 3.0" in text(card)
    assert "14 games" in text(card)
    assert "You open with TONER" in text(await world.ada.click(card.response, label="That's right"))


async def test_with_no_answers_two_weeks_say_nothing(world):
    await play(world, world.ada, ["toner"] * 14, learned=False)
    card = await openers(world)
    assert "can't tell" in text(card)
    assert SHOW not in labels(card)


async def test_with_no_answers_some_months_name_the_opener(world):
    await play(world, world.ada, ["adieu"] * 150, learned=False)
    assert "open with ADIEU" in text(await openers(world))


async def test_a_typed_opener_works_from_the_first_day(world):
    assert "You open with TONER" in text(await tell(world, world.ada, " Toner "))
    await paste(world, world.ada, "toner tenor")
    assert "**You average 2.0 guesses** with it, in 1 game" in text(await openers(world))


async def test_an_empty_form_takes_a_typed_opener_back(world):
    await tell(world, world.ada, "toner")
    assert "can't tell" in text(await tell(world, world.ada, ""))


async def test_reviews_give_the_opener_away_without_any_answers(world):
    for puzzle, game in {TODAY - 1: "toner shout", TODAY: "toner piano"}.items():
        await paste(world, world.ada, game, puzzle)
        await world.slash(world.ada, "wordle review", guesses=game, puzzle=str(puzzle))
    assert "seem to open with TONER" in text(await openers(world))


async def test_a_change_of_habit_is_followed_and_only_the_new_words_games_count(world):
    await play(world, world.ada, ["adieu"] * 20 + ["crane"] * 12)
    card = text(await openers(world))
    assert "open with CRANE" in card
    assert "12 games" in card


@pytest.mark.parametrize(("typed", "reason"), [("tonre", "spelling"), ("crane moist", "only your first word")])
async def test_a_refused_opener_is_there_to_be_mended(world, typed, reason):
    refused = await tell(world, world.ada, typed)
    assert reason in text(refused)
    assert boxes(await world.ada.click(refused.response, label="Fix it")) == {"word": typed}


async def test_an_opener_is_seen_by_others_only_while_its_player_shows_it(world):
    async def public():
        return await table(world), await opener_section(
            world.env.bot, world.guild.id, await player_id(world, world.ada)
        )

    await play(world, world.ada, ["toner"] * 14)
    card = await openers(world)
    assert "read letters of the answer" in text(card)
    assert "only in your reviews" in text(card)
    assert not any("TONER" in shown for shown in await public())
    card = await world.ada.click(card.response, label=SHOW)
    assert all("||TONER||" in shown for shown in await public())
    assert "14 games" in await table(world)
    await world.ada.click(card.response, label="Hide mine")
    assert not any("TONER" in shown for shown in await public())


async def test_forgetting_a_player_takes_their_opener_and_reviews(world):
    await tell(world, world.ada, "toner")
    await world.slash(world.ada, "wordle review", guesses="toner shout", puzzle=str(TODAY))
    await forget(world, world.ada)
    assert not await world.store.db.rows("SELECT 1 FROM openers UNION SELECT 1 FROM reviews")
    assert "/results rejoin" in text(await openers(world))


async def test_a_typed_opener_counts_from_that_day(world):
    await play(world, world.ada, ["crane"] * 126, learned=False)
    card = await tell(world, world.ada, "slate")
    assert "You average" not in text(card)
    await world.ada.click(card.response, label=SHOW)
    assert "||SLATE|| · Ada · no games yet" in await table(world)


async def test_a_friends_won_reviews_give_the_answers_for_everyones_first_rows(world):
    answers = classic_answers()[::11][:9]
    await play(world, world.ada, ["toner"] * 9, learned=False)
    assert "can't tell" in text(await openers(world))
    await world.seed({world.bo: {TODAY - 20: 3}})
    for puzzle, answer in enumerate(answers, TODAY - 10):
        won = review(played([answer]), answer, Odds({answer: 1}, last_resort=False), Budget(0, lambda: 0))
        await world.store.reviews.save(await player_id(world, world.bo), WORDLE.day(puzzle), won)
    assert "seem to open with TONER" in text(await openers(world))


async def test_a_reviews_answer_is_not_used_until_its_day_is_over_everywhere(world):
    await world.slash(world.bo, "wordle review", guesses="toner shout", puzzle=str(TODAY))
    await paste(world, world.ada, "toner shout")
    habit = await habit_of(world.env.bot, world.guild.id, await player_id(world, world.ada))
    assert [row.answer for row in habit.rows] == [None]
