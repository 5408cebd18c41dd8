"""A month or a year, looked back on."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date

from bot.client import Wordhive
from bot.features.standings.boards import medal
from bot.features.standings.recap_picture import Poster, draw_poster
from bot.games import WORDLE
from bot.games.calendar import DAY, oldest_open
from bot.league.awards import awards
from bot.league.periods import Period, PeriodKind
from bot.league.scores import Scores
from bot.league.standings import race
from bot.league.titles import Contest, Title
from bot.services.openers import luck_of_starts
from bot.services.standings import main_game
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.store.titles import CUP
from bot.ui.reply import HONEY, Reply, card
from bot.ui.wording import count, some, who

RUNNERS = 5
NAMES_ROOM = 60
TOO_YOUNG = {PeriodKind.MONTH: 7 * DAY, PeriodKind.YEAR: 31 * DAY}  # Until then, a recap is of the one before.


@dataclass(frozen=True, slots=True)
class Season:
    """What a recap is made from."""

    contest: Contest
    scores: Scores  # In the group's main game, which has the podium, the race and the awards.
    games: Sequence[Scores]
    is_final: bool
    luck: Mapping[int, float] = field(default_factory=dict)
    announced: Mapping[str, tuple[int, ...]] = field(default_factory=dict)  # The holders of each stored title.


async def period_to_recap(store: Store, guild: GuildSettings, kind: PeriodKind, today: date) -> Period | None:
    """The latest that has results, passing over one that has only just begun, or has begun only further east."""
    current = kind.around(today)
    is_young = today - current.first < TOO_YOUNG[kind]
    before = await store.results.last_played(guild, current.first - DAY) if is_young else None
    day = before or await store.results.last_played(guild, current.last)
    return kind.around(day) if day else None


async def recap(bot: Wordhive, guild_id: int, period: Period) -> Reply | None:
    """None if nobody played."""
    store, now = bot.store, bot.now()
    guild = await store.guilds.get(guild_id)
    games = await store.results.played(guild, period.first, period.last)
    if not games:
        return None
    contest = Contest(period, await store.results.began(guild), await bot.today(guild_id, WORDLE))
    candidates = {scores.game: scores for scores in list(filter(contest.is_contested, games)) or games}
    game = main_game({game: len(scores) for game, scores in candidates.items()})
    starts = await luck_of_starts(bot, guild_id, period.first, period.last) if game is WORDLE else {}
    season = Season(
        contest,
        candidates[game],
        games,
        is_final=period.last < oldest_open(now),
        luck={player: record.luck for player, record in starts.items()},
        announced={title.game: title.winners for title in await store.titles.of(guild_id) if title.period == period},
    )
    return await bot.render(looking_back, season, await store.players.names(guild_id))


def looking_back(season: Season, names: Mapping[int, str]) -> Reply:
    contest, scores, game = season.contest, season.scores, season.scores.game
    table = [row for row in contest.standings(scores) if row.place]
    leaders = [row.player for row in table if row.place == 1]
    by_the_figures = contest.titles(season.games)
    titles = {title.game: _as_announced(title, season) for title in by_the_figures}
    is_over = contest.period.last < contest.today
    players = {player for played in season.games for player in played.players.tolist()}
    poster = Poster(
        heading=contest.period.name if is_over else f"{contest.period.name} so far",
        subheading=f"{count(len(players), 'player')} · {count(sum(map(len, season.games)), 'game')}",
        game=game,
        table=table,
        race=race(scores, [row.player for row in table[:RUNNERS]]),
        titles=sorted((title for title in titles.values() if title.game != game), key=lambda title: bool(title.game)),
        awards=awards(scores, season.luck, leaders),
    )

    def named(players: Sequence[int]) -> str:
        return some([who(names.get(player, "")) for player in players], NAMES_ROOM)

    is_settled = season.is_final or game.key in season.announced
    if is_settled and game in titles:
        verdict = f"**{named(titles[game].winners)} won at {game.title}**"
    else:
        verdict = f"**Top at {game.title}: {named(leaders)}**"
    others = [f"{title.game.title if title.game else '🏆 Cup'}:\xa0{named(title.winners)}" for title in poster.titles]
    paragraphs = [
        [verdict, *(f"{medal(row.place)} {named([row.player])} · {poster.figure(row)}" for row in poster.podium)],
        [some(others, 300, " · ")],
        [f"**{award.name}:** {named(award.players)} · {award.detail}" for award in poster.awards],
    ]
    footer = "Late results can still count." if is_over and not is_settled else None
    if list(titles.values()) != by_the_figures:
        footer = "Results have changed since the titles were given. The titles stand."
    text = "\n\n".join(filter(None, map("\n".join, paragraphs)))
    return card(f"📅 {poster.heading}", [text], HONEY, footer=footer, picture=draw_poster(poster, names))


def _as_announced(title: Title, season: Season) -> Title:
    holders = season.announced.get(title.game.key if title.game else CUP)
    return replace(title, winners=holders) if holders and set(holders) != set(title.winners) else title
