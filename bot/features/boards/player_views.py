"""One player's record, and two players head to head."""

from collections.abc import Sequence
from datetime import date
from statistics import fmean

from bot.features.boards.charts import SMOOTHING, Series, rivalry_chart, stats_chart
from bot.games import Game
from bot.league.admission import Player
from bot.league.scores import Scores
from bot.league.streaks import Outcome, current_streak, head_to_head, streaks
from bot.store.results import PlayerResult
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import count, short_name, who

RECENT = 10
_FORM = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}


def stats(game: Game, player: Player, records: Sequence[PlayerResult], scores: Scores, oldest_open: date) -> Reply:
    mine = scores.by(player.id)
    spread = game.spread([record.result for record in records])
    own, group = Series(player.name, "Player", mine.daily()), Series("Group", "Group", scores.daily())
    recent = list(own.costs)[-SMOOTHING:]
    lately = [game.show_cost(fmean(series.costs[day] for day in recent)) for series in (own, group)]
    as_text = " · ".join(f"**{bucket}**\xa0×{games}" for bucket, games in spread.items() if games)
    lines = [
        f"**{who(player.name)}**",
        f"{count(len(mine), 'game')} · {mine.solved.mean():.0%} won · average **{game.show_cost(mine.costs.mean())}**",
        f"🔥 Streak **{current_streak(mine, oldest_open)}** · best {max(map(len, streaks(mine)), default=0)}",
        f"Last {count(len(recent), 'game')}: {lately[0]}, against the group's {lately[1]}",
    ]
    alt = f"Games by score: {as_text.replace('*', '')}. Lately {lately[0]}, against the group's {lately[1]}."
    chart = stats_chart(game, spread, own, group, alt)
    return card(
        f"{game.emoji} {game.title} stats",
        lines,
        GREEN,
        sections={"Games by score": as_text},
        footer=game.scale.explain(),
        picture=chart,
    )


def rivalry(game: Game, first: Player, second: Player, scores: Scores) -> Reply:
    ours, theirs = scores.by(first.id), scores.by(second.id)
    outcomes = head_to_head(ours, theirs)
    a, b = who(first.name), who(second.name)
    if not outcomes:
        return Reply(f"{a} and {b} haven't played the same {game.title} yet.")
    wins, draws, losses = tally = [outcomes.count(outcome) for outcome in Outcome]
    left, right = Series(first.name, "First", ours.daily()), Series(second.name, "Second", theirs.daily())
    shared = left.costs.keys() & right.costs.keys()
    averages = [game.show_cost(fmean(series.costs[day] for day in shared)) for series in (left, right)]
    lines = [
        f"🔵 **{a}** · {count(wins, 'win')} · average {averages[0]}",
        f"🟠 **{b}** · {count(losses, 'win')} · average {averages[1]}",
        f"{count(draws, 'draw')} in {count(len(outcomes), 'puzzle')} that both played",
    ]
    form = {"Recent form, newest last": f"{a} `{' '.join(_FORM[outcome] for outcome in outcomes[-RECENT:])}`"}
    alt = f"{short_name(first.name)} won {wins}, {short_name(second.name)} won {losses}, and {draws} were drawn."
    chart = rivalry_chart(game, tally, left, right, alt)
    return card(f"{game.emoji} {game.title} head to head", lines, GREEN, sections=form, picture=chart)
