import sys

import pytest

from tests.e2e.fake_discord import FakeDiscord

collect_ignore_glob = ["*"] if sys.platform == "win32" else []  # These tests send POSIX signals.


@pytest.fixture
async def fake(tmp_path):
    """A loopback Discord. Any traceback, blocked host or refused call fails the test."""
    async with FakeDiscord(tmp_path) as fake:
        yield fake
    print(*(process.output for process in fake.processes), sep="\n")
    assert not fake.trouble()
