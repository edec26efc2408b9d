"""A finger or a mouse on the screen. It presses the four buttons, so no page need know of it."""

import math
from collections.abc import Callable, Hashable, Iterator

import pygame

from tagbox.board import Button, Hole
from tagbox.engine.loop import Touched
from tagbox.engine.view import Scene
from tagbox.parts import NEVER, Message
from tagbox.sensing import Held, Pressed
from tagbox.sensing.buttons import HOLD_S, REPEAT_S
from tagbox.ui.canvas import Point, Presses
from tagbox.ui.screen import Screen

DOUBLE_TAP_S = 0.4
FINGERTIP = 0.05  # of the screen's height: less than from one marble or row to the next
_AS_MOUSE = {
    pygame.FINGERDOWN: pygame.MOUSEBUTTONDOWN,
    pygame.FINGERMOTION: pygame.MOUSEMOTION,
    pygame.FINGERUP: pygame.MOUSEBUTTONUP,
}


def input_events() -> Iterator[pygame.Event]:
    """SDL's waiting events, with each touch as one of the mouse's that names its `finger`.

    On a desktop SDL makes such events itself, and they are dropped. Under KMSDRM it makes none.
    """
    for event in pygame.event.get():
        if event.type in _AS_MOUSE:
            width, height = pygame.display.get_window_size()
            yield pygame.Event(
                _AS_MOUSE[event.type],
                pos=(_pixel(event.x, width), _pixel(event.y, height)),
                button=pygame.BUTTON_LEFT,
                finger=(event.touch_id, event.finger_id),
            )
        elif not event.dict.get("touch"):
            yield event


def _pixel(fraction: float, length: int) -> int:
    return min(max(int(fraction * length), 0), length - 1)


class Finger:
    """Fingers are told apart by `which`, so one that rests on the screen hinders no other."""

    def __init__(self, post: Callable[[Message], None]) -> None:
        self._post = post
        self._last: tuple[float, Point] = -NEVER, (0, 0)
        self._meant: dict[Hashable, tuple[Point, Presses, Scene]] = {}  # unless it is a swipe
        self._holding: tuple[Hashable, Button] | None = None
        self._holds, self._next_hold = 0, NEVER

    def down(self, screen: Screen, position: Point, now: float, which: Hashable) -> Hole | None:
        """Press what is drawn there. A hole is returned instead, for whoever can move marbles."""
        when, where = self._last
        if not screen.view or (_near(screen, where, position) and now < when + DOUBLE_TAP_S):
            return None
        self._last = now, position
        match screen.presses_at(position):
            case None:
                return screen.hole_at(position)
            case Button() as button:
                self._post(Pressed(button))
                self._holding, self._holds, self._next_hold = (which, button), 0, now + HOLD_S
            case presses:
                self._meant[which] = position, presses, screen.view.scene
        return None

    def up(self, screen: Screen, position: Point, which: Hashable) -> None:
        if which in self._meant:
            start, presses, scene = self._meant.pop(which)
            if not _near(screen, start, position):
                presses = screen.swipe(upward=position[1] < start[1])
            self._post(Touched(presses, scene))
        if self._holding and self._holding[0] == which:
            self._holding = None

    def forget(self) -> None:
        """The screen has closed, so no finger will be seen to lift."""
        self._meant, self._holding = {}, None

    def step(self, now: float) -> None:
        if self._holding and now >= self._next_hold:
            self._post(Held(self._holding[1], self._holds))
            self._holds, self._next_hold = self._holds + 1, now + REPEAT_S


def _near(screen: Screen, one: Point, other: Point) -> bool:
    return math.dist(one, other) < FINGERTIP * screen.surface.height
