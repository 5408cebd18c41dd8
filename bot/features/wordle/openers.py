"""/wordle openers."""

import discord
from discord import app_commands

from bot.features.wordle import opener_views
from bot.features.wordle.drafts import only_words
from bot.features.wordle.journal import Journal
from bot.features.wordle.opener_views import Row
from bot.services.openers import history
from bot.ui.answer import Cog, Seen, action, answers, explain, filled
from bot.ui.reply import Form, Reply
from solver import wordle as solver
from solver.blocked import blocked_words
from solver.errors import Mistake
from solver.wordle.habits import Told


class Openers(Cog):
    @app_commands.command(description="Your opening word, read from your grids, and how it has served you")
    @answers(Seen.BY_CALLER)
    async def openers(self, interaction: discord.Interaction) -> Reply:
        return await self.my_opener(interaction)

    @action("opener.mine")
    async def my_opener(self, interaction: discord.Interaction) -> Reply:
        journal = await self._journal(interaction)
        mine = await history(self.bot, journal.guild_id, journal.player_id)
        words = list(dict.fromkeys(spell.word for spell in mine.habits.spells))[: opener_views.MOST_WORDS]
        records = {word: games for word in words if (games := await mine.record_with(word))}
        shown = journal.player_id in await self.store.openers.shown(journal.guild_id)
        return await self.bot.render(opener_views.own, mine, records, shown=shown)

    @action("opener.ask")
    async def ask_opener(self, interaction: discord.Interaction, typed: str = "") -> Form:
        return opener_views.word_form(typed)

    @action("opener.typed")
    async def take_opener(self, interaction: discord.Interaction) -> Reply:
        if not (typed := only_words(filled(interaction, "word"))):
            await self.store.openers.take_back((await self._journal(interaction)).player_id)
            return await self.my_opener(interaction)
        try:
            word = _opener_in(typed)
        except Mistake as mistake:
            return opener_views.refusal(explain(mistake), typed)
        return await self.confirm_opener(interaction, word)

    @action("opener.confirm")
    async def confirm_opener(self, interaction: discord.Interaction, word: str) -> Reply:
        journal = await self._journal(interaction)
        await self.store.openers.tell(await journal.enrolled(), Told(await journal.today(), word))
        return await self.my_opener(interaction)

    @action("opener.show")
    async def show_opener(self, interaction: discord.Interaction) -> Reply:
        journal = await self._journal(interaction)
        await self.store.openers.show(await journal.enrolled())
        return await self.my_opener(interaction)

    @action("opener.hide")
    async def hide_opener(self, interaction: discord.Interaction) -> Reply:
        journal = await self._journal(interaction)
        await self.store.openers.hide(journal.player_id)
        return await self.my_opener(interaction)

    @action("opener.group")
    async def group_openers(self, interaction: discord.Interaction) -> Reply:
        guild_id = self.guild_id(interaction)
        names, rows = await self.store.players.names(guild_id), []
        for player_id in await self.store.openers.shown(guild_id):
            theirs = await history(self.bot, guild_id, player_id)
            if word := theirs.habits.opener:
                rows.append(Row(names.get(player_id, ""), word, theirs.confirmed, await theirs.record_with(word)))
        return opener_views.group(rows)

    async def _journal(self, interaction: discord.Interaction) -> Journal:
        self.guild_id(interaction)
        journal = await Journal.of(self.bot, interaction)
        if journal.opted_out:
            raise Mistake("You asked me to keep nothing about you here. Use /results rejoin to change that.")
        return journal


def _opener_in(text: str) -> str:
    word, *more = solver.parse_words(text)
    if more:
        raise Mistake("Give only your first word. /wordle starters rates a pair or a triple.")
    if word in blocked_words():
        raise Mistake("I don't keep that word, since others could see it. Pick another.")
    return word
