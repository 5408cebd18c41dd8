"""/bee and the buttons on its card."""

import asyncio
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.bee import hint_views, views, word_views
from bot.features.bee.hives import Hives
from bot.features.bee.views import PANGRAM, BeeRef, fingerprint
from bot.games import BEE
from bot.games.calendar import bee_day
from bot.store import StoreError
from bot.ui.answer import Cog, Seen, action, answer, filled
from bot.ui.options import parse_day
from bot.ui.reply import Form, Reply
from solver.bee import Lexicon, grid, parse_hive, solve, split_words
from solver.bee.play import Move, Play, give_hints
from solver.errors import Mistake

Show = Literal["pangrams", "words"]


class Bee(Cog):
    async def cog_load(self) -> None:
        self.lexicon = await asyncio.to_thread(Lexicon.load)
        self.hives = Hives(self.bot, self.lexicon)

    def keeps(self, interaction: discord.Interaction, *key: str) -> bool:
        """The card is never replaced, though Discord makes it private where a member may not use outside apps."""
        return interaction.message is not None and interaction.message.id == _ref(interaction, key).card_id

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
        suspect = await self._lacks_pangram(letters, center)

        async def work() -> Reply:
            ref, remembered = await self._puzzle(interaction, letters, center, day)
            if show:
                return await self._answers(interaction, ref, show)
            if suspect:
                return views.check_letters(ref)
            return await self.hives.post(interaction, ref, remembered=remembered)

        await answer(interaction, Seen.BY_CALLER if show or suspect else Seen.BY_ALL, work())

    @action("bee.post", Seen.BY_ALL)
    async def post_anyway(self, interaction: discord.Interaction, letters: str, day: str, _: str) -> Reply:
        return await self.hives.post(interaction, BeeRef(letters, int(day)))

    @action("bee.center")
    async def ask_center(self, interaction: discord.Interaction, *key: str) -> Form:
        ref = _ref(interaction, key)
        command = interaction.message.interaction_metadata if interaction.message else None
        if command and command.user.id != interaction.user.id:
            raise Mistake(
                "Only whoever posted this card can change it. "
                f"For one of your own, use /bee letters:{ref.letters} and add the center. Your words carry over."
            )
        return views.center_form(ref)

    @action("bee.centered", Seen.IN_PLACE)
    async def change_center(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, center = _ref(interaction, key), filled(interaction, "center").strip().lower()
        if center not in set(ref.letters):
            raise Mistake(f"The center is one of {ref.letters.upper()}. Press Change center, and give just that one.")
        return await self.hives.recenter(interaction, ref, parse_hive(ref.letters).centered(center))

    @action("bee.look")
    async def look(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, key, Move.LOOK)

    @action("bee.next")
    async def next_hint(self, interaction: discord.Interaction, *key: str) -> Reply:
        """The button names its word and the number of hints shown, so pressing it twice costs only one hint."""
        ref, (kind, mark, shown) = _ref(interaction, key), key[3:]
        async with self.hives.playing(interaction, ref) as (solution, play):
            after = (_hinted_word(play, mark), int(shown))
            hints = give_hints(play, solution, self.lexicon, Move.LOOK, pangram=kind == PANGRAM, after=after)
        return hint_views.ladder(hints, solution, play, kind, ref)

    @action("bee.hint")
    async def hint(self, interaction: discord.Interaction, *key: str) -> Reply:
        """On the card this shows the hints so far. Under a private reply it gives one more."""
        return await self._ladder(interaction, key, Move.LOOK if key[2] == "0" else Move.NEXT_HINT)

    @action("bee.other")
    async def other_ladder(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, key, Move.OTHER_WORD)

    @action("bee.sure")
    async def ask_reveal(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, (kind, mark) = _ref(interaction, key), key[3:]
        _, play = await self.hives.look(interaction, ref)
        return hint_views.confirm_reveal(_hinted_word(play, mark), play, kind, ref)

    @action("bee.reveal")
    async def reveal(self, interaction: discord.Interaction, *key: str) -> Reply:
        """Also undoes "The game rejected it", which leads back here."""
        ref, (kind, mark) = _ref(interaction, key), key[3:]
        async with self.hives.playing(interaction, ref) as (solution, play):
            word = _hinted_word(play, mark)
            play.unreject(word)
            play.reveal(word, solution)
        return hint_views.revealed(word, solution, play, kind, ref)

    @action("bee.reject")
    async def reject(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, (kind, mark) = _ref(interaction, key), key[3:]
        async with self.hives.playing(interaction, ref) as (solution, play):
            word = _hinted_word(play, mark)
            play.reject([word])
            hints = give_hints(play, solution, self.lexicon, Move.LOOK, pangram=kind == PANGRAM)
        return hint_views.rejected(word, kind, ref, hint_views.ladder(hints, solution, play, kind, ref))

    @action("bee.got")
    async def ask_guess(self, interaction: discord.Interaction, *key: str) -> Form:
        return word_views.guess_form(_ref(interaction, key))

    @action("bee.guess")
    async def check_guess(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, typed = _ref(interaction, key), split_words(filled(interaction, "word"))
        async with self.hives.playing(interaction, ref) as (solution, play):
            if not any(map(solution.knows, typed)):
                raise Mistake(word_views.wrong_guess(typed, solution))
            before = set(play.found)
            play.find(filter(solution.knows, typed))
        return word_views.guessed(typed, before, solution, self.lexicon, play, ref)

    @action("bee.words", Seen.IN_A_FORM)
    async def ask_words(self, interaction: discord.Interaction, *key: str) -> Form:
        ref = _ref(interaction, key)
        solution, play = await self.hives.look(interaction, ref)
        return word_views.words_form(*play.lists(solution), ref)

    @action("bee.save")
    async def replace_words(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref = _ref(interaction, key)
        found, rejected = (split_words(filled(interaction, field)) for field in ("found", "rejected"))
        async with self.hives.playing(interaction, ref) as (solution, play):
            removed = [word for word in play.lists(solution)[0] if word not in found and word in play.found]
            play.relist(found, rejected, solution)
        return word_views.my_words(solution, self.lexicon, play, ref, typed=found, removed=removed)

    @action("bee.took")
    async def confirm_words(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref = _ref(interaction, key)
        async with self.hives.playing(interaction, ref) as (solution, play):
            doubts = play.doubts(solution)
            if fingerprint(*doubts) == key[3]:
                play.find(doubts)
        return word_views.my_words(solution, self.lexicon, play, ref)

    @action("bee.grid")
    async def show_grid(self, interaction: discord.Interaction, *key: str) -> Reply:
        solution = await self.hives.solve(_ref(interaction, key))
        return views.hint_grid(solution, grid(solution))

    @action("bee.shots", Seen.BY_CALLER_APART)
    async def show_long_shots(self, interaction: discord.Interaction, *key: str) -> Reply:
        return views.long_shots(await self.hives.solve(_ref(interaction, key)))

    async def _lacks_pangram(self, letters: str | None, center: str | None) -> bool:
        """Asked before the first response, which fixes whether the reply is public. Errors are left to the reply."""
        try:
            hive = parse_hive(letters or "", center)
            if solve(hive, self.lexicon).pangram_count:
                return False
            return not solve(hive, self.lexicon, await self.bot.archive()).pangram_count
        except (Mistake, StoreError):
            return False

    async def _puzzle(
        self, interaction: discord.Interaction, letters: str | None, center: str | None, day: str | None
    ) -> tuple[BeeRef, bool]:
        """The puzzle that the options mean, and whether its letters are the ones given earlier today."""
        today = bee_day(self.bot.now())
        wanted = parse_day(day, BEE, today, today)
        if letters:
            hive = parse_hive(letters, center)
            if day and (known := (await self.bot.archive()).on(wanted)) and known.hive != hive:
                raise Mistake("That day's puzzle has other letters. Give either the letters or the date.")
            return BeeRef(hive.letters, wanted.toordinal() if day else 0), False
        if center:
            raise Mistake("Give the letters too, as in /bee letters:fmduhe center:i")
        if puzzle := (await self.bot.archive()).on(wanted):
            return BeeRef(puzzle.hive.letters, wanted.toordinal()), False
        if given := await self.store.bees.letters(self.hives.scope(interaction), wanted):
            return BeeRef(given.letters, 0), True
        whose = "today's" if wanted == today else "that day's"
        raise Mistake(f"I don't have {whose} letters. Give all seven, center first, as in /bee letters:ifmduhe")

    async def _answers(self, interaction: discord.Interaction, ref: BeeRef, show: Show) -> Reply:
        async with self.hives.playing(interaction, ref) as (solution, play):
            play.peeked = True
        return views.pangram_list(solution) if show == "pangrams" else views.word_list(solution, ref)

    async def _ladder(self, interaction: discord.Interaction, key: tuple[str, ...], move: Move) -> Reply:
        ref, kind = _ref(interaction, key), key[3]
        async with self.hives.playing(interaction, ref) as (solution, play):
            hints = give_hints(play, solution, self.lexicon, move, pangram=kind == PANGRAM)
        return hint_views.ladder(hints, solution, play, kind, ref)


def _ref(interaction: discord.Interaction, key: tuple[str, ...]) -> BeeRef:
    letters, day, card_id = key[:3]
    pressed_id = interaction.message.id if interaction.message else 0
    return BeeRef(letters, int(day), int(card_id) or pressed_id)


def _hinted_word(play: Play, mark: str) -> str:
    for word in play.rungs:
        if fingerprint(word) == mark:
            return word
    raise Mistake("I no longer have those hints. Press Hint on the card to start again.")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Bee(bot))
