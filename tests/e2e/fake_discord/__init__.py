"""A loopback stand-in for Discord, which runs the real bot process over real sockets.

It has DMs and one guild with one channel, and no rate limits, roles or threads. It follows Discord's documentation,
and has never been compared with Discord itself.
"""

from tests.e2e.fake_discord.messages import Json, Reply, acknowledged, text_of
from tests.e2e.fake_discord.players import Player
from tests.e2e.fake_discord.process import Process, until
from tests.e2e.fake_discord.server import FakeDiscord
from tests.e2e.fake_discord.world import TOKEN

__all__ = ["TOKEN", "FakeDiscord", "Json", "Player", "Process", "Reply", "acknowledged", "text_of", "until"]
