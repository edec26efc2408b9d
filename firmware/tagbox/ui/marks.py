"""What a frame is made of. Marks are values, so two frames can be compared before painting."""

from functools import cache, lru_cache
from io import BytesIO

import pygame
from msgspec import Struct

from tagbox.paths import ASSETS
from tagbox.ui.palette import RGB, css


class RoundedRect(Struct, frozen=True, cache_hash=True):
    """A rectangle with smooth round corners."""

    area: tuple[int, int, int, int]  # in pixels
    colour: RGB
    radius: int

    def hides(self, area: pygame.Rect) -> bool:
        solid = pygame.Rect(self.area)
        trim = -2 * self.radius
        return solid.inflate(trim, 0).contains(area) or solid.inflate(0, trim).contains(area)

    def paint(self, surface: pygame.Surface) -> None:
        x, y, width, height = self.area
        radius = min(self.radius, width // 2, height // 2)
        right, bottom = width - radius, height - radius
        _fill(surface, self.colour, (x, y + radius, width, bottom - radius))
        if not radius:
            return
        disc = _disc(radius, self.colour)
        for down, half in ((0, 0), (bottom, radius)):
            _fill(surface, self.colour, (x + radius, y + down, right - radius, radius))
            surface.blit(disc, (x, y + down), (0, half, radius, radius))
            surface.blit(disc, (x + right, y + down), (radius, half, radius, radius))


class Picture(Struct, frozen=True, cache_hash=True):
    area: tuple[int, int, int, int]
    image: pygame.Surface

    def paint(self, surface: pygame.Surface) -> None:
        surface.blit(self.image, self.area)


class TextLine(Picture, frozen=True):
    """A line of text, which remembers what it says so that a frame can be measured."""

    text: str
    size: int
    ink: RGB


Mark = RoundedRect | Picture


@lru_cache(maxsize=192)
def drawing(shapes: str, extent: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """SVG shapes that span `extent`, as an image of `size` pixels."""
    stretch = f"scale({size[0] / extent[0]} {size[1] / extent[1]})"
    svg = f'<svg width="{size[0]}" height="{size[1]}"><g transform="{stretch}">{shapes}</g></svg>'
    loaded = pygame.image.load(BytesIO(svg.encode()), "drawing.svg")
    # Blits are several times quicker in the screen's own channel order.
    return loaded.convert(pygame.Surface((1, 1), pygame.SRCALPHA))


@lru_cache(maxsize=128)
def icon_shapes(name: str, colour: RGB) -> str:
    """An icon's shapes, which span 24 by 24. An unknown name gives a sparkle."""
    file = ASSETS / "icons" / f"{name if name in icon_names() else 'unknown'}.svg"
    svg = file.read_text(encoding="utf-8")
    return f'<g fill="{css(colour)}">{svg[svg.index("<path") : svg.index("</svg>")]}</g>'


@cache
def icon_names() -> frozenset[str]:
    return frozenset(file.stem for file in (ASSETS / "icons").glob("*.svg"))


@lru_cache(maxsize=128)
def _disc(radius: int, colour: RGB) -> pygame.Surface:
    circle = f'<circle cx="50" cy="50" r="50" fill="{css(colour)}"/>'
    return drawing(circle, (100, 100), (2 * radius, 2 * radius))


def _fill(surface: pygame.Surface, colour: RGB, area: tuple[int, int, int, int]) -> None:
    # Left to itself, fill() moves a rectangle that starts off the surface.
    if inside := surface.get_clip().clip(area):
        surface.fill(colour, inside)
