"""Where the word lists are."""

from pathlib import Path


def data_file(name: str) -> Path:
    """The path of a file in data/, which is inside this package in a wheel and beside it in a checkout."""
    package = Path(__file__).parent
    packed = package / "data"
    return (packed if packed.is_dir() else package.parent / "data") / name
