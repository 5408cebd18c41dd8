"""/bee and the buttons on its card."""

import asyncio
from itertools import takewhile
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.bee import hint_views, views, word_views
from bot.features.bee.hives import Hives
from bot.features.bee.letters import choose_puzzle
from bot.features.bee.views import BeeRef, fingerprint
from bot.readers import screenshots
from bot.ui.answer import Cog, Seen, action, answer, download, filled, picked, uploaded
from bot.ui.reply import Form, Reply
from solver.bee import read_page, split_words
from solver.bee.play import Move, Play, give_hints
from solver.errors import Mistake

Show = Literal["pangrams", "words"]

CHOOSING_SECONDS = 2  # Of the 3 that Discord allows before the first response.


class Bee(Cog):
    async def cog_load(self) -> None:
        self.hives = Hives(self.bot)

    async def cog_unload(self) -> None:
        self.hives.close()

    def keeps(self, interaction: discord.Interaction, *key: str) -> bool:
        """The card is never replaced, though Discord makes it private where a member may not use outside apps."""
        return interaction.message is not None and interaction.message.id == _ref(interaction, key).card_id

    @app_commands.command(description="Hints for the Spelling Bee, without spoilers")
    @app_commands.describe(
        letters="All seven, center first, as in ifmduhe. Or paste the NYT's hints page",
        image="A screenshot of the hive, in place of the letters",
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
        image: discord.Attachment | None = None,
    ) -> None:
        # The first response fixes whether the reply is public. If choosing takes too long, the player is asked.
        scope = self.hives.scope(interaction)
        choosing = asyncio.create_task(choose_puzzle(self.hives, scope, letters, center, day, image))
        await asyncio.wait([choosing], timeout=CHOOSING_SECONDS)
        is_public = not show and choosing.done() and not choosing.exception() and not choosing.result().question

        async def work() -> Reply:
            choice = await choosing
            if choice.page:
                await self.hives.add_page(interaction, choice.ref, choice.page)
            if show:
                async with self.hives.playing(interaction, choice.ref) as (solution, play):
                    play.peeked = True
                return views.pangram_list(solution) if show == "pangrams" else views.word_list(solution, choice.ref)
            if is_public:
                return await self.hives.post(interaction, choice.ref, remembered=choice.remembered)
            return choice.question or views.check_letters(choice.ref)

        await answer(interaction, Seen.BY_ALL if is_public else Seen.BY_CALLER, work())

    @action("bee.post", Seen.BY_ALL)
    async def post_anyway(self, interaction: discord.Interaction, letters: str, day: str, _: str) -> Reply:
        if interaction.message and not await self.store.bees.answer_question(interaction.message.id, self.bot.now()):
            raise Mistake("I have already posted that card. Run /bee for another.")
        return await self.hives.post(interaction, BeeRef(letters, int(day)))

    @action("bee.replace")
    async def replace_letters(self, interaction: discord.Interaction, letters: str, day: str, _: str) -> Reply:
        await self.hives.make_todays(interaction, BeeRef(letters, int(day)))
        return Reply(f"Today's letters here are now {views.spelled(letters)}")

    @action("bee.center", Seen.IN_A_FORM)
    async def ask_center(self, interaction: discord.Interaction, *key: str) -> Form:
        await self.hives.check_may_recenter(interaction, ref := _ref(interaction, key))
        return views.center_form(ref)

    @action("bee.centered", Seen.IN_PLACE)
    async def change_center(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, center = _ref(interaction, key), filled(interaction, "center").strip().lower()
        if center not in set(ref.letters):
            raise Mistake(f"The center is one of {ref.letters.upper()}. Press Change center, and give just that one.")
        return await self.hives.recenter(interaction, ref, center)

    @action("bee.paste")
    async def ask_page(self, interaction: discord.Interaction, *key: str) -> Form:
        return views.page_form(_ref(interaction, key))

    @action("bee.pasted")
    async def add_page(self, interaction: discord.Interaction, *key: str) -> Reply:
        if not (page := read_page(filled(interaction, "page"))):
            raise Mistake(f"I see no hints page there. {views.HOW_TO_COPY}.")
        return await self.hives.add_page(interaction, _ref(interaction, key), page)

    @action("bee.page")
    async def show_page(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self.hives.page_status(interaction, _ref(interaction, key))

    @action("bee.unpage")
    async def drop_page(self, interaction: discord.Interaction, *key: str) -> Reply:
        await self.hives.drop_page(interaction, ref := _ref(interaction, key))
        return views.no_page(ref)

    @action("bee.grid")
    async def show_grid(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref = _ref(interaction, key)
        return hint_views.hint_grid(*await self.hives.look(interaction, ref), ref)

    @action("bee.choose")
    async def choose_clue(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, (*key[:3], *picked(interaction)), Move.LOOK)

    @action("bee.hint")
    async def hint(self, interaction: discord.Interaction, *key: str) -> Reply:
        """On the card this shows the hints so far. Under a private reply it gives one more."""
        return await self._ladder(interaction, key, Move.LOOK if key[2] == "0" else Move.NEXT_HINT)

    @action("bee.look")
    async def look(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, key, Move.LOOK)

    @action("bee.next")
    async def next_hint(self, interaction: discord.Interaction, *key: str) -> Reply:
        """The button names its word and the number of hints shown, so pressing it twice costs only one hint."""
        return await self._ladder(interaction, key, Move.LOOK)

    @action("bee.other")
    async def other_ladder(self, interaction: discord.Interaction, *key: str) -> Reply:
        return await self._ladder(interaction, key, Move.OTHER_WORD)

    @action("bee.sure")
    async def ask_reveal(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, (kind, mark) = _ref(interaction, key), key[3:]
        solution, play = await self.hives.look(interaction, ref)
        return hint_views.confirm_reveal(_hinted_word(play, mark), play, solution, kind, ref)

    @action("bee.reveal")
    async def reveal(self, interaction: discord.Interaction, *key: str) -> Reply:
        """Also undoes "The game rejected it", which leads back here."""
        ref, (kind, mark) = _ref(interaction, key), key[3:]
        async with self.hives.playing(interaction, ref) as (solution, play):
            word = _hinted_word(play, mark)
            play.unreject(word)
            play.reveal(word, solution)
        return hint_views.revealed(word, solution, play, kind, ref)

    @action("bee.accept")
    async def accept(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref = _ref(interaction, key)
        async with self.hives.playing(interaction, ref) as (solution, play):
            words, before = [_hinted_word(play, key[3])], set(play.found)
            play.find(filter(solution.knows, words))
        return word_views.guessed(words, before, solution, play, ref)

    @action("bee.reject")
    async def reject(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, (kind, mark) = _ref(interaction, key), key[3:]
        async with self.hives.playing(interaction, ref) as (_, play):
            play.reject([word := _hinted_word(play, mark)])
        return hint_views.rejected(word, kind, ref, await self._ladder(interaction, key[:4], Move.LOOK))

    @action("bee.got")
    async def ask_guess(self, interaction: discord.Interaction, *key: str) -> Form:
        return word_views.guess_form(_ref(interaction, key))

    @action("bee.guess")
    async def check_guess(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, typed = _ref(interaction, key), split_words(filled(interaction, "word"))
        async with self.hives.playing(interaction, ref) as (solution, play):
            # A word that the lexicon lacks is worth listing if it could be one that the hints page is waiting for.
            unnamed, before = play.adjusted(solution).unnamed, set(play.found)
            new = [word for word in typed if not solution.fault(word) and any(slot.holds(word) for slot in unnamed)]
            if not (new or any(map(solution.knows, typed))):
                raise Mistake(word_views.wrong_guess(typed, solution))
            play.add([*filter(solution.knows, typed), *new], solution)
        if set(new).intersection(play.unsure):
            return word_views.my_words(solution, play, ref)
        return word_views.guessed(typed, before, solution, play, ref)

    @action("bee.words", Seen.IN_A_FORM)
    async def ask_words(self, interaction: discord.Interaction, *key: str) -> Form:
        ref = _ref(interaction, key)
        return word_views.words_form(*await self.hives.look(interaction, ref), ref)

    @action("bee.save")
    async def save_words(self, interaction: discord.Interaction, *key: str) -> Reply:
        ref, text = _ref(interaction, key), filled(interaction, "found")
        found, rejected = split_words(text), split_words(filled(interaction, "rejected"))
        pictured = [await self._read_picture(interaction, ref, image) for image in uploaded(interaction, "pictures")]
        status = await self.hives.add_page(interaction, ref, page) if (page := read_page(text)) else None
        async with self.hives.playing(interaction, ref) as (solution, play):
            before = list(play.found)
            if page:  # Only the text before and after the page can be the player's own words, and none is removed.
                fits = solution.hive.fits
                found = [*play.lists(solution)[0], *takewhile(fits, found), *takewhile(fits, reversed(found))]
            play.relist(found, rejected, solution, since=int(key[3]) if key[3:] else 0)
            play.add([word for words in pictured if isinstance(words, list) for word in words], solution)
        if status and set(play.found) == set(before):
            return status
        removed = [word for word in before if word not in play.found]
        return word_views.my_words(solution, play, ref, removed, pictured)

    @action("bee.took")
    async def confirm_words(self, interaction: discord.Interaction, *key: str) -> Reply:
        """A button's id holds the fingerprint of all the doubtful words. A menu's values hold one word's each."""
        ref = _ref(interaction, key)
        async with self.hives.playing(interaction, ref) as (solution, play):
            doubts = play.doubts(solution)
            chosen = [word for word in doubts + play.unanswered(solution) if fingerprint(word) in picked(interaction)]
            play.find(doubts if fingerprint(*doubts) == key[3] else chosen)
        return word_views.my_words(solution, play, ref)

    @action("bee.shots", Seen.BY_CALLER_APART)
    async def show_long_shots(self, interaction: discord.Interaction, *key: str) -> Reply:
        return views.long_shots(await self.hives.solve(self.hives.scope(interaction), _ref(interaction, key)))

    async def _ladder(self, interaction: discord.Interaction, key: tuple[str, ...], move: Move) -> Reply:
        """After the kind of word, the key may name one word and the number of its hints that have been shown."""
        ref, kind, lexicon = _ref(interaction, key), key[3], await self.hives.lexicon()
        async with self.hives.playing(interaction, ref) as (solution, play):
            after = (_hinted_word(play, key[4]), int(key[5])) if key[4:] else None
            hints = give_hints(play, solution, lexicon, move, hint_views.target_of(kind), after)
        return hint_views.ladder(hints, solution, play, kind, ref)

    async def _read_picture(
        self, interaction: discord.Interaction, ref: BeeRef, image: discord.Attachment
    ) -> list[str] | Mistake:
        """The words in a picture, or why it can't be read. A bad picture must not lose the rest of the form."""
        solution = await self.hives.solve(self.hives.scope(interaction), ref)
        candidates = {*solution.chances, *(await self.hives.lexicon()).chances(solution.hive)}
        try:
            data = await download(image, screenshots.MAX_BYTES)
            words = await self.bot.render(screenshots.read_words, data, candidates)
        except Mistake as mistake:
            return mistake
        return words or Mistake("I see no words of this hive. Open your list in the game, and try again.")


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
