"""Apps > Track this game: from one share to a game that the server plays."""

from contextlib import suppress

import discord
from discord import app_commands

from bot.features.setup import game_views
from bot.features.setup.games import admin_settings, game_card, recent_messages, results_in, switch_game
from bot.games import Catalogue, Refusal, Result
from bot.games.lessons import checked_title
from bot.games.scored import ScoredGame
from bot.games.teaching import GameDraft, choices
from bot.services.intake import Intake
from bot.services.messages import Channel, record_message, records_in
from bot.ui.answer import Cog, Seen, action, answer, filled, picked
from bot.ui.reply import Form, Reply, button, key
from solver.errors import Mistake

MOST_DRAFTS = 200


class Teaching(Cog):
    async def cog_load(self) -> None:
        self._drafts: dict[int, tuple[GameDraft, discord.Message]] = {}
        menu = app_commands.ContextMenu(name="Track this game", callback=self.track)
        menu.default_permissions = discord.Permissions(manage_guild=True)
        self.bot.tree.add_command(menu)

    async def track(self, interaction: discord.Interaction, message: discord.Message) -> None:
        await answer(interaction, Seen.BY_CALLER, self._track(interaction, message))

    async def _track(self, interaction: discord.Interaction, message: discord.Message) -> Reply:
        games = (await admin_settings(self, interaction)).catalogue
        sent = message.created_at.astimezone(games.zone).date()
        if known := games.find(message.content, sent):
            return await self._known(interaction, message, games, known[0])
        draft = self._keep(message, GameDraft(interaction.id, choices(message.content, sent)))
        return game_views.score_question(draft, draft.game(games))

    async def _known(
        self, interaction: discord.Interaction, message: discord.Message, games: Catalogue, share: Result | Refusal
    ) -> Reply:
        """For a share of a known game, offer to correct its score or its numbering."""
        game, extra = games[share.game], []
        sent = game.today(message.created_at, games.zone)
        if game.lesson:
            with suppress(Mistake):
                offered, is_read = choices(message.content, sent), isinstance(share, Result)
                draft = self._keep(message, GameDraft(interaction.id, offered, game.title, game.key, misread=is_read))
                extra.append(button("Pick the score" + (" again" if is_read else ""), key("teach.score", draft.id)))
        if isinstance(share, Refusal):
            news = "I know this game, but not where this share's score is." if extra else share.reason
            return await game_card(self, interaction, game, news, extra)
        if isinstance(game, ScoredGame) and game.numbering and share.number is not None and share.day != sent:
            label = f"#{share.number} is {sent.day} {sent:%b}'s puzzle"
            extra.append(button(label, key("games.tie", game.key, share.number, sent.toordinal())))
        return await game_card(
            self, interaction, game, f"I know this game, and read that as **{game.show(share)}**.", extra
        )

    @action("teach.score")
    async def pick_score(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        games, draft = (await admin_settings(self, interaction)).catalogue, self._draft(draft_id)
        draft.picked = next(map(int, picked(interaction)), draft.picked)
        return game_views.score_question(draft, draft.game(games))

    @action("teach.way")
    async def pick_way(self, interaction: discord.Interaction, draft_id: str, way: str) -> Reply:
        draft = self._draft(draft_id)
        draft.higher = way == "higher"
        return await self._preview(interaction, draft)

    @action("teach.rename")
    async def ask_draft_name(self, interaction: discord.Interaction, draft_id: str) -> Form:
        draft = self._draft(draft_id)
        return game_views.name_form(key("teach.named", draft.id), draft.title or draft.choice.lesson.title)

    @action("teach.named")
    async def name_draft(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        draft = self._draft(draft_id)
        draft.title = checked_title(filled(interaction, "title"))
        return await self._preview(interaction, draft)

    @action("teach.save")
    async def save(self, interaction: discord.Interaction, draft_id: str) -> Reply:
        async with self.store.transaction():
            settings, draft = await admin_settings(self, interaction), self._draft(draft_id)
            game = draft.game(settings.catalogue)
            await self.store.games.teach(settings.id, game)
            if game.numbering and game.key not in settings.catalogue:
                await self.store.games.renumber(settings.id, game.key, game.numbering)
        reply = await switch_game(self, interaction, (await self.settings(interaction)).catalogue[game.key], on=True)
        await self._record_sample(settings.id, self._drafts[draft.id][1])
        return reply

    async def _record_sample(self, guild_id: int, sample: discord.Message) -> None:
        """The share that taught a game counts too, unless it has since been deleted."""
        try:
            latest = await sample.fetch()
        except discord.NotFound:
            return
        except discord.HTTPException:
            latest = sample
        message = latest if latest.content else sample  # Without the intent, only the menu's copy has its text.
        settings, channel = await self.store.guilds.get(guild_id), self.bot.get_channel(sample.channel.id)
        if isinstance(channel, Channel) and records_in(settings, channel):
            await record_message(Intake.of(self.bot), settings, message)

    async def _preview(self, interaction: discord.Interaction, draft: GameDraft) -> Reply:
        games = (await admin_settings(self, interaction)).catalogue
        game, messages = draft.game(games), await recent_messages(self.bot, interaction.channel_id)
        found = results_in(messages, Catalogue([game], games.zone)) if messages else None
        return game_views.preview(draft, game, found, replaces=game.key in games)

    def _keep(self, sample: discord.Message, draft: GameDraft) -> GameDraft:
        self._drafts[draft.id] = draft, sample
        if len(self._drafts) > MOST_DRAFTS:
            del self._drafts[min(self._drafts)]
        return draft

    def _draft(self, draft_id: str) -> GameDraft:
        if int(draft_id) not in self._drafts:
            raise Mistake("I no longer have that share. Pick Apps > Track this game on it again.")
        return self._drafts[int(draft_id)][0]
