"""The list of a server's games, and each game's own settings."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, tzinfo
from functools import partial
from typing import Any

import discord

from bot.client import Wordhive
from bot.features.setup import game_views
from bot.games import Catalogue, Game, Result
from bot.games.lessons import TaughtGame
from bot.games.scored import Numbering, ScoredGame
from bot.services.intake import Intake
from bot.services.messages import Channel
from bot.services.names import person
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, action, filled, picked, require_manager
from bot.ui.links import history_button
from bot.ui.permissions import TO_READ, lacking
from bot.ui.reply import Form, Reply, key
from solver.errors import Mistake


class Games(Cog):
    @Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.bot.guilds:
            await follow_zone(self.bot, guild.id)

    @action("games.list")
    async def list_games(self, interaction: discord.Interaction) -> Reply:
        return game_views.all_games(await admin_settings(self, interaction))

    @action("games.all")
    async def turn_all_on(self, interaction: discord.Interaction) -> Reply:
        async with self.store.transaction():
            settings = replace(await admin_settings(self, interaction), games_off=frozenset())
            await self.store.guilds.save(settings)
        reply = game_views.all_games(settings)
        return replace(reply, text=f"✅ `/results import` finds their past results in this channel.\n\n{reply.text}")

    @action("games.pick")
    async def pick(self, interaction: discord.Interaction, _menu: str) -> Reply:
        return await self.show(interaction, picked(interaction)[0])

    @action("games.show")
    async def show(
        self, interaction: discord.Interaction, name: str, news: str = "", buttons: Sequence[Any] = ()
    ) -> Reply:
        return await game_card(self, interaction, await self._game(interaction, name), news, buttons)

    @action("games.switch")
    async def switch(self, interaction: discord.Interaction, name: str, state: str) -> Reply:
        return await switch_game(self, interaction, await self._game(interaction, name), on=state == "on")

    @action("games.tie")
    async def renumber(self, interaction: discord.Interaction, name: str, number: str, day: str) -> Reply:
        guild_id, game = self.guild_id(interaction), await self._game(interaction, name)
        numbering = Numbering(int(number), date.fromordinal(int(day))).backdated()
        await self.intake.renumber(guild_id, game.key, numbering)
        news = "✅ Results keep their numbers. Shall I look for those that I refused?"
        return await self.show(interaction, name, news, [history_button(game)])

    @action("games.rename")
    async def ask_name(self, interaction: discord.Interaction, name: str, title: str) -> Form:
        return game_views.name_form(key("games.named", name), title)

    @action("games.named")
    async def rename(self, interaction: discord.Interaction, name: str) -> Reply:
        return await self._amend(interaction, name, title=filled(interaction, "title"))

    @action("games.way")
    async def set_direction(self, interaction: discord.Interaction, name: str, way: str) -> Reply:
        return await self._amend(interaction, name, higher=way == "higher")

    @action("games.remove")
    async def ask_to_remove(self, interaction: discord.Interaction, name: str) -> Reply:
        game = await self._taught(interaction, name)
        return game_views.remove_question(game, len(await self.store.games.slots(self.guild_id(interaction), game.key)))

    @action("games.removed")
    async def remove(self, interaction: discord.Interaction, name: str) -> Reply:
        async with self.store.transaction():
            settings, game = await admin_settings(self, interaction), await self._taught(interaction, name)
            await self.store.guilds.save(replace(settings, games_off=settings.games_off - {game.key}))
            await self.intake.remove_game(settings.id, game.key)
        return Reply(f"Removed **{game.title}** and its results.")

    async def _game(self, interaction: discord.Interaction, name: str) -> Game:
        return await options.game(self.bot, (await admin_settings(self, interaction)).id, name)

    async def _taught(self, interaction: discord.Interaction, name: str) -> TaughtGame:
        game = await self._game(interaction, name)
        if not isinstance(game, TaughtGame):
            raise Mistake(f"{game.title} is built in. It can only be turned off.")
        return game

    async def _amend(self, interaction: discord.Interaction, name: str, **changes: object) -> Reply:
        guild_id = self.guild_id(interaction)
        async with self.store.transaction():
            game = await self._taught(interaction, name)
            await self.store.games.teach(guild_id, game.amended(**changes))
        return await self.show(interaction, game.key)


async def admin_settings(cog: Cog, interaction: discord.Interaction) -> GuildSettings:
    """The permission is checked on every press, since it may have been removed after the reply was sent."""
    require_manager(interaction, "change this server's games")
    return await cog.settings(interaction)


async def game_card(
    cog: Cog, interaction: discord.Interaction, game: Game, news: str = "", buttons: Sequence[Any] = ()
) -> Reply:
    settings = await cog.settings(interaction)
    return game_views.one_game(settings, game, await cog.bot.today(settings.id, game), news, buttons)


async def switch_game(cog: Cog, interaction: discord.Interaction, game: Game, *, on: bool) -> Reply:
    async with cog.store.transaction():
        settings = await cog.settings(interaction)
        off = settings.games_off - {game.key} if on else settings.games_off | {game.key}
        await cog.store.guilds.save(replace(settings, games_off=off))
    if not on:
        return await game_card(cog, interaction, game)
    return await game_card(cog, interaction, game, game_views.history_offer([game]), [history_button(game)])


async def follow_zone(bot: Wordhive, guild_id: int) -> None:
    """Work out again, in the server's time zone, every day that came from the time at which a message was sent."""
    store, intake = bot.store, Intake.of(bot)
    async with store.transaction():
        games, numbered_by = (await store.guilds.get(guild_id)).catalogue, await store.games.numbered_by(guild_id)
        for game in games.values():
            day_of = partial(_day_sent, game, games.zone)
            if isinstance(game, TaughtGame) and not game.names_puzzle:
                await intake.redate(guild_id, game.key, day_of)
            elif isinstance(game, ScoredGame) and (old := game.numbering) and (paste := numbered_by.get(game.key)):
                new = Numbering(old.number, day_of(paste))
                is_confirmed = not game.lesson and game.published and game.published.first_day == old.first_day
                if new != old and not is_confirmed:
                    await intake.renumber(guild_id, game.key, new, paste)
                    if isinstance(game, TaughtGame):  # Or a late paste would agree with the sample, and undo this.
                        await store.games.teach(guild_id, game.amended(sample=new))


def _day_sent(game: Game, zone: tzinfo, message_id: int) -> date:
    return game.today(discord.utils.snowflake_time(message_id), zone)


async def recent_messages(bot: Wordhive, channel_id: int | None) -> list[discord.Message]:
    """Members' messages, oldest first. Empty if the bot cannot read there."""
    channel = bot.get_channel(channel_id or 0)
    if isinstance(channel, Channel) and bot.intents.message_content and not lacking(channel, TO_READ):
        with suppress(discord.HTTPException):
            latest = [message async for message in channel.history(limit=game_views.RECENT)]
            return [message for message in reversed(latest) if not message.author.bot]
    return []


def results_in(messages: list[discord.Message], games: Catalogue) -> list[tuple[str, Result]]:
    """The results in these messages, each with its player's name. Nothing is recorded."""
    found = []
    for message in messages:
        shares = games.read(message.content, message.created_at)
        games = games.with_numbering(shares)
        found += [(person(message.author).name, share) for share in shares if isinstance(share, Result)]
    return found
