import asyncio

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer

BEE = {"center_letter": "i", "outer_letters": "fmduhe", "pangrams": ["humidified"], "answers": ["humid", "mime"]}


class FakeFeed:
    """The feed on loopback, with the same made-up puzzles every day. `trouble` answers in their place."""

    def __init__(self):
        self.asked, self.trouble, self.url = [], None, ""

    async def serve(self, request):
        self.asked.append(request.path)
        if self.trouble == "hang":
            await asyncio.sleep(2)
        elif self.trouble and (response := self.trouble(request)) is not None:
            return response
        puzzle = BEE if "bee" in request.path else {"solution": "crane"}
        return web.json_response(puzzle | {"print_date": request.match_info["day"]})


@pytest.fixture
async def feed():
    feed, app = FakeFeed(), web.Application()
    for path in ("/svc/spelling-bee/v1/{day}.json", "/svc/wordle/v2/{day}.json"):
        app.router.add_get(path, feed.serve)
    async with TestServer(app) as server:
        feed.url = str(server.make_url(""))
        yield feed
