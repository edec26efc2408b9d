"""What is laid over the table: the signal between turns, points in flight, and stars."""

import math

from msgspec import Struct
from pygame import FRect

from tagbox.board import Hole
from tagbox.engine.view import Beat, Cue
from tagbox.games.tags.rules.state import Phase
from tagbox.games.tags.scene import TagsScene
from tagbox.games.tags.screens import layout
from tagbox.ui.canvas import Canvas, Point, around, between, ease_in_out, ease_out, hop
from tagbox.ui.palette import ALARM, CREAM, FELT, GOLD, INK, MIST, RGB, TINTS
from tagbox.ui.text import Face
from tagbox.ui.widgets import counter


class Signal(Struct, frozen=True):
    colour: RGB  # of the tray, and of the prompt's banner
    icon: str = ""


STOP = Signal(ALARM)


def signal_of(canvas: Canvas, scene: TagsScene) -> Signal | None:
    """There is none while a hole needs attention."""
    if scene.pointer:
        return None
    if scene.phase is Phase.PAUSED:
        return Signal(MIST, "pause")
    if scene.phase is Phase.TALLY:
        return Signal(CREAM, "help")
    if scene.phase is not Phase.HANDOVER:
        return None
    if canvas.now < scene.stop_until:
        canvas.wake(scene.stop_until)
        return STOP
    if scene.up_next is None:
        return Signal(CREAM, "time")
    return Signal(TINTS[scene.sides[scene.up_next].tint], "turn")


def paint_signal(canvas: Canvas, signal: Signal) -> None:
    """In the four gaps between the columns of marbles."""
    for gap, letter in enumerate("STOP"):
        centre = layout.column_x(gap + 0.5), layout.TRAY.centery
        if signal == STOP:
            canvas.text(letter, around(centre, 116, 200), 156, CREAM, Face.BOLD)
        else:
            canvas.icon(signal.icon, centre, 92, INK)


FLIGHT_S = 0.7
BURST_S = 0.9


def paint_flourishes(canvas: Canvas, scene: TagsScene, cues: tuple[Cue, ...]) -> None:
    boxes = layout.chip_boxes(len(scene.sides))
    scores = {
        side.tint: (box.right - 32, box.centery + 4)
        for side, box in zip(scene.sides, boxes, strict=True)
    }
    if scene.phase is Phase.TURN:
        _hail(canvas, scene.since, boxes[scene.active])
    hole: Hole | None = None
    for cue in cues:
        hole = cue.hole or hole  # a tag is won by the take before it
        if not hole or not cue.tint or cue.tint not in scores:
            continue
        colour, score = TINTS[cue.tint], scores[cue.tint]
        if cue.beat is Beat.TAKE:
            _fly(canvas, cue, layout.hole_centre(hole), score, colour, f"+{cue.value}")
        elif cue.beat is Beat.RETURN:
            label = f"−{abs(cue.value)}" if cue.value else "−"
            _fly(canvas, cue, score, layout.hole_centre(hole), colour, label)
        elif cue.beat is Beat.TAG:
            _burst(canvas, cue, layout.TOPICS[hole.column].center)


def _hail(canvas: Canvas, since: float, chip: FRect) -> None:
    """As a turn starts, "Go!" hops over its side's score."""
    share = canvas.progress(since, FLIGHT_S)
    if share < 1:
        call = around((chip.right - 44, chip.centery + 5 * hop(share)), 80, 46)
        canvas.panel(call, FELT, 12)
        canvas.text("Go!", call, 36, CREAM, Face.BOLD)


def _fly(canvas: Canvas, cue: Cue, start: Point, end: Point, colour: RGB, label: str) -> None:
    """A counter hops where it starts, long enough to be read, and then darts off."""
    share = canvas.progress(cue.at, FLIGHT_S)
    if share < 1:
        x, y = between(start, end, ease_in_out(max(0.0, 2 * share - 1)))
        y -= 8 * hop(min(1.0, 2 * share))
        canvas.disc((x, y + 1), 66, CREAM)
        counter(canvas, (x, y), 56, colour, label)


def _burst(canvas: Canvas, cue: Cue, centre: Point) -> None:
    share = canvas.progress(cue.at, BURST_S)
    if share == 1:
        return
    reach = 40 + 70 * ease_out(share)
    for star in range(8):
        angle = math.tau * (star / 8 + share / 10)
        at = centre[0] + reach * math.cos(angle), centre[1] + 0.85 * reach * math.sin(angle)
        canvas.icon("star", at, 44 if share < 0.6 else 30 if share < 0.8 else 16, GOLD)
    canvas.disc((centre[0], centre[1] + 1), 82, CREAM)
    counter(canvas, centre, 72, GOLD, f"+{cue.value}")
