"""Rebuild data/letters/, the letter shapes that screenshots are compared with: python -m tools.build.letters

Each file is a free font cut down to its letters and digits. Libre Franklin is close to the NYT's own font, Clear Sans
is the first Wordle's, and Arimo has the shapes of Arial and Helvetica, which browsers fall back on.
"""

import io

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from bot.readers.screenshots.letters import TILE_FONTS
from bot.readers.screenshots.words import CHARACTERS, TEXT_FONTS
from solver.files import data_file
from tools.build.packages import from_npm

VERSION = "5.3.0"


def main() -> None:
    for name in sorted({*TILE_FONTS, *TEXT_FONTS}):
        family, weight = name.rsplit("-", 1)
        path = f"files/{family}-latin-{weight}-normal.woff"
        woff, licence = from_npm(f"@fontsource/{family}@{VERSION}", path, "LICENSE")
        font = TTFont(io.BytesIO(woff), recalcTimestamp=False)
        subsetter = Subsetter(Options(hinting=False, layout_features=[]))
        subsetter.populate(text=CHARACTERS)
        subsetter.subset(font)
        font.flavor = None
        font.save(data_file(f"letters/{name}.ttf"))
        data_file(f"licences/{family}.txt").write_bytes(licence)


if __name__ == "__main__":
    main()
