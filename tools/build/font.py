"""Copy the font that pictures are drawn in, and its licence, from npm into data/: python -m tools.build.font"""

from solver.files import data_file
from tools.build.packages import from_npm


def main() -> None:
    font, licence = from_npm("@expo-google-fonts/roboto@0.4.3", "400Regular/Roboto_400Regular.ttf", "LICENSE_FONT")
    data_file("roboto.ttf").write_bytes(font)
    data_file("licences/roboto.txt").write_bytes(licence)


if __name__ == "__main__":
    main()
