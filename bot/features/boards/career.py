"""Gathering a player's record for /stats."""

from collections import defaultdict
from datetime import date

from bot.client import Wordhive
from bot.features.bee.tally import pangram_tally
from bot.features.boards import player_views
from bot.features.wordle.starts import opener_section
from bot.games import BEE, WORDLE, Game
from bot.games.calendar import DAY, oldest_live, oldest_open
from bot.league.admission import Player
from bot.league.periods import Span
from bot.league.titles import finished_spans, titles_won
from bot.store.guilds import GuildSettings
from bot.store.titles import CUP
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import who


async def stats(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> Reply | None:
    """None if there is nothing to tell."""
    store, now = bot.store, bot.now()
    sections = await _sections(bot, guild, game, player)
    records = await store.results.of(guild.id, game, player.id)
    if not records:
        title = f"{game.emoji} {game.title} stats"
        return card(title, [f"**{who(player.name)}**"], GREEN, sections=sections) if any(sections.values()) else None

    won = await _titles_won(bot, guild, player)
    career = player_views.Career(
        player,
        results=[record.result for record in reversed(records)],
        titles=won[game.key],
        cups=won[CUP],
        sections=sections,
    )
    # With no zone to go by, a puzzle is missed only once it is over everywhere.
    today = game.today(now, guild.zone) if guild.schedule or game.turn else oldest_live(now)
    if game is WORDLE and player.id in await store.app_games.on(guild.id, today - DAY):
        today -= DAY  # They played it in the official app, whose recap has yet to come.
    scores = await store.results.scores(guild.id, game)
    return await bot.render(player_views.stats, career, scores, today, oldest_open(now))


async def _sections(bot: Wordhive, guild: GuildSettings, game: Game, player: Player) -> dict[str, str]:
    if game is WORDLE:
        return {"Starts": await opener_section(bot, guild.id, player.id)}
    if game is BEE:
        return {"Pangrams": await pangram_tally(bot.store, player.id)}
    return {}


async def _titles_won(bot: Wordhive, guild: GuildSettings, player: Player) -> defaultdict[str, list[Span]]:
    """By game. Those of a span that no post announced, as in imported history, are worked out."""
    store, won = bot.store, defaultdict(list)
    stored = await store.titles.of(guild.id)
    for held in stored:
        if player.id in held.winners:
            won[held.game].append(held.span)

    began, announced = await store.results.began(guild), {held.span for held in stored}
    spans = [span for span in finished_spans(began, oldest_open(bot.now())) if span not in announced]
    games = await store.results.played(guild, last=max((span.last for span in spans), default=date.min))
    for title in await bot.render(titles_won, player.id, games, spans, began):
        won[title.game.key if title.game else CUP].append(title.span)
    return won
