"""/bee and the buttons on its card."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.bee import private_views, views
from bot.features.bee.hives import Hives, Request, lexicon
from bot.features.bee.views import BeeRef, fingerprint
from bot.games import BEE
from bot.games.calendar import bee_day
from bot.readers import screenshots
from bot.ui.answer import Action, Aside, Cog, Seen, action, answer, download, filled, picked, require_manager, uploaded
from bot.ui.options import parse_day
from bot.ui.reply import Field, Form, Reply
from bot.ui.wording import capitals
from solver.bee import Solution, parse_hive, read_page
from solver.bee.hive import split_words
from solver.bee.play import Play, Status
from solver.errors import Mistake

Show = Literal["pangrams", "words"]

HOW_TO_START = "Give all seven, center first, as in /bee letters:ifmduhe, or a screenshot with /bee image:"
HOW_TO_COPY = "In the game, open Hints. Copy from the letters down to the end of the two-letter list"


def hive_action(name: str, seen: Seen = Seen.BY_CALLER) -> Callable[[Action], Action]:
    """Like @action, for a button whose id starts with a BeeRef. The method gets a Request, then the rest of the id."""

    def decorate(method: Action) -> Action:
        async def handle(cog: "Bee", interaction: discord.Interaction, *key: str) -> Reply | Form | None:
            return await method(cog, await cog.hives.request(interaction, _ref(interaction, *key)), *key[3:])

        return action(name, seen)(handle)

    return decorate


class Bee(Cog):
    async def cog_load(self) -> None:
        self.hives = Hives(self.bot)
        self._answered = deque[int](maxlen=1000)  # Ids of answered "Check these letters" prompts, so each posts once.

    def keeps(self, interaction: discord.Interaction, *key: str) -> bool:
        """Never replace the hive's card, even if Discord made it private because the member lacks Use External Apps."""
        return interaction.message is not None and interaction.message.id == _ref(interaction, *key).card_id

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
        async def work() -> Reply:
            request, question = await self._choose_puzzle(interaction, letters, center, day, image)
            solution, ref = request.solution, request.ref
            if show:
                async with request.playing() as play:
                    play.peeked = True
                return views.pangram_list(solution) if show == "pangrams" else views.word_list(solution, ref)
            if question:
                raise Aside(question)
            note = None if letters or image or ref.day else "These are the letters given earlier today."
            return replace(await request.post(), text=note)

        await answer(interaction, Seen.BY_CALLER if show else Seen.BY_ALL, work())

    @action("bee.post", Seen.BY_ALL)
    async def post_anyway(self, interaction: discord.Interaction, letters: str, day: str, _: str) -> Reply:
        assert interaction.message
        if interaction.message.id in self._answered:
            raise Mistake("I have already posted that card. Run /bee for another.")
        self._answered.append(interaction.message.id)
        return await (await self.hives.request(interaction, BeeRef(letters, int(day)))).post()

    @hive_action("bee.replace", Seen.IN_PLACE)
    async def replace_letters(self, request: Request) -> Reply:
        await request.make_todays()
        return Reply(f"Today's letters here are now {views.spelled(request.ref.letters)}")

    @hive_action("bee.center", Seen.IN_A_FORM)
    async def ask_center(self, request: Request) -> Form:
        await self._check_may_recenter(request)
        field = Field("center", "Which letter is in the center?", f"One of {capitals(request.solution.hive.outer)}")
        return Form("Change center", request.ref("centered"), [field])

    @hive_action("bee.centered", Seen.IN_PLACE)
    async def change_center(self, request: Request) -> Reply:
        """Change the center on the pressed card, on the hive's other cards, and in the day's stored letters."""
        old, center = request.solution.hive, filled(request.interaction, "center").strip().lower()
        if center not in set(old.letters):
            raise Mistake(f"The center is one of {old.letters.upper()}. Press Change center, and give just that one.")
        await self._check_may_recenter(request)
        await request.note_card(request.ref.card_id)
        await self.store.bees.recenter(request.scope, old, new := old.centered(center))
        self.hives.redraw(request.scope, new)
        return await self.hives.card(request.scope, BeeRef(new.letters, request.ref.day))

    @hive_action("bee.paste", Seen.IN_A_FORM)
    async def ask_page(self, request: Request) -> Form:
        field = Field("page", "Paste the NYT's hints page", HOW_TO_COPY, long=True)
        return Form("Hints page", request.ref("pasted"), [field])

    @hive_action("bee.pasted")
    async def add_page(self, request: Request) -> Reply:
        if not (page := read_page(filled(request.interaction, "page"))):
            raise Mistake(f"I see no hints page there. {HOW_TO_COPY}.")
        await request.add_page(page)
        return await request.page_status()

    @hive_action("bee.page")
    async def show_page(self, request: Request) -> Reply:
        return await request.page_status()

    @hive_action("bee.unpage")
    async def drop_page(self, request: Request) -> Reply:
        scope, hive = request.scope, request.solution.hive
        if (pasted := await self.store.bees.page(scope, hive)) and pasted.user_id != request.interaction.user.id:
            require_manager(request.interaction, "take back a page that someone else pasted")
        await self.store.bees.drop_page(scope, hive)
        self.hives.redraw(scope, hive)
        return views.no_page(request.ref)

    @hive_action("bee.grid")
    async def show_grid(self, request: Request) -> Reply:
        return private_views.hint_grid(await request.look(), request.ref)

    @hive_action("bee.choose")
    async def choose_clue(self, request: Request, _: str) -> Reply:
        return await _hint(request, picked(request.interaction)[0])

    @hive_action("bee.hint")
    async def hint(self, request: Request, kind: str) -> Reply:
        """Release 1.0's button. On the card it shows the hints so far, and under a private reply it gives one more."""
        is_on_card = request.interaction.message and request.interaction.message.id == request.ref.card_id
        latest = next(reversed((await request.look()).hints.items()), None)
        return await _hint(request, kind, after=None if is_on_card else latest)

    @hive_action("bee.look")
    async def look(self, request: Request, kind: str) -> Reply:
        return await _hint(request, kind)

    @hive_action("bee.next")
    async def next_hint(self, request: Request, kind: str, mark: str, seen: str) -> Reply:
        """The id has the word's fingerprint and the number of hints seen, so a double press costs only one hint."""
        return await _hint(request, kind, after=(_hinted_word(await request.look(), mark), int(seen)))

    @hive_action("bee.other")
    async def other_word(self, request: Request, kind: str) -> Reply:
        return await _hint(request, kind, other=True)

    @hive_action("bee.sure")
    async def ask_reveal(self, request: Request, kind: str, mark: str) -> Reply:
        play = await request.look()
        return private_views.confirm_reveal(_hinted_word(play, mark), play, kind, request.ref)

    @hive_action("bee.reveal")
    async def reveal(self, request: Request, kind: str, mark: str) -> Reply:
        """Show the hinted word. The Undo button after "The game rejected it" also runs this action."""
        async with request.playing() as play:
            play.reveal(word := _hinted_word(play, mark))
        return private_views.revealed(word, play, kind, request.ref)

    @hive_action("bee.reject")
    async def reject(self, request: Request, kind: str, mark: str) -> Reply:
        async with request.playing() as play:
            play.enter([word := _hinted_word(play, mark)], Status.REJECTED)
        return private_views.rejected(word, kind, request.ref, await _hint(request, kind))

    @hive_action("bee.took")
    async def confirm_words(self, request: Request, mark: str) -> Reply:
        """Mark words as found. A button's `mark` hashes one word or all unsure words. A menu value hashes one word."""
        async with request.playing() as play:
            before, doubts = dict(play.words), play.possible(Status.UNSURE)
            marked = [word for word in before if fingerprint(word) in (mark, *picked(request.interaction))]
            words = doubts if fingerprint(*doubts) == mark else marked
            play.enter((word for word in words if not request.solution.fault(word)), Status.FOUND)
        return private_views.entered(words, before, play, request.ref)

    @hive_action("bee.got", Seen.IN_A_FORM)
    async def ask_guess(self, request: Request) -> Form:
        return Form("Got it", request.ref("guess"), [Field("word", "Your word", "One, or several")])

    @hive_action("bee.guess")
    async def check_guess(self, request: Request) -> Reply:
        solution, typed = request.solution, split_words(filled(request.interaction, "word"))
        async with request.playing() as play:
            # Accept a word that the lexicon lacks if it fits a slot on the hints page that no known word fills.
            awaited = [word for slot in play.view.unnamed for word in typed if slot.holds(word)]
            words = [word for word in typed if solution.knows(word) or (word in awaited and not solution.fault(word))]
            if not words:  # Raise a Mistake, since a normal reply would replace the hints on the player's screen.
                raise Mistake("\n".join(private_views.why_not(word, solution) for word in typed) or "Type a word.")
            before = dict(play.words)
            play.add(words)
        return private_views.entered(typed, before, play, request.ref)

    @hive_action("bee.words", Seen.IN_A_FORM)
    async def ask_words(self, request: Request) -> Form:
        return private_views.words_form(await request.look(), request.ref)

    @hive_action("bee.save")
    async def save_words(self, request: Request, since: str = "0") -> Reply:
        form, text = request.interaction, filled(request.interaction, "found")
        found, rejected = split_words(text), split_words(filled(form, "rejected"))
        if page := read_page(text):
            await request.add_page(page)
        pictured = [await self._read_words(request.solution, image) for image in uploaded(form, "pictures")]
        async with request.playing() as play:
            before = play.found
            if page:  # Take new words only from before and after the pasted page, and keep all the listed words.
                fits, listed = request.solution.hive.fits, play.lists()[0]
                new = [word for word in found if word not in listed]
                found = [*listed, *takewhile(fits, new), *takewhile(fits, reversed(new))]
            play.relist(found, rejected, int(since))
            play.add(word for words in pictured if isinstance(words, list) for word in words)
        if page and play.found == before and not pictured:
            return await request.page_status()
        return private_views.my_words(play, request.ref, [word for word in before if word not in play.found], pictured)

    @hive_action("bee.shots", Seen.BY_CALLER_APART)
    async def show_long_shots(self, request: Request) -> Reply:
        return views.long_shots(request.solution)

    async def _choose_puzzle(
        self,
        interaction: discord.Interaction,
        letters: str | None,
        center: str | None,
        day: str | None,
        image: discord.Attachment | None,
    ) -> tuple[Request, Reply | None]:
        """The puzzle that the options of /bee mean, and any question to ask in private before its card is posted."""
        today = bee_day(self.bot.now())
        wanted, doubts = parse_day(day, BEE, today, today), []
        learned = (await self.bot.archive()).on(wanted)
        if page := read_page(letters or ""):
            if not page.hive:
                raise Mistake("That part of the page has no letters. Give them, then press Hints page on the card.")
            letters = page.hive.letters
        elif image and not letters:
            if not (seen := await self.bot.render(screenshots.read_hive, await download(image, screenshots.MAX_BYTES))):
                raise Mistake("I can't see a hive in that picture. Send one with all seven cells, or type the letters.")
            letters, doubts = seen.letters, [] if seen.sure else ["I'm not sure that I read the picture right."]

        if not letters:
            if center:
                raise Mistake("Give the letters too, as in /bee letters:fmduhe center:i")
            known = learned.hive if learned else await self.store.bees.letters(self.hives.scope(interaction), wanted)
            if not known:
                whose = "today's" if wanted == today else "that day's"
                raise Mistake(f"I don't have {whose} letters. {HOW_TO_START}")
            ref = BeeRef(known.letters, wanted.toordinal() if learned or wanted != today else 0)
            return await self.hives.request(interaction, ref), None

        ref = BeeRef(parse_hive(letters, center).letters, wanted.toordinal() if day else 0)
        request = await self.hives.request(interaction, ref)
        if day and learned and learned.hive != request.solution.hive:
            raise Mistake("That day's puzzle has other letters. Give either the letters or the date.")
        if page:
            await request.add_page(page)
        if not (request.solution.totals.pangrams or page):
            doubts.append("I know no pangram for them, and every puzzle has one.")
        todays = learned.hive if learned else await request.todays()
        meant = todays if todays and request.solution.hive.is_slip_of(todays) else None
        return request, views.check_letters(ref, doubts, meant) if doubts or meant else None

    async def _check_may_recenter(self, request: Request) -> None:
        """Allow only an admin or the owner: whoever gave the day's letters or, for other letters, posted the card."""
        user, card = request.interaction.user, request.interaction.message
        owner = card.interaction_metadata.user.id if card and card.interaction_metadata else user.id
        if await request.todays() == request.solution.hive:
            owner = owner if (giver := await self.store.bees.giver(request.scope)) is None else giver
        if owner != user.id and not request.interaction.permissions.manage_guild:
            raise Mistake(
                "Only whoever posted these letters first, or an admin, can change their center. "
                "Paste the hints page to correct it, or run /bee with the right center. Your words carry over."
            )

    async def _read_words(self, solution: Solution, image: discord.Attachment) -> list[str] | Mistake:
        """The words in a picture, or why it can't be read. A bad picture must not lose the rest of the form."""
        candidates = {*solution.chances, *lexicon().chances(solution.hive)}
        try:
            data = await download(image, screenshots.MAX_BYTES)
            words = await self.bot.render(screenshots.read_words, data, candidates)
        except Mistake as mistake:
            return mistake
        return words or Mistake("I see no words of this hive. Open your list in the game, and try again.")


def _ref(interaction: discord.Interaction, *key: str) -> BeeRef:
    letters, day, card_id = key[:3]
    return BeeRef(letters, int(day), int(card_id) or (interaction.message.id if interaction.message else 0))


async def _hint(request: Request, kind: str, *, other: bool = False, after: tuple[str, int] | None = None) -> Reply:
    async with request.playing() as play:
        moved = play.lost_its_word
        word = play.hint(private_views.target_of(kind), other=other, after=after)
    return private_views.hints_so_far(word, play, kind, request.ref, moved=moved)


def _hinted_word(play: Play, mark: str) -> str:
    for word in play.hints:
        if fingerprint(word) == mark:
            return word
    raise Mistake("I no longer have those hints. Press Hint on the card to start again.")


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Bee(bot))
