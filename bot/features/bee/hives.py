"""What the Bee's commands share: a hive's solution and hints page, the caller's play, and the public cards."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from functools import cache

import discord

from bot.client import Wordhive
from bot.features.bee import views
from bot.features.bee.views import BeeRef
from bot.games.calendar import bee_day
from bot.services.names import person
from bot.store.bees import Card
from bot.ui.answer import require_manager
from bot.ui.reply import Reply
from solver.bee import Hive, Lexicon, Page, Solution, parse_hive, solve
from solver.bee.hive import letter_set
from solver.bee.play import Play
from solver.errors import Mistake

log = logging.getLogger(__name__)

_load_lexicon = cache(Lexicon.load)


class Hives:
    def __init__(self, bot: Wordhive) -> None:
        self.bot, self.store = bot, bot.store
        self._lexicon: Lexicon | None = None
        # Both are keyed by a scope and a hive's sorted letters.
        self._redraws: dict[tuple[int, str], asyncio.Task[None]] = {}
        self._outdated: set[tuple[int, str]] = set()

    def close(self) -> None:
        for task in self._redraws.values():
            task.cancel()

    async def lexicon(self) -> Lexicon:
        """Loaded on first use, to keep the bot's start quick."""
        self._lexicon = self._lexicon or await self.bot.render(_load_lexicon)
        return self._lexicon

    def scope(self, interaction: discord.Interaction) -> int:
        return self.bot.joined_guild_id(interaction) or interaction.user.id

    async def solve(self, scope: int, ref: BeeRef) -> Solution:
        """The hive's list, pinned by the hints page if the scope has one. That page's center overrules the card's."""
        hive = await self._hive(ref)
        day, archive = date.fromordinal(ref.day) if ref.day else None, await self.bot.archive()
        if not (pasted := await self.store.bees.page(scope, hive)):
            return solve(hive, await self.lexicon(), archive, day)
        found = [word for _, play in await self.store.bees.plays(scope, hive) for word in play.found]
        return solve(pasted.page.hive or hive, await self.lexicon(), archive, day).pinned(pasted.page, found)

    async def todays(self, scope: int, ref: BeeRef) -> Hive | None:
        """The letters given today, unless `ref` is for an earlier day."""
        given = self._is_today(ref) and await self.store.bees.letters(scope, bee_day(self.bot.now()))
        return (await self.solve(scope, BeeRef(given.letters, 0))).hive if given else None

    async def make_todays(self, interaction: discord.Interaction, ref: BeeRef) -> None:
        if self._is_today(ref):
            today, hive = bee_day(self.bot.now()), parse_hive(ref.letters)
            await self.store.bees.set_letters(self.scope(interaction), today, hive, interaction.user.id)

    async def post(self, interaction: discord.Interaction, ref: BeeRef, *, remembered: bool = False) -> Reply:
        """A new public card. Its letters become the day's, unless someone else gave quite other ones."""
        scope = self.scope(interaction)
        hive, todays, offer = (await self.solve(scope, ref)).hive, await self.todays(scope, ref), None
        is_mine = await self.store.bees.giver(scope) == interaction.user.id
        # Letters that look like a slip for today's come here only once the player has confirmed them.
        if not todays or (todays != hive and is_mine) or hive.is_slip_of(todays):
            await self.make_todays(interaction, ref)
        elif todays != hive and not (await self.bot.archive()).on(bee_day(self.bot.now())):
            offer = views.offer_to_replace(ref, todays)

        async def once_sent(card_id: int) -> None:
            await self._note_card(interaction, replace(ref, card_id=card_id))
            if offer:
                await interaction.followup.send(**offer.to_send(), ephemeral=True)

        return replace(await self._card(scope, ref, remembered=remembered), once_sent=once_sent)

    async def check_may_recenter(self, interaction: discord.Interaction, ref: BeeRef) -> None:
        """The center is for whoever gave the day's letters to change, and for other letters, the card's poster."""
        scope, command = self.scope(interaction), interaction.message and interaction.message.interaction_metadata
        owner = command.user.id if command else interaction.user.id
        if await self.todays(scope, ref) == (await self.solve(scope, ref)).hive:
            owner = owner if (giver := await self.store.bees.giver(scope)) is None else giver
        if owner != interaction.user.id and not interaction.permissions.manage_guild:
            raise Mistake(
                "Only whoever posted these letters first, or an admin, can change their center. "
                "Paste the hints page to correct it, or run /bee with the right center. Your words carry over."
            )

    async def recenter(self, interaction: discord.Interaction, ref: BeeRef, center: str) -> Reply:
        """The pressed card with another center. The hive's other cards and the day's letters change with it."""
        await self.check_may_recenter(interaction, ref)
        scope = self.scope(interaction)
        old = (await self.solve(scope, ref)).hive
        await self._note_card(interaction, ref)
        await self.store.bees.recenter(scope, old, new := old.centered(center))
        self._redraw(scope, new)
        return await self._card(scope, replace(ref, letters=new.letters))

    async def add_page(self, interaction: discord.Interaction, ref: BeeRef, page: Page) -> Reply:
        """Keep a hints page for everyone in the scope. It may correct the center, but no other letter."""
        scope, hive = self.scope(interaction), await self._hive(ref)
        if page.hive and letter_set(page.hive.letters) == letter_set(hive.letters):
            hive = page.hive
        await self.bot.render(solve(hive, await self.lexicon(), await self.bot.archive()).check_page, page)
        if (await self.solve(scope, ref)).official:
            return Reply("I have this puzzle's official list, so I don't need its hints page.")
        async with self.store.transaction():
            pasted = await self.store.bees.page(scope, hive)
            if not (whole := pasted.page.joined(page) if pasted else page):
                raise Mistake("That differs from the page that I have. Hints page, on the card, can take it back.")
            if not pasted or whole != pasted.page:
                await self.store.bees.set_page(scope, hive, person(interaction.user), whole, self.bot.now())
            await self._note_card(interaction, ref)
        self._redraw(scope, hive)
        return await self.page_status(interaction, ref)

    async def page_status(self, interaction: discord.Interaction, ref: BeeRef) -> Reply:
        solution, play = await self.look(interaction, ref)
        pasted = await self.store.bees.page(self.scope(interaction), solution.hive)
        return views.page_status(play.adjusted(solution), pasted.name, ref) if pasted else views.no_page(ref)

    async def drop_page(self, interaction: discord.Interaction, ref: BeeRef) -> None:
        scope, hive = self.scope(interaction), parse_hive(ref.letters)
        if (pasted := await self.store.bees.page(scope, hive)) and pasted.user_id != interaction.user.id:
            require_manager(interaction, "take back a page that someone else pasted")
        await self.store.bees.drop_page(scope, hive)
        self._redraw(scope, hive)

    async def look(self, interaction: discord.Interaction, ref: BeeRef) -> tuple[Solution, Play]:
        """The caller's play, only to be read."""
        solution = await self.solve(self.scope(interaction), ref)
        play = await self.store.bees.play(self.scope(interaction), solution.hive, interaction.user.id)
        play.sync_with(solution)
        return solution, play

    @asynccontextmanager
    async def playing(self, interaction: discord.Interaction, ref: BeeRef) -> AsyncIterator[tuple[Solution, Play]]:
        """The caller's play. When the block ends it is saved, and the tally and the cards are updated."""
        scope, user = self.scope(interaction), person(interaction.user)
        solution, now = await self.solve(scope, ref), self.bot.now()
        hive = solution.hive
        async with self.store.transaction():
            play = await self.store.bees.play(scope, hive, interaction.user.id)
            credit = play.credit
            play.sync_with(solution)
            listed, before = play.listed(), play.progress(solution)
            yield solution, play
            play.sync_with(solution)
            play.note_entered(listed)
            await self.store.bees.save(scope, hive, user, play, now)
            await self._note_card(interaction, ref)
            if credit_changed := play.credit != credit:
                await self.store.bees.tally(scope, hive, user, play.credit, bee_day(now))
        after = play.progress(solution)
        ranks = {before.rank} ^ {after.rank}  # Empty if the rank is the same.
        shared = after.found != before.found and len(await self.store.bees.plays(scope, hive)) > 1
        if credit_changed or shared or ranks.intersection(views.CREDITED_RANKS):
            self._redraw(scope, hive)

    async def _hive(self, ref: BeeRef) -> Hive:
        """The card's center may have changed since a private reply's button was sent."""
        return parse_hive(await self.store.bees.card_letters(ref.card_id) or ref.letters)

    def _is_today(self, ref: BeeRef) -> bool:
        return ref.day in (0, bee_day(self.bot.now()).toordinal())

    async def _card(self, scope: int, ref: BeeRef, *, remembered: bool = False) -> Reply:
        solution = await self.solve(scope, ref)
        plays = await self.store.bees.plays(scope, solution.hive)
        for _, play in plays:
            play.sync_with(solution)  # The center or the list may have changed since it was saved.
        return await self.bot.render(views.hive_card, solution, plays, replace(ref, card_id=0), remembered=remembered)

    async def _note_card(self, interaction: discord.Interaction, ref: BeeRef) -> None:
        # The bot cannot edit a card that was posted through a user install, where the bot itself is absent.
        reachable = self.bot.joined_guild_id(interaction) or interaction.context.dm_channel
        if reachable and ref.card_id and interaction.channel_id:
            card = Card(ref.card_id, interaction.channel_id, ref.letters, ref.day)
            await self.store.bees.note_card(self.scope(interaction), card, self.bot.now())

    def _redraw(self, scope: int, hive: Hive) -> None:
        """Update a hive's cards in the background, since Discord can make an edit wait for many seconds."""
        key = (scope, letter_set(hive.letters))
        self._outdated.add(key)
        if key not in self._redraws:
            self._redraws[key] = asyncio.create_task(self._edit_cards(key, hive))

    async def _edit_cards(self, key: tuple[int, str], hive: Hive) -> None:
        """All the changes that arrive during one round of edits share the next round."""
        try:
            while key in self._outdated:
                self._outdated.remove(key)
                for card in await self.store.bees.cards(key[0], hive):
                    await self._edit_card(key[0], card)
        except Exception:
            log.exception("Could not update the Bee's cards")
        finally:
            del self._redraws[key]

    async def _edit_card(self, scope: int, card: Card) -> None:
        message = self.bot.get_partial_messageable(card.channel_id).get_partial_message(card.message_id)
        reply = await self._card(scope, BeeRef(card.letters, card.day, card.message_id))
        try:
            await message.edit(**reply.to_edit())
        except (discord.NotFound, discord.Forbidden):  # Deleted, or in a channel that the bot cannot see.
            await self.store.bees.drop_card(card.message_id)
        except discord.HTTPException as error:
            log.info("Could not update a Bee card: %s", error)
