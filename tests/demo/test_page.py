from importlib.resources import files

from bot.demo.page import MENDS


def test_each_mend_still_fits_simcords_page():
    for path, mends in MENDS.items():
        script = files("simcord.preview").joinpath(f"static{path}").read_text("utf-8")
        assert [script.count(piece) for piece in mends] == [1] * len(mends)
