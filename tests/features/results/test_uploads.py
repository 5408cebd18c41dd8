from types import SimpleNamespace

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.features.results.importing import MOST_IN_MEMORY, download
from solver.errors import Mistake

LARGE = b"0123456789" * (MOST_IN_MEMORY // 9)


@pytest.fixture
async def uploaded():
    async def send(request):
        return web.Response(body=LARGE)

    app = web.Application()
    app.router.add_get("/chat.txt", send)
    async with TestServer(app) as server:
        yield lambda path: SimpleNamespace(size=len(LARGE), url=server.make_url(path))


async def test_a_large_upload_waits_on_disk_only_while_it_is_read(uploaded):
    async with download(uploaded("/chat.txt")) as file:
        assert file.fileno()
        file.seek(0)
        assert file.read() == LARGE
    assert file.closed


async def test_an_upload_that_cannot_be_fetched_says_so(uploaded):
    with pytest.raises(Mistake, match="couldn't fetch"):
        async with download(uploaded("/gone.txt")):
            pass
