"""/setup and its panel."""

from dataclasses import replace
from datetime import time
from typing import Any

import discord
from discord import app_commands

from bot.client import Wordhive
from bot.features.daily.morning import Morning
from bot.features.daily.posting import first_due, next_post
from bot.features.recording.intake import Intake
from bot.features.recording.recaps import place_recaps_again
from bot.features.server import views
from bot.features.server.upkeep import Upkeep
from bot.games import FIRST_FIVE
from bot.league.schedule import Schedule, parse_time
from bot.league.zones import parse_zone, zones_like
from bot.store.guilds import GuildSettings
from bot.ui import options
from bot.ui.answer import Cog, Seen, action, answers, picked, require_manager
from bot.ui.permissions import TO_POST_DAILY, lacking, post_problem
from bot.ui.reply import Reply
from solver.errors import Mistake


class Setup(Cog):
    @app_commands.command(name="setup", description="Set the daily post and what I record")
    @app_commands.describe(
        channel="Where the daily post goes", at="When, as in 9:00, 9am or 21.30", timezone="Type a big city near you"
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
    ) -> Reply:
        settings = await self._settings(interaction)
        if not (channel or at or timezone):
            return await self._panel(settings)
        old = settings.schedule or Schedule(interaction.channel_id or 0, time(9), settings.zone)
        plan = Schedule(
            channel.id if channel else old.channel_id,
            parse_time(at) if at else old.at,
            parse_zone(timezone) if timezone else old.zone,
        )
        target = self.bot.get_channel(plan.channel_id)
        if not isinstance(target, discord.TextChannel):
            raise Mistake("Pick a text channel for the daily post with the channel option.")
        if missing := lacking(target, TO_POST_DAILY):
            raise Mistake(
                f"I can't post in #{target.name}. Give me {', '.join(missing)} there, or pick another channel."
            )
        async with self.store.transaction():
            await self.store.channels.watch(target.guild.id, target.id, interaction.id)
            leaving_utc = settings.zone.key == "UTC" and plan.zone.key != "UTC"
            if leaving_utc:
                await place_recaps_again(Intake.of(self.bot), settings.id, plan.zone)
        due = await first_due(self.store, settings, plan, self.bot.now())
        return await self._change(interaction, schedule=plan, next_post_at=due, post_problem="")

    @set_up.autocomplete("timezone")
    async def zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        return options.choices(zones_like(typed))

    @action("setup.preview", Seen.BY_CALLER_APART)
    async def preview(self, interaction: discord.Interaction) -> Reply:
        return await Morning(self.bot).preview(await self._settings(interaction))

    @action("setup.post")
    async def switch_post(self, interaction: discord.Interaction, state: str) -> Reply:
        plan = (await self._settings(interaction)).schedule
        due = plan.next_after(self.bot.now()) if plan and state == "on" else None
        return await self._change(interaction, next_post_at=due, post_problem="")

    @action("setup.reactions")
    async def switch_reactions(self, interaction: discord.Interaction, state: str) -> Reply:
        return await self._change(interaction, reactions=state == "on")

    @action("setup.games")
    async def pick_games(self, interaction: discord.Interaction) -> Reply:
        off = (await self._settings(interaction)).games_off | {game.key for game in FIRST_FIVE}
        return await self._change(interaction, games_off=off.difference(picked(interaction)))

    @action("setup.record")
    async def pick_channel(self, interaction: discord.Interaction) -> Reply:
        guild_id, channel_id = (await self._settings(interaction)).id, next(map(int, picked(interaction)), None)
        # Or the next catch-up would record what was pasted where recording was off.
        await self.store.channels.skip_to(guild_id, interaction.id)
        if channel_id:
            await self.store.channels.watch(guild_id, channel_id, interaction.id)
        return await self._change(interaction, record_channel_id=channel_id)

    async def _settings(self, interaction: discord.Interaction) -> GuildSettings:
        """Checked on every press, since a panel can outlast its opener's permission."""
        require_manager(interaction, "change my setup")
        return await self.store.guilds.get(self.guild_id(interaction))

    async def _change(self, interaction: discord.Interaction, **changes: Any) -> Reply:  # noqa: ANN401
        async with self.store.transaction():
            settings = replace(await self._settings(interaction), **changes)
            await self.store.guilds.save(settings)
        self.bot.wake_scheduler()
        return await self._panel(settings)

    async def _panel(self, settings: GuildSettings) -> Reply:
        return views.panel(
            settings, await next_post(self.store, settings), post_problem(self.bot.get_guild(settings.id), settings)
        )


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(Setup(bot))
    await bot.add_cog(Upkeep(bot))
