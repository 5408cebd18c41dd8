"""A server's games: the list in /setup, each game's settings, and Apps > Track this game, which teaches a new one."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import date, tzinfo
from functools import partial
from typing import Any, cast

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.setup import game_views
from bot.games import Catalogue, Game, Refusal, Result
from bot.games.game import UNREAD
from bot.games.lessons import TaughtGame, checked_title
from bot.games.scored import Numbering, ScoredGame
from bot.games.teaching import GameDraft, choices, further_choices
from bot.league.admission import Share, Source
from bot.services.intake import Intake
from bot.services.messages import Channel, as_paste, records_in
from bot.services.names import person
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answer, filled, picked, require_manager
from bot.ui.links import history_button
from bot.ui.permissions import TO_READ, lacking
from bot.ui.reply import Field, Form, Reply, button, key
from solver.errors import Mistake


class Games(Cog):
    async def cog_load(self) -> None:
        menu = app_commands.ContextMenu(name="Track this game", callback=self.track)
        menu.default_permissions = discord.Permissions(manage_guild=True)
        self.bot.tree.add_command(menu)

    async def settings(self, interaction: discord.Interaction) -> GuildSettings:
        """The permission is checked on every press, since it may have been removed after the reply was sent."""
        require_manager(interaction, "change this server's games")
        return await super().settings(interaction)

    @Cog.listener()
    async def on_ready(self) -> None:
        for guild in self.bot.guilds:
            await follow_zone(self.bot, guild.id)

    @action("games.list")
    async def list_games(self, interaction: discord.Interaction) -> Reply:
        return game_views.all_games(await self.settings(interaction))

    @action("games.all")
    async def turn_all_on(self, interaction: discord.Interaction) -> Reply:
        settings = await self.store.guilds.change((await self.settings(interaction)).id, games_off=frozenset())
        reply = game_views.all_games(settings)
        return replace(reply, text=f"✅ `/results import` finds their past results in this channel.\n\n{reply.text}")

    @action("games.pick")
    async def pick(self, interaction: discord.Interaction, _menu: str) -> Reply:
        return await self.show(interaction, picked(interaction)[0])

    @action("games.show")
    async def show(
        self, interaction: discord.Interaction, name: str, news: str = "", buttons: Sequence[Any] = ()
    ) -> Reply:
        settings, game = await self.settings(interaction), await self._game(interaction, name)
        return game_views.one_game(settings, game, await self.bot.today(settings.id, game), news, buttons)

    @action("games.switch")
    async def switch(self, interaction: discord.Interaction, name: str, state: str) -> Reply:
        async with self.store.transaction():
            settings, game = await self.settings(interaction), await self._game(interaction, name)
            off = settings.games_off - {game.key} if state == "on" else settings.games_off | {game.key}
            await self.store.guilds.save(replace(settings, games_off=off))
        if state != "on":
            return await self.show(interaction, name)
        return await self.show(interaction, name, game_views.history_offer([game]), [history_button(game)])

    @action("games.tie")
    async def renumber(self, interaction: discord.Interaction, name: str, number: str, day: str) -> Reply:
        guild_id, game = self.guild_id(interaction), await self._game(interaction, name)
        numbering = Numbering(int(number), date.fromordinal(int(day))).backdated()
        await self.intake.renumber(guild_id, game.key, numbering)
        news = "✅ Results keep their numbers. Shall I look for those that I refused?"
        return await self.show(interaction, name, news, [history_button(game)])

    @action("games.rename")
    async def ask_name(self, interaction: discord.Interaction, name: str, title: str) -> Form:
        return Form("Name the game", key("games.named", name), [Field("title", "Name", value=title)])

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
            settings, game = await self.settings(interaction), await self._taught(interaction, name)
            await self.store.guilds.save(replace(settings, games_off=settings.games_off - {game.key}))
            await self.intake.remove_game(settings.id, game.key)
        return Reply(f"Removed **{game.title}** and its results.")

    async def _game(self, interaction: discord.Interaction, name: str) -> Game:
        return await options.game(self.bot, (await self.settings(interaction)).id, name)

    async def _taught(self, interaction: discord.Interaction, name: str) -> TaughtGame:
        game = await self._game(interaction, name)
        if not isinstance(game, TaughtGame):
            raise Mistake(f"{game.title} is built in. It can only be turned off.")
        return game

    async def _amend(self, interaction: discord.Interaction, name: str, **changes: object) -> Reply:
        async with self.store.transaction():
            game = await self._taught(interaction, name)
            await self.store.games.teach(self.guild_id(interaction), game.amended(**changes))
        return await self.show(interaction, game.key)

    # Teaching

    async def track(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await answer(interaction, Seen.BY_CALLER, self._track(interaction, message))

    @action("teach.form")
    async def teach_wording(self, interaction: discord.Interaction, message_id: str) -> Reply:
        """The button under the reply to a share that could not be read."""
        if not (message := await self._fetch(interaction, int(message_id))):
            raise Mistake("I can't see that share any more. Pick Apps > Track this game on one like it.")
        return await self._track(interaction, message)

    @action("teach.score")
    async def pick_score(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        choice = {"picked": int(values[0])} if (values := picked(interaction)) else {}
        return game_views.score_question(*await self._draft(interaction, draft_id, **choice))

    @action("teach.apart")
    async def teach_apart(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        """Teach the share as a separate game, when it only looks like a taught game's (its hard level, for example)."""
        draft, _ = await self._draft(interaction, draft_id)
        scores = [choice for choice in draft.choices if not choice.lesson.is_loss]
        anew = await self._draft(interaction, draft_id, choices=scores, picked=0, corrects="", title="")
        return game_views.score_question(*anew)

    @action("teach.way")
    async def pick_direction(self, interaction: discord.Interaction, draft_id: str, way: str) -> Reply:
        return await self._preview(interaction, draft_id, higher=way == "higher")

    @action("teach.loss")
    async def ask_cost_of_loss(self, interaction: discord.Interaction, draft_id: str) -> Form:
        field = Field("loss", "What should a loss count as?", "Just worse than any win: 7, or 10:00")
        return Form("Score a loss", key("teach.lost", draft_id), [field])

    @action("teach.lost")
    async def set_cost_of_loss(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        _, game = await self._draft(interaction, draft_id)
        loss = game.scale.read(filled(interaction, "loss").strip())
        if not loss or loss < 1 or not game.scale.allows(loss):
            raise Mistake("Give a score that is just worse than the worst win, such as 7 or 10:00.")
        return await self._preview(interaction, draft_id, loss=round(loss))

    @action("teach.rename")
    async def ask_draft_name(self, interaction: discord.Interaction, draft_id: str) -> Form:
        _, game = await self._draft(interaction, draft_id)
        return Form("Name the game", key("teach.named", draft_id), [Field("title", "Name", value=game.title)])

    @action("teach.named")
    async def rename_draft(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        return await self._preview(interaction, draft_id, title=checked_title(filled(interaction, "title")))

    @action("teach.save")
    async def save(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        async with self.store.transaction():
            settings, (draft, game) = await self.settings(interaction), await self._draft(interaction, draft_id)
            await self.store.games.teach(settings.id, game)
            if game.needs_numbering and game.published:
                await self.intake.renumber(settings.id, game.key, game.published, draft.message_id)
            await follow_zone(self.bot, settings.id)  # In case the zone was set after the draft was begun.
        reply = await self.switch(interaction, game.key, "on")
        await self._record_sample(interaction, game, draft)
        return reply

    async def _track(self, interaction: discord.Interaction, message: discord.Message) -> Reply:
        """Teach a new game or a new wording. If the bot can already read the share, offer to correct how it is read."""
        settings = await self.settings(interaction)
        games, text, sent = settings.catalogue, message.content, message.created_at.astimezone(settings.zone).date()
        found = games.find(text, sent)
        share = min(found, key=lambda one: (not games[one.game].lesson, isinstance(one, Result)), default=None)
        game, buttons = games[share.game] if share else None, []
        known = game if isinstance(game, TaughtGame) else None
        answers = (known.key, known.title, known.scale.higher) if known else ()
        if not share or not game or (isinstance(share, Refusal) and share.label == UNREAD):
            offered = further_choices(known.learned, text, sent) if known else choices(text, sent)
            draft = GameDraft(interaction.id, message.id, offered, *answers)
            await self.store.drafts.save(settings.id, draft.id, draft)
            return game_views.score_question(draft, draft.game(games))
        if known:
            with suppress(Mistake):
                draft = GameDraft(interaction.id, message.id, choices(text, sent), *answers)
                await self.store.drafts.save(settings.id, draft.id, replace(draft, misread=True))
                buttons.append(button("Pick the score again", key("teach.score", draft.id)))
        if isinstance(share, Refusal):
            return await self.show(interaction, game.key, share.reason, buttons)
        day = game.today(message.created_at, settings.zone)
        if share.number is not None and not game.needs_numbering and share.day != day:
            label = f"#{share.number} is {day.day} {day:%b}'s puzzle"
            buttons.append(button(label, key("games.tie", game.key, share.number, day.toordinal())))
        news = f"I know this game, and read that as **{game.show(share)}**."
        return await self.show(interaction, game.key, news, buttons)

    async def _draft(
        self,
        interaction: discord.Interaction,
        draft_id: str,
        **answers: Any,  # noqa: ANN401
    ) -> tuple[GameDraft, TaughtGame]:
        """Add these answers to a draft. Returns it, and the game that it would save."""
        settings = await self.settings(interaction)
        if not (draft := await self.store.drafts.load(settings.id, int(draft_id), GameDraft)):
            raise Mistake("I no longer have that share. Pick Apps > Track this game on it again.")
        if answers:
            draft = replace(draft, **answers)
            await self.store.drafts.save(settings.id, draft.id, draft)
        return draft, draft.game(settings.catalogue)

    async def _preview(self, interaction: discord.Interaction, draft_id: str, **answers: object) -> Reply:
        draft, game = await self._draft(interaction, draft_id, **answers)
        games = (await self.settings(interaction)).catalogue
        alone = Catalogue([replace(game, numbering=game.numbering or game.published)], games.zone, games.late_days)
        found = await recent_results(self.bot, interaction.channel_id, alone)
        return game_views.preview(draft, game, found, replaces=game.key in games)

    async def _record_sample(self, interaction: discord.Interaction, game: TaughtGame, draft: GameDraft) -> None:
        """Record the sample share as a result, using the draft, since the bot may be unable to read message text."""
        settings, message = await self.settings(interaction), await self._fetch(interaction, draft.message_id)
        if not message or message.author.bot or not records_in(settings, cast(Channel, message.channel)):
            return
        share = game.share(draft.choice.found, game.today(message.created_at, settings.zone))
        [result] = settings.catalogue.placed([share], message.created_at)
        if isinstance(result, Result):
            async with self.store.transaction():
                shares = [(person(message.author), Share(result, Source.PASTE, message.id))]
                await self.intake.record(settings.id, shares)
                await self.store.pastes.add(settings.id, [as_paste(message)])

    async def _fetch(self, interaction: discord.Interaction, message_id: int) -> discord.Message | None:
        if isinstance(channel := interaction.channel, Channel):
            with suppress(discord.NotFound, discord.Forbidden):
                return await channel.fetch_message(message_id)
        return None


async def follow_zone(bot: Wordhive, guild_id: int) -> None:
    """Recompute, in the server's time zone, the result dates and numberings that came from when a message was sent."""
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
                    if isinstance(game, TaughtGame):  # Or a late paste could restore the sample's old numbering.
                        await store.games.teach(guild_id, game.amended(sample=new))


def _day_sent(game: Game, zone: tzinfo, message_id: int) -> date:
    return game.today(discord.utils.snowflake_time(message_id), zone)


async def recent_results(bot: Wordhive, channel_id: int | None, games: Catalogue) -> list[tuple[str, Result]] | None:
    """The results in a channel's latest messages, each with its player's name. None if the bot cannot read there."""
    channel, found = bot.get_channel(channel_id or 0), []
    if not isinstance(channel, Channel) or not bot.intents.message_content or lacking(channel, TO_READ):
        return None
    try:
        latest = [message async for message in channel.history(limit=game_views.RECENT) if not message.author.bot]
    except discord.HTTPException:
        return None
    for message in reversed(latest):
        shares = games.read(message.content, message.created_at)
        games = games.with_numbering(shares)
        found += [(person(message.author).name, share) for share in shares if isinstance(share, Result)]
    return found
