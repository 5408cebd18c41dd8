"""The official Wordle app: its recaps, and the games on its cards, which count only once a recap lists them."""

import json
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from datetime import date

from bot.games import WORDLE, Result
from bot.games.app import AppCard, Progress, finished_game
from bot.league.admission import Source
from bot.league.app_recaps import CERTAIN, DOUBTFUL, SURE, Placing, RecapFacts
from bot.store.database import Table, sent_at
from bot.store.guilds import Guilds

RECAPS_BEFORE_ASKING = 3
# Lengths of time, as differences of message ids.
A_MOMENT, A_DAY = 5 * 60_000 << 22, 24 * 3_600_000 << 22
_CARDS = "app_games JOIN players ON players.id = player_id"


class AppRecaps(Table):
    async def add(self, guild_id: int, channel_id: int, message_id: int, streak: int | None, day: date) -> bool:
        """Record an app recap. Returns False if it was already recorded."""
        await Guilds(self.db).add(guild_id)
        sql = """INSERT OR IGNORE INTO recaps (message_id, guild_id, channel_id, streak, day) VALUES (?, ?, ?, ?, ?)
                 RETURNING 1"""
        return bool(await self.db.write(sql, message_id, guild_id, channel_id, streak, day.toordinal()))

    async def drop(self, message_ids: Iterable[int]) -> None:
        """Forget these app recaps, so that they can be recorded again."""
        await self.db.write_many("DELETE FROM recaps WHERE message_id = ?", ([one] for one in message_ids))

    async def facts(self, guild_id: int) -> Collection[list[RecapFacts]]:
        """Each channel's recaps, oldest first.

        A player's share of a later puzzle, posted after a recap, is most likely for the puzzle that has just opened. So
        an equal score in that share is not counted as evidence of the recap's day.
        """
        compared = await self.db.rows(
            """SELECT recaps.message_id, own.day,
                      sum(own.score IS listed.score AND (own.day <= recaps.day OR own.message_id < recaps.message_id)),
                      sum(own.score IS NOT listed.score)
               FROM recaps
               CROSS JOIN shares AS listed ON listed.message_id = recaps.message_id AND listed.message_id != 0
               CROSS JOIN shares AS own ON own.player_id = listed.owner_id AND own.game = listed.game
                   AND own.day BETWEEN recaps.day - 2 AND recaps.day + 2 AND own.stands AND own.source NOT IN (?2, ?3)
               WHERE recaps.guild_id = ?1 GROUP BY 1, 2""",
            guild_id,
            Source.RECAP,
            Source.CSV,  # A sheet's dates are typed by hand, or were themselves worked out from recaps.
        )
        own: defaultdict[int, dict[date, tuple[int, int]]] = defaultdict(dict)
        for message_id, day, same, other in compared:
            own[message_id][date.fromordinal(day)] = same, other
        channels = defaultdict(list)
        sql = """SELECT channel_id, message_id, streak, day, card_day, answered_day FROM recaps WHERE guild_id = ?
                 ORDER BY message_id"""
        for channel_id, message_id, streak, day, card_day, answered in await self.db.rows(sql, guild_id):
            known = date.fromordinal(day), _day(card_day), _day(answered), own[message_id]
            channels[channel_id].append(RecapFacts(message_id, sent_at(message_id), streak, *known))
        return channels.values()

    async def put(self, placings: Iterable[Placing]) -> None:
        await self.db.write_many(
            "UPDATE recaps SET (day, lead) = (?1, ?2) WHERE message_id = ?3 AND (day, lead) IS NOT (?1, ?2)",
            ((one.day.toordinal(), min(one.lead, CERTAIN), one.recap.message_id) for one in placings),
        )

    async def could_move(self, guild_id: int, days: Collection[date]) -> bool:
        """Whether a new share for one of these days could change the day of a recap."""
        sql = "SELECT 1 FROM recaps WHERE guild_id = ? AND day BETWEEN ? - 2 AND ? + 2 AND coalesce(lead, 0) < ?"
        return bool(days and await self.db.value(sql, guild_id, min(days).toordinal(), max(days).toordinal(), CERTAIN))

    async def guilds_never_placed(self) -> list[int]:
        """The guilds with app recaps that an earlier release stored, and that `place_recaps` has not yet dated."""
        return [one for (one,) in await self.db.rows("SELECT DISTINCT guild_id FROM recaps WHERE lead IS NULL")]

    async def learn_from_cards(self, guild_id: int, message_id: int) -> bool:
        """Date the app recaps near a message from the puzzle numbers on app cards. True if anything changed.

        A recap is posted when the next puzzle is first opened, so a card posted with it is for the day after the
        recap's. With no such card, the recap is for the newest puzzle on the cards since the previous recap. If any
        of the cards has no number, it could be newer than the others, so none of them is used.
        """
        newest = f"""SELECT iif(min(is_numbered), max(day), NULL) FROM {_CARDS}
                     WHERE players.guild_id = ?1 AND app_games.message_id"""
        last = "SELECT max(message_id) FROM recaps AS last WHERE guild_id = ?1 AND last.message_id < recaps.message_id"
        with_it = f"{newest} BETWEEN recaps.message_id - ?3 AND recaps.message_id + ?3"
        before_it = f"{newest} BETWEEN max(recaps.message_id - ?4, coalesce(({last}), 0)) AND recaps.message_id"
        by_cards = f"coalesce(({with_it}) - 1, ({before_it}), card_day)"
        sql = f"""UPDATE recaps SET card_day = {by_cards}
                  WHERE message_id BETWEEN ?2 - ?3 AND ?2 + ?4 AND +guild_id = ?1 AND card_day IS NOT {by_cards}
                  RETURNING 1"""
        return bool(await self.db.write(sql, guild_id, message_id, A_MOMENT, A_DAY))

    async def note_question(self, message_id: int) -> bool:
        """Whether to ask which puzzle a recap is for. True once per streak, if in doubt after several recaps."""
        sql = """UPDATE recaps SET asked = 1 WHERE message_id = ? AND lead < ? AND (
                     SELECT count(*) >= ? AND NOT max(asked) FROM recaps AS run
                     WHERE run.channel_id = recaps.channel_id AND run.day > recaps.day - recaps.streak
                 ) RETURNING 1"""
        return bool(await self.db.write(sql, message_id, DOUBTFUL, RECAPS_BEFORE_ASKING))

    async def answer(self, guild_id: int, message_id: int, day: date) -> None:
        sql = "UPDATE recaps SET answered_day = ? WHERE guild_id = ? AND message_id = ?"
        await self.db.write(sql, day.toordinal(), guild_id, message_id)

    async def has_finished(self, player_id: int, day: date) -> bool:
        """Whether a player certainly has a Wordle result for a day. An app recap counts only if its day is sure."""
        sql = """SELECT 1 FROM players JOIN shares ON (shares.guild_id, owner_id) = (players.guild_id, players.id)
                 LEFT JOIN recaps USING (message_id)
                 WHERE players.id = ? AND game = ? AND shares.day = ? AND stands AND coalesce(lead >= ?, TRUE)"""
        return bool(await self.db.value(sql, player_id, WORDLE.key, day.toordinal(), SURE))


class AppGames(Table):
    async def put(self, message_id: int, day: date, card: AppCard, grids: Mapping[int, str]) -> None:
        """Save what an app card shows now. `grids` has each player's finished grid, or an empty string.

        If the card's picture was read earlier but not this time, as in an import, the earlier day and grid are kept.
        """
        shown = card.number is not None, card.progress, card.has_others
        await self.db.write_many(
            """INSERT INTO app_games VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7)
               ON CONFLICT DO UPDATE SET day = iif(is_numbered > ?5, day, ?3), grid = iif(is_numbered > ?5, grid, ?4),
                                         is_numbered = max(is_numbered, ?5), progress = ?6, has_others = ?7""",
            ((player_id, message_id, day.toordinal(), grid, *shown) for player_id, grid in grids.items()),
        )

    async def on(self, guild_id: int, day: date) -> dict[int, Result | None]:
        """The players who opened a day's puzzle but have no result, each with their finished game or else None.

        A card with no number is ignored if it came before the previous day's recap: it is for an earlier puzzle. If a
        player has two different grids, one must be for another puzzle, so neither is used.
        """
        rows = await self.db.rows(
            f"""SELECT player_id, iif(count(DISTINCT nullif(grid, '')) = 1, max(grid), '') FROM {_CARDS}
                WHERE guild_id = ?1 AND day = ?2 AND (is_numbered OR NOT EXISTS (
                    SELECT 1 FROM recaps WHERE guild_id = ?1 AND day = ?2 - 1 AND message_id > app_games.message_id + ?3
                ))
                AND player_id NOT IN (SELECT owner_id FROM shares WHERE (guild_id, game, day) = (?1, ?4, ?2) AND stands)
                GROUP BY player_id""",
            guild_id,
            day.toordinal(),
            A_MOMENT,
            WORDLE.key,
        )
        return {player_id: finished_game(day, grid) for player_id, grid in rows}

    async def played(self, guild_id: int, day: date) -> set[int]:
        """The players on any card that says its games are finished, whether or not their own grid is known."""
        sql = f"SELECT player_id FROM {_CARDS} WHERE guild_id = ? AND day = ? AND progress = ?"
        return {player_id for (player_id,) in await self.db.rows(sql, guild_id, day.toordinal(), Progress.FINISHED)}

    async def progress(self, guild_id: int, day: date, recap_id: int) -> dict[int | str | None, Progress]:
        """The progress on each user's last card for a recap's puzzle, keyed by their id and by each of their names.

        None is the key for the players whom a card does not identify. A card with no number is thought to be for this
        puzzle if it came between the last recap and this one.
        """
        sql = "SELECT max(message_id) FROM recaps WHERE guild_id = ? AND message_id < ?"
        opened = max(await self.db.value(sql, guild_id, recap_id - A_MOMENT) or 0, recap_id - 2 * A_DAY)
        rows = await self.db.rows(
            f"""SELECT user_id, (SELECT json_group_array(name) FROM names WHERE player_id = players.id), has_others,
                       progress
                FROM {_CARDS} WHERE guild_id = ? AND iif(is_numbered, day = ?, message_id BETWEEN ? AND ?)
                ORDER BY message_id""",
            guild_id,
            day.toordinal(),
            opened - A_MOMENT,
            recap_id - A_MOMENT,
        )
        return {
            who: Progress(progress)
            for user_id, names, has_others, progress in rows
            for who in [user_id, *json.loads(names), *[None] * has_others]
        }

    async def drop_before(self, guild_id: int, day: date) -> None:
        sql = "DELETE FROM app_games WHERE day < ? AND player_id IN (SELECT id FROM players WHERE guild_id = ?)"
        await self.db.write(sql, day.toordinal(), guild_id)


def _day(ordinal: int | None) -> date | None:
    return date.fromordinal(ordinal) if ordinal else None
