"""What the Bee's buttons share: a hive's solution and hints page, the caller's Play, and the public cards.

All of these belong to a scope, which is the guild's id, or the user's id in a DM or a guild that the bot is not in.
"""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from datetime import date
from functools import cache

import discord

from bot.client import Wordhive
from bot.features.bee import views
from bot.features.bee.views import BeeRef
from bot.games.calendar import bee_day
from bot.services.names import person
from bot.store.bees import Card
from bot.ui.permissions import TROUBLE
from bot.ui.reply import Reply
from solver.bee import Hive, Lexicon, Page, Solution, parse_hive, solve
from solver.bee.play import Play
from solver.errors import Mistake

log = logging.getLogger(__name__)

lexicon = cache(Lexicon.load)  # Loaded on first use, to keep the bot's start quick.


class Hives:
    def __init__(self, bot: Wordhive) -> None:
        self.bot, self.bees = bot, bot.store.bees
        # The hives whose cards are being edited, and those whose cards need an edit, as (scope, hive key).
        self._editing: set[tuple[int, str]] = set()
        self._outdated: set[tuple[int, str]] = set()
        bot.add_listener(self._edit_cards, "on_bee_changed")

    def scope(self, interaction: discord.Interaction) -> int:
        return self.bot.joined_guild_id(interaction) or interaction.user.id

    async def request(self, interaction: discord.Interaction, ref: BeeRef) -> "Request":
        # The card's center may have changed since a private reply's button was sent.
        ref = replace(ref, letters=await self.bees.card_letters(ref.card_id) or ref.letters)
        scope = self.scope(interaction)
        return Request(self, interaction, scope, ref, await self.solve(scope, ref))

    async def solve(self, scope: int, ref: BeeRef) -> Solution:
        """The hive's list, pinned by the hints page if the scope has one. That page's center overrules the card's."""
        hive, day = parse_hive(ref.letters), date.fromordinal(ref.day) if ref.day else None
        pasted = await self.bees.page(scope, hive)
        solution = solve((pasted and pasted.page.hive) or hive, lexicon(), await self.bot.archive(), day)
        if not pasted:
            return solution
        found = [word for _, play in await self.bees.plays(scope, solution) for word in play.found]
        return solution.pinned(pasted.page, found)

    async def card(self, scope: int, ref: BeeRef) -> Reply:
        solution = await self.solve(scope, ref)
        plays = await self.bees.plays(scope, solution)
        for _, play in plays:
            play.refresh()
        return await self.bot.render(views.hive_card, solution, plays, ref)

    def redraw(self, scope: int, hive: Hive) -> None:
        """Update a hive's cards in the background, since Discord can make an edit wait for many seconds."""
        self.bot.dispatch("bee_changed", scope, hive)

    async def _edit_cards(self, scope: int, hive: Hive) -> None:
        """Edit a hive's cards. Changes that arrive while the edits are running are batched into one more pass."""
        self._outdated.add(key := (scope, hive.key))
        if key in self._editing:
            return
        self._editing.add(key)
        try:
            while key in self._outdated:
                self._outdated.remove(key)
                for card in await self.bees.cards(scope, hive):
                    await self._edit_card(scope, card)
        finally:
            self._editing.remove(key)

    async def _edit_card(self, scope: int, card: Card) -> None:
        message = self.bot.get_partial_messageable(card.channel_id).get_partial_message(card.message_id)
        reply = await self.card(scope, BeeRef(card.letters, card.day))
        try:
            await message.edit(**reply.to_edit())
        except (discord.NotFound, discord.Forbidden):  # Deleted, or in a channel that the bot cannot see.
            await self.bees.drop_card(card.message_id)
        except TROUBLE as error:
            log.info("Could not update a Bee card: %s", error)


@dataclass(slots=True)
class Request:
    """One command, press or form, with the hive that it is about."""

    hives: Hives
    interaction: discord.Interaction
    scope: int
    ref: BeeRef
    solution: Solution

    async def look(self) -> Play:
        """Load the caller's Play for reading. Changes to it are not saved."""
        play = await self.hives.bees.play(self.scope, self.solution, self.interaction.user.id)
        play.refresh()
        return play

    @asynccontextmanager
    async def playing(self) -> AsyncIterator[Play]:
        """Load the caller's Play. When the block ends, save it, and update their pangram tally and the cards."""
        bot, bees, user = self.hives.bot, self.hives.bees, person(self.interaction.user)
        async with bot.store.transaction():
            play = await bees.play(self.scope, self.solution, self.interaction.user.id)
            credit = play.credit
            play.refresh()
            before = play.progress
            yield play
            play.refresh()
            await bees.save(self.scope, user, play, bot.now())
            await self.note_card(self.ref.card_id)
            if play.credit != credit:
                await bees.tally(self.scope, self.solution.hive, user, play.credit, bee_day(bot.now()))
        after = play.progress
        # Redraw only if the card changes: it shows credits, high ranks, and the players' combined word count.
        is_ranked = before.rank != after.rank and views.CREDITED_RANKS.keys() & {before.rank, after.rank}
        is_shared = after.found != before.found and len(await bees.plays(self.scope, self.solution)) > 1
        if play.credit != credit or is_ranked or is_shared:
            self.hives.redraw(self.scope, self.solution.hive)

    async def todays(self) -> Hive | None:
        """The letters given today, unless the request is for an earlier day."""
        today = bee_day(self.hives.bot.now())
        given = self.ref.day in (0, today.toordinal()) and await self.hives.bees.letters(self.scope, today)
        return (await self.hives.solve(self.scope, BeeRef(given.letters, 0))).hive if given else None

    async def make_todays(self) -> None:
        today = bee_day(self.hives.bot.now())
        if self.ref.day in (0, today.toordinal()):
            await self.hives.bees.set_letters(self.scope, today, parse_hive(self.ref.letters), self.interaction.user.id)

    async def post(self) -> Reply:
        """A new public card. Its letters become the day's, unless someone else already gave very different letters."""
        bot, hive, todays, offer = self.hives.bot, self.solution.hive, await self.todays(), None
        is_mine = await self.hives.bees.giver(self.scope) == self.interaction.user.id
        # Letters that look like a typo for today's letters reach this point only after the player confirms them.
        if not todays or (todays != hive and is_mine) or hive.is_slip_of(todays):
            await self.make_todays()
        elif todays != hive and not (await bot.archive()).on(bee_day(bot.now())):
            offer = views.offer_to_replace(self.ref, todays)

        async def once_sent(card_id: int) -> None:
            await self.note_card(card_id)
            if offer:
                await self.interaction.followup.send(**offer.to_send(), ephemeral=True)

        return replace(await self.hives.card(self.scope, self.ref), once_sent=once_sent)

    async def note_card(self, card_id: int) -> None:
        """Store a card for later edits. Skip one posted by a user install where the bot is absent and cannot edit."""
        bot, interaction = self.hives.bot, self.interaction
        if card_id and interaction.channel_id and (bot.joined_guild_id(interaction) or interaction.context.dm_channel):
            card = Card(card_id, interaction.channel_id, self.ref.letters, self.ref.day)
            await self.hives.bees.note_card(self.scope, card, bot.now())

    async def add_page(self, page: Page) -> None:
        """Keep a hints page for everyone in the scope. It may correct the center, but no other letter."""
        bot, bees = self.hives.bot, self.hives.bees
        hive = page.hive if page.hive and page.hive.key == self.solution.hive.key else self.solution.hive
        await bot.render(solve(hive, lexicon(), await bot.archive()).check_page, page)
        if self.solution.official and hive == self.solution.hive:
            return
        async with bot.store.transaction():
            pasted = await bees.page(self.scope, hive)
            if not (whole := pasted.page.joined(page) if pasted else page):
                raise Mistake("That differs from the page that I have. Hints page, on the card, can take it back.")
            if not pasted or whole != pasted.page:
                await bees.set_page(self.scope, hive, person(self.interaction.user), whole, bot.now())
            await self.note_card(self.ref.card_id)
        self.solution = await self.hives.solve(self.scope, self.ref)
        self.hives.redraw(self.scope, hive)

    async def page_status(self) -> Reply:
        if self.solution.official:
            return Reply("I have this puzzle's official list, so I don't need its hints page.")
        pasted = await self.hives.bees.page(self.scope, self.solution.hive)
        return views.page_status(await self.look(), pasted.name, self.ref) if pasted else views.no_page(self.ref)
