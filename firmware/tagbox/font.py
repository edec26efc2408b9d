"""Which characters the screen can draw, read from its fonts without starting pygame."""

import struct
from functools import cache

from tagbox.paths import ASSETS

FONTS = ASSETS / "fonts"
_WINDOWS_UNICODE = (3, 1)  # the character map that every TrueType font has, in format 4


def lacks(text: str) -> list[str]:
    """The characters of the text that one of the fonts has no shape for."""
    if text.isascii():
        return []
    return sorted(set(text) - _coverage(), key=text.index)


@cache
def _coverage() -> frozenset[str]:
    return frozenset.intersection(*(_characters(file.read_bytes()) for file in FONTS.glob("*.ttf")))


def _characters(font: bytes) -> frozenset[str]:
    (count,) = struct.unpack_from(">H", font, 4)
    tables = dict(struct.iter_unpack(">4s4xI4x", font[12 : 12 + 16 * count]))
    cmap = font[tables[b"cmap"] :]
    (count,) = struct.unpack_from(">H", cmap, 2)
    maps = struct.iter_unpack(">HHI", cmap[4 : 4 + 8 * count])
    start = next(offset for *kind, offset in maps if tuple(kind) == _WINDOWS_UNICODE)
    (size,) = struct.unpack_from(">H", cmap, start + 6)  # of each list of ranges, in bytes
    lasts = struct.unpack_from(f">{size // 2}H", cmap, start + 14)
    firsts = struct.unpack_from(f">{size // 2}H", cmap, start + 16 + size)
    ranges = list(zip(firsts, lasts, strict=True))[:-1]  # the last only marks the end
    return frozenset(chr(code) for first, last in ranges for code in range(first, last + 1))
