"""A round in play: the sides and the sand, five topics, four letters and the marbles."""

import math

from pygame import FRect

from tagbox.board import COLUMN_NAMES, Hole, Tint
from tagbox.engine.view import SAND_FRAME_S, WARNING_S, Cue, Sand
from tagbox.games.tags.rules.setup import MOST_SIDES, Letter
from tagbox.games.tags.scene import Column, SideCard, Spot, TagsScene
from tagbox.games.tags.screens import layout
from tagbox.games.tags.screens.overlays import (
    STOP,
    Signal,
    paint_flourishes,
    paint_signal,
    signal_of,
)
from tagbox.games.tags.screens.pieces import (
    BAND,
    TOPIC_LEAST,
    TOPIC_SIZE,
    letter_tag,
    paint_spot,
    point_at,
    side_marks,
    topic_room,
    topic_tag,
)
from tagbox.ui.canvas import Canvas, around, layer
from tagbox.ui.palette import ALARM, CREAM, GOLD, INK, MIST, TINTS, WELL, WOOD, WOOD_EDGE, mix
from tagbox.ui.text import Face
from tagbox.ui.widgets import card, counter, row_mark, side_chip

_LETTER_WIDTH = 104


def paint_table(canvas: Canvas, scene: TagsScene, cues: tuple[Cue, ...]) -> None:
    marks = side_marks(scene.sides)
    signal = signal_of(canvas, scene)
    _sides(canvas, scene.sides, _playing(scene, signal))
    _rows(canvas, scene.letters or scene.backs, signal)
    _topics(canvas, scene.columns, scene.column_pointer, marks)
    _marbles(canvas, scene.spots, marks)
    canvas.end_backdrop()
    if scene.sand:
        _sand(canvas, scene.sand)
    else:
        _round(canvas, scene)
    paint_flourishes(canvas, scene, cues)
    if hole := scene.pointer:
        point_at(canvas, layout.hole_centre(hole), layout.MARBLE, hole.value, scene.spots[hole])
        canvas.banner = ALARM if scene.spots[hole].alert else None
    elif signal:
        canvas.banner = signal.colour


def _playing(scene: TagsScene, signal: Signal | None) -> int:
    """The side to light up: once the Stop is over, the one that plays next."""
    return scene.active if scene.up_next is None or signal in (None, STOP) else scene.up_next


@layer
def _sides(canvas: Canvas, sides: tuple[SideCard, ...], playing: int) -> None:
    for seat, (side, box) in enumerate(zip(sides, layout.chip_boxes(len(sides)), strict=True)):
        notes = {
            f"{side.taker} takes": side.taker,
            "more time": side.more_time,
            "less points": side.less_points,
        }
        note = " · ".join(words for words, applies in notes.items() if applies)
        _CHIP_LAYERS[seat](
            canvas, box, side.name, side.tint, str(side.score), seat == playing, note
        )


_CHIP_LAYERS = [layer(side_chip) for _ in range(MOST_SIDES)]


def _sand(canvas: Canvas, sand: Sand) -> None:
    frames = math.ceil(sand.left(canvas.now) / SAND_FRAME_S - 1e-6)
    left, running = round(frames * SAND_FRAME_S, 6), sand.held is None
    if running and frames:
        canvas.wake(sand.ends - left + SAND_FRAME_S)
    box = layout.CLOCK
    canvas.panel(box, ALARM if running and left <= WARNING_S else WELL)
    canvas.icon("time" if running else "pause", (box.x + 24, box.centery), 32, CREAM)
    digits = FRect(box.x + 42, box.y, box.w - 48, box.h)
    canvas.text(str(math.ceil(left)), digits, 46, CREAM, Face.BOLD)
    _bar(canvas, left / (sand.run * sand.runs), sand.tint)


def _round(canvas: Canvas, scene: TagsScene) -> None:
    box = layout.CLOCK
    canvas.panel(box, WELL)
    canvas.text("Round", FRect(box.x, box.y + 4, box.w, 20), 17, MIST)
    count = FRect(box.x, box.y + 22, box.w, 30)
    canvas.text(f"{scene.round} of {scene.rounds}", count, 26, CREAM, Face.BOLD)
    if scene.ends is not None and scene.ends > scene.since:
        _bar(canvas, 1 - canvas.progress(scene.since, scene.ends - scene.since), None)


def _bar(canvas: Canvas, share: float, tint: Tint | None) -> None:
    bar = layout.SAND_BAR
    canvas.panel(bar, WELL, 4)
    if share > 0:
        left = FRect(bar.topleft, (bar.w * min(1, share), bar.h))
        canvas.panel(left, TINTS[tint] if tint else MIST, 4)


@layer
def _rows(canvas: Canvas, letters: tuple[Letter | str, ...], signal: Signal | None) -> None:
    """Each letter stands at both ends of its row, and its mark is repeated along it."""
    card(canvas, layout.TRAY, signal.colour if signal else WOOD, 18)
    for row, letter in enumerate(letters or ("",) * 4):
        box = layout.row_box(row)
        if not signal:
            canvas.panel(box, mix(WOOD, CREAM, 0.2), 12)
            for gap in range(4):
                row_mark(canvas, row, (layout.column_x(gap + 0.5), box.centery), 16, WOOD_EDGE)
        letter_tag(canvas, FRect(box.topleft, (_LETTER_WIDTH, box.h)), letter, row)
        far = FRect(box.right - _LETTER_WIDTH, box.y, _LETTER_WIDTH, box.h)
        letter_tag(canvas, far, letter, row, mirrored=True)
    for column in range(5):
        lane = around((layout.column_x(column), layout.TRAY.centery + 2), 62, layout.TRAY.h - 12)
        canvas.panel(lane, mix(WOOD, WOOD_EDGE, 0.5), 31)
    if signal:
        paint_signal(canvas, signal)


@layer
def _topics(
    canvas: Canvas, columns: tuple[Column, ...], chosen: int | None, marks: dict[Tint, str]
) -> None:
    room = topic_room(layout.TOPICS[0])
    sizes = (
        canvas.measure(column.topic.text, room, TOPIC_SIZE, Face.NARROW, TOPIC_LEAST)[0]
        for column in columns
    )
    # One size for all five looks calmer, but one long topic must not make the others small.
    size = max(TOPIC_LEAST + 3, min(sizes, default=0))
    for index, column in enumerate(columns):
        mark = marks.get(column.held_by, "") if column.held_by else ""
        _TOPIC_LAYERS[index](canvas, index, column, size, index == chosen, mark)


def _topic(
    canvas: Canvas, index: int, column: Column, size: float, chosen: bool, mark: str
) -> None:
    box, tail, holder = layout.TOPICS[index], layout.column_x(index), column.held_by
    face = GOLD if chosen else mix(CREAM, TINTS[holder], 0.7) if holder else CREAM
    topic_tag(canvas, box, column.topic, size, tail, face)
    # The plate has the same letter just below.
    canvas.text(COLUMN_NAMES[index], around((tail, box.bottom + 7), 20, 16), 15, INK, Face.BOLD)
    badge = box.x + 58, box.y + BAND / 2 - 1
    if chosen:
        canvas.disc(badge, 34, GOLD)
        canvas.icon("swap", badge, 26, WELL)
    elif holder:
        counter(canvas, badge, 32, TINTS[holder], mark)


_TOPIC_LAYERS = [layer(_topic) for _ in layout.TOPICS]


@layer
def _marbles(canvas: Canvas, spots: dict[Hole, Spot], marks: dict[Tint, str]) -> None:
    for hole, spot in spots.items():
        _HOLE_LAYERS[hole](canvas, hole, spot, marks)


def _hole(canvas: Canvas, hole: Hole, spot: Spot, marks: dict[Tint, str]) -> None:
    centre = layout.hole_centre(hole)
    paint_spot(canvas, centre, layout.MARBLE, spot, marks)
    canvas.holes[hole] = around(centre, 84, 60)


_HOLE_LAYERS = {hole: layer(_hole) for hole in Hole}
