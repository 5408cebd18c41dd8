import asyncio
from datetime import UTC, date, datetime, timedelta

import pytest
from aiohttp import web

from bot.cli import learned
from bot.services import feed as client
from bot.services.feed import Learner
from tests.world import START, text

TODAY = ("bee", date(2026, 12, 20))
GOOD = {"print_date": "2026-12-20", "center_letter": "i", "outer_letters": "fmduhe", "pangrams": ["humidified"]}
TROUBLES = {
    "timed out": "hang",
    "403": lambda _: web.Response(status=403),
    "404": lambda _: web.Response(status=404),
    "429": lambda _: web.Response(status=429),
    "503": lambda _: web.Response(status=503),
    "302": lambda request: web.Response(status=302, headers={"Location": request.path}),
    "not JSON": lambda _: web.Response(text="<html>Subscribe!</html>", content_type="text/html"),
    "too large": lambda _: web.Response(body=b" " * 2**20),
    "answers": lambda _: web.json_response(GOOD | {"words": ["humid"]}),
    "breaks the rules": lambda _: web.json_response(GOOD | {"answers": ["zebra"]}),
    "another puzzle": lambda _: web.json_response(GOOD | {"answers": ["humid"], "print_date": "2026-12-01"}),
}


@pytest.fixture
async def learner(store, feed, monkeypatch):
    monkeypatch.setattr(client, "TIMEOUT", 1)
    return Learner(store, feed.url, lambda: START)


@pytest.mark.parametrize(
    ("now", "bee", "wordle"), [("07:59", 20, 19), ("08:00", 21, 19), ("11:59", 21, 19), ("12:00", 21, 20)]
)
def test_no_future_bee_and_no_live_wordle_is_ever_asked_for(now, bee, wordle):
    wanted = client.missing(set(), datetime.fromisoformat(f"2026-12-21T{now}Z"))
    newest = {game: day.day for game, day in reversed(wanted)}
    assert newest == {"bee": bee, "wordle": wordle}


@pytest.mark.parametrize("reason", TROUBLES)
async def test_a_failure_is_logged_once_and_backed_off_from(learner, feed, store, caplog, reason):
    feed.trouble, waits = TROUBLES[reason], []
    for _ in range(2):
        assert not await learner.learn(TODAY)
        waits.append(learner.backoff)
    [logged] = [record.getMessage() for record in caplog.records if record.name.startswith("bot")]
    assert reason in logged
    assert "humid" not in logged
    assert waits == [60, 120]
    assert len(feed.asked) == 2
    assert not await store.learned.days()
    assert TODAY not in await learner.wanted()

    feed.trouble = None
    assert await learner.learn(TODAY)
    assert learner.backoff == 0


@pytest.mark.parametrize(("header", "wait"), [("900", 900), ("Mon, 21 Dec 2026 08:30:00 GMT", 3600), ("soon", 60)])
async def test_retry_after_is_obeyed(learner, feed, header, wait):
    feed.trouble = lambda _: web.Response(status=429, headers={"Retry-After": header})
    await learner.learn(TODAY)
    assert learner.backoff == wait


async def test_the_bot_fills_gaps_slowly_newest_first_and_bee_then_knows_the_day(world, feed):
    await world.restart(feed=feed.url)
    await world.wait_until(START + timedelta(seconds=70))
    assert feed.asked == [
        "/svc/spelling-bee/v1/2026-12-20.json",
        "/svc/spelling-bee/v1/2026-12-19.json",
        "/svc/wordle/v2/2026-12-19.json",
    ]
    assert "The official list of 20 Dec 2026" in text(await world.slash(world.ada, "bee"))
    await world.env.bot.remove_cog("Feed")


async def test_the_bot_carries_on_with_estimates_while_the_feed_is_down(world, feed):
    feed.trouble = TROUBLES["503"]
    await world.restart(feed=feed.url)
    await world.wait_until(START + timedelta(minutes=20))
    assert len(feed.asked) == 5  # After 0, 1, 3, 7 and 15 minutes.
    assert "An estimate" in text(await world.slash(world.ada, "bee", letters="ifmduhe"))
    await world.env.bot.remove_cog("Feed")


async def test_learn_downloads_what_it_lacks_and_resumes_where_it_stopped(store, feed, monkeypatch, capsys):
    monkeypatch.setattr(client, "NYT", feed.url)
    monkeypatch.setattr(learned, "PACE", 0)
    feed.trouble = lambda _: web.Response(status=429) if len(feed.asked) % 4 == 0 else None
    for _ in range(2):
        with pytest.raises(learned.typer.Exit):
            await asyncio.to_thread(learned.learn)
    assert len(await store.learned.days()) == 6
    assert feed.asked[4] == feed.asked[3]
    assert max(day for _, day in await store.learned.days()) <= datetime.now(UTC).date()
    assert "Run this again" in capsys.readouterr().err


async def test_a_day_that_the_feed_lacks_is_not_asked_for_again_after_a_restart(learner, feed, store):
    feed.trouble, old = TROUBLES["404"], ("bee", date(2020, 1, 1))
    await learner.learn(old)
    assert old not in await Learner(store, None, lambda: START + timedelta(days=29)).wanted()
    assert old in await Learner(store, None, lambda: START + timedelta(days=31)).wanted()
