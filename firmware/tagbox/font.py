"""Which characters the screen can draw, read from its fonts without starting pygame."""

from functools import cache
from io import BytesIO

from tagbox.paths import ASSETS

FONTS = ASSETS / "fonts"


def lacks(text: str) -> list[str]:
    """The characters of the text that one of the fonts has no shape for."""
    if text.isascii():
        return []
    return sorted(set(text) - _coverage(), key=text.index)


@cache
def _coverage() -> frozenset[str]:
    from fontTools.ttLib import TTFont

    maps = [TTFont(BytesIO(file.read_bytes())).getBestCmap() for file in FONTS.glob("*.ttf")]
    return frozenset(map(chr, set.intersection(*map(set, maps))))
