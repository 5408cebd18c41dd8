"""Gathering a player's record for /stats."""

from collections import defaultdict
from datetime import date
from statistics import fmean

from bot.client import Wordhive
from bot.features.standings import player_views
from bot.games import BEE, WORDLE, Game
from bot.games.calendar import DAY, oldest_live, oldest_open
from bot.league.admission import Player
from bot.league.periods import Span
from bot.league.titles import finished_spans, titles_won
from bot.services import openers
from bot.store import Store
from bot.store.guilds import GuildSettings
from bot.store.titles import CUP
from bot.ui.reply import GREEN, Reply, card
from bot.ui.wording import count, luck_lines, who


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
