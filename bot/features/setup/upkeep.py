"""Keeping track of the guilds that the bot is in and their members' names, and deleting expired data."""

import logging
from datetime import timedelta

import discord
from discord.ext import commands, tasks

from bot.portal import is_owner, owner_id, tell_owner
from bot.services.names import person
from bot.ui.answer import Cog, Seen, action
from bot.ui.reply import Reply, button, key
from bot.ui.wording import escape
from solver.errors import Mistake

log = logging.getLogger(__name__)

KEEP = timedelta(days=30)  # How long a guild's data is kept after the bot is removed, and hints after their last use.
MOST_NOTICES = 10  # The most join notices sent to the owner at once. With a new database, every guild looks new.


class Upkeep(Cog):
    async def cog_load(self) -> None:
        self._sweep.start()

    async def cog_unload(self) -> None:
        self._sweep.cancel()

    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_remove")
    async def _mark_present(self, *_: object) -> None:
        """Record which guilds the bot is in. On connecting, this finds those that removed it while it was offline."""
        await self.store.guilds.mark_present([guild.id for guild in self.bot.guilds], self.bot.now())
        self.bot.wake_scheduler()
        for guild_id in (await self.store.guilds.newly_joined())[:MOST_NOTICES]:
            if (guild := self.bot.get_guild(guild_id)) and not await self._has_owner(guild):
                await tell_owner(self.bot, **_added_by_stranger(guild).to_send())

    async def _has_owner(self, guild: discord.Guild) -> bool:
        owner = owner_id(self.bot.application)
        try:
            return guild.owner_id == owner or bool(await guild.fetch_member(owner))
        except discord.HTTPException:
            return False

    @action("host.leave", Seen.IN_PLACE)
    async def leave(self, interaction: discord.Interaction, guild_id: str) -> Reply:
        if not is_owner(self.bot, interaction.user):
            raise Mistake("Only the owner of my app can make me leave. A server's admin can kick me instead.")
        if not (guild := self.bot.get_guild(int(guild_id))):
            return Reply("I am not in that server any more.")
        await guild.leave()
        return Reply(
            f"I have left **{escape(guild.name)}**, and will delete its data in {KEEP.days} days. To stop others "
            "from adding me, turn off Public Bot on your app's Bot page."
        )

    @commands.Cog.listener("on_interaction")
    async def _note_name(self, interaction: discord.Interaction) -> None:
        if guild_id := self.bot.joined_guild_id(interaction):
            await self.store.players.see(guild_id, person(interaction.user), current=True)

    @tasks.loop(hours=12)
    async def _sweep(self) -> None:
        await self.bot.wait_until_ready()
        try:
            await self._mark_present()  # Do this before deleting, in case a guild has added the bot again.
            await self.store.guilds.drop_left(self.bot.now() - KEEP)
            if await self.store.players.drop_hidden(self.bot.now() - KEEP):
                await self.store.db.empty_log()
            await self.store.bees.drop_old(self.bot.now() - KEEP)
            await self.store.drafts.drop_before(discord.utils.time_snowflake(self.bot.now() - timedelta(days=1)))
        except Exception:  # An exception would end the loop for good.
            log.exception("Could not drop old data. The next sweep will try again.")


def _added_by_stranger(guild: discord.Guild) -> Reply:
    return Reply(
        f"Someone added me to **{escape(guild.name or 'a server')}**, a server that you are not in. "
        "Its results will be kept on your machine. If that is fine, you need do nothing.",
        controls=[button("Leave that server", key("host.leave", guild.id), discord.ButtonStyle.danger)],
    )
