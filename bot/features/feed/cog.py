"""Learning from the NYT's feed in the background. It asks for nothing until the host turns it on."""

import logging
from datetime import timedelta

from discord.ext import tasks

from bot.client import Wordhive
from bot.features.feed.client import open_session
from bot.features.feed.learner import Learner
from bot.features.feed.switch import FeedSwitch, is_on
from bot.ui.answer import Cog

log = logging.getLogger(__name__)

LEAST_PAUSE, IDLE = 10.0, 300.0  # Seconds.


class Feed(Cog):
    async def cog_load(self) -> None:
        self._session = open_session(self.bot.feed or "")
        self._learner = Learner(self.store, self._session, self.bot.now)
        self._not_before = self.bot.now()
        self._learn_one.start()

    async def cog_unload(self) -> None:
        self._learn_one.cancel()
        await self._session.close()

    @tasks.loop(seconds=30)  # At this pace the whole archive takes about two days.
    async def _learn_one(self) -> None:
        if self.bot.now() < self._not_before:
            return
        pause = IDLE
        try:
            if not await is_on(self.bot):
                return
            if wanted := await self._learner.wanted():
                await self._learner.learn(wanted[0])
                await self.bot.archive()  # Reloaded now, so that no command has to.
                # Never none: after a suspend, the loop runs all the turns that it missed at once.
                pause = max(self._learner.backoff, LEAST_PAUSE)
        except Exception:  # An exception would end the loop for good.
            log.exception("Could not learn a puzzle. Trying again in a few minutes.")
        self._not_before = self.bot.now() + timedelta(seconds=pause)


async def setup(bot: Wordhive) -> None:
    await bot.add_cog(FeedSwitch(bot))
    if bot.feed:
        await bot.add_cog(Feed(bot))
