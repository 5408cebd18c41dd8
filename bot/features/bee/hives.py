"""What the Bee's commands share: a hive's solution, the caller's play, and keeping cards in step with the plays."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from weakref import WeakValueDictionary

import discord

from bot.client import Wordhive
from bot.features.bee import views
from bot.features.bee.views import BeeRef
from bot.games.calendar import bee_day
from bot.services.names import person
from bot.store.bees import Card
from bot.ui.reply import Reply
from solver.bee import Hive, Lexicon, Solution, parse_hive, solve
from solver.bee.play import Play

log = logging.getLogger(__name__)


class Hives:
    def __init__(self, bot: Wordhive, lexicon: Lexicon) -> None:
        self.bot, self.store, self.lexicon = bot, bot.store, lexicon
        self._redrawing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def scope(self, interaction: discord.Interaction) -> int:
        return self.bot.joined_guild_id(interaction) or interaction.user.id

    async def solve(self, ref: BeeRef) -> Solution:
        """Uses the card's center rather than the button's, since it may have changed after a private reply was sent."""
        letters = await self.store.bees.card_letters(ref.card_id) or ref.letters
        day = date.fromordinal(ref.day) if ref.day else None
        return solve(parse_hive(letters), self.lexicon, await self.bot.archive(), day)

    async def post(self, interaction: discord.Interaction, ref: BeeRef, *, remembered: bool = False) -> Reply:
        """A new public card, whose letters become the day's."""

        async def note(card_id: int) -> None:
            await self._note_card(interaction, replace(ref, card_id=card_id))

        scope = self.scope(interaction)
        if not remembered:
            await self._set_letters(scope, ref)
        return replace(await self._card(scope, ref, remembered=remembered), once_sent=note)

    async def recenter(self, interaction: discord.Interaction, ref: BeeRef, hive: Hive) -> Reply:
        """A card with another center. If it gave the day's letters, they change with it."""
        scope, changed = self.scope(interaction), replace(ref, letters=hive.letters)
        async with self.store.transaction():
            if await self.store.bees.letters(scope, bee_day(self.bot.now())) == parse_hive(ref.letters):
                await self._set_letters(scope, changed)
            await self.store.bees.drop_card(ref.card_id)
            await self._note_card(interaction, changed)
        return await self._card(scope, changed)

    async def look(self, interaction: discord.Interaction, ref: BeeRef) -> tuple[Solution, Play]:
        """The caller's play, only to be read."""
        solution = await self.solve(ref)
        play = await self.store.bees.play(self.scope(interaction), solution.hive, interaction.user.id)
        play.sync_with(solution)
        return solution, play

    @asynccontextmanager
    async def playing(self, interaction: discord.Interaction, ref: BeeRef) -> AsyncIterator[tuple[Solution, Play]]:
        """The caller's play. When the block ends it is saved, and the tally and the cards are updated."""
        solution, scope, user = await self.solve(ref), self.scope(interaction), person(interaction.user)
        hive, now = solution.hive, self.bot.now()
        async with self.store.transaction():
            play = await self.store.bees.play(scope, hive, interaction.user.id)
            credit, found = play.credit, set(play.found)
            play.sync_with(solution)
            yield solution, play
            play.sync_with(solution)
            await self.store.bees.save(scope, hive, user, play, now)
            await self._note_card(interaction, ref)
            if credit_changed := play.credit != credit:
                await self.store.bees.tally(scope, hive, user, play.credit, bee_day(now))
        words_changed = set(play.found) != found
        if credit_changed or (words_changed and len(await self.store.bees.plays(scope, hive)) > 1):
            await self._redraw(scope, hive)

    async def _card(self, scope: int, ref: BeeRef, *, remembered: bool = False) -> Reply:
        solution = await self.solve(ref)
        plays = await self.store.bees.plays(scope, solution.hive)
        for _, play in plays:
            play.sync_with(solution)  # The center or the list may have changed since it was saved.
        return await self.bot.render(views.hive_card, solution, plays, replace(ref, card_id=0), remembered=remembered)

    async def _set_letters(self, scope: int, ref: BeeRef) -> None:
        """Make a card's letters the day's, unless it is for an earlier day."""
        today = bee_day(self.bot.now())
        if ref.day in (0, today.toordinal()):
            await self.store.bees.set_letters(scope, today, parse_hive(ref.letters))

    async def _note_card(self, interaction: discord.Interaction, ref: BeeRef) -> None:
        # The bot cannot edit a card that was posted through a user install, where the bot itself is absent.
        reachable = self.bot.joined_guild_id(interaction) or interaction.context.dm_channel
        if reachable and ref.card_id and interaction.channel_id:
            card = Card(ref.card_id, interaction.channel_id, ref.letters, ref.day)
            await self.store.bees.note_card(self.scope(interaction), card, self.bot.now())

    async def _redraw(self, scope: int, hive: Hive) -> None:
        # One at a time, or an older drawing could arrive after a newer one.
        async with self._redrawing.setdefault(scope, asyncio.Lock()):
            for card in await self.store.bees.cards(scope, hive):
                message = self.bot.get_partial_messageable(card.channel_id).get_partial_message(card.message_id)
                reply = await self._card(scope, BeeRef(card.letters, card.day))
                try:
                    await message.edit(**reply.to_edit())
                except (discord.NotFound, discord.Forbidden):  # Deleted, or in a channel that the bot cannot see.
                    await self.store.bees.drop_card(card.message_id)
                except discord.HTTPException as error:
                    log.info("Could not update a Bee card: %s", error)
