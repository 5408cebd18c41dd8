"""The list of a server's games, and each game's own settings."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from typing import Any

import discord

from bot.features.setup import game_views
from bot.games import Game
from bot.games.lessons import TaughtGame, taught
from bot.games.scored import Numbering
from bot.services.intake import Intake
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, action, filled, picked, require_manager
from bot.ui.links import history_button
from bot.ui.reply import Form, Reply, key
from solver.errors import Mistake


class Manage(Cog):
    @action("games.list")
    async def list_games(self, interaction: discord.Interaction) -> Reply:
        return game_views.all_games(await self.settings(interaction))

    @action("games.all")
    async def turn_all_on(self, interaction: discord.Interaction) -> Reply:
        async with self.store.transaction():
            settings = replace(await self.settings(interaction), games_off=frozenset())
            await self.store.guilds.save(settings)
        reply = game_views.all_games(settings)
        return replace(reply, text=f"✅ `/results import` finds their past results in this channel.\n\n{reply.text}")

    @action("games.pick")
    async def pick(self, interaction: discord.Interaction, _menu: str) -> Reply:
        return await self.show(interaction, picked(interaction)[0])

    @action("games.show")
    async def show(
        self, interaction: discord.Interaction, name: str, news: str = "", extra: Sequence[Any] = ()
    ) -> Reply:
        settings, game = await self.settings(interaction), await self._game(interaction, name)
        return game_views.one_game(settings, game, game.today(self.bot.now(), settings.zone), news, extra)

    @action("games.switch")
    async def switch(self, interaction: discord.Interaction, name: str, state: str) -> Reply:
        game = await self._game(interaction, name)
        async with self.store.transaction():
            settings = await self.settings(interaction)
            off = settings.games_off - {game.key} if state == "on" else settings.games_off | {game.key}
            await self.store.guilds.save(replace(settings, games_off=off))
        if state == "off":
            return await self.show(interaction, game.key)
        return await self.show(interaction, game.key, game_views.history_offer([game]), [history_button(game)])

    @action("games.tie")
    async def tie(self, interaction: discord.Interaction, name: str, number: str, day: str) -> Reply:
        guild_id, game = self.guild_id(interaction), await self._game(interaction, name)
        tie = Numbering(int(number), date.fromordinal(int(day))).backdated()
        async with self.store.transaction():
            Intake.of(self.bot).announce(guild_id, await self.store.games.tie(guild_id, game.key, tie))
        news = "✅ Results keep their numbers. Shall I look for those that I refused?"
        return await self.show(interaction, game.key, news, [history_button(game)])

    @action("games.rename")
    async def ask_name(self, interaction: discord.Interaction, name: str, title: str) -> Form:
        return game_views.name_form(key("games.named", name), title)

    @action("games.named")
    async def rename(self, interaction: discord.Interaction, name: str) -> Reply:
        return await self._amend(interaction, name, title=filled(interaction, "title"))

    @action("games.way")
    async def turn_around(self, interaction: discord.Interaction, name: str, way: str) -> Reply:
        return await self._amend(interaction, name, higher=way == "higher")

    @action("games.remove")
    async def ask_to_remove(self, interaction: discord.Interaction, name: str) -> Reply:
        game = await self._taught(interaction, name)
        return game_views.remove_question(game, len(await self.store.games.slots(self.guild_id(interaction), game.key)))

    @action("games.removed")
    async def remove(self, interaction: discord.Interaction, name: str) -> Reply:
        async with self.store.transaction():
            settings, game = await self.settings(interaction), await self._taught(interaction, name)
            await self.store.guilds.save(replace(settings, games_off=settings.games_off - {game.key}))
            Intake.of(self.bot).announce(settings.id, await self.store.games.remove(settings.id, game.key))
        return Reply(f"Removed **{game.title}** and its results.")

    async def settings(self, interaction: discord.Interaction) -> GuildSettings:
        """Checked on every press, since a reply can outlast its reader's permission."""
        require_manager(interaction, "change this server's games")
        return await self.store.guilds.get(self.guild_id(interaction))

    async def _game(self, interaction: discord.Interaction, name: str) -> Game:
        return await options.game(self.bot, (await self.settings(interaction)).id, name)

    async def _taught(self, interaction: discord.Interaction, name: str) -> TaughtGame:
        game = await self._game(interaction, name)
        if not isinstance(game, TaughtGame):
            raise Mistake(f"{game.title} is built in. It can only be turned off.")
        return game

    async def _amend(self, interaction: discord.Interaction, name: str, **changes: object) -> Reply:
        guild_id = self.guild_id(interaction)
        async with self.store.transaction():
            game = await self._taught(interaction, name)
            await self.store.games.teach(guild_id, taught(game.learned.model_copy(update=changes), game.key))
        return await self.show(interaction, game.key)
