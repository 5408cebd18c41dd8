"""/setup and its panel."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import time
from typing import Literal

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.setup import feed, rules, views
from bot.features.setup.games import Games, follow_zone, recent_results
from bot.features.setup.upkeep import Upkeep
from bot.games import WORDLE, Catalogue
from bot.league.rules import PeriodKind, Rules, Scoring
from bot.league.schedule import Schedule, parse_time, parse_zone
from bot.services.schedule import first_due
from bot.services.standings import latest_period, load_table, save_rules, usual_game
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers, explain, filled, picked, require_manager
from bot.ui.permissions import TO_POST_DAILY, lacking
from bot.ui.reply import Form, Reply, button, key
from solver.errors import Mistake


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
    @options.zones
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
            chosen = rules.with_weeks_from(chosen, week) if week else chosen
            await save_rules(self.bot, settings.id, chosen, settings.late_days)
        return await self.back_to_panel(interaction)

    @action("setup.form", Seen.IN_A_FORM)
    async def ask_settings(self, interaction: discord.Interaction, *kept: str) -> Form:
        settings = await self._settings(interaction)
        if plan := settings.schedule:
            saved = [str(plan.channel_id), settings.rules.scoring, f"{plan.at:%H:%M}", plan.zone.key]
        else:
            saved = [str(interaction.channel_id), settings.rules.scoring, "9am", ""]
        return views.form(*_answers(kept, saved))

    @action("setup.filled")
    async def read_settings(self, interaction: discord.Interaction) -> Reply:
        settings = await self._settings(interaction)
        [channel_id], [scoring] = picked(interaction, "channel"), picked(interaction, "scoring")
        at, zone = filled(interaction, "time"), filled(interaction, "zone")
        try:
            await self._set_schedule(interaction, int(channel_id), at, zone, on=False)
        except Mistake as mistake:
            return _try_again(mistake, "setup.form", [channel_id, scoring, at, zone])
        await save_rules(self.bot, settings.id, replace(settings.rules, scoring=Scoring(scoring)), settings.late_days)
        return await self.back_to_panel(interaction)

    async def _set_schedule(
        self, interaction: discord.Interaction, channel_id: int, at: str | None, zone: str | None, *, on: bool
    ) -> None:
        """Schedule the daily post. Empty arguments keep their values. A post that is off stays off unless `on`."""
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
        await self.store.guilds.change(settings.id, schedule=plan, next_post_at=due, post_problem="", **live)
        self.bot.wake_scheduler()
        await follow_zone(self.bot, settings.id)
        if moves_board:
            self.bot.dispatch("playing_changed", settings.id)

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
        return await views.panel(self.bot, interaction, await self._settings(interaction))

    @action("rules.form", Seen.IN_A_FORM)
    async def ask_rules(
        self, interaction: discord.Interaction, draft: str = "", late_days: str = "", *kept: str
    ) -> Form:
        settings = await self._settings(interaction)
        shown = Rules.from_json(draft) if draft else settings.rules
        return rules.form(shown, _answers(kept, rules.as_answers(shown, late_days or str(settings.late_days))))

    @action("rules.typed")
    async def read_rules(self, interaction: discord.Interaction, draft: str) -> Reply:
        today = await self.bot.today(self.guild_id(interaction), WORDLE)
        typed = ["".join(picked(interaction, "calendar")), *(filled(interaction, box) for box in rules.BOXES)]
        try:
            return await self._preview_rules(interaction, *rules.read_form(typed, Rules.from_json(draft), today))
        except Mistake as mistake:
            return _try_again(mistake, key("rules.form", draft, ""), typed)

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
        await save_rules(self.bot, (await self._settings(interaction)).id, Rules.from_json(draft), int(late_days))
        return await self.back_to_panel(interaction)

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
        """The server's settings. Permission is checked on every press, since the user may have lost it meanwhile."""
        require_manager(interaction, "change my setup")
        return await self.settings(interaction)

    async def _change(self, interaction: discord.Interaction, **changes: object) -> Reply:
        settings = await self.store.guilds.change((await self._settings(interaction)).id, **changes)
        self.bot.wake_scheduler()
        return await views.panel(self.bot, interaction, settings)

    async def _turn_on(self, interaction: discord.Interaction, keys: Collection[str], among: Collection[str]) -> Reply:
        """Turn on the games in `keys`, and turn off the other games in `among`."""
        async with self.store.transaction():
            before = await self._settings(interaction)
            after = await self.store.guilds.change(before.id, games_off=before.games_off.union(among).difference(keys))
        return await views.panel(self.bot, interaction, after, [one for one in after.games if one not in before.games])

    async def _look_for_missed(self, interaction: discord.Interaction, settings: GuildSettings) -> None:
        """Note the games that are off but were pasted here lately, perhaps before the bot knew them."""
        off = [game for game in settings.catalogue.values() if game.key in settings.games_off]
        if off:
            games = Catalogue(off, settings.zone, settings.late_days)
            found = await recent_results(self.bot, interaction.channel_id, games)
            await self.store.games.note_missed(settings.id, [result for _, result in found or ()])

    def _postable(self, channel_id: int, name: str = "") -> discord.TextChannel:
        """The channel, if the bot can post there. `name` is given as Discord withholds a hidden channel's name."""
        channel = self.bot.get_channel(channel_id)
        if not isinstance(channel, discord.TextChannel):
            raise Mistake("Pick a text channel for my posts, in the form or with the channel option of /setup.")
        if missing := lacking(channel, TO_POST_DAILY):
            place = f"#{name}" if name else "the channel for my posts"
            raise Mistake(f"I can't post in {place}. Give me {', '.join(missing)} there, or pick another channel.")
        return channel


def _try_again(mistake: Mistake, form: str, typed: Sequence[str]) -> Reply:
    """Show the mistake, with a button that reopens the form with as much of the input as fits its 100-character id."""
    kept = "|".join(answer.replace("|", " ") for answer in typed)
    return Reply(explain(mistake), controls=[button("Try again", key(form, kept)[:100], discord.ButtonStyle.primary)])


def _answers(kept: Sequence[str], saved: Sequence[str]) -> list[str]:
    """A form's initial values. `kept` is the input that `_try_again` saved, which arrives split at each colon."""
    typed = ":".join(kept).split("|") if kept else []
    return [*typed, *saved[len(typed) :]]


def _offered(interaction: discord.Interaction) -> list[str]:
    """The keys of the games in the menu that was used. The server may have gained games since the menu was sent."""
    rows = interaction.message.components if interaction.message else []
    controls = (control for row in rows if isinstance(row, discord.ActionRow) for control in row.children)
    menus = (control for control in controls if isinstance(control, discord.SelectMenu))
    return [option.value for menu in menus for option in menu.options]


async def setup(bot: Wordhive) -> None:
    for cog in (Setup, Games, Upkeep, feed.Feed):
        await bot.add_cog(cog(bot))
