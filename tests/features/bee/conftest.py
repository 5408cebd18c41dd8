import pytest


@pytest.fixture
async def card(world):
    return (await world.slash(world.ada, "bee", letters="ifmduhe")).response
