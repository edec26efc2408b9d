"""Keeps the LED rings in step with the view, without ever flashing fast."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Protocol

from tagbox.box.view import SAND_FRAME_S, Beat, Glow, Mood, Sand, View
from tagbox.parts import NEVER, Condition, Message, PartName, Step
from tagbox.show import lights
from tagbox.show.palette import RGB, WHITE

FRAME_S = 1 / 30
REFRESH_S = 1.0  # a still picture is written again, which also finds and retries a fault
BEADS = 8  # to a ring
BEAD_S = 0.6  # with the warning's pulse, that is under three flashes a second
DWELL_S = 0.4  # the least time between one light and the next

SILENT = "The light rings are not answering. The screen shows the time."
_GAMMA = [(level / 255) ** 2.2 * 255 for level in range(256)]


class Leds(Protocol):
    @property
    def sizes(self) -> tuple[int, ...]: ...

    def write(self, pixels: Sequence[Sequence[RGB]]) -> None: ...

    def close(self) -> None: ...


class Rings:
    """A take lights one more white bead, and the beads go out together after a lull.

    So quick takes each show at once, yet add up to a single flash. A ring full of beads
    empties again one by one.
    """

    def __init__(self, leds: Leds) -> None:
        self._leds = leds
        self._light: Sand | Glow = Glow(Mood.DARK)
        self._lit_at = -NEVER
        self._serial = 0
        self._takes = 0
        self._taken_at = -NEVER
        self._written: lights.Pixels = []
        self._written_at = -NEVER
        self._condition = Condition(PartName.RINGS)

    def step(self, now: float, orders: View) -> Step:
        self._follow(orders.rings, now)
        self._count_takes(orders, now)
        pixels = self._pixels(now, orders.brightness)
        changed = pixels != self._written and not self._condition.fault
        news = self._write(pixels, now) if changed or now >= self._written_at + REFRESH_S else []
        return news, self._due(orders, now)

    def close(self) -> None:
        with suppress(OSError):
            self._leds.write([[lights.OFF] * size for size in self._leds.sizes])
        with suppress(OSError):
            self._leds.close()

    def _follow(self, light: Sand | Glow, now: float) -> None:
        """Take up a new light, unless the last is too fresh. Sand and the Stop never wait."""
        if light == self._light:
            return
        timed = light.held is None if isinstance(light, Sand) else light.mood is Mood.STOP
        if timed or now >= self._lit_at + DWELL_S:
            self._light, self._lit_at = light, now

    def _count_takes(self, view: View, now: float) -> None:
        if now >= self._taken_at + BEAD_S:
            self._takes = 0
        for cue in view.cues:
            if cue.serial > self._serial and cue.beat is Beat.TAKE:
                self._takes += 1
                self._taken_at = now
        if view.cues:
            self._serial = view.cues[-1].serial

    def _pixels(self, now: float, brightness: float) -> lights.Pixels:
        if isinstance(self._light, Sand):
            rings = lights.hourglass(self._light, now, self._leds.sizes)
        else:
            rings = lights.glow(self._light, now, self._leds.sizes)
        if self._takes:
            for ring in rings:
                _thread_beads(ring, self._takes)
        corrected = {colour: _correct(colour, brightness) for colour in set().union(*rings)}
        return [[corrected[colour] for colour in ring] for ring in rings]

    def _write(self, pixels: lights.Pixels, now: float) -> list[Message]:
        self._written, self._written_at = pixels, now
        try:
            self._leds.write(pixels)
        except OSError:
            return self._condition.report(SILENT)
        return self._condition.report(None)

    def _due(self, view: View, now: float) -> float:
        due = self._written_at + REFRESH_S
        if self._condition.fault:
            return due
        if lights.is_moving(self._light, now):
            due = now + (SAND_FRAME_S if isinstance(self._light, Sand) else FRAME_S)
        if self._takes:
            due = min(due, self._taken_at + BEAD_S)
        if view.rings != self._light:
            due = min(due, self._lit_at + DWELL_S)
        return due


def _thread_beads(ring: list[RGB], takes: int) -> None:
    if len(ring) < BEADS // 2:  # too few pixels to count on, so they stay lit
        ring[:] = [WHITE] * len(ring)
        return
    beads = min(BEADS, len(ring))
    takes %= 2 * beads
    for bead in range(max(0, takes - beads), min(takes, beads)):
        first = bead * len(ring) // beads
        for pixel in range(first, first + max(1, len(ring) // 12)):
            ring[pixel] = lights.OFF if ring[pixel] == WHITE else WHITE


def _correct(colour: RGB, brightness: float) -> RGB:
    share = min(1.0, max(0.0, brightness))
    red, green, blue = colour
    return round(_GAMMA[red] * share), round(_GAMMA[green] * share), round(_GAMMA[blue] * share)
