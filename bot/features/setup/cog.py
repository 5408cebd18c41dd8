"""/setup and its panel."""

from collections.abc import Collection
from dataclasses import replace
from datetime import time, timedelta
from typing import Any, Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.setup import feed, rules, views
from bot.features.setup.games import Games, follow_zone, recent_results
from bot.features.setup.upkeep import Upkeep
from bot.games import WORDLE, Catalogue
from bot.league.rules import PeriodKind, Rules, Scoring
from bot.league.schedule import Schedule, parse_time
from bot.league.zones import parse_zone, zones_like
from bot.services.schedule import first_due, next_post
from bot.services.standings import latest_period, load_table, save_rules, usual_game
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers, explain, filled, picked, require_manager
from bot.ui.links import setup_button
from bot.ui.permissions import TO_POST_DAILY, lacking, post_problem, posting_problem
from bot.ui.reply import Form, Reply
from solver.errors import Mistake

LATELY = timedelta(days=30)


class Setup(Cog):
    @app_commands.command(name="setup", description="Set the daily post, the scoring and what I record")
    @app_commands.describe(
        channel="Where the daily post goes",
        at="When, as in 9:00, 9am or 21.30",
        timezone="Type a big city near you",
        scoring="How the boards rank players",
        week="The day on which your weeks begin",
    )
    @app_commands.rename(at="time")
    @app_commands.default_permissions(manage_guild=True)
    @answers(Seen.BY_CALLER)
    async def set_up(
        self,
        interaction: discord.Interaction,
        channel: discord.TextChannel | None = None,
        at: str | None = None,
        timezone: str | None = None,
        scoring: Literal["average", "golf", "points", "margin"] | None = None,
        week: rules.Weekday | None = None,
    ) -> Reply:
        settings = await self._settings(interaction)
        if channel or at or timezone:
            await self._set_schedule(interaction, channel.id if channel else 0, at, timezone, on=bool(channel or at))
        elif not (scoring or week):
            await self._look_for_missed(interaction, settings)
        if scoring or week:
            chosen = replace(settings.rules, scoring=Scoring(scoring or settings.rules.scoring))
            await save_rules(self.bot, settings.id, rules.with_weeks_from(chosen, week) if week else chosen)
        return await self.back_to_panel(interaction)

    @action("setup.form", Seen.IN_A_FORM)
    async def ask_settings(self, interaction: discord.Interaction, *answers: str) -> Form:
        settings = await self._settings(interaction)
        if answers:
            channel_id, scoring, zone, *at = answers  # A time may have the colon that divides a button's id.
            return views.form(int(channel_id), scoring, ":".join(at), zone)
        if plan := settings.schedule:
            return views.form(plan.channel_id, settings.rules.scoring, f"{plan.at:%H:%M}", plan.zone.key)
        return views.form(interaction.channel_id or 0, settings.rules.scoring, "9am", "")

    @action("setup.filled")
    async def read_settings(self, interaction: discord.Interaction) -> Reply:
        settings = await self._settings(interaction)
        [channel_id], [scoring] = picked(interaction, "channel"), picked(interaction, "scoring")
        at, zone = filled(interaction, "time"), filled(interaction, "zone")
        try:
            await self._set_schedule(interaction, int(channel_id), at, zone, on=False)
        except Mistake as mistake:
            again = setup_button("Try again", channel_id, scoring, zone.replace(":", " ")[:40], at[:12])
            return Reply(explain(mistake), controls=[again])
        await save_rules(self.bot, settings.id, replace(settings.rules, scoring=Scoring(scoring)))
        return await self.back_to_panel(interaction)

    async def _set_schedule(
        self, interaction: discord.Interaction, channel_id: int, at: str | None, zone: str | None, *, on: bool
    ) -> None:
        """What is left out keeps its value. A post that was turned off stays off, unless `on`."""
        settings = await self._settings(interaction)
        old = settings.schedule or Schedule(interaction.channel_id or 0, time(9), settings.zone)
        plan = Schedule(
            channel_id or old.channel_id,
            parse_time(at) if at else old.at,
            parse_zone(zone) if zone else old.zone,
        )
        picked_channel = interaction.namespace.channel
        target = self._postable(plan.channel_id, picked_channel.name if picked_channel else "")
        async with self.store.transaction():
            await self.store.channels.watch(target.guild.id, target.id, interaction.id)
            await self.intake.place_app_recaps(settings.id, plan.zone)
        stays_off = settings.schedule and not settings.next_post_at and not on
        due = None if stays_off else await first_due(self.store, settings, plan, self.bot.now())
        moves_board = channel_id and settings.live_channel_id
        live = {"live_channel_id": plan.channel_id} if moves_board else {}
        await self._change(interaction, schedule=plan, next_post_at=due, post_problem="", **live)
        await follow_zone(self.bot, settings.id)
        if moves_board:
            self.bot.dispatch("playing_changed", settings.id)

    @set_up.autocomplete("timezone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return options.choices(zones_like(typed))

    @action("setup.post")
    async def switch_post(self, interaction: discord.Interaction, state: str) -> Reply:
        plan = (await self._settings(interaction)).schedule
        due = plan.next_after(self.bot.now()) if plan and state == "on" else None
        return await self._change(interaction, next_post_at=due, post_problem="")

    @action("setup.reactions")
    async def switch_reactions(self, interaction: discord.Interaction, state: str) -> Reply:
        return await self._change(interaction, reactions=state == "on")

    @action("setup.feats")
    async def switch_feats(self, interaction: discord.Interaction, state: str) -> Reply:
        return await self._change(interaction, feats=state == "on")

    @action("setup.live")
    async def switch_live_board(self, interaction: discord.Interaction, state: str) -> Reply:
        settings, channel_id = await self._settings(interaction), None
        if state == "on":
            plan = settings.schedule
            channel_id = self._postable(plan.channel_id if plan else interaction.channel_id or 0).id
        reply = await self._change(interaction, live_channel_id=channel_id)
        self.bot.dispatch("playing_changed", settings.id)
        return reply

    @action("setup.panel")
    async def back_to_panel(self, interaction: discord.Interaction) -> Reply:
        return await self._panel(interaction, await self._settings(interaction))

    @action("rules.form", Seen.IN_A_FORM)
    async def ask_rules(self, interaction: discord.Interaction, draft: str = "", late_days: str = "") -> Form:
        settings = await self._settings(interaction)
        return rules.form(Rules.from_json(draft) if draft else settings.rules, int(late_days or settings.late_days))

    @action("rules.typed")
    async def read_rules(self, interaction: discord.Interaction, draft: str) -> Reply:
        today = await self.bot.today(self.guild_id(interaction), WORDLE)
        return await self._preview_rules(interaction, *rules.read_form(interaction, Rules.from_json(draft), today))

    @action("rules.scoring")
    async def pick_scoring(self, interaction: discord.Interaction, draft: str, late_days: str) -> Reply:
        chosen = replace(Rules.from_json(draft), scoring=Scoring(picked(interaction)[0]))
        return await self._preview_rules(interaction, chosen, int(late_days))

    @action("rules.start")
    async def pick_first_day(self, interaction: discord.Interaction, draft: str, late_days: str) -> Reply:
        chosen = replace(Rules.from_json(draft), start=int(picked(interaction)[0]))
        return await self._preview_rules(interaction, chosen, int(late_days))

    @action("rules.save")
    async def confirm_rules(self, interaction: discord.Interaction, draft: str, late_days: str) -> Reply:
        guild_id = (await self._settings(interaction)).id
        return await self._panel(
            interaction, await save_rules(self.bot, guild_id, Rules.from_json(draft), int(late_days))
        )

    async def _preview_rules(self, interaction: discord.Interaction, draft: Rules, late_days: int) -> Reply:
        guild = replace(await self._settings(interaction), rules=draft)
        game = await usual_game(self.bot, guild)
        table = await load_table(self.bot, guild, game, await latest_period(self.bot, guild, game, PeriodKind.WEEK))
        return rules.preview(table, late_days, await self.store.players.names(guild.id))

    @action("setup.games")
    async def pick_games(self, interaction: discord.Interaction) -> Reply:
        return await self._turn_on(interaction, picked(interaction), among=_offered(interaction))

    @action("setup.game")
    async def add_game(self, interaction: discord.Interaction, game: str) -> Reply:
        return await self._turn_on(interaction, [game], among=[game])

    @action("setup.record")
    async def pick_channel(self, interaction: discord.Interaction) -> Reply:
        guild_id, channel_id = (await self._settings(interaction)).id, next(map(int, picked(interaction)), None)
        # Otherwise the next catch-up would record what was pasted where recording was off.
        await self.store.channels.skip_to(guild_id, interaction.id)
        if channel_id:
            await self.store.channels.watch(guild_id, channel_id, interaction.id)
        return await self._change(interaction, record_channel_id=channel_id)

    async def _settings(self, interaction: discord.Interaction) -> GuildSettings:
        """Checked on every press, since a panel can outlast its opener's permission."""
        require_manager(interaction, "change my setup")
        return await self.settings(interaction)

    async def _change(self, interaction: discord.Interaction, **changes: Any) -> Reply:  # noqa: ANN401
        async with self.store.transaction():
            settings = replace(await self._settings(interaction), **changes)
            await self.store.guilds.save(settings)
        self.bot.wake_scheduler()
        return await self._panel(interaction, settings)

    async def _turn_on(self, interaction: discord.Interaction, keys: Collection[str], among: Collection[str]) -> Reply:
        """Turn these games on, and the others `among` off."""
        async with self.store.transaction():
            before = await self._settings(interaction)
            settings = replace(before, games_off=before.games_off.union(among).difference(keys))
            await self.store.guilds.save(settings)
        return await self._panel(interaction, settings, before.games_off - settings.games_off)

    async def _look_for_missed(self, interaction: discord.Interaction, settings: GuildSettings) -> None:
        """Note the games that are off but were pasted here lately, perhaps before the bot knew them."""
        off = [game for game in settings.catalogue.values() if game.key in settings.games_off]
        if off:
            games = Catalogue(off, settings.zone, settings.late_days)
            found = await recent_results(self.bot, interaction.channel_id, games)
            await self.store.games.note_missed(settings.id, [result for _, result in found or ()])

    def _postable(self, channel_id: int, name: str = "") -> discord.TextChannel:
        """`name` is from the interaction, since Discord withholds that of a channel that the bot cannot view."""
        channel = self.bot.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Mistake("Pick a text channel for my posts, in the form or with the channel option of /setup.")
        if missing := lacking(channel, TO_POST_DAILY):
            place = f"#{name}" if name else "the channel for my posts"
            raise Mistake(f"I can't post in {place}. Give me {', '.join(missing)} there, or pick another channel.")
        return channel

    async def _panel(
        self, interaction: discord.Interaction, settings: GuildSettings, turned_on: Collection[str] = ()
    ) -> Reply:
        missed = await self.store.games.missed(settings.id, self.bot.now().date() - LATELY) & settings.games_off
        guild, live_in = self.bot.get_guild(settings.id), settings.live_channel_id
        state = views.Panel(
            settings,
            next_post=await next_post(self.store, settings),
            post_problem=post_problem(guild, settings),
            live_problem=posting_problem(guild, live_in) if guild and live_in else "",
            played=await self.store.games.played(settings.id),
            missed=[game for game in settings.catalogue.values() if game.key in missed],
            turned_on=[game for game in settings.games if game.key in turned_on],
            feed=await feed.offer(self.bot, interaction.user),
        )
        return views.panel(state)


def _offered(interaction: discord.Interaction) -> list[str]:
    """The games in the menu that was used, which may be older than some of the server's."""
    rows = interaction.message.components if interaction.message else []
    controls = (control for row in rows if isinstance(row, discord.ActionRow) for control in row.children)
    menus = (control for control in controls if isinstance(control, discord.SelectMenu))
    return [option.value for menu in menus for option in menu.options]


async def setup(bot: Wordhive) -> None:
    for cog in (Setup, Games, Upkeep, feed.Feed):
        await bot.add_cog(cog(bot))
