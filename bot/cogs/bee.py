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
from bot.cogs.answer import Cog, Seen, action, answer, filled
from bot.cogs.options import parse_day
from bot.days import bee_day
from bot.games import GAMES
from bot.hints import Play
from bot.messages import person
from bot.views import bee as view
from bot.views.bee import PANGRAM, WORD, Keys
from bot.views.reply import Form, Reply
from solver.bee import Lexicon, Solution, grid, ladder, parse_hive, progress, solve, split_words
from solver.errors import Mistake

log = logging.getLogger(__name__)

FIRST_CLUE = 4  # A plain word's ladder starts this far up, at its definition.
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
            keys, remembered = await self._puzzle(interaction, letters, center, day)
            if show:
                return await self._answers(interaction, keys, show)
            return await self._card(interaction, keys, remembered=remembered)

        await answer(interaction, Seen.BY_CALLER if show else Seen.BY_ALL, work())

    @action("bee.hint")
    async def hint(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, _keys(interaction, key), key[-1], switch=False)

    @action("bee.other")
    async def other_ladder(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, _keys(interaction, key), key[-1], switch=True)

    @action("bee.reveal")
    async def reveal(self, interaction: discord.Interaction, *key: str) -> Reply:
        keys, (kind, mark) = _keys(interaction, key), key[-2:]
        async with self._playing(interaction, keys) as (solution, play):
            word = _marked(play, mark)
            play.reveal(word, solution)
        more = bool(play.wanted(solution, pangrams=kind == PANGRAM))
        return view.revealed(word, kind, keys, more=more, official=bool(solution.official))

    @action("bee.reject")
    async def reject(self, interaction: discord.Interaction, *key: str) -> Reply:
        keys, (kind, mark) = _keys(interaction, key), key[-2:]
        async with self._playing(interaction, keys) as (solution, play):
            play.reject([_marked(play, mark)], solution)
        return await self._ladder(interaction, keys, kind, switch=False)

    @action("bee.got")
    async def ask_guess(self, interaction: discord.Interaction, *key: str) -> Form:
        return view.guess_form(_keys(interaction, key))

    @action("bee.guess")
    async def check_guess(self, interaction: discord.Interaction, *key: str) -> Reply:
        keys = _keys(interaction, key)
        word = "".join(filter(str.isalpha, filled(interaction, "word").lower()))
        async with self._playing(interaction, keys) as (solution, play):
            if fault := await self._fault(word, solution):
                raise Mistake(f"{word.upper() or 'That'} {fault}")
            play.find([word], solution)
        return (
            view.found_pangram(word, solution, play) if solution.hive.is_pangram(word) else view.found_word(word, keys)
        )

    @action("bee.words")
    async def ask_words(self, interaction: discord.Interaction, *key: str) -> Form:
        return view.words_form(_keys(interaction, key))

    @action("bee.list")
    async def take_words(self, interaction: discord.Interaction, *key: str) -> Reply:
        keys = _keys(interaction, key)
        found, rejected = (split_words(filled(interaction, field)) for field in ("found", "rejected"))
        async with self._playing(interaction, keys) as (solution, play):
            # The game has taken these, so on an estimate any word that fits counts, in our dictionary or not.
            counts = solution.counted.__contains__ if solution.official else solution.hive.fits
            uncounted = [word for word in found if not counts(word)]
            play.find(filter(counts, found), solution)
            play.reject(filter(solution.hive.fits, rejected), solution)
        mine = play.adjusted(solution)
        return view.my_words(mine, progress(mine, play.found), grid(mine, play.found), uncounted, keys)

    @action("bee.grid")
    async def show_grid(self, interaction: discord.Interaction, *key: str) -> Reply:
        solution = await self._solve(_keys(interaction, key))
        return view.hint_grid(solution, grid(solution))

    @action("bee.shots", Seen.BY_CALLER_APART)
    async def show_long_shots(self, interaction: discord.Interaction, *key: str) -> Reply:
        return view.long_shots(await self._solve(_keys(interaction, key)))

    async def _puzzle(
        self, interaction: discord.Interaction, letters: str | None, center: str | None, day: str | None
    ) -> tuple[Keys, bool]:
        """The puzzle that the options mean, and whether its letters are the ones given earlier today."""
        scope, today = self._scope(interaction), bee_day(self.bot.now())
        wanted = parse_day(day, GAMES["bee"], today, today)
        if letters:
            hive = parse_hive(letters, center)
            if day and (known := (await self.bot.archive()).on(wanted)) and known.hive != hive:
                raise Mistake("That day's puzzle has other letters. Give either the letters or the date.")
            if wanted == today:
                await self.store.bees.set_letters(scope, today, hive)
            return Keys(hive.letters, wanted.toordinal() if day else 0), False
        if center:
            raise Mistake("Give the letters too, as in /bee letters:fmduhe center:i")
        if puzzle := (await self.bot.archive()).on(wanted):
            return Keys(puzzle.hive.letters, wanted.toordinal()), False
        if given := await self.store.bees.letters(scope, wanted):
            return Keys(given.letters, 0), True
        whose = "today's" if wanted == today else "that day's"
        raise Mistake(f"I don't have {whose} letters. Give all seven, center first, as in /bee letters:ifmduhe")

    async def _card(self, interaction: discord.Interaction, keys: Keys, *, remembered: bool = False) -> Reply:
        solution = await self._solve(keys)
        plays = await self.store.bees.plays(self._scope(interaction), solution.hive)
        return await self.bot.draw(view.hive_card, solution, plays, replace(keys, card_id=0), remembered=remembered)

    async def _answers(self, interaction: discord.Interaction, keys: Keys, show: Show) -> Reply:
        async with self._playing(interaction, keys) as (solution, play):
            play.peek()
        return view.pangram_list(solution) if show == "pangrams" else view.word_list(solution, keys)

    async def _ladder(self, interaction: discord.Interaction, keys: Keys, kind: str, *, switch: bool) -> Reply:
        """Go a rung up the current word's ladder, or `switch` to another word's."""
        async with self._playing(interaction, keys) as (solution, play):
            moved = play.drop_unlisted(solution)
            wanted = play.wanted(solution, pangrams=kind == PANGRAM)
            if not wanted:
                return view.nothing_to_hint(play.adjusted(solution), kind)
            word = play.longest_unseen(wanted) if switch else wanted[0]
            hints = ladder(word, self.lexicon)
            if seen := play.rungs.get(word):
                rung = seen if switch else seen + 1
            else:
                rung = FIRST_CLUE if kind == WORD else 1
            play.climb(word, min(rung, len(hints)))
        return view.rungs(
            play.adjusted(solution), word, hints, play.rungs[word], keys, more=len(wanted) > 1, moved=moved
        )

    @asynccontextmanager
    async def _playing(self, interaction: discord.Interaction, keys: Keys) -> AsyncIterator[tuple[Solution, Play]]:
        """The caller's play, saved when the block ends. If their credit has changed, so does the card."""
        solution, scope, user = await self._solve(keys), self._scope(interaction), person(interaction.user)
        async with self.store.transaction():
            play = await self.store.bees.play(scope, solution.hive, interaction.user.id)
            credit = play.hints_to_pangram
            yield solution, play
            await self.store.bees.save(scope, solution.hive, user, play, self.bot.now())
        # Where only a user install reaches, the bot may not edit the card.
        reachable = self.bot.joined(interaction) or interaction.context.dm_channel
        if play.hints_to_pangram != credit and keys.card_id and interaction.channel_id and reachable:
            card = self.bot.get_partial_messageable(interaction.channel_id).get_partial_message(keys.card_id)
            try:
                await card.edit(**(await self._card(interaction, keys)).to_edit())
            except discord.HTTPException as error:  # Deleted, or in a channel that the bot cannot see.
                log.info("Could not update a Bee card: %s", error)

    async def _solve(self, keys: Keys) -> Solution:
        day = date.fromordinal(keys.day) if keys.day else None
        return solve(parse_hive(keys.letters), self.lexicon, await self.bot.archive(), day)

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
        return self.bot.joined(interaction) or interaction.user.id


def _keys(interaction: discord.Interaction, key: tuple[str, ...]) -> Keys:
    letters, day, card_id = key[:3]
    pressed = interaction.message
    on_card = pressed.id if pressed and not pressed.flags.ephemeral else 0
    return Keys(letters, int(day), int(card_id) or on_card)


def _marked(play: Play, mark: str) -> str:
    for word in play.rungs:
        if view.fingerprint(word) == mark:
            return word
    raise Mistake("I no longer have those hints. Press Hint on the card to start again.")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Bee(bot))
