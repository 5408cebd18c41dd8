"""One player's record, and two players head to head."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean

from bot.features.standings.charts import SMOOTHING, Series, rivalry_chart, stats_chart
from bot.games import Game, Result
from bot.league.admission import Player
from bot.league.periods import Period, Span
from bot.league.scores import Scores
from bot.league.standings import average_name, figure, workings
from bot.league.streaks import Outcome, head_to_head, is_clear_lead, rescue, running_streak, streaks
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import count, day_name, escape, short_name, who

RECENT = 10
ROUND_NUMBER = 100  # Of games.
_FORM = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}


@dataclass(frozen=True, slots=True)
class Career:
    """A player's time in one game."""

    player: Player
    results: Sequence[Result]  # Oldest first.
    titles: Sequence[Span] = ()
    cups: Sequence[Span] = ()
    sections: Mapping[str, str] = field(default_factory=dict)  # What other features know of them.


def stats(career: Career, scores: Scores, today: date, oldest_open: date) -> Reply:
    game, player = scores.game, career.player
    mine = scores.by(player.id)
    spread = game.spread(career.results)
    as_text = " · ".join(f"**{escape(band)}**\xa0×{games}" for band, games in spread.items() if games)
    record = [count(len(mine), "game"), f"{average_name(game)} **{game.show_cost(mine.costs.mean())}**"]
    if game.can_lose:
        record.insert(1, f"{_percent_won(mine)}% won")
    lines = [
        *_verdict(player, scores),
        " · ".join(record),
        as_text,
        "",
        *_streak(mine, today, oldest_open),
        *_honours(career),
        *_milestones(game, career.results),
    ]
    own, group = Series(player.name, "Player", mine.daily()), Series("Group", "Group", scores.daily())
    alt = f"Games by score: {', '.join(f'{band} ×{games}' for band, games in spread.items() if games)}."
    chart = stats_chart(game, spread, own, group if len(scores) > len(mine) else None, alt)
    return card(
        f"{game.emoji} {game.title} stats",
        lines,
        GREEN,
        sections=career.sections,
        footer=game.scale.explain(),
        picture=chart,
    )


def rivalry(first: Player, second: Player, scores: Scores) -> Reply:
    game, ours, theirs = scores.game, scores.by(first.id), scores.by(second.id)
    outcomes = head_to_head(ours, theirs)
    a, b = who(first.name), who(second.name)
    if not outcomes:
        return Reply(f"{a} and {b} haven't played the same {game.title} yet.")
    wins, draws, losses = tally = [outcomes.count(outcome) for outcome in Outcome]
    left, right = Series(first.name, "First", ours.daily()), Series(second.name, "Second", theirs.daily())
    shared = left.costs.keys() & right.costs.keys()
    averages = [game.show_cost(fmean(series.costs[day] for day in shared)) for series in (left, right)]
    leader = a if wins > losses else b
    if wins == losses:
        verdict = "**Nothing between them.**"
    elif is_clear_lead(wins, losses):
        verdict = f"**{leader} is clearly ahead.**"
    else:
        verdict = f"**{leader} is ahead,** but it could be luck."
    lines = [
        verdict,
        f"🔵 **{a}** · {count(wins, 'win')} · {average_name(game)} {averages[0]}",
        f"🟠 **{b}** · {count(losses, 'win')} · {average_name(game)} {averages[1]}",
        f"{count(draws, 'draw')} in {count(len(outcomes), 'puzzle')} that both played",
    ]
    form = {"Recent form, newest last": f"{a} `{' '.join(_FORM[outcome] for outcome in outcomes[-RECENT:])}`"}
    alt = f"{short_name(first.name)} won {wins}, {short_name(second.name)} won {losses}, and {draws} were drawn."
    chart = rivalry_chart(game, tally, left, right, alt)
    return card(f"{game.emoji} {game.title} head to head", lines, GREEN, sections=form, picture=chart)


def _verdict(player: Player, scores: Scores) -> list[str]:
    """Their figure on the all-time board, and their form."""
    name = who(player.name)
    if (scores.players == player.id).all():
        return [f"**{name}**"]
    gaps = [day.gap for day in workings(scores, player.id)]
    lines = [f"**{name}: {figure(scores.game, fmean(gaps), 'the group')}**"]
    if len(gaps) >= 2 * SMOOTHING:
        lines.append(f"Last {SMOOTHING} games: {figure(scores.game, fmean(gaps[-SMOOTHING:]))}")
    return lines


def _percent_won(mine: Scores) -> int:
    """Rounded down, so that 100 means all."""
    return 100 * int(mine.solved.sum()) // len(mine)


def _streak(mine: Scores, today: date, oldest_open: date) -> list[str]:
    running, best = running_streak(mine, today), max(map(len, streaks(mine)), default=0)
    lines = [f"{'🔥' if running else '🍂'} Streak **{running}** · best {best}"]
    if late := rescue(mine, today, oldest_open):
        is_numbered = mine.game.first_number is not None
        puzzles = " and ".join(mine.game.label(day) if is_numbered else f"{day:%A}'s" for day in late.missed)
        lines.append(f"⏳ Paste {puzzles} to make it **{late.length}**")
    return lines


def _honours(career: Career) -> list[str]:
    kinds = {"🏆 Titles": career.titles, "🏅 Cups": career.cups}
    return [f"{label}: {_spans(spans)}" for label, spans in kinds.items() if spans]


def _spans(spans: Sequence[Span]) -> str:
    """A lone year or month goes by its name: "2026, 3 months, 1 week"."""
    parts = []
    for period in (Period.YEAR, Period.MONTH, Period.WEEK):
        won = [span for span in spans if span.period is period]
        if len(won) == 1 and period is not Period.WEEK:
            parts.append(won[0].name)
        elif won:
            parts.append(count(len(won), period))
    return ", ".join(parts)


def _milestones(game: Game, results: Sequence[Result]) -> list[str]:
    lines = []
    best = min(results, key=game.order)
    feats = Counter(filter(None, map(game.feat, results)))
    for feat, times in feats.most_common(1):
        first = next(result.day for result in results if game.feat(result) == feat)
        when = f"×{times:,} since" if times > 1 else "on"
        lines.append(f"{feat.emoji} Got {feat.name} {when} {day_name(first)}")
    if not feats and best.solved and len(results) > 1:
        lines.append(f"⭐ Best: {escape(game.show(best))}, on {day_name(best.day)}")
    if passed := len(results) // ROUND_NUMBER * ROUND_NUMBER:
        lines.append(f"🎂 {passed:,}th game on {day_name(results[passed - 1].day)}")
    return lines
