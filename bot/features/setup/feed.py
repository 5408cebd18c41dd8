"""Learning from the NYT's feed. Only the app's owner may turn it on, since the requests come from their machine."""

import asyncio
import logging

import discord
from discord.ext import tasks

from bot.client import Wordhive
from bot.portal import is_owner
from bot.services.feed import Learner
from bot.ui.answer import Cog, Seen, action
from bot.ui.reply import Reply, button, key
from solver.errors import Mistake

log = logging.getLogger(__name__)

PACE = 30.0  # Seconds between requests. At this pace the whole archive takes about two days.
IDLE = 300.0  # Seconds to wait after finding nothing to learn.
OFF = """**Learn the NYT's puzzles?**
`/bee` would know the day's letters and the official word list, and `/wordle` which answers have been used.
I would fetch them from your machine, for every server that I am in. The feed is unofficial and may stop, and the \
NYT's terms apply to your use of it."""
ON = """**I'm learning the NYT's puzzles.**
The newest comes within a minute, and all the older ones in about two days. If you stop, I keep what I have learned."""


async def offer(bot: Wordhive, user: discord.abc.User) -> Reply:
    """The line and the button that the /setup panel has for the feed."""
    if not is_owner(bot, user):
        return Reply()
    state = "learning them" if await is_on(bot) else "off, so `/bee` estimates"
    if not bot.feed_is_optional:
        return Reply(f"**NYT puzzles:** {state} (set by `NYT_FEED`)")
    return Reply(f"**NYT puzzles:** {state}", controls=[button("NYT puzzles", key("feed.ask"))])


async def is_on(bot: Wordhive) -> bool:
    return await bot.store.learned.wants_feed() if bot.feed_is_optional else bool(bot.feed)


class Feed(Cog):
    async def cog_load(self) -> None:
        if self.bot.feed:
            self._learn_one.start(Learner(self.store, self.bot.feed, self.bot.now))

    async def cog_unload(self) -> None:
        self._learn_one.cancel()

    @action("feed.ask", Seen.BY_CALLER_APART)
    @action("feed.switch")
    async def switch(self, interaction: discord.Interaction, state: str = "") -> Reply:
        """Turn the feed on or off. With no `state`, only show whether it is on, with the button that changes it."""
        if not is_owner(self.bot, interaction.user):
            raise Mistake("Only the owner of my app can choose that. Ask whoever hosts me.")
        if not self.bot.feed_is_optional:
            raise Mistake("NYT_FEED decides that. To choose here, remove it from my settings and restart me.")
        if state:
            await self.store.learned.set_wants_feed(state == "on")
        if await is_on(self.bot):
            return Reply(ON, controls=[button("Stop learning", key("feed.switch", "off"))])
        return Reply(OFF, controls=[button("Learn them", key("feed.switch", "on"), discord.ButtonStyle.primary)])

    @tasks.loop()
    async def _learn_one(self, learner: Learner) -> None:
        pause = IDLE
        try:
            if not await is_on(self.bot):
                pause = PACE
            elif wanted := await learner.wanted():
                await learner.learn(wanted[0])
                await self.bot.archive()  # Reload the archive now, so that no command has to wait for the reload.
                pause = max(learner.backoff, PACE)
        except Exception:  # An exception would end the loop for good.
            log.exception("Could not learn a puzzle. Trying again in a few minutes.")
        await asyncio.sleep(pause)
