"""The real display, turned to suit how the panel is mounted."""

import math
import os
from collections.abc import Iterable

import pygame

from tagbox.reference import SCREEN_PIXELS

UNSEEN_DRIVERS = {"offscreen", "dummy", "evdev"}
LARGEST = (1920, 1080)  # 4K takes twice the time to draw, and nearly half a Zero 2 W's memory


class Display:
    """A full screen. `rotation` turns the picture clockwise, in degrees.

    Raises OSError when there is no screen yet, and may be tried again.
    """

    def __init__(self, rotation: int, allow_offscreen: bool = False) -> None:
        self._rotation = rotation % 360
        try:
            self._panel = _open(allow_offscreen)
        except (pygame.error, OSError) as error:
            pygame.display.quit()  # so that the next try looks for drivers afresh
            raise OSError(f"Cannot open the screen: {error}") from error
        width, height = self._panel.size
        self.size = (height, width) if rotation % 180 else (width, height)

    def present(self, picture: pygame.Surface, areas: Iterable[pygame.Rect]) -> None:
        """Show these areas of the picture. The rest of the screen stays as it is."""
        try:
            pygame.display.update([self._copy(picture, area) for area in areas if area])
        except pygame.error as error:
            raise OSError(f"Cannot draw on the screen: {error}") from error

    def _copy(self, picture: pygame.Surface, area: pygame.Rect) -> pygame.Rect:
        piece = picture.subsurface(area)
        if not self._rotation:
            return self._panel.blit(piece, area)
        beyond, below = picture.width - area.right, picture.height - area.bottom
        corner = {90: (below, area.x), 180: (beyond, below), 270: (area.y, beyond)}[self._rotation]
        return self._panel.blit(pygame.transform.rotate(piece, -self._rotation), corner)

    def locate(self, position: tuple[int, int]) -> tuple[int, int]:
        """Where a pixel of the panel lies in the picture."""
        x, y = position
        right, bottom = self._panel.width - 1, self._panel.height - 1
        turned = {0: (x, y), 90: (y, right - x), 180: (right - x, bottom - y), 270: (bottom - y, x)}
        return turned[self._rotation]

    def close(self) -> None:
        pygame.display.quit()


def _open(allow_offscreen: bool) -> pygame.Surface:
    # KMSDRM shows a window's surface through a renderer, which without this hint flips pages in
    # mid-frame. The wait for the last flip holds up only this thread: pygame lets go of the GIL.
    os.environ.setdefault("SDL_RENDER_VSYNC", "1")
    pygame.display.init()
    driver = pygame.display.get_driver()
    if driver in UNSEEN_DRIVERS:
        if not allow_offscreen:
            raise OSError(
                f"SDL found no display and chose its {driver} driver. Check the HDMI cable, "
                "and that this user is in the video and render groups."
            )
        return pygame.display.set_mode(SCREEN_PIXELS)
    # Given a size that is not the screen's own, and no SCALED flag, SDL switches the mode.
    size = _choose_mode(pygame.display.get_desktop_sizes()[0], pygame.display.list_modes())
    panel = pygame.display.set_mode(size, pygame.FULLSCREEN)
    pygame.display.set_caption("tagbox")
    pygame.mouse.set_visible(False)
    return panel


def _choose_mode(own: tuple[int, int], offered: list[tuple[int, int]]) -> tuple[int, int]:
    """The screen's own, unless that is too large and it offers one that is not."""

    def fits(size: tuple[int, int]) -> bool:
        return max(size) <= max(LARGEST) and min(size) <= min(LARGEST)

    def merit(size: tuple[int, int]) -> tuple[bool, int]:
        # Another shape is stretched, or is given black bars that put every touch out of place.
        return math.isclose(size[0] / size[1], own[0] / own[1], rel_tol=0.02), math.prod(size)

    return own if fits(own) else max(filter(fits, offered), key=merit, default=own)
