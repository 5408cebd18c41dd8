from datetime import timedelta

from discord.utils import time_snowflake

from tests.world import START


async def test_a_forgotten_import_preview_is_swept_away_since_it_can_name_a_player(world):
    old, recent = (time_snowflake(START - timedelta(hours=hours)) for hours in (25, 1))
    for preview_id in (old, recent):
        await world.store.drafts.save(world.guild.id, preview_id, "a draft")
    await world.restart()
    assert await world.store.db.rows("SELECT id FROM drafts") == [(recent,)]
