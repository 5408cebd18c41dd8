"""Three weeks of eight players and four games, over a year's end, with a restart every day and some kills."""

import asyncio
import random
import re
from collections import Counter
from dataclasses import replace
from datetime import UTC, date, datetime, time
from statistics import mean

from bot.games.calendar import DAY
from bot.league.admission import Person, Share, Source
from bot.league.rules import PeriodKind
from bot.league.standings import Contest
from bot.league.titles import titles
from tests.features.standings.test_delivery import MINUTE, posted
from tests.features.standings.test_live import boards, turn_on
from tests.world import text

PLAYERS = ("Ada", "Bo", "Cy", "Di", "Eli", "Fay", "Gus", "Hal")
TURNOUT = {"wordle": 0.9, "connections": 0.7, "queens": 0.5, "timeguessr": 0.5}
BEGAN, FIRST_POSTED, LAST = date(2026, 11, 16), date(2026, 12, 21), date(2027, 1, 10)


def play(rng, games, day):
    """Each player's result in each game that they play. Earlier names are better players."""
    for key, turnout in TURNOUT.items():
        difficulty = rng.gauss(0, 0.7)
        for rank, name in enumerate(PLAYERS):
            form = difficulty + (rank - 3.5) * 0.1 + rng.gauss(0, 0.9)
            score = {
                "wordle": None if form > 2.4 else min(max(round(4 + form), 1), 6),
                "connections": min(max(round(1.5 + form), 0), 4),
                "queens": round(80 * 1.5**form),
                "timeguessr": min(round(36_000 - 4_000 * form), 50_000),
            }[key]
            if rng.random() < turnout:
                yield name, games[key].result(day, score)


async def season(world, monkeypatch):
    """Returns every result. One in twenty comes late, after the post that it belongs in."""

    async def record(results):
        await world.record([(Person(None, name), Share(result, Source.CSV)) for name, result in results])

    async def die(*_):
        raise asyncio.CancelledError

    rng, games = random.Random(1), (await world.store.guilds.get(world.guild.id)).catalogue
    results = [one for n in range((FIRST_POSTED - BEGAN).days) for one in play(rng, games, BEGAN + n * DAY)]
    await record(results)
    await world.wait_until(datetime.combine(FIRST_POSTED, time(7, 31), UTC))
    await world.slash(world.admin, "setup", time="8am", timezone="UTC")
    await turn_on(world)
    late = []
    for n in range((LAST - FIRST_POSTED).days + 1):
        day = FIRST_POSTED + n * DAY
        eight = datetime.combine(day, time(8), UTC)
        today = list(play(rng, games, day))
        rng.shuffle(today)
        results += today
        with monkeypatch.context() as patch:
            if n % 4 == 0:
                patch.setattr(
                    rng.choice([world.store.posts, world.store.live_boards]), rng.choice(["set_channel", "done"]), die
                )
            await world.restart(at=eight + MINUTE)
            await record(late + today[len(today) // 20 :])
        if n % 4 == 0:
            await world.restart(at=eight + 10 * MINUTE)
        late = today[: len(today) // 20]
    await world.restart(at=eight + 30 * MINUTE)
    return [one for one in results if one not in late], games


def is_true(sentence, day, results, games):
    """Checks a sentence against the results themselves, the slow and plain way."""
    game = next((games[key] for key in TURNOUT if games[key].title in sentence), games["wordle"])
    name = next((name for name in PLAYERS if name in sentence), None)
    number = int(found[1]) if (found := re.search(r"(\d+)", sentence)) else 0
    costs, solved = {}, set()
    for who, result in results:
        if result.game == game.key and result.day <= day:
            costs.setdefault(result.day, {})[who] = game.cost(result.score, "")
            solved |= {(who, result.day)} if result.solved else set()
    today, means = costs.get(day, {}), {when: mean(scores.values()) for when, scores in costs.items()}
    length = number * (31 if "months" in sentence else 7)
    lately = [average for when, average in means.items() if day - length * DAY < when < day]

    def run(last):
        return next(n for n in range(999) if (name, last - n * DAY) not in solved)

    checks = {
        "got it in one": lambda: today[name] == 1,
        "'s best": lambda: all(today[name] < costs[when].get(name, 1e9) for when in costs if when < day),
        "hardest": lambda: means[day] > max(lately),
        "easiest": lambda: means[day] < min(lately),
        "ended": lambda: (name in today) == ("loss" in sentence) and run(day) == 0 and run(day - DAY) == number,
        "days running": lambda: run(day) == number,
    }
    return next(check for phrase, check in checks.items() if phrase in sentence)()


async def test_a_season_has_each_post_board_and_title_once_and_says_only_what_is_true(world, monkeypatch):
    results, games = await season(world, monkeypatch)
    days = [FIRST_POSTED + n * DAY for n in range(-1, (LAST - FIRST_POSTED).days)]
    assert posted(world) == [games["wordle"].number(day) for day in days]
    assert set(Counter(board.embeds[0].title for board in boards(world)).values()) == {1}
    assert len(boards(world)) == len(days)

    posts = dict(
        zip(days, (message for message in world.said() if "so far" not in message.embeds[0].title), strict=True)
    )
    headlines = {day: post.content for day, post in posts.items() if post.content}
    assert len(headlines) > 3
    assert [line for day, line in headlines.items() if not is_true(line, day, results, games)] == []
    assert not [
        day for day, line in headlines.items() for n in (1, 2, 3, 4) if headlines.get(day + n * DAY, " ")[0] == line[0]
    ]

    guild = await world.store.guilds.get(world.guild.id)
    history = [await world.store.results.scores(guild.id, game) for game in guild.games]
    stored = await world.store.titles.overlapping(guild.id, days[0], LAST)
    periods = {guild.rules.period(PeriodKind(kind), day) for kind in ("week", "month", "year") for day in days}
    contests = [Contest(period, guild.rules, BEGAN) for period in periods if period.last < LAST]
    earned = [title for contest in contests for title in titles([*map(contest.table, history)])]
    assert {title for title in stored if title.winners} == {
        replace(title, post_day=title.period.last) for title in earned
    }
    for day in {title.post_day for title in stored}:
        assert "🏆" in text(posts[day])
