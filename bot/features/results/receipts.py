"""Telling a player, or the whole server, what became of a share or a claim, with buttons to correct or undo it."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Sequence
from datetime import date
from functools import partial
from typing import Any

import discord
from discord import ButtonStyle, ui
from discord.utils import snowflake_time

from bot.client import Wordhive
from bot.games import WORDLE, Catalogue, Refusal, Result
from bot.games.game import UNREAD
from bot.league.admission import StoredShare, Verdict
from bot.league.app_recaps import possible_days
from bot.league.corrections import Clash
from bot.services.messages import FORWARDED, Channel, Reading
from bot.services.names import Claim
from bot.ui.permissions import RETRY_SECONDS, TO_REPLY, TROUBLE, is_refusal, lacking
from bot.ui.reply import Reply, button, key
from bot.ui.wording import count, escape, some, who

_NOT_COUNTED = {
    Verdict.CONFLICT: "There is already a different result for {}, and the first one counts.",
    Verdict.REMOVED: "This result for {} was removed, so it stays out. Paste a corrected one as a new message.",
    Verdict.OPTED_OUT: "{} wasn't recorded, because its player opted out. They can come back with `/results rejoin`.",
    Verdict.FORGOTTEN: "This {} is from before its player rejoined, so it stays out. A new paste will count.",
    Verdict.GAME_OFF: "{} wasn't recorded, because that game is turned off here. `/setup` can turn it on.",
}


def objections(outcome: Reading, message_id: int, games_off: Collection[str]) -> Reply | None:
    """Say why a pasted message, or part of it, does not count. Nothing is said about a game that is turned off."""
    refusals = [refusal for refusal in outcome.refusals if refusal.game not in games_off]
    late = [refusal for refusal in refusals if refusal.late and refusal.label != FORWARDED]
    lines = [escape(one.reason) + (" An admin can still count it." if one in late else "") for one in refusals]
    lines += _not_counted(outcome, Verdict.CONFLICT, Verdict.REMOVED, Verdict.FORGOTTEN)
    lines += [f"I can't use that edit, so {_score(outcome.games, one)} still counts." for one in outcome.kept]
    controls = _replace_button(outcome, message_id)
    if any(refusal.late for refusal in refusals):
        label = "Count it anyway (admins)" if late else "It's mine"
        controls.insert(0, button(label, key("results.accept", message_id)))
    if any(refusal.label == UNREAD for refusal in refusals):
        controls.append(button("Teach me this form (admins)", key("teach.form", message_id)))
    return Reply(some(list(dict.fromkeys(lines)), 1500, "\n"), controls=controls) if lines else None


def receipt(outcome: Reading, message_id: int, games_off: Collection[str] = ()) -> Reply:
    """Everything that became of a result handed in by form, menu or button."""
    if outcome.recap:
        return Reply(f"✅ Read the app's recap: {count(len(outcome.judged(Verdict.ADDED)), 'new result')}.")
    games = outcome.games
    lines = [f"✅ Recorded {_score(games, result)}." for result in outcome.judged(Verdict.ADDED)]
    lines += [f"✅ I already have a result for {_label(games, result)}." for result in outcome.judged(Verdict.KNOWN)]
    lines += [_refused(games, refusal, games_off) for refusal in outcome.refusals]
    lines += _not_counted(outcome, *_NOT_COUNTED)
    text = some(lines, 1800, "\n") or "I see no result there. Use the game's Share button, and paste all of it."
    return Reply(text, controls=_replace_button(outcome, message_id))


def removed(games: Catalogue, result: Result, name: str, removal_id: int) -> Reply:
    text = f"Removed {_score(games, result)} for {who(name)}. A corrected paste will count."
    return Reply(text, controls=[_undo_button(removal_id)])


def replaced(games: Catalogue, results: Sequence[Result], removal_id: int | None) -> Reply:
    """Confirm a replacement. `removal_id` is None if these results already counted before the button was pressed."""
    ending = "counts in place of the first" if removal_id else "counts"
    lines = [f"✅ {_score(games, result)} {ending}." for result in results]
    return Reply(some(lines, 1800, "\n"), controls=[_undo_button(removal_id)] if removal_id else [])


def restored(games: Catalogue, shares: Sequence[StoredShare]) -> Reply:
    lines = [f"Undone. {_score(games, one.share.result)} counts for {who(one.player.name)}." for one in shares]
    return Reply(some(lines, 1800, "\n") or "There is nothing left to put back.")


def claimed(claim: Claim, games: Catalogue) -> Reply:
    claimer, name = who(claim.claimer.name), who(claim.name.name)
    lines = [f"**{claimer}** claimed the name **{name}**, with {count(claim.results, 'result')}."]
    if claim.clashes:
        lines.append(f"They disagree on {count(len(claim.clashes), 'puzzle')}:")
        lines.append(some([_clash(clash, games) for clash in claim.clashes], 450, "\n"))
    if replaced := sum(not clash.own_counts for clash in claim.clashes):
        lines.append(f"That sets aside {replaced:,} of {claimer}'s own for a fuller share.")
    undo = button("Undo", key("results.unclaim", claim.name.id, claim.claimer.user_id))
    return Reply("\n".join(lines), controls=[undo])


def unclaimed(name: str, results: int) -> Reply:
    return Reply(f"**{who(name)}** is unclaimed again, with {count(results, 'result')}.")


def _clash(clash: Clash, games: Catalogue) -> str:
    game = games[clash.own.game]
    own, claimed = f"their own {escape(game.show(clash.own))}", f"the claimed {escape(game.show(clash.claimed))}"
    counted, other = (own, claimed) if clash.own_counts else (claimed, own)
    return f"- {game.label(clash.own.day)}: {counted} counts, not {other}"


def which_puzzle(message_id: int, placed: date | None = None) -> Reply:
    """Ask which puzzle an app recap is for. Once someone has answered, `placed` is the recap's day."""
    text = "**Which Wordle are these scores for?** The app doesn't say. One press sets the day for the whole streak."
    if placed:
        text = f"✅ These scores count for {WORDLE.label(placed)}, and the rest of the streak follows. Wrong day?"
    days = [day for day in possible_days(snowflake_time(message_id)) if day != placed]
    labels = {day.toordinal(): f"{WORDLE.number(day):,} · {day:%a} {day.day} {day:%b}" for day in days}
    return Reply(text, controls=[button(label, key("results.day", message_id, day)) for day, label in labels.items()])


def deleted_while_offline(shares: Collection[StoredShare], removal_id: int) -> Reply:
    names = some(sorted({who(one.player.name) for one in shares}), 300)
    text = (
        f"Pastes by {names} were deleted while I was offline, so those results "
        "no longer count. If a moderator cleared the channel, an admin can undo that."
    )
    return Reply(text, controls=[_undo_button(removal_id)])


def _refused(games: Catalogue, refusal: Refusal, games_off: Collection[str]) -> str:
    if refusal.game in games_off:
        return _NOT_COUNTED[Verdict.GAME_OFF].format(games[refusal.game].title)
    if refusal.label == FORWARDED:
        return f"{escape(refusal.reason)} Whoever forwarded it can record it as theirs."
    if refusal.late:
        return f"{escape(refusal.reason)} Once it is in a channel, an admin can accept it with Record result."
    return escape(refusal.reason)


def _replace_button(outcome: Reading, message_id: int) -> list[ui.Item[Any]]:
    if not outcome.judged(Verdict.CONFLICT):
        return []
    return [button("Replace it with this one", key("results.replace", message_id), ButtonStyle.primary)]


def _undo_button(removal_id: int) -> ui.Item[Any]:
    return button("Undo", key("results.restore", removal_id))


def _not_counted(outcome: Reading, *verdicts: Verdict) -> list[str]:
    judged = [(verdict, result) for verdict in verdicts for result in outcome.judged(verdict)]
    return [_NOT_COUNTED[verdict].format(_label(outcome.games, result)) for verdict, result in judged]


def _label(games: Catalogue, result: Result) -> str:
    return games[result.game].label(result.day)


def _score(games: Catalogue, result: Result) -> str:
    return f"{_label(games, result)}: {escape(games[result.game].show(result))}"


async def reply_to(message: discord.Message, reply: Reply) -> None:
    # The nonce stops a second reply after a retry, or while an old process and a new one overlap.
    version = int((message.edited_at or message.created_at).timestamp())
    if _may_speak(message.channel):
        await _send(lambda: message.reply(**reply.to_send(), nonce=f"{message.id:x}{version:x}"))


async def tell(bot: Wordhive, guild: discord.Guild, reply: Reply, channel_id: int | None = None) -> bool:
    """Post in the given channel, or else the best one available. Returns False if nothing could be posted."""
    schedule, watched = (await bot.store.guilds.get(guild.id)).schedule, await bot.store.channels.watched(guild.id)
    ids = [channel_id, schedule.channel_id if schedule else None, *sorted(watched, key=watched.__getitem__)[::-1]]
    channels = [*(guild.get_channel_or_thread(one) for one in ids if one), guild.system_channel, *guild.text_channels]
    for channel in channels:
        if isinstance(channel, Channel) and _may_speak(channel):
            return await _send(partial(channel.send, **reply.to_send()))
    return False


async def _send(send: Callable[[], Awaitable[object]]) -> bool:
    """Send, retrying after a rate limit or an outage. Returns False if Discord refuses or the retries run out."""
    for pause in (0, *RETRY_SECONDS):
        await asyncio.sleep(pause)
        try:
            await send()
        except TROUBLE as error:
            if is_refusal(error):
                break
        else:
            return True
    return False


def _may_speak(channel: object) -> bool:
    """Check permissions before sending, because Discord bans an IP address whose requests it refuses too often."""
    return isinstance(channel, Channel) and not lacking(channel, TO_REPLY)
