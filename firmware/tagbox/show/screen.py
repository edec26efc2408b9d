"""Paints a view, touching only the pixels that changed since the last frame."""

from collections.abc import Callable
from functools import cache
from importlib import import_module

import pygame

from tagbox.board import Hole
from tagbox.box.view import Scene, View
from tagbox.show.canvas import Canvas
from tagbox.show.footer import paint_footer
from tagbox.show.marks import Mark, Panel
from tagbox.show.palette import FELT, WHITE, mix

Painter = Callable[[Canvas, Scene, View], None]

# Each kind of scene, and its painter within this package. None is imported until it is needed.
PAINTERS = {
    "Home": "home.paint_home",
    "Menu": "menus.paint_menu",
    "Speller": "menus.paint_speller",
    "Ledger": "menus.paint_ledger",
    "Poster": "posters.paint_poster",
    "GridCheck": "checks.paint_grid_check",
    "ButtonCheck": "checks.paint_button_check",
    "Enrolment": "checks.paint_enrolment",
    "Join": "join.paint_join",
    "TagsScene": "tags.painter.paint_tags",
    "LetheScene": "lethe.painter.paint_lethe",
}


class Screen:
    """A frame's backdrop is kept on a surface of its own, so what moves over it costs little."""

    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = pygame.Surface(size, depth=32)
        self._backdrop = self.surface.copy()
        self._view: View | None = None
        self._canvas = Canvas(size)

    def draw(self, view: View, now: float) -> list[pygame.Rect]:
        """Bring the surface up to date, and return the areas that changed."""
        canvas, whole = compose(view, self.surface.size, now), self.surface.get_rect()
        (old_behind, old_front), (behind, front) = self._canvas.planes, canvas.planes
        stale = _apart(_differences(old_behind, behind)) if self._view else [whole]
        for area, marks in _touching(stale, behind):
            _paint(self._backdrop, area, _showing(marks, area))
        if self._view and self._view.brightness == view.brightness:
            stale = _apart([*stale, *_differences(old_front, front)])
        else:
            stale = [whole]
        for area, marks in _touching(stale, front):
            self.surface.blit(self._backdrop, area, area)
            _paint(self.surface, area, marks)
            if view.brightness < 1:
                # The root keeps the lowest settings readable.
                dimmed = mix((0, 0, 0), WHITE, max(0.0, view.brightness) ** 0.5)
                self.surface.fill(dimmed, area, pygame.BLEND_RGB_MULT)
        self._view, self._canvas = view, canvas
        return [area.clip(whole) for area in stale]

    def due(self, view: View, now: float) -> float:
        """When the picture next changes by itself."""
        canvas = self._canvas if view == self._view else compose(view, self.surface.size, now)
        return max(now, canvas.due)

    def hole_at(self, position: tuple[float, float]) -> Hole | None:
        """The hole that the last frame shows at this pixel."""
        for hole, box in self._canvas.holes.items():
            if pygame.Rect(self._canvas.pixels(box)).collidepoint(position):
                return hole
        return None


def compose(view: View, size: tuple[int, int], now: float) -> Canvas:
    """Lay a frame out without painting it."""
    canvas = Canvas(size, now)
    _painter(type(view.scene).__name__)(canvas, view.scene, view)
    paint_footer(canvas, view.prompt, view.notice, view.legend)
    return canvas


@cache
def _painter(scene: str) -> Painter:
    module, _, name = PAINTERS[scene].rpartition(".")
    painter: Painter = getattr(import_module(f"{__package__}.{module}"), name)
    return painter


def _touching(stale: list[pygame.Rect], marks: list[Mark]) -> list[tuple[pygame.Rect, list[Mark]]]:
    areas = [mark.area for mark in marks] if stale else []
    return [(area, [marks[index] for index in area.collidelistall(areas)]) for area in stale]


def _paint(surface: pygame.Surface, area: pygame.Rect, marks: list[Mark]) -> None:
    surface.set_clip(area)
    for mark in marks:
        mark.paint(surface)
    surface.set_clip(None)


def _showing(marks: list[Mark], area: pygame.Rect) -> list[Mark]:
    """The marks from the topmost that hides the whole area, or else from the felt."""
    for index in reversed(range(len(marks))):
        mark = marks[index]
        if isinstance(mark, Panel) and mark.hides(area):
            return marks[index:]
    return [Panel((area.x, area.y, area.w, area.h), FELT, 0), *marks]


def _differences(before: list[Mark], after: list[Mark]) -> list[pygame.Rect]:
    if before == after:
        return []
    old, new = set(before), set(after)
    changed = old ^ new
    kept_before = list(filter(new.__contains__, before))
    kept_after = list(filter(old.__contains__, after))
    if kept_before != kept_after:  # restacked or repeated
        changed.update(_out_of_step(kept_before, kept_after))
    return [pygame.Rect(mark.area) for mark in changed]


def _apart(overlapping: list[pygame.Rect]) -> list[pygame.Rect]:
    """Areas that cover the same and do not overlap."""
    areas: list[pygame.Rect] = []
    for area in overlapping:
        while (index := area.collidelist(areas)) >= 0:
            area = area.union(areas.pop(index))
        if area:
            areas.append(area)
    return areas


def _out_of_step(before: list[Mark], after: list[Mark]) -> list[Mark]:
    moved = [old for old, new in zip(before, after, strict=False) if old != new]
    return moved + before[len(after) :] + after[len(before) :]
