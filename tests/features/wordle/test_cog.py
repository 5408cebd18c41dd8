from tests.world import text


async def test_starters_puts_every_method_on_one_scale(world):
    reply = await world.slash(world.ada, "wordle starters")
    assert not reply.ephemeral
    assert "CARSE DOILT, 4.28" in text(reply)
    assert "**LARES TOING DUCKY** leaves 1.902" in text(reply)


async def test_letter_scores_come_in_either_order_with_their_tables(world):
    by_pair = await world.slash(world.ada, "wordle starters", method="letters")
    assert "LARES TOING DUCKY 1.631 1.997" in text(by_pair)
    assert "2.143" in text(await world.slash(world.ada, "wordle starters", order="total"))
    assert "RES 1.00" in text(await world.ada.click(by_pair.response, label="Tables"))


async def test_starters_rates_ones_own_words_and_names_one_to_add(world):
    verdict = text(await world.slash(world.ada, "wordle starters", words="earnt slick"))
    assert "7.217" in verdict
    assert "Best word to add" in verdict
