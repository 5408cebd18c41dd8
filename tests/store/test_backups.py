import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.client import Wordhive
from bot.services.standings import update_titles
from bot.store import StoreError, backups, files, open_store
from solver.errors import Mistake
from tests.world import START, TODAY, share

PATH, COPY = Path("wordhive.db"), Path("copy.db")
DAY = timedelta(days=1)
NOW = datetime(2026, 12, 21, 0, 5, tzinfo=UTC)


def sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


def write_released(path, schema=2):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript((Path(__file__).parent / f"schema_{schema}.sql").read_text("utf-8"))


def ages(now):
    return [(now - each.made).days for each in reversed(backups.listed(PATH))]


def test_a_week_of_days_and_a_few_weeks_are_kept_and_nothing_for_as_long_as_the_stated_time():
    write_released(PATH)
    for day in range(45):
        backups.back_up(PATH, now := NOW + day * DAY)
        assert max(ages(now)) < backups.KEPT_DAYS - 1
    assert ages(now) == [0, 1, 2, 3, 4, 5, 6, 9, 16, 23]


def test_many_backups_in_a_day_push_out_no_other_days():
    write_released(PATH)
    for moment in [NOW - DAY, *(NOW + timedelta(minutes=n) for n in range(10))]:
        backups.back_up(PATH, moment)
    assert [each.made for each in backups.listed(PATH)] == [NOW - DAY, NOW, moment]


def test_a_start_after_months_leaves_the_last_backups_and_the_hosts_own_files():
    write_released(PATH)
    backups.back_up(PATH, NOW)
    own, spare = [backups.folder(PATH) / "mine.db", Path("wordhive.db.mine.bak")], Path("wordhive.db.schema1-1.bak")
    for path in (*own, spare):
        path.touch()
        os.utime(path, (NOW.timestamp(),) * 2)
    backups.back_up(PATH, NOW + 90 * DAY)
    assert ages(NOW + 90 * DAY) == [0, 90]
    assert all(path.exists() for path in own)
    assert not spare.exists()


def test_the_oldest_go_first_to_keep_within_the_size_but_never_the_newest(monkeypatch):
    write_released(PATH)
    backups.back_up(PATH, NOW)
    monkeypatch.setattr(backups, "MOST_BYTES", 2.5 * backups.listed(PATH)[0].path.stat().st_size)
    for day in (1, 2):
        backups.back_up(PATH, NOW + day * DAY)
    assert ages(NOW + 2 * DAY) == [0, 1]
    monkeypatch.setattr(backups, "MOST_BYTES", 1)
    backups.back_up(PATH, NOW + 3 * DAY)
    assert ages(NOW + 3 * DAY) == [0]


def test_a_backup_that_fails_deletes_none():
    write_released(PATH)
    backups.back_up(PATH, NOW)
    PATH.write_text("not a database\n" * 100)
    with pytest.raises(StoreError, match="damaged"):
        backups.back_up(PATH, NOW + 90 * DAY)
    assert len(list(backups.folder(PATH).iterdir())) == 1


KILLED_BEFORE_THE_COPY_IS_SAFE = """
import os, sys
from bot.cli import main
os.fsync = lambda _: os._exit(9)
main()
"""


@pytest.mark.parametrize("command", ["backup new.db", "restore copy.db --yes"])
def test_a_copy_has_its_name_only_once_it_is_whole(command):
    write_released(PATH)
    write_released(COPY, schema=1)
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2])}
    killed = subprocess.run([sys.executable, "-c", KILLED_BEFORE_THE_COPY_IS_SAFE, *command.split()], env=env)
    assert killed.returncode == 9
    assert {path.name for path in Path().iterdir() if path.suffix in (".db", ".bak")} == {PATH.name, COPY.name}
    assert sql(PATH, "PRAGMA user_version") == [(2,)]
    assert CliRunner().invoke(app, command).exit_code == 0
    assert not list(Path().glob("*.partial*"))


@pytest.mark.parametrize(
    ("spoil", "problem"),
    [
        (lambda: COPY.write_bytes(b""), "damaged"),
        (lambda: COPY.write_bytes(COPY.read_bytes()[:50_000]), "damaged"),
        (lambda: COPY.write_text("player,score\n"), "not a wordhive database"),
        (lambda: sql(COPY, "PRAGMA application_id = 7"), "not a wordhive database"),
        (lambda: sql(COPY, "PRAGMA user_version = 999"), "upgrade first"),
    ],
)
def test_a_file_that_could_not_be_used_is_not_restored(spoil, problem):
    write_released(PATH)
    write_released(COPY)
    spoil()
    before = PATH.read_bytes()
    assert problem in str(CliRunner().invoke(app, "restore copy.db --yes").exception)
    assert PATH.read_bytes() == before


def test_a_restore_asks_first_and_leaves_an_old_schema_for_the_release_that_wrote_it():
    write_released(PATH)
    write_released(COPY, schema=1)
    assert CliRunner().invoke(app, "restore copy.db", input="n\n").exit_code == 1
    assert sql(PATH, "PRAGMA user_version") == [(2,)]
    assert CliRunner().invoke(app, "restore copy.db", input="y\n").exit_code == 0
    assert sql(PATH, "PRAGMA user_version") == [(1,)]
    assert sql("wordhive.db.replaced-1.bak", "PRAGMA user_version") == [(2,)]


async def test_a_database_that_another_program_has_open_is_not_replaced(store, monkeypatch):
    monkeypatch.setattr(files, "LOCK_WAIT", 0)
    write_released(COPY)
    with pytest.raises(StoreError, match="locked"):
        await backups.restore(COPY, PATH)
    with pytest.raises(Mistake, match="the database itself"):
        backups.check_restorable(PATH, PATH)


async def test_a_log_left_by_a_lost_database_is_not_applied_to_the_restored_one():
    async with open_store(Path("lost.db")) as store:
        await store.guilds.add(1)
        shutil.copy("lost.db-wal", "wordhive.db-wal")
    write_released(COPY)
    await backups.restore(COPY, PATH)
    assert backups.count_results(PATH) == backups.count_results(COPY) > 0


async def restored_results(world):
    """Each name with a result, after restoring COPY over a copy of the world's database."""
    files.backup(PATH, target := Path("target.db"))
    await backups.restore(COPY, target)
    assert not sql(target, "PRAGMA foreign_key_check")
    return sorted(name for (name,) in sql(target, "SELECT name FROM shares JOIN players ON players.id = owner_id"))


async def forget(world, player):
    await player.click((await world.slash(player, "results forget")).response, label="Delete my data")


async def test_a_restore_brings_back_neither_a_player_who_opted_out_nor_the_name_that_they_took_along(world):
    await world.seed({world.ada: {TODAY: 3}, world.bo: {TODAY: 4}, "Mum": {TODAY - 1: 5}, "Dad": {TODAY - 2: 6}})
    await world.slash(world.ada, "results claim", name="Dad")
    files.backup(PATH, COPY)
    await world.slash(world.ada, "results unclaim", name="Dad")
    await world.slash(world.ada, "results claim", name="Mum")
    await forget(world, world.ada)
    assert await restored_results(world) == ["Bo", "Dad"]
    assert sql("target.db", "SELECT DISTINCT user_id FROM opt_outs") == [(world.ada.id,)]
    assert b"Mum" not in Path("target.db").read_bytes()


async def test_a_name_that_was_wrongly_claimed_gets_back_the_result_that_its_claimer_s_outranked(world):
    await world.seed({world.ada: {TODAY: 3}, "Dad": {TODAY: 6}})
    await world.slash(world.ada, "results claim", name="Dad")
    files.backup(PATH, COPY)
    await world.slash(world.ada, "results unclaim", name="Dad")
    await forget(world, world.ada)
    assert await restored_results(world) == ["Dad"]
    assert sql("target.db", "SELECT score FROM shares WHERE stands") == [(6,)]


def title_holders(path):
    return [name for (name,) in sql(path, "SELECT name FROM title_holders JOIN players ON players.id = player_id")]


@pytest.mark.parametrize(
    ("leaver", "others", "awarded", "winners"),
    [("ada", {"Cy": 5}, True, []), ("ada", {"Cy": 5}, False, []), ("bo", {}, True, ["Ada"])],
    ids=["the winner", "the winner of a title that the backup lacks", "the only rival"],
)
async def test_a_restore_moves_no_title_that_a_leaver_played_for(world, leaver, others, awarded, winners):
    scores = {world.ada: 3, world.bo: 4} | others
    await world.seed({who: dict.fromkeys(range(TODAY - 7, TODAY + 1), score) for who, score in scores.items()})
    if awarded:
        await update_titles(world.env.bot, world.guild.id)
    else:
        sql(PATH, "DELETE FROM titles")
        sql(PATH, "UPDATE guilds SET titled_until = 0")
    files.backup(PATH, COPY)
    await update_titles(world.env.bot, world.guild.id)
    assert title_holders(PATH) == ["Ada"]
    await forget(world, getattr(world, leaver))
    await restored_results(world)
    async with open_store(Path("target.db")) as store:
        await update_titles(Wordhive(store, now=world.env.bot.now), world.guild.id)
    assert title_holders("target.db") == winners


async def test_a_player_who_has_rejoined_stays_in_without_what_they_deleted(world):
    await world.ada.send(world.channel, share(3))
    files.backup(PATH, COPY)
    await forget(world, world.ada)
    await world.slash(world.ada, "results rejoin")
    assert await restored_results(world) == []
    assert not sql("target.db", "SELECT * FROM opt_outs")


async def test_an_older_copys_opt_out_does_not_delete_what_was_played_after_rejoining(world):
    await world.ada.send(world.channel, share(3))
    await forget(world, world.ada)
    backups.folder(Path("target.db")).mkdir()
    files.backup(PATH, backups.folder(Path("target.db")) / f"{START:%Y-%m-%d_%H%M%S}.db")
    await world.wait_until(START + timedelta(minutes=1))
    await world.slash(world.ada, "results rejoin")
    await world.ada.send(world.channel, share(4))
    files.backup(PATH, COPY)
    assert await restored_results(world) == ["Ada"]


async def test_a_player_who_left_rejoined_and_left_again_stays_out(world):
    await world.ada.send(world.channel, share(3))
    await forget(world, world.ada)
    files.backup(PATH, COPY)
    await world.slash(world.ada, "results rejoin")
    backups.folder(Path("target.db")).mkdir()
    files.backup(PATH, backups.folder(Path("target.db")) / f"{START + DAY:%Y-%m-%d_%H%M%S}.db")
    await forget(world, world.ada)
    assert await restored_results(world) == []
    assert sql("target.db", "SELECT DISTINCT user_id FROM opt_outs") == [(world.ada.id,)]


async def test_a_name_that_went_with_a_player_stays_gone_after_they_rejoin(world):
    await world.seed({"Mum": {TODAY - 1: 5}, "Dad": {TODAY - 2: 6}})
    files.backup(PATH, COPY)
    await world.slash(world.ada, "results claim", name="Mum")
    await forget(world, world.ada)
    await world.slash(world.ada, "results rejoin")
    assert await restored_results(world) == ["Dad"]


ONLY_IN_SCHEMA_3 = [
    "INSERT INTO bee_pages SELECT guild_id, 'defhimu', user_id, name, '{}', 0 FROM players WHERE name = 'Ada'",
    "UPDATE bee_letters SET user_id = (SELECT user_id FROM players WHERE name = 'Bo')",
]


@pytest.mark.parametrize("schema", [1, 2, 3])
async def test_no_table_of_any_schema_brings_back_those_who_opted_out(schema):
    write_released(PATH, min(schema, 2))
    if schema == 3:
        files.prepare(PATH, upgrade=True)
        for statement in ONLY_IN_SCHEMA_3:
            sql(PATH, statement)
    files.backup(PATH, COPY)
    leavers = sql(PATH, "SELECT guild_id, user_id, name FROM players WHERE name IN ('Ada', 'Bo')")
    [(claimed,)] = sql(PATH, "SELECT name FROM players WHERE claimed_by")
    async with open_store(PATH) as store:
        for guild_id, user_id, name in leavers:
            await store.players.opt_out(guild_id, user_id, [name, claimed])
            await store.personal.erase(guild_id, user_id)
    await backups.restore(COPY, PATH)
    assert files.check(PATH) == schema

    async with open_store(PATH) as store:
        assert all([await store.players.opted_out(guild_id, user_id) for guild_id, user_id, _ in leavers])
    tables = sql(PATH, "SELECT name FROM sqlite_master WHERE type = 'table' AND name != 'opt_outs'")
    everything = repr([sql(PATH, f"SELECT * FROM {table}") for (table,) in tables])
    assert "'Admin'" in everything
    for _, user_id, name in leavers:
        assert not [trace for trace in (f" {user_id},", repr(name), repr(claimed)) if trace in everything]


def test_a_lost_database_is_pointed_to_the_last_backup_with_results_and_not_to_an_empty_one():
    write_released(PATH)
    backups.back_up(PATH, NOW)
    PATH.unlink()
    files.prepare(PATH, upgrade=True)
    backups.back_up(PATH, NOW + DAY)
    assert backups.newest_with_results(PATH) == backups.listed(PATH)[0].path
