"""What a released version stored must open, whole, in every later one."""

import sqlite3
from contextlib import closing
from datetime import UTC, date, datetime, time
from pathlib import Path

import pytest

from bot.games import WORDLE, Result
from bot.store import open_store
from solver.bee import Lexicon, parse_hive, solve
from solver.bee.play import Credit, Play
from tests.store.test_games import NEWER

DAY = date(2026, 12, 20)
HIVE = parse_hive("ifmduhe")
EMPTY_AT_REST = {"upgrading", "changed_days", "import_jobs"}
SOLUTION = solve(HIVE, Lexicon({}))


@pytest.fixture
async def released(request):
    """The database of one schema: the first, unless the test is given another."""
    dump = Path(__file__).parent / f"schema_{getattr(request, 'param', 1)}.sql"
    with closing(sqlite3.connect("released.db")) as connection:
        connection.executescript(dump.read_text("utf-8"))
        for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall():
            assert table in EMPTY_AT_REST or connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0], table
    async with open_store(Path("released.db")) as store:
        yield store


@pytest.mark.parametrize("released", [1, 2, 3], indirect=True)
async def test_it_ends_up_with_the_same_schema_as_a_new_database(released, store):
    sql = "SELECT name, sql FROM sqlite_master ORDER BY name"
    assert await released.db.rows(sql) == await store.db.rows(sql)


async def test_everything_in_schema_1_reads_back(released):
    guild_id = await released.db.value("SELECT id FROM guilds")
    guild = await released.guilds.get(guild_id)
    assert (guild.schedule.at, guild.zone.key) == (time(8), "Europe/London")
    assert await released.posts.last_day(guild_id) == DAY
    assert list(await released.channels.watched(guild_id)) == [guild.schedule.channel_id]
    assert [(one.streak, one.day) for run in await released.app_recaps.facts(guild_id) for one in run] == [(5, DAY)]

    ada, bo = await released.results.on(guild_id, WORDLE, DAY)
    assert (ada.person.name, ada.result) == ("Ada", Result("wordle", DAY, 3, hard=True, grid="bbbbb/bybyg/ggggg"))
    assert (bo.person.name, bo.result.solved, bo.source) == ("Bo", False, "recap")
    assert [alias.name for alias in await released.players.claimed_names(guild_id, bo.person.user_id)] == ["Bobo"]
    assert await released.players.resolve(guild_id, "Ada") == ada.person
    assert await released.players.opted_out(guild_id, (await released.players.resolve(guild_id, "Cy")).user_id)
    assert {slot.day for slot, _ in await released.removals.all(guild_id)} == {date(2026, 12, 21)}
    review = await released.reviews.get(ada.player_id, DAY)
    assert [step.word for step in review.steps] == ["crane", "moist", "shout"]

    assert await released.bees.letters(guild_id, DAY) == HIVE
    play = Play(SOLUTION, {"humidified": "found", "humified": "rejected"}, hints={"humidified": 1})
    play.credits["humidified"] = Credit(peeked=False, hints=1)
    assert await released.bees.plays(guild_id, SOLUTION) == [("Ada", play)]
    assert [puzzle.words for puzzle in await released.learned.bees()] == [("humidified", "humid")]
    assert await released.learned.wordles(before=DAY) == {date(2024, 1, 1): "crane"}
    assert await released.learned.postponed(datetime(2027, 1, 1, tzinfo=UTC)) == {("bee", date(2020, 1, 1))}


@pytest.mark.parametrize("released", [2], indirect=True)
async def test_everything_in_schema_2_reads_back(released):
    monday, (ada, bo) = date(2026, 12, 21), (1, 4)
    guild = await released.guilds.get(await released.db.value("SELECT id FROM guilds"))
    assert (guild.feats, guild.live_channel_id) == (True, guild.schedule.channel_id)
    assert guild.games_off == NEWER

    async def scores(game, day):
        return {one.person.name: one.result.score for one in await released.results.on(guild.id, game, day)}

    ladder, queens = guild.catalogue.named("Ladder"), guild.catalogue["queens"]
    assert await scores(WORDLE, DAY) == {"Ada": 3, "Bo": 4}  # Bo's is under a claimed name.
    assert await scores(WORDLE, monday) == {"Ada": 3}  # Bo removed his.
    assert await scores(WORDLE, date(2026, 12, 12)) == {}  # Its name is hidden.
    assert await scores(queens, queens.day(965)) == {"Bo": 77}
    assert await scores(ladder, monday) == {"Bo": 2.5}
    assert await scores(guild.catalogue["mini"], date(2026, 12, 1)) == {"Dee": 99}
    [taught] = guild.catalogue.read("ladder.net\n#42 - 7/10", datetime(2026, 12, 22, 12, tzinfo=UTC))
    assert (taught.game, taught.score) == (ladder.key, 7)

    assert [step.word for step in (await released.reviews.get(ada, monday)).steps] == [
        "crane",
        "moist",
        "shout",
    ]
    assert await released.openers.typed(ada) == {monday: "crane"}
    assert await released.openers.shown(guild.id) == {ada}
    [(name, play)] = await released.bees.plays(guild.id, SOLUTION)
    assert (name, play.credits) == ("Ada", {"humidified": Credit(peeked=False, hints=1)})
    assert len(await released.bees.finds(ada)) == len(await released.bees.cards(guild.id, HIVE)) == 1

    [title] = await released.titles.of_post(guild.id, DAY)
    assert (title.period.last, title.winners, title.rules.scoring) == (DAY, (ada,), "margin")
    assert (await released.app_games.on(guild.id, monday))[bo].score == 3
    assert [one.at for one in await released.reminders.due(datetime(2027, 1, 1, tzinfo=UTC))] == [time(20)]
    assert await released.learned.wants_feed()


@pytest.mark.parametrize("released", [3], indirect=True)
async def test_everything_in_schema_3_reads_back(released):
    monday, (ada, bo, eve) = date(2026, 12, 21), (1, 2, 7)
    guild = await released.guilds.get(await released.db.value("SELECT id FROM guilds"))
    assert (guild.rules.scoring, guild.rules.loss, guild.rules.dropped, guild.late_days) == ("golf", 8, 1, 2)

    async def scores(game, day):
        return {one.person.name: one.result.score for one in await released.results.on(guild.id, game, day)}

    assert await scores(WORDLE, DAY) == {"Ada": 3, "Bo": 5}  # Bo's is under a claimed name.
    assert await scores(WORDLE, monday) == {"Ada": 3, "Bo": 4}  # Bo replaced a 5, and Cy opted out.
    assert await scores(WORDLE, date(2026, 12, 2)) == {"Dee": 4}
    assert await scores(guild.catalogue.named("Ladder"), monday) == {"Bo": 12}
    [title] = await released.titles.of_post(guild.id, DAY)
    assert (title.winners, title.runners_up, title.rules) == ((ada,), (bo,), guild.rules)
    assert (await released.app_games.on(guild.id, monday))[eve].score == 3
    assert [(one.streak, one.day) for run in await released.app_recaps.facts(guild.id) for one in run] == [(5, DAY)]

    review = await released.reviews.get(ada, monday)
    assert [step.word for step in review.steps] == ["crane", "moist", "shout"]
    assert review.steps[1].everyday_outlook.tests
    assert await released.openers.typed(ada) == {monday: "crane"}
    [(name, play)] = await released.bees.plays(guild.id, SOLUTION)
    assert (name, play.credits) == ("Ada", {"dehumidified": Credit(peeked=False, hints=1)})
    assert await released.bees.page(guild.id, HIVE)
    assert await released.learned.wordles(before=DAY) == {date(2024, 1, 1): "crane"}


@pytest.mark.parametrize(("source", "is_open"), [("paste", True), ("recap", False)])
async def test_a_recent_review_stays_open_to_friends_only_if_its_grid_was_pasted(source, is_open):
    with closing(sqlite3.connect("released.db")) as connection, connection:
        connection.executescript((Path(__file__).parent / "schema_2.sql").read_text("utf-8"))
        connection.execute("UPDATE shares SET source = ? WHERE owner_id = 1 AND game = 'wordle'", [source])
    async with open_store(Path("released.db")) as store:
        guild_id, monday = await store.db.value("SELECT id FROM guilds"), date(2026, 12, 21)
        assert (1 in await store.reviews.reviewed(guild_id, monday)) == is_open
        assert await store.reviews.get(1, monday)
