"""A finger or a mouse on the screen. It presses the four buttons, so no page need know of it."""

import math
from collections.abc import Callable
from functools import partial

from tagbox.board import Button, Hole
from tagbox.engine.house import House, LoopCall
from tagbox.engine.view import Scene
from tagbox.parts import NEVER, Message
from tagbox.sensing import Held, Pressed
from tagbox.sensing.buttons import HOLD_S, REPEAT_S
from tagbox.ui.canvas import Point, Presses
from tagbox.ui.screen import Screen

DOUBLE_TAP_S = 0.4
FINGERTIP = 0.05  # of the screen's height: less than from one marble or row to the next


class Finger:
    def __init__(self, post: Callable[[Message], None]) -> None:
        self._post = post
        self._last: tuple[float, Point] = -NEVER, (0, 0)
        self._meant: tuple[Presses, Scene] | None = None  # unless this turns out to be a swipe
        self._holding: Button | None = None
        self._holds, self._next_hold = 0, NEVER

    def down(self, screen: Screen, position: Point, now: float) -> Hole | None:
        """Press what is drawn there. A hole is returned instead, for whoever can move marbles."""
        if not screen.view or (self._near(screen, position) and now < self._last[0] + DOUBLE_TAP_S):
            return None
        self._last = now, position
        match screen.presses_at(position):
            case None:
                return screen.hole_at(position)
            case Button() as button:
                self._post(Pressed(button))
                self._holding, self._holds, self._next_hold = button, 0, now + HOLD_S
            case presses:
                self._meant = presses, screen.view.scene
        return None

    def up(self, screen: Screen, position: Point) -> None:
        if self._meant:
            presses, scene = self._meant
            if not self._near(screen, position):
                presses = screen.swipe(upward=position[1] < self._last[1][1])
            self._post(LoopCall(partial(_press_all, presses, scene)))
        self._holding = self._meant = None

    def _near(self, screen: Screen, position: Point) -> bool:
        return math.dist(self._last[1], position) < FINGERTIP * screen.surface.height

    def step(self, now: float) -> None:
        if self._holding and now >= self._next_hold:
            self._post(Held(self._holding, self._holds))
            self._holds, self._next_hold = self._holds + 1, now + REPEAT_S


def _press_all(presses: Presses, seen: Scene, house: House) -> None:
    """They were counted from the cursor that was seen, so on any other scene they would stray."""
    if house.pages.top.view().scene != seen:
        return
    house.voice.hush()
    cues = house.voice.cues
    for button in presses:
        house.voice.cues = cues  # only the last is heard
        house.pages.top.press(button)
