"""/stats and /compare: one player's record, and two players head to head."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from statistics import fmean

from bot.client import Wordhive
from bot.features.standings.charts import SMOOTHING, Series, rivalry_chart, stats_chart
from bot.games import BEE, WORDLE, Game, Result
from bot.games.calendar import DAY, oldest_live, oldest_open
from bot.league.admission import Player
from bot.league.periods import Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import average_name, figure, workings
from bot.league.streaks import Outcome, head_to_head, is_clear_lead, rescue, running_streak, streaks
from bot.league.titles import finished_periods, titles_won
from bot.services import openers
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.store.titles import CUP
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import count, day_name, escape, luck_lines, short_name, who

RECENT = 10
ROUND_NUMBER = 100  # Of games.
_FORM = {Outcome.WIN: "W", Outcome.DRAW: "D", Outcome.LOSS: "L"}


@dataclass(frozen=True, slots=True)
class Career:
    """A player's time in one game."""

    player: Player
    results: Sequence[Result]  # Oldest first.
    titles: Sequence[Period] = ()
    cups: Sequence[Period] = ()
    sections: Mapping[str, str] = field(default_factory=dict)  # What other features know of them.


async def load_stats(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> Reply | None:
    """None if there is nothing to tell."""
    store, now = bot.store, bot.now()
    sections = await _sections(bot, guild, game, player)
    records = await store.results.of(guild.id, game, player.id)
    if not records:
        title = f"{game.emoji} {game.title} stats"
        return card(title, [f"**{who(player.name)}**"], GREEN, sections=sections) if any(sections.values()) else None

    won = await _titles_won(bot, guild, player)
    career = Career(
        player,
        results=[record.result for record in reversed(records)],
        titles=won[game.key],
        cups=won[CUP],
        sections=sections,
    )
    today = await bot.today(guild.id, game)
    if not guild.schedule and not game.turn:  # With no time zone set, a puzzle is missed once it is over everywhere.
        today = min(today, oldest_live(now))
    if game is WORDLE and player.id in await store.app_games.on(guild.id, today - DAY):
        today -= DAY  # They played it in the official app, whose recap has yet to come.
    scores = await store.results.scores(guild.id, game)
    return await bot.render(stats, career, scores, today, oldest_open(now))


async def _sections(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> dict[str, str]:
    if game is WORDLE:
        return {"Starts": await opener_section(bot, guild.id, player.id)}
    if game is BEE:
        return {"Pangrams": await pangram_tally(bot.store, player.id)}
    return {}


async def _titles_won(bot: Wordhive, guild: GuildSettings, player: Player) -> defaultdict[str, list[Period]]:
    """By game. Those of a period that no post announced, as in imported history, are worked out."""
    store, won = bot.store, defaultdict(list)
    stored = await store.titles.of(guild.id)
    for one in stored:
        if player.id in one.winners:
            won[one.game].append(one.period)

    began, announced = await store.results.began(guild), {title.period for title in stored}
    periods = [period for period in finished_periods(began, oldest_open(bot.now())) if period not in announced]
    games = await store.results.played(guild, last=max((period.last for period in periods), default=date.min))
    for title in await bot.render(titles_won, player.id, games, periods, began):
        won[title.game.key if title.game else CUP].append(title.period)
    return won


async def pangram_tally(store: Store, player_id: int) -> str:
    """The text of a section, which is empty if the player has found none."""
    finds = await store.bees.finds(player_id)
    if not finds:
        return ""
    hints = [find.hints for find in finds if not find.peeked]
    hinted = [taken for taken in hints if taken]
    lines = [f"Found in **{count(len(finds), 'puzzle')}**"]
    if unaided := hints.count(0):
        lines.append(f"{unaided:,} with no hints")
    if len(set(hinted)) == 1:
        lines.append(f"{len(hinted):,} with {count(hinted[0], 'hint')}")
    elif hinted:
        lines.append(f"{len(hinted):,} with hints, {fmean(hinted):.1f} on average")
    if peeks := len(finds) - len(hints):
        lines.append(f"{peeks:,} after a peek")
    return "\n".join(lines)


async def opener_section(bot: Wordhive, guild_id: int, player_id: int) -> str:
    """For a public card, so the word is there only if the player shows it. Empty if no opener is known."""
    theirs = await openers.history(bot, guild_id, player_id)
    lines = []
    if theirs.habits.opener and player_id in await bot.store.openers.shown(guild_id):
        lines.append(f"Opens with ||{theirs.habits.opener.upper()}||.")
    if games := await theirs.record():
        lines += luck_lines(games)
    return "\n".join(lines)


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
    return [f"{label}: {_periods(periods)}" for label, periods in kinds.items() if periods]


def _periods(periods: Sequence[Period]) -> str:
    """A lone year or month goes by its name: "2026, 3 months, 1 week"."""
    parts = []
    for kind in (PeriodKind.YEAR, PeriodKind.MONTH, PeriodKind.WEEK):
        won = [period for period in periods if period.kind is kind]
        if len(won) == 1 and kind is not PeriodKind.WEEK:
            parts.append(won[0].name)
        elif won:
            parts.append(count(len(won), kind))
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
