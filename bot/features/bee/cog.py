"""/bee and the buttons on its card."""

import asyncio
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from datetime import date
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.bee import views
from bot.features.bee.views import PANGRAM, BeeRef
from bot.games import GAMES
from bot.games.calendar import bee_day
from bot.ui.answer import Cog, Seen, action, answer, filled
from bot.ui.options import parse_day
from bot.ui.people import person
from bot.ui.reply import Form, Reply
from solver.bee import Lexicon, Solution, grid, ladder, parse_hive, progress, solve, split_words
from solver.bee.play import Play
from solver.errors import Mistake

log = logging.getLogger(__name__)

Show = Literal["pangrams", "words"]


class Bee(Cog):
    async def cog_load(self) -> None:
        self.lexicon = await asyncio.to_thread(Lexicon.load)

    @app_commands.command(description="Hints for the Spelling Bee, without spoilers")
    @app_commands.describe(
        letters="All seven, center first, as in ifmduhe",
        center="The center letter, if it isn't first",
        show="See the answers, privately",
        day="An earlier puzzle's date, if I have learned it",
    )
    @app_commands.rename(day="date")
    @app_commands.allowed_installs(guilds=True, users=True)
    @app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
    async def bee(
        self,
        interaction: discord.Interaction,
        letters: str | None = None,
        center: str | None = None,
        show: Show | None = None,
        day: str | None = None,
    ) -> None:
        async def work() -> Reply:
            ref, remembered = await self._puzzle(interaction, letters, center, day)
            if show:
                return await self._answers(interaction, ref, show)
            return await self._card(interaction, ref, remembered=remembered)

        await answer(interaction, Seen.BY_CALLER if show else Seen.BY_ALL, work())

    @action("bee.hint")
    async def hint(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, _ref(interaction, key), key[-1], switch=False)

    @action("bee.other")
    async def other_ladder(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, _ref(interaction, key), key[-1], switch=True)

    @action("bee.reveal")
    async def reveal(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, (kind, mark) = _ref(interaction, key), key[-2:]
        async with self._playing(interaction, ref) as (solution, play):
            word = _marked(play, mark)
            play.reveal(word, solution)
        more = bool(play.wanted(solution, pangrams=kind == PANGRAM))
        return views.revealed(word, kind, ref, more=more, official=bool(solution.official))

    @action("bee.reject")
    async def reject(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, (kind, mark) = _ref(interaction, key), key[-2:]
        async with self._playing(interaction, ref) as (solution, play):
            play.reject([_marked(play, mark)], solution)
        return await self._ladder(interaction, ref, kind, switch=False)

    @action("bee.got")
    async def ask_guess(self, interaction: discord.Interaction, *key: str) -> Form:
        return views.guess_form(_ref(interaction, key))

    @action("bee.guess")
    async def check_guess(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref = _ref(interaction, key)
        word = "".join(filter(str.isalpha, filled(interaction, "word").lower()))
        async with self._playing(interaction, ref) as (solution, play):
            if fault := await self._fault(word, solution):
                raise Mistake(f"{word.upper() or 'That'} {fault}")
            play.find([word], solution)
        return (
            views.found_pangram(word, solution, play) if solution.hive.is_pangram(word) else views.found_word(word, ref)
        )

    @action("bee.words")
    async def ask_words(self, interaction: discord.Interaction, *key: str) -> Form:
        return views.words_form(_ref(interaction, key))

    @action("bee.list")
    async def take_words(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref = _ref(interaction, key)
        found, rejected = (split_words(filled(interaction, field)) for field in ("found", "rejected"))
        async with self._playing(interaction, ref) as (solution, play):
            # The game has taken these, so on an estimate any word that fits counts, in our dictionary or not.
            counts = solution.counted.__contains__ if solution.official else solution.hive.fits
            uncounted = [word for word in found if not counts(word)]
            play.find(filter(counts, found), solution)
            play.reject(filter(solution.hive.fits, rejected), solution)
        mine = play.adjusted(solution)
        return views.my_words(mine, progress(mine, play.found), grid(mine, play.found), uncounted, ref)

    @action("bee.grid")
    async def show_grid(self, interaction: discord.Interaction, *key: str) -> Reply:
        solution = await self._solve(_ref(interaction, key))
        return views.hint_grid(solution, grid(solution))

    @action("bee.shots", Seen.BY_CALLER_APART)
    async def show_long_shots(self, interaction: discord.Interaction, *key: str) -> Reply:
        return views.long_shots(await self._solve(_ref(interaction, key)))

    async def _puzzle(
        self, interaction: discord.Interaction, letters: str | None, center: str | None, day: str | None
    ) -> tuple[BeeRef, bool]:
        """The puzzle that the options mean, and whether its letters are the ones given earlier today."""
        scope, today = self._scope(interaction), bee_day(self.bot.now())
        wanted = parse_day(day, GAMES["bee"], today, today)
        if letters:
            hive = parse_hive(letters, center)
            if day and (known := (await self.bot.archive()).on(wanted)) and known.hive != hive:
                raise Mistake("That day's puzzle has other letters. Give either the letters or the date.")
            if wanted == today:
                await self.store.bees.set_letters(scope, today, hive)
            return BeeRef(hive.letters, wanted.toordinal() if day else 0), False
        if center:
            raise Mistake("Give the letters too, as in /bee letters:fmduhe center:i")
        if puzzle := (await self.bot.archive()).on(wanted):
            return BeeRef(puzzle.hive.letters, wanted.toordinal()), False
        if given := await self.store.bees.letters(scope, wanted):
            return BeeRef(given.letters, 0), True
        whose = "today's" if wanted == today else "that day's"
        raise Mistake(f"I don't have {whose} letters. Give all seven, center first, as in /bee letters:ifmduhe")

    async def _card(self, interaction: discord.Interaction, ref: BeeRef, *, remembered: bool = False) -> Reply:
        solution = await self._solve(ref)
        plays = await self.store.bees.plays(self._scope(interaction), solution.hive)
        return await self.bot.render(views.hive_card, solution, plays, replace(ref, card_id=0), remembered=remembered)

    async def _answers(self, interaction: discord.Interaction, ref: BeeRef, show: Show) -> Reply:
        async with self._playing(interaction, ref) as (solution, play):
            play.peek()
        return views.pangram_list(solution) if show == "pangrams" else views.word_list(solution, ref)

    async def _ladder(self, interaction: discord.Interaction, ref: BeeRef, kind: str, *, switch: bool) -> Reply:
        """Go a rung up the current word's ladder, or `switch` to another word's."""
        async with self._playing(interaction, ref) as (solution, play):
            moved = play.drop_unlisted(solution)
            wanted = play.wanted(solution, pangrams=kind == PANGRAM)
            if not wanted:
                return views.nothing_to_hint(play.adjusted(solution), kind)
            word = play.longest_unseen(wanted) if switch else wanted[0]
            hints = ladder(word, self.lexicon)
            seen = play.climb(word, hints, 0 if switch else 1, pangram=kind == PANGRAM)
        return views.rungs(play.adjusted(solution), word, hints, len(seen), ref, more=len(wanted) > 1, moved=moved)

    @asynccontextmanager
    async def _playing(self, interaction: discord.Interaction, ref: BeeRef) -> AsyncIterator[tuple[Solution, Play]]:
        """The caller's play, saved when the block ends. If their credit has changed, so does the card."""
        solution, scope, user = await self._solve(ref), self._scope(interaction), person(interaction.user)
        async with self.store.transaction():
            play = await self.store.bees.play(scope, solution.hive, interaction.user.id)
            credit = play.hints_to_pangram
            yield solution, play
            await self.store.bees.save(scope, solution.hive, user, play, self.bot.now())
        # Where only a user install reaches, the bot may not edit the card.
        reachable = self.bot.joined_guild_id(interaction) or interaction.context.dm_channel
        if play.hints_to_pangram != credit and ref.card_id and interaction.channel_id and reachable:
            card = self.bot.get_partial_messageable(interaction.channel_id).get_partial_message(ref.card_id)
            try:
                await card.edit(**(await self._card(interaction, ref)).to_edit())
            except discord.HTTPException as error:  # Deleted, or in a channel that the bot cannot see.
                log.info("Could not update a Bee card: %s", error)

    async def _solve(self, ref: BeeRef) -> Solution:
        day = date.fromordinal(ref.day) if ref.day else None
        return solve(parse_hive(ref.letters), self.lexicon, await self.bot.archive(), day)

    async def _fault(self, word: str, solution: Solution) -> str | None:
        """Why a guess does not count. A real word is welcome however unlikely we thought it."""
        if word in solution.counted:
            return None
        if fault := solution.hive.fault(word):
            return f"{fault}. Try another."
        if solution.official:
            return "isn't on the official list. Try another."
        if self.lexicon.knows(word) or (await self.bot.archive()).verdict(word):
            return None
        return "isn't in my dictionary. If the game took it, add it under My words."

    def _scope(self, interaction: discord.Interaction) -> int:
        return self.bot.joined_guild_id(interaction) or interaction.user.id


def _ref(interaction: discord.Interaction, key: tuple[str, ...]) -> BeeRef:
    letters, day, card_id = key[:3]
    pressed = interaction.message
    on_card = pressed.id if pressed and not pressed.flags.ephemeral else 0
    return BeeRef(letters, int(day), int(card_id) or on_card)


def _marked(play: Play, mark: str) -> str:
    for word in play.rungs:
        if views.fingerprint(word) == mark:
            return word
    raise Mistake("I no longer have those hints. Press Hint on the card to start again.")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Bee(bot))
