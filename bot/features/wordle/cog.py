"""/wordle: its four commands, and then their buttons and forms."""

from collections import deque
from dataclasses import replace
from datetime import date
from functools import partial
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.features.wordle import next_guess, openers, review_views, starters
from bot.features.wordle.drafts import Draft, only_words
from bot.features.wordle.player import PlayerWordles
from bot.features.wordle.review_views import words_form
from bot.features.wordle.verdicts import Summary
from bot.games import WORDLE
from bot.readers.screenshots import MAX_BYTES, SeenBoard, read_board
from bot.services import searches
from bot.services.openers import habit_of, past_answers
from bot.services.searches import Searches
from bot.ui.answer import Cog, Seen, action, answers, download, explain, filled, picked, uploaded
from bot.ui.answer import answer as respond
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.blocked import offensive_words
from solver.errors import Mistake
from solver.wordle import Odds
from solver.wordle.feedback import WIN
from solver.wordle.letters import Order, letter_tables
from solver.wordle.openers import parse_openers


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class WordleCommands(Cog, commands.GroupCog, group_name="wordle", group_description="Help with Wordle"):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self.searches = Searches(lambda: len(bot.answering))
        # The reviews shared recently. This stops an unsaved review from being posted twice.
        self._shared: deque[object] = deque(maxlen=1000)

    async def cog_unload(self) -> None:
        self.searches.close()

    @app_commands.command(description="How well you played a finished game, and how lucky you were")
    @app_commands.describe(
        guesses="Your words in order, as in crane moist shout. Leave it out for a form with your grid",
        answer="The answer, if you didn't get it",
        hard="Hard mode. By default, as in your recorded result",
        puzzle="Its number or date. By default, your latest",
        image="A screenshot of your finished board",
    )
    async def review(
        self,
        interaction: discord.Interaction,
        guesses: str | None = None,
        answer: str | None = None,
        hard: bool | None = None,
        puzzle: str | None = None,
        image: discord.Attachment | None = None,
    ) -> None:
        draft = Draft(guesses or "", answer or "", hard=hard)
        if guesses or image:
            await respond(interaction, Seen.BY_CALLER, self._review(interaction, draft, puzzle, image))
        else:
            await respond(interaction, Seen.IN_A_FORM, self._begin_review(interaction, draft, puzzle))

    @app_commands.command(name="next", description="How many words are left, and the best next guess")
    @app_commands.describe(
        guesses="Each word and its colours (g green, y yellow, b grey), as in crane bbygb",
        hard="Hard mode",
        image="A screenshot of your board, in place of typing it",
    )
    @answers(Seen.BY_CALLER)
    async def advise(
        self,
        interaction: discord.Interaction,
        guesses: str = "",
        hard: bool = False,
        image: discord.Attachment | None = None,
    ) -> Reply:
        if image:
            return next_guess.from_picture(await self._read(image), await self._odds(), hard=hard)
        return next_guess.from_text(guesses, await self._odds(), hard=hard)

    @app_commands.command(name="starters", description="The best opening words, or a verdict on any")
    @app_commands.describe(
        words="Words to rate in the channel, like adieu or earnt slick. Or compare: salet vs adieu",
        hard="Count guesses by hard mode's rules",
        method="Show a list of the best: by guesses, by answers left, or by letter scores",
        order="For letter scores: best first two words, or best total of three",
    )
    @answers(Seen.BY_ALL)
    async def rate_openers(
        self,
        interaction: discord.Interaction,
        words: str | None = None,
        hard: bool = False,
        method: Literal["guesses", "answers", "letters"] | None = None,
        order: Literal["pair", "total"] | None = None,
    ) -> Reply:
        if words:
            given = parse_openers(words, hard=hard)
            if any(word in offensive_words() for opener in given for word in opener):
                raise Mistake("I don't post that word in a channel. Try another.")
            rate = partial(starters.assessed, given, hard=hard)
            return await self.searches.run(interaction.user.id, searches.RATING_SECONDS, rate)
        if method == "guesses":
            return starters.by_guesses(hard=hard)
        if hard and (method or order):
            raise Mistake("Hard mode makes no difference to that list. Use method:guesses, or leave hard out.")
        if method or order:
            return await self.starter_list(interaction, method or "letters", order or Order.PAIR)
        return await self.bot.render(starters.overview, hard=hard)

    @app_commands.command(name="openers", description="Your opening word, read from your grids, and how good it is")
    @answers(Seen.BY_CALLER)
    async def own_opener(self, interaction: discord.Interaction) -> Reply:
        return await self.my_opener(interaction)

    @action("review.mine", Seen.IN_A_FORM)
    async def review_mine(self, interaction: discord.Interaction, day: str) -> Reply | Form:
        player = await self._player(interaction)
        return await player.begin_review(await player.on(date.fromordinal(int(day)), Draft()))

    @action("review.edit", Seen.IN_A_FORM)
    async def edit_words(self, interaction: discord.Interaction, *packed: str) -> Form:
        draft, player = Draft.unpacked(*packed), await self._player(interaction)
        game = await player.game(draft.day) if draft.day else None
        return words_form(draft, game, ask_puzzle=bool(player.guild_id))

    @action("review.lost")
    async def ask_answer(self, interaction: discord.Interaction, *packed: str) -> Form:
        return words_form(Draft.unpacked(*packed), None, lost=True, ask_puzzle=False)

    @action("review.typed")
    async def review_typed(self, interaction: discord.Interaction, *packed: str) -> Reply:
        words, solution = only_words(filled(interaction, "words")), filled(interaction, "answer")
        draft, puzzle = replace(Draft.unpacked(*packed), words=words, answer=solution), filled(interaction, "puzzle")
        return await self._review(interaction, draft, puzzle, *uploaded(interaction, "image"))

    @action("review.run")
    async def review_pressed(self, interaction: discord.Interaction, *packed: str) -> Reply:
        return await self._review(interaction, Draft.unpacked(*packed))

    @action("review.save")
    async def record_board(self, interaction: discord.Interaction, *packed: str) -> Reply:
        return await (await self._member(interaction)).record(Draft.unpacked(*packed), interaction.id)

    @action("review.share", Seen.BY_ALL)
    async def share_review(self, interaction: discord.Interaction, ordinal: str, score: str, *figures: str) -> Reply:
        day = date.fromordinal(int(ordinal)) if int(ordinal) else None
        player = await self._player(interaction)
        if result := await player.result(day or await player.today()):
            recorded = WORDLE.show(result)
            if recorded.rstrip("*") != score.rstrip("*"):
                raise Mistake(f"Your {WORDLE.label(result.day)} is {recorded}, not {score}. Review it again first.")
            score = recorded
        line = (interaction.user.id, interaction.channel_id, score, figures)
        if line in self._shared or (day and await self.store.reviews.count_share(player.player_id, day) > 1):
            raise Mistake("You have already shared that review.")
        self._shared.append(line)
        return review_views.shared_review(player.caller.name, day, score, Summary.unpacked(*figures))

    @action("review.open", Seen.BY_CALLER_APART)
    async def open_review(self, interaction: discord.Interaction, ordinal: str) -> Reply:
        guild_id, day, friend = self.guild_id(interaction), date.fromordinal(int(ordinal)), int(picked(interaction)[0])
        player = await self._player(interaction)
        if not await self.store.app_recaps.has_finished(player.player_id, day):
            step = "Use /results rejoin, and share" if player.opted_out else "Share"
            raise Mistake(f"A review shows the answer. {step} your own result for {WORDLE.label(day)} first.")
        review = await self.store.reviews.get(friend, day)
        if not review or friend not in await self.store.reviews.reviewed(guild_id, day):
            raise Mistake("That review is gone. Run /today again for the current list.")
        name = (await self.store.players.names(guild_id))[friend]
        return await self.bot.render(review_views.friends_review, await player.up_to_date(review, day), day, name)

    @action("next.show")
    async def show_position(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        return next_guess.from_text(guesses, await self._odds(), hard=hard == "1")

    @action("next.best")
    async def best_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        odds = await self._odds()
        game = next_guess.read_game(guesses, odds, hard=hard == "1")
        advice = await self.searches.run(
            interaction.user.id,
            searches.ADVICE_SECONDS,
            lambda budget: solver.advise(game.turns, odds, budget, hard=game.hard),
        )
        return next_guess.position(game, advice)

    @action("next.add")
    async def ask_guess(self, interaction: discord.Interaction, hard: str, guesses: str, *_: str) -> Form:
        return next_guess.guess_form(hard, guesses)

    @action("next.added")
    async def add_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        added = f"{filled(interaction, 'word')} {filled(interaction, 'colours')}"
        return await self.show_position(interaction, hard, f"{guesses} {added}")

    @action("next.undo")
    async def undo_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        return await self.show_position(interaction, hard, " ".join(guesses.split()[:-2]))

    @action("next.edit")
    async def ask_guesses(self, interaction: discord.Interaction, hard: str, guesses: str) -> Form:
        return next_guess.edit_form(hard, guesses)

    @action("next.edited")
    async def edit_guesses(self, interaction: discord.Interaction, hard: str) -> Reply:
        return await self.show_position(interaction, hard, filled(interaction, "guesses"))

    @action("starters.best")
    async def starter_leaders(self, interaction: discord.Interaction, mode: str) -> Reply:
        return starters.by_guesses(hard=mode == "hard")

    @action("starters")
    async def starter_list(self, interaction: discord.Interaction, method: str, order: str) -> Reply:
        if method == "answers":
            return starters.by_answers()
        return await self.bot.render(starters.by_letters, Order(order))

    @action("starters.tables", Seen.BY_CALLER_APART)
    async def starter_tables(self, interaction: discord.Interaction) -> Reply:
        return starters.tables(await self.bot.render(letter_tables))

    @action("starters.how", Seen.BY_CALLER_APART)
    async def starter_method(self, interaction: discord.Interaction) -> Reply:
        return starters.method()

    @action("opener.mine")
    async def my_opener(self, interaction: discord.Interaction) -> Reply:
        player = await self._member(interaction)
        habit = await habit_of(self.bot, player.guild_id, player.player_id)
        shown = player.player_id in await self.store.openers.shown(player.guild_id)
        return await self.bot.render(openers.own, habit, shown=shown)

    @action("opener.ask")
    async def ask_opener(self, interaction: discord.Interaction, typed: str = "") -> Form:
        return openers.word_form(typed)

    @action("opener.typed")
    async def opener_typed(self, interaction: discord.Interaction) -> Reply:
        if not (typed := only_words(filled(interaction, "word"))):
            await self.store.openers.clear((await self._member(interaction)).player_id)
            return await self.my_opener(interaction)
        try:
            word = openers.parse_opener(typed)
        except Mistake as mistake:
            return openers.refusal(explain(mistake), typed)
        return await self.confirm_opener(interaction, word)

    @action("opener.confirm")
    async def confirm_opener(self, interaction: discord.Interaction, word: str) -> Reply:
        player = await self._member(interaction)
        await self.store.openers.add(await player.enrolled(), await player.today(), word)
        return await self.my_opener(interaction)

    @action("opener.show")
    async def show_opener(self, interaction: discord.Interaction) -> Reply:
        player = await self._member(interaction)
        await self.store.openers.show(await player.enrolled())
        return await self.my_opener(interaction)

    @action("opener.hide")
    async def hide_opener(self, interaction: discord.Interaction) -> Reply:
        player = await self._member(interaction)
        await self.store.openers.hide(player.player_id)
        return await self.my_opener(interaction)

    @action("opener.group")
    async def group_openers(self, interaction: discord.Interaction) -> Reply:
        guild_id = self.guild_id(interaction)
        names, shown = await self.store.players.names(guild_id), await self.store.openers.shown(guild_id)
        return openers.group([(names.get(player, ""), await habit_of(self.bot, guild_id, player)) for player in shown])

    async def _begin_review(self, interaction: discord.Interaction, draft: Draft, puzzle: str | None) -> Reply | Form:
        player = await self._player(interaction)
        return await player.begin_review(await player.dated(draft, puzzle))

    async def _review(
        self,
        interaction: discord.Interaction,
        draft: Draft,
        puzzle: str | None = None,
        image: discord.Attachment | None = None,
    ) -> Reply:
        player = await self._player(interaction)
        if not image:
            return await player.review(draft, puzzle)
        board = await self._read(image)
        if WIN not in board.colours and len(board.colours) < solver.TURNS:
            card = next_guess.from_picture(board, await self._odds(), hard=bool(draft.hard))
            return replace(card, text=f"That game isn't over, so there is nothing to review yet. {card.text or ''}")
        game = await player.game(draft.day)
        if game and game.grid not in ("", "/".join(board.colours)):  # The form was for another day's game.
            draft = replace(draft, day=None)
        draft = await player.dated(replace(draft, words=" ".join(board.guesses), rows=board.colours), puzzle)
        return await player.review(draft) if board.sure else review_views.check_reading(draft)

    async def _read(self, image: discord.Attachment) -> SeenBoard:
        board = await self.bot.render(read_board, await download(image, MAX_BYTES))
        if not board or not board.guesses:
            raise Mistake("I can't see a Wordle board with letters in that picture. Send a screenshot of your game.")
        return board

    async def _odds(self) -> Odds:
        return solver.current_odds(await past_answers(self.bot))

    async def _player(self, interaction: discord.Interaction) -> PlayerWordles:
        return await PlayerWordles.of(self.bot, self.searches, interaction)

    async def _member(self, interaction: discord.Interaction) -> PlayerWordles:
        """The caller, who must be in a server and must not have opted out."""
        self.guild_id(interaction)
        player = await self._player(interaction)
        if player.opted_out:
            raise Mistake("You asked me to keep nothing about you here. Use /results rejoin to change that.")
        return player


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(WordleCommands(bot))
