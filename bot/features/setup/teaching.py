"""Apps > Track this game: from one share to a game that the server plays."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

import discord
from discord import app_commands
from discord.utils import snowflake_time

from bot.features.setup import game_views
from bot.features.setup.games import admin_settings, follow_zone, game_card, recent_messages, results_in, switch_game
from bot.games import Catalogue, Refusal, Result
from bot.games.game import UNREAD
from bot.games.lessons import TaughtGame, checked_title
from bot.games.scored import ScoredGame
from bot.games.teaching import Choice, GameDraft, choices, further_choices
from bot.league.admission import Person, Share, Source
from bot.services.messages import Channel, as_paste, records_in
from bot.services.names import person
from bot.store.channels import Paste
from bot.store.guilds import GuildSettings
from bot.ui.answer import Cog, Seen, action, answer, filled, picked
from bot.ui.reply import Form, Reply, button, key
from solver.errors import Mistake


class Teaching(Cog):
    async def cog_load(self) -> None:
        menu = app_commands.ContextMenu(name="Track this game", callback=self.track)
        menu.default_permissions = discord.Permissions(manage_guild=True)
        self.bot.tree.add_command(menu)

    async def track(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await answer(interaction, Seen.BY_CALLER, self._track(interaction, message))

    @action("teach.form")
    async def teach_wording(self, interaction: discord.Interaction, message_id: str) -> Reply:
        """The button under the reply to a share that could not be read."""
        await admin_settings(self, interaction)
        channel = self.bot.get_partial_messageable(interaction.channel_id or 0)
        try:
            message = await channel.fetch_message(int(message_id))
        except (discord.NotFound, discord.Forbidden):
            raise Mistake("I can't see that share any more. Pick Apps > Track this game on one like it.") from None
        return await self._track(interaction, message)

    @action("teach.score")
    async def pick_score(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        choice = {"picked": int(values[0])} if (values := picked(interaction)) else {}
        return game_views.score_question(*await self._update(interaction, draft_id, **choice))

    @action("teach.way")
    async def pick_direction(self, interaction: discord.Interaction, draft_id: str, way: str) -> Reply:
        return await self._preview(interaction, draft_id, higher=way == "higher")

    @action("teach.loss", Seen.IN_A_FORM)
    async def ask_cost_of_loss(self, interaction: discord.Interaction, draft_id: str) -> Form:
        return game_views.loss_form(*await self._update(interaction, draft_id))

    @action("teach.lost")
    async def set_cost_of_loss(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        _, game = await self._update(interaction, draft_id)
        loss = game.scale.read(filled(interaction, "loss").strip())
        if not loss or loss < 1 or not game.scale.allows(loss):
            raise Mistake("Give a score that is just worse than the worst win, such as 7 or 10:00.")
        return await self._preview(interaction, draft_id, loss=round(loss))

    @action("teach.rename")
    async def ask_name(self, interaction: discord.Interaction, draft_id: str) -> Form:
        draft, game = await self._update(interaction, draft_id)
        return game_views.name_form(key("teach.named", draft.id), game.title)

    @action("teach.named")
    async def rename(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        return await self._preview(interaction, draft_id, title=checked_title(filled(interaction, "title")))

    @action("teach.save")
    async def save(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        async with self.store.transaction():
            settings, (draft, game) = await self.settings(interaction), await self._update(interaction, draft_id)
            await self.store.games.teach(settings.id, game)
            if game.numbering and settings.catalogue.get(game.key, game.amended()).needs_numbering:
                await self.intake.renumber(settings.id, game.key, game.numbering, draft.message_id)
            await follow_zone(self.bot, settings.id)  # In case the zone was set after the draft was begun.
        reply = await switch_game(self, interaction, game, on=True)
        await self._record_sample(await self.settings(interaction), game, draft)
        return reply

    async def _track(self, interaction: discord.Interaction, message: discord.Message) -> Reply:
        games = (await admin_settings(self, interaction)).catalogue
        sent = message.created_at.astimezone(games.zone).date()
        found = games.find(message.content, sent)
        share = min(found, key=lambda one: (not games[one.game].lesson, isinstance(one, Result)), default=None)
        if not share:
            draft = await self._begin(interaction, message, choices(message.content, sent))
            return game_views.score_question(draft, draft.game(games))
        game = games[share.game]
        if isinstance(share, Refusal) and share.label == UNREAD and isinstance(game, TaughtGame):
            draft = await self._begin(interaction, message, further_choices(game.learned, message.content, sent), game)
            return game_views.score_question(draft, draft.game(games))
        return await self._offer_corrections(interaction, message, games, share)

    async def _offer_corrections(
        self, interaction: discord.Interaction, message: discord.Message, games: Catalogue, share: Result | Refusal
    ) -> Reply:
        """For a share that is read already, an admin can correct its game's score or numbering."""
        game, buttons = games[share.game], []
        sent = game.today(message.created_at, games.zone)
        if isinstance(game, TaughtGame):
            with suppress(Mistake):
                draft = await self._begin(interaction, message, choices(message.content, sent), game, misread=True)
                buttons.append(button("Pick the score again", key("teach.score", draft.id)))
        if isinstance(share, Refusal):
            return await game_card(self, interaction, game, share.reason, buttons)
        if isinstance(game, ScoredGame) and game.numbering and share.number is not None and share.day != sent:
            label = f"#{share.number} is {sent.day} {sent:%b}'s puzzle"
            buttons.append(button(label, key("games.tie", game.key, share.number, sent.toordinal())))
        news = f"I know this game, and read that as **{game.show(share)}**."
        return await game_card(self, interaction, game, news, buttons)

    async def _begin(
        self,
        interaction: discord.Interaction,
        sample: discord.Message,
        offered: list[Choice],
        known: TaughtGame | None = None,
        *,
        misread: bool = False,
    ) -> GameDraft:
        author = None if sample.author.bot else (sample.author.id, person(sample.author).name)
        draft = GameDraft(interaction.id, sample.channel.id, sample.id, author, offered, misread=misread)
        if known:
            draft = replace(draft, title=known.title, corrects=known.key, higher=known.scale.higher)
        await self.store.games.save_draft(self.guild_id(interaction), draft)
        return draft

    async def _update(
        self,
        interaction: discord.Interaction,
        draft_id: str,
        **answers: Any,  # noqa: ANN401
    ) -> tuple[GameDraft, TaughtGame]:
        """Add these answers to a draft. Returns it, and the game that it would save."""
        settings = await admin_settings(self, interaction)
        if not (draft := await self.store.games.draft(settings.id, int(draft_id))):
            raise Mistake("I no longer have that share. Pick Apps > Track this game on it again.")
        if answers:
            draft = replace(draft, **answers)
            await self.store.games.save_draft(settings.id, draft)
        return draft, draft.game(settings.catalogue)

    async def _preview(self, interaction: discord.Interaction, draft_id: str, **answers: object) -> Reply:
        draft, game = await self._update(interaction, draft_id, **answers)
        games = (await self.settings(interaction)).catalogue
        messages = await recent_messages(self.bot, interaction.channel_id)
        found = results_in(messages, Catalogue([game], games.zone, games.late_days)) if messages else None
        return game_views.preview(draft, game, found, replaces=game.key in games)

    async def _record_sample(self, settings: GuildSettings, game: TaughtGame, draft: GameDraft) -> None:
        """The share that taught a game counts too, unless it has been deleted or is too late."""
        channel, sent_at = self.bot.get_channel(draft.channel_id), snowflake_time(draft.message_id)
        if not draft.author or not isinstance(channel, Channel) or not records_in(settings, channel):
            return
        try:
            paste = as_paste(await channel.fetch_message(draft.message_id))
        except discord.NotFound:
            return
        except discord.HTTPException:
            paste = Paste(draft.message_id, channel.id, [])
        share = game.share(draft.choice.found, game.today(sent_at, settings.zone))
        [result] = settings.catalogue.placed([share], sent_at)
        if isinstance(result, Result):
            async with self.store.transaction():
                shares = [(Person(*draft.author), Share(result, Source.PASTE, draft.message_id))]
                await self.intake.record(settings.id, shares)
                await self.store.pastes.add(settings.id, [paste])
