"""Kills backups, restores and migrations at random moments, or runs them out of room, and checks every file left.

python -m tools.bench.crashes [--runs N]

A limit on the size of files stands in for a full disk. After each run, every database and copy under a finished name
must pass SQLite's integrity check and hold every result, and the job must work when it is run again. It needs fork.
"""

import argparse
import asyncio
import os
import random
import resource
import shutil
import signal
import sqlite3
import time
from collections import Counter
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store import StoreError, backups, files
from solver.errors import Mistake

RELEASED = Path(__file__).parents[2] / "tests/store/schema_2.sql"
DATABASE, COPY = Path("wordhive.db"), Path("copy.db")
ADD_RESULTS = """
INSERT INTO shares (guild_id, game, day, player_id, owner_id, message_id, source, solved, hard, grid, rank)
WITH RECURSIVE days(day) AS (SELECT ?1 UNION ALL SELECT day + 1 FROM days WHERE day < ?2)
SELECT guild_id, 'wordle', day, id, id, 0, 'csv', 0, 0, '', '' FROM days, (SELECT * FROM players LIMIT 1)"""

Job = Callable[[], object]
rng = random.Random(0)


JOBS: dict[str, Job] = {
    "backup": lambda: backups.back_up(DATABASE, datetime.now(UTC)),
    "restore": lambda: asyncio.run(backups.restore(COPY, DATABASE)),
    "migration": lambda: files.prepare(DATABASE, upgrade=True),
}


def make_start(folder: Path) -> None:
    """A copy, and a database as a killed bot leaves it, with its newest results only in the -wal file."""
    with closing(sqlite3.connect("source.db", isolation_level=None)) as connection:
        connection.executescript(RELEASED.read_text("utf-8"))
        connection.execute(ADD_RESULTS, (1, 10_000))
        connection.execute("VACUUM INTO ?", [str(folder / COPY)])
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute(ADD_RESULTS, (10_001, 11_000))
        for suffix in ("", "-wal"):
            shutil.copy(f"source.db{suffix}", folder / f"{DATABASE}{suffix}")


def shares(path: Path) -> int:
    with closing(sqlite3.connect(path)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)], f"{path} is damaged"
        return int(connection.execute("SELECT count(*) FROM shares").fetchone()[0])


def attempt(job: Job, *, seconds: float | None = None, room: int | None = None) -> str:
    """Run a job in a child process. Returns how that ended."""
    if not (child := os.fork()):
        code = 1
        try:
            if room:
                resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))
            with suppress(StoreError, Mistake):
                job()
                os._exit(0)
            code = 2
        finally:
            os._exit(code)
    if seconds is not None:
        time.sleep(seconds)
        os.kill(child, signal.SIGKILL)
    return {0: "finished", 2: "refused", -9: "killed"}.get(os.waitstatus_to_exitcode(os.wait()[1]), "CRASHED")


def measure(root: Path, runs: int) -> None:
    def reset() -> None:
        os.chdir(root)
        shutil.rmtree("run", ignore_errors=True)
        os.chdir(shutil.copytree("start", root / "run"))

    os.chdir(root)
    Path("start").mkdir()
    make_start(root / "start")
    reset()
    newest, older, size = shares(DATABASE), shares(COPY), DATABASE.stat().st_size
    for name, job in JOBS.items():
        reset()
        began = time.perf_counter()
        assert attempt(job) == "finished"
        whole, endings = time.perf_counter() - began, Counter[str]()
        for run in range(2 * runs):
            reset()
            killing = run < runs
            ending = (
                attempt(job, seconds=rng.uniform(0, whole)) if killing else attempt(job, room=rng.randrange(1, size))
            )
            endings[ending] += 1
            copies = [shares(path) for path in [*Path().glob("*.bak"), *backups.folder(DATABASE).glob("*.db")]]
            assert all(count == newest for count in copies), f"A copy lacks results after a {name}"
            restored = name == "restore" and copies and shares(DATABASE) == older
            assert restored or shares(DATABASE) == newest, f"A {name} lost results"
            assert attempt(job) == "finished", f"A {name} could not be run again"
        print(f"{name}: no damaged file and no lost result in {dict(endings)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=100, help="of each job, both killed and short of room")
    with TemporaryDirectory() as folder:
        measure(Path(folder), parser.parse_args().runs)


if __name__ == "__main__":
    main()
