"""Puts the screens of The Lethe together."""

from msgspec.structs import replace
from pygame import FRect

from tagbox.api.draw import LEFT, Canvas, Face, around, columns, widgets
from tagbox.api.game import Frame
from tagbox.api.palette import CREAM, GOLD, INK, MIST, PLUM, RAISED, TINTS
from tagbox.api.rules import Button
from tagbox.api.words import _

from ..rules import Ask
from ..rules.events import Block, Choice, Grab, Tag
from ..rules.state import Phase
from ..scene import BEAT_S, BEATS, Asking, LetheScene, Step
from . import table
from .pieces import DEEP_PLUM, MAT, gesture
from .scores import paint_scores

LINGER_S = 3.0  # the last reveal stays this long among the next turn's secret choices
_QUESTION = FRect(MAT.x + 16, MAT.y + 6, MAT.w - 32, 58)
_ANSWERS = FRect(MAT.x + 14, MAT.y + 70, MAT.w - 28, 68)
_GESTURES: dict[Button, type[Choice]] = {Button.LEFT: Block, Button.RIGHT: Tag, Button.GO: Grab}


def paint_count(canvas: Canvas, since: float) -> None:
    beat = min(BEATS - 1, int(max(0.0, canvas.now - since) / BEAT_S))
    if beat == BEATS - 1:
        widgets.card(canvas, MAT, GOLD)
        canvas.text(_("Three!"), MAT, 120, INK, Face.BOLD)
        return
    canvas.wake(since + (beat + 1) * BEAT_S)
    widgets.card(canvas, MAT, PLUM)
    for number in range(BEATS):
        centre = MAT.centerx + (number - 1) * 170, MAT.centery - 4
        if number <= beat:
            widgets.counter(canvas, centre, 122, GOLD if number == beat else CREAM, str(number + 1))
        else:
            canvas.disc(centre, 122, DEEP_PLUM)
            canvas.text(str(number + 1), around(centre, 100, 74), 68, MIST, Face.BOLD)


def paint_question(canvas: Canvas, scene: LetheScene, asking: Asking, view: Frame) -> None:
    widgets.card(canvas, MAT)
    canvas.text(asking.words, _QUESTION, 46, INK, Face.BOLD)
    if asking.target is not None:
        _target(canvas, scene, asking.target)
        return
    buttons = [Button.LEFT, Button.GO] if asking.ask is Ask.GRAB else list(_GESTURES)
    room = _ANSWERS.inflate(-280 * (len(_GESTURES) - len(buttons)), 0)
    for button, box in zip(buttons, columns(room, len(buttons), 12), strict=True):
        canvas.panel(box, PLUM, box.h)
        canvas.touchable(box, (button,))
        _cap(canvas, button, box.x + 36)
        words = FRect(box.x + 72, box.y, box.w - 142, box.h)
        canvas.text(view.legend[button], words, 33, CREAM, Face.BOLD, LEFT)
        if asking.ask is not Ask.GRAB or button is Button.GO:
            gesture(canvas, _GESTURES[button], (box.right - 42, box.centery), 44, CREAM)


def _target(canvas: Canvas, scene: LetheScene, target: int) -> None:
    seat, plate = scene.seats[target], _ANSWERS.inflate(-380, 0)
    canvas.panel(_ANSWERS.inflate(-236, 0), PLUM, plate.h)
    canvas.panel(plate.inflate(0, -12), TINTS[seat.tint])
    canvas.text(seat.name, plate.inflate(-24, -14), 42, INK, Face.BOLD)
    canvas.touchable(plate, (Button.GO,))
    for button, x in ((Button.LEFT, plate.x - 36), (Button.RIGHT, plate.right + 36)):
        _cap(canvas, button, x)
        canvas.touchable(around((x, plate.centery), 72, plate.h), button)


def _cap(canvas: Canvas, button: Button, x: float) -> None:
    colour = GOLD if button is Button.GO else MIST
    widgets.button_cap(canvas, button, around((x, _ANSWERS.centery), 52, 52), colour)


def paint_pause(canvas: Canvas) -> None:
    widgets.card(canvas, MAT, RAISED)
    words = canvas.text(_("Paused"), MAT.move(56, 0), 84, CREAM, Face.BOLD)
    canvas.icon("pause", (words.x - 66, MAT.centery), 110, GOLD)


def paint_lethe(canvas: Canvas, scene: LetheScene, view: Frame) -> None:
    if scene.step is Step.SCORES:
        paint_scores(canvas, scene)
        return
    if any(seat.chosen for seat in scene.seats):
        if canvas.now < (cleared := table.settles(scene) + LINGER_S):
            canvas.wake(cleared)
        else:
            scene = replace(scene, outcome=None)
    table.paint_deck(canvas, scene)
    table.paint_seats(canvas, scene, view.large)
    if scene.phase is Phase.PAUSED:
        paint_pause(canvas)
    elif scene.step is Step.COUNT:
        paint_count(canvas, scene.moments.counted)
    elif scene.asking:
        paint_question(canvas, scene, scene.asking, view)
    else:
        table.paint_mat(canvas, scene, view.large)
    table.paint_trail(canvas, scene)
