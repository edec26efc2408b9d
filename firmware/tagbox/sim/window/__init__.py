"""The simulated box in a window: it draws the box, and hands clicks and keys to the remote."""

import math
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path

import pygame

from tagbox.board import HOLES, Hole
from tagbox.config import Config
from tagbox.daemon import Daemon
from tagbox.drivers.rings import Rgb
from tagbox.engine.game import GameKind
from tagbox.engine.loop import PaintFailed
from tagbox.engine.view import View
from tagbox.errors import BadInput
from tagbox.sim.hands import Hands
from tagbox.sim.players import Players
from tagbox.sim.remote import Remote
from tagbox.sim.rig import GRADED_MARK, LiveBox, has_graded_marbles
from tagbox.sim.window import furniture
from tagbox.sim.window.furniture import Marbles
from tagbox.store.schema import MAIN
from tagbox.ui.canvas import HEIGHT, WIDTH, Canvas, Point
from tagbox.ui.display import UNSEEN_DRIVERS
from tagbox.ui.palette import FELT
from tagbox.ui.screen import Screen

SIZE = (1160, 680)  # leaves room for a title bar and a task bar on 1366 by 768
SMALLEST = (400, 235)
FRAME_S = 1 / 60
UNLIT = 46


class Window:
    def __init__(self, remote: Remote) -> None:
        self.shown = self.closed = False
        self._remote = remote
        self._marbles = Marbles(remote)
        self._pointer: Point = furniture.CUP
        self._pressed_at: Point = furniture.CUP
        pygame.display.init()
        pygame.display.set_caption("tagbox")
        self._surface = pygame.display.set_mode(SIZE, pygame.RESIZABLE)
        self._fit()

    def _fit(self) -> None:
        size = (max(self._surface.width, SMALLEST[0]), max(self._surface.height, SMALLEST[1]))
        self._page = Canvas(size)
        self._screen_area = pygame.Rect(self._page.pixels(furniture.SCREEN))
        self._screen = Screen(self._screen_area.size, self._remote.games, self._report)
        self._backdrop = pygame.Surface(size)
        self._furnished: object = None
        self._painted: object = None

    def _report(self, failure: PaintFailed) -> None:
        if not self._remote.post:
            raise failure.error
        self._remote.post(failure)

    def step(self, now: float, view: View) -> float:
        for event in pygame.event.get():
            self._take(event)
        due = self._remote.step(now, view)
        self._draw(now, view)
        return min(due, now + FRAME_S)

    def close(self) -> None:
        pygame.display.quit()

    def _take(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.closed = True
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWEXPOSED):
            self._surface = pygame.display.get_surface() or self._surface
            self._fit()
        elif event.type == pygame.MOUSEMOTION:
            self._pointer = self._on_page(event.pos)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            self._pointer = self._pressed_at = self._on_page(event.pos)
            self._click(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            self._remote.down.clear()
            self._pointer = self._on_page(event.pos)
            if self._remote.held and math.dist(self._pointer, self._pressed_at) > furniture.MARBLE:
                self._click(event.pos)  # it was dragged here
        else:
            self._remote.take(event, None)

    def _on_page(self, position: Point) -> Point:
        left, top, _, _ = self._page.pixels(pygame.FRect(0, 0, WIDTH, HEIGHT))
        return (position[0] - left) / self._page.scale, (position[1] - top) / self._page.scale

    def _click(self, position: Point) -> None:
        remote, point = self._remote, self._pointer
        button = next(
            (each for each, box in furniture.BUTTONS.items() if box.collidepoint(point)), None
        )
        if button:
            remote.push(button)
        elif hole := self._hole_at(position):
            remote.touch(hole)
        elif math.dist(point, furniture.CUP) <= furniture.CUP_SIZE / 2:
            remote.roll()
        else:
            remote.held = self._marbles.loose_at(point)

    def _hole_at(self, position: Point) -> Hole | None:
        """On the plate, or on the screen's picture of it."""
        area = self._screen_area
        if area.collidepoint(position):
            return self._screen.hole_at((position[0] - area.x, position[1] - area.y))
        reach = furniture.MARBLE * 0.6
        near = (h for h in HOLES if math.dist(furniture.hole_centre(h), self._pointer) <= reach)
        return next(near, None)

    def _draw(self, now: float, view: View) -> None:
        self._furnish()
        moving = Canvas(self._page.size, now)
        self._marbles.paint(moving, self._pointer)
        pixels = self._remote.hands.table.pixels
        painted = (self._furnished, moving.marks, pixels)
        if not self._screen.draw(view, now) and painted == self._painted:
            return
        self._painted = painted
        self._surface.blit(self._backdrop)
        self._surface.blit(self._screen.surface, self._screen_area)
        for ring, colours in enumerate(pixels):
            for number, colour in enumerate(colours):
                self._light(furniture.on_ring(ring, number, len(colours)), colour)
        for mark in moving.marks:
            mark.paint(self._surface)
        pygame.display.flip()
        self.shown = True

    def _furnish(self) -> None:
        game, down = self._remote.game, frozenset(self._remote.down)
        sides = game.bowls if game else ()
        filling = game is not None and game.filling
        wanted = ([(side.name, side.tint) for side in sides], down, filling)
        if wanted != self._furnished:
            self._furnished, canvas = wanted, Canvas(self._page.size)
            furniture.paint(canvas, sides, down, filling)
            self._backdrop.fill(FELT)
            for mark in canvas.marks:
                mark.paint(self._backdrop)

    def _light(self, centre: Point, driven: Rgb) -> None:
        """An LED looks far brighter than its duty cycle, so undo the gamma."""
        seen = [max(UNLIT, round(255 * min(1.0, level / 128) ** 0.4)) for level in driven]
        x, y, _, _ = self._page.pixels(pygame.FRect(centre, (0, 0)))
        pygame.draw.aacircle(self._surface, seen, (x, y), 4.2 * self._page.scale)


class NoScreen(BadInput):
    def __init__(self) -> None:
        super().__init__("There is no screen here to open a window on.")


def choose_marbles(folder: Path) -> bool:
    """Whether they are graded: in a new data folder they are, and a used one keeps its own."""
    if not (folder / MAIN).exists():
        with suppress(OSError):  # the store will say what is wrong with the folder
            folder.mkdir(parents=True, exist_ok=True)
            (folder / GRADED_MARK).touch()
    return has_graded_marbles(folder)


def play(
    folder: Path,
    config: Config | None = None,
    games: Sequence[GameKind] | None = None,
    players: Callable[[Hands], Players] | None = None,
) -> int:
    """Run until the window is closed, and return the exit status."""
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoScreen from error
    if pygame.display.get_driver() in UNSEEN_DRIVERS:
        raise NoScreen
    box = LiveBox((config or Config()).simulated(), folder, choose_marbles(folder), games=games)
    if players:
        box.seat(players(box.hands))
    remote = Remote(box.hands, box.machine.games)
    daemon = Daemon(box.machine, Window(remote))
    remote.post = daemon.post
    return daemon.run()
