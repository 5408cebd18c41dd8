"""/wordle: its four commands, and then their buttons and forms."""

import asyncio
from collections import deque
from dataclasses import replace
from datetime import date
from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.client import Wordhive
from bot.features.wordle import next_guess, openers, review_views, reviews, starters
from bot.features.wordle.drafts import Draft, only_words, words_form
from bot.features.wordle.next_guess import Typed, read_game
from bot.features.wordle.openers import Row
from bot.features.wordle.player import PlayerWordles
from bot.features.wordle.verdicts import Summary
from bot.games import WORDLE
from bot.services import searches
from bot.services.names import person
from bot.services.openers import history, past_answers
from bot.services.searches import Searches
from bot.ui.answer import Cog, Seen, action, answers, explain, filled, picked
from bot.ui.answer import answer as respond
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.errors import Mistake
from solver.wordle import Odds, Order, habits
from solver.wordle.habits import TypedOpener
from solver.wordle.rankings import assess, parse_openers


@app_commands.allowed_installs(guilds=True, users=True)
@app_commands.allowed_contexts(guilds=True, dms=True, private_channels=True)
class WordleCommands(Cog, commands.GroupCog, group_name="wordle", group_description="Help with Wordle"):
    def __init__(self, bot: Wordhive) -> None:
        super().__init__(bot)
        self.searches = Searches()
        self._shared: deque[object] = deque(
            maxlen=1000
        )  # Recent shares, so that an unsaved review is not posted twice.

    async def cog_load(self) -> None:
        for warm_up in (solver.warm_up, habits.warm_up, starters.warm_up):
            await asyncio.to_thread(warm_up)

    async def cog_unload(self) -> None:
        self.searches.close()

    @app_commands.command(description="How well you played a finished game, and how lucky you were")
    @app_commands.describe(
        guesses="Your words in order, as in crane moist shout. Leave it out for a form with your grid",
        answer="The answer, if you didn't get it",
        hard="Hard mode. By default, as in your recorded result",
        puzzle="Its number or date. By default, your latest",
    )
    async def review(
        self,
        interaction: discord.Interaction,
        guesses: str | None = None,
        answer: str | None = None,
        hard: bool | None = None,
        puzzle: str | None = None,
    ) -> None:
        draft = Draft(guesses or "", answer or "", hard=hard)
        if guesses:
            await respond(
                interaction, Seen.BY_CALLER, reviews.run(await self._player(interaction), self.searches, draft, puzzle)
            )
        else:
            await respond(interaction, Seen.IN_A_FORM, reviews.begin(await self._player(interaction), draft, puzzle))

    @app_commands.command(name="next", description="How many words are left, and the best next guess")
    @app_commands.describe(
        guesses="Each word and its colours (g green, y yellow, b grey), as in crane bbygb", hard="Hard mode"
    )
    @answers(Seen.BY_CALLER)
    async def advise(self, interaction: discord.Interaction, guesses: str, hard: bool = False) -> Reply:
        return next_guess.position(read_game(guesses, await self._odds(), hard=hard))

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
            starts = parse_openers(words, hard=hard)
            user_id = interaction.user.id
            sides = await self.searches.run(
                user_id, searches.RATING_SECONDS, lambda budget: assess(starts, budget, hard=hard)
            )
            return starters.assessed(sides)
        if method == "guesses":
            return starters.by_guesses(hard=hard)
        if hard and (method or order):
            raise Mistake("Hard mode makes no difference to that list. Use method:guesses, or leave hard out.")
        if method or order:
            return await self.starter_list(interaction, method or "letters", order or Order.PAIR)
        return starters.overview(hard=hard)

    @app_commands.command(
        name="openers", description="Your opening word, read from your grids, and how it has served you"
    )
    @answers(Seen.BY_CALLER)
    async def own_opener(self, interaction: discord.Interaction) -> Reply:
        return await self.my_opener(interaction)

    @action("review.mine", Seen.IN_A_FORM)
    async def review_mine(self, interaction: discord.Interaction, day: str) -> Reply | Form:
        return await reviews.begin(await self._player(interaction), Draft(day=date.fromordinal(int(day))))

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
        draft = replace(Draft.unpacked(*packed), words=words, answer=solution)
        return await reviews.run(
            await self._player(interaction), self.searches, draft, filled(interaction, "puzzle"), must_agree=True
        )

    @action("review.run")
    async def review_pressed(self, interaction: discord.Interaction, *packed: str) -> Reply:
        return await reviews.run(await self._player(interaction), self.searches, Draft.unpacked(*packed))

    @action("review.share", Seen.BY_ALL)
    async def share_review(self, interaction: discord.Interaction, ordinal: str, score: str, *figures: str) -> Reply:
        day = date.fromordinal(int(ordinal)) if int(ordinal) else None
        player = await self._player(interaction)
        if result := await player.result(day or await player.today()):
            recorded = WORDLE.show(result)
            if recorded.rstrip("*") != score.rstrip("*"):
                raise Mistake(f"Your {WORDLE.label(result.day)} is {recorded}, not {score}. Review it again first.")
            score = recorded
        line = (interaction.user.id, interaction.channel_id, ordinal, score, figures)
        if await player.is_shared(day) or line in self._shared:
            raise Mistake("You have already shared that review.")
        self._shared.append(line)
        await player.mark_shared(day)
        return review_views.shared_review(person(interaction.user).name, day, score, Summary.unpacked(*figures))

    @action("review.open", Seen.BY_CALLER_APART)
    async def open_review(self, interaction: discord.Interaction, ordinal: str) -> Reply:
        guild_id, day, friend = self.guild_id(interaction), date.fromordinal(int(ordinal)), int(picked(interaction)[0])
        player = await self._player(interaction)
        if not await player.result(day):
            step = "Use /results rejoin, and share" if player.opted_out else "Share"
            raise Mistake(f"A review shows the answer. {step} your own result for {WORDLE.label(day)} first.")
        if not (review := await self.store.reviews.get(guild_id, day, friend)):
            raise Mistake("That review is gone. Run /today again for the current list.")
        name = (await self.store.players.names(guild_id))[friend]
        return await self.bot.render(review_views.friends_review, review, day, name)

    @action("next.show")
    async def show_position(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        return next_guess.position(read_game(guesses, await self._odds(), hard=hard == "1"))

    @action("next.best")
    async def best_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        odds = await self._odds()
        game = read_game(guesses, odds, hard=hard == "1")
        advice = await self.searches.run(
            interaction.user.id,
            searches.ADVICE_SECONDS,
            lambda budget: solver.advise(game.turns, odds, budget, hard=game.hard),
        )
        return next_guess.position(game, advice=advice)

    @action("next.add")
    async def ask_guess(self, interaction: discord.Interaction, hard: str, guesses: str, *typed: str) -> Form:
        return next_guess.guess_form(hard, guesses, Typed(*typed))

    @action("next.added")
    async def add_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        odds, typed = await self._odds(), Typed(filled(interaction, "word"), filled(interaction, "colours"))
        try:
            return next_guess.position(read_game(f"{guesses} {typed.word} {typed.colours}", odds, hard=hard == "1"))
        except Mistake as mistake:
            return next_guess.position(read_game(guesses, odds, hard=hard == "1"), typed=typed, refusal=mistake)

    @action("next.undo")
    async def undo_guess(self, interaction: discord.Interaction, hard: str, guesses: str) -> Reply:
        *earlier, word, tiles = guesses.split()
        game = read_game(" ".join(earlier), await self._odds(), hard=hard == "1")
        return next_guess.position(game, typed=Typed(word, tiles))

    async def _odds(self) -> Odds:
        return solver.current_odds(await past_answers(self.bot))

    @action("starters.best")
    async def starter_leaders(self, interaction: discord.Interaction, mode: str) -> Reply:
        return starters.by_guesses(hard=mode == "hard")

    @action("starters")
    async def starter_list(self, interaction: discord.Interaction, method: str, order: str) -> Reply:
        if method == "answers":
            return starters.by_answers()
        return starters.by_letters(starters.letter_groups(Order(order)), Order(order))

    @action("starters.tables", Seen.BY_CALLER_APART)
    async def starter_tables(self, interaction: discord.Interaction) -> Reply:
        return starters.tables(await self.bot.render(solver.letter_tables))

    @action("starters.how", Seen.BY_CALLER_APART)
    async def starter_method(self, interaction: discord.Interaction) -> Reply:
        return starters.method()

    @action("opener.mine")
    async def my_opener(self, interaction: discord.Interaction) -> Reply:
        player = await self._member(interaction)
        mine = await history(self.bot, player.guild_id, player.player_id)
        words = list(dict.fromkeys(spell.word for spell in mine.habits.spells))[: openers.MOST_WORDS]
        records = {word: games for word in words if (games := await mine.record_with(word))}
        shown = player.player_id in await self.store.openers.shown(player.guild_id)
        return await self.bot.render(openers.own, mine, records, shown=shown)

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
        await self.store.openers.tell(await player.enrolled(), TypedOpener(await player.today(), word))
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
        names, rows = await self.store.players.names(guild_id), []
        for player_id in await self.store.openers.shown(guild_id):
            theirs = await history(self.bot, guild_id, player_id)
            if word := theirs.habits.opener:
                rows.append(Row(names.get(player_id, ""), word, theirs.confirmed, await theirs.record_with(word)))
        return openers.group(rows)

    async def _player(self, interaction: discord.Interaction) -> PlayerWordles:
        return await PlayerWordles.of(self.bot, interaction)

    async def _member(self, interaction: discord.Interaction) -> PlayerWordles:
        """The caller, who must be in a server and must not have opted out."""
        self.guild_id(interaction)
        player = await self._player(interaction)
        if player.opted_out:
            raise Mistake("You asked me to keep nothing about you here. Use /results rejoin to change that.")
        return player


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(WordleCommands(bot))
