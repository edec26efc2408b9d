"""The screen among the box's other parts."""

import math
from collections.abc import Sequence

import pygame
from PIL import Image

from hardware.cad import layout
from tagbox import reference
from tagbox.board import COLUMN_NAMES, HOLES
from tagbox.engine.view import Frame
from tagbox.games.tags.scene import TagsScene
from tagbox.ui.canvas import HEIGHT, WIDTH, Canvas, Point, around
from tagbox.ui.palette import CREAM, INK, RAISED, RGB, WELL, WOOD, WOOD_EDGE, mix
from tagbox.ui.screen import Screen
from tagbox.ui.text import Face
from tagbox.ui.widgets import marble, row_mark, socket

PIXELS_A_MM = 3.5


def screenshot(view: Frame, now: float, size: tuple[int, int]) -> pygame.Surface:
    screen = Screen(size)
    screen.draw(view, now)
    return screen.surface


def sketch() -> Canvas:
    """A canvas whose units are pixels."""
    return Canvas((WIDTH, HEIGHT))


def develop(canvas: Canvas, size: tuple[int, int]) -> Image.Image:
    surface = pygame.Surface(size)
    surface.fill(WOOD)
    for mark in canvas.marks:
        mark.paint(surface)
    return to_pillow(surface)


def to_pillow(surface: pygame.Surface) -> Image.Image:
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def led_ring(canvas: Canvas, centre: Point, across: float, pixels: Sequence[RGB]) -> None:
    """A ring as the eye sees the bytes that the emulated LEDs were sent."""
    canvas.disc(centre, across, WELL)
    canvas.disc(centre, across * 0.6, WOOD)
    for index, pixel in enumerate(pixels):
        angle, reach = math.tau * index / len(pixels), across * 0.4
        at = centre[0] + reach * math.sin(angle), centre[1] - reach * math.cos(angle)
        red, green, blue = (min(255, round(330 * (part / 255) ** (1 / 2.2))) for part in pixel)
        canvas.disc(at, across * 0.09, max((red, green, blue), RAISED, key=max))


def true_scale(view: Frame, now: float) -> Image.Image:
    """The reference panel and the plate, with the enclosure's own measurements."""
    assert isinstance(view.scene, TagsScene)
    half_width = layout.COLUMN_XS[-1] + 40
    top, bottom = layout.SCREEN[1] + reference.SCREEN_MM[1] / 2 + 12, layout.ROW_YS[-1] - 34

    def at(x: float, y: float) -> Point:
        return (x + half_width) * PIXELS_A_MM, (top - y) * PIXELS_A_MM

    canvas = sketch()
    panel = [round(mm * PIXELS_A_MM) for mm in reference.SCREEN_MM]
    canvas.panel(around(at(*layout.SCREEN), panel[0] + 12, panel[1] + 12), INK, 8)
    picture = screenshot(view, now, reference.SCREEN_PIXELS)
    canvas.image(pygame.transform.smoothscale(picture, panel), at(*layout.SCREEN))
    for name, topic_x, x in zip(COLUMN_NAMES, layout.TOPIC_XS, layout.COLUMN_XS, strict=True):
        badge = at(topic_x, layout.SCREEN[1] - reference.SCREEN_MM[1] / 2 - 8.5)
        _line(canvas, badge, at(x, layout.ROW_YS[0] + 14), at(x, layout.ROW_YS[-1]))
        canvas.disc(badge, 11 * PIXELS_A_MM, WOOD_EDGE)
        canvas.text(name, around(badge, 36, 36), 26, CREAM, Face.BOLD)
    for row, y in enumerate(layout.ROW_YS):
        for x in (layout.COLUMN_XS[0] - 26, layout.COLUMN_XS[-1] + 26):
            row_mark(canvas, row, at(x, y), 14 * PIXELS_A_MM, mix(WOOD_EDGE, INK, 0.5))
    for hole, seat in zip(HOLES, layout.SEATS, strict=True):
        spot = view.scene.spots[hole]
        socket(canvas, at(*seat), 17 * PIXELS_A_MM)
        if spot.filled:
            marble(
                canvas, at(*seat), reference.MARBLE_DIAMETER_MM * PIXELS_A_MM, spot.colour, False
            )
    ruler = around(at(0, bottom + 6), 100 * PIXELS_A_MM, 4)
    canvas.panel(ruler, INK, 0)
    canvas.text("100 mm", ruler.inflate(0, 20).move(0, -16), 20, INK)
    width, height = at(half_width, bottom)
    return develop(canvas, (round(width), round(height)))


def _line(canvas: Canvas, *points: Point) -> None:
    route = " ".join(f"{x},{y}" for x, y in points)
    svg = f'<polyline points="{route}" fill="none" stroke="#a06c36" stroke-width="4"/>'
    side = 2 * math.ceil(max(map(max, points)) / 2)
    canvas.shapes(svg, (side, side), (side / 2, side / 2), side)
