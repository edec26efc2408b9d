"""Where things lie on the table during a round."""

from pygame import FRect

from tagbox.board import Hole
from tagbox.reference import TOPIC_CENTRES
from tagbox.ui.canvas import WIDTH, Point, around, columns

CLOCK = FRect(8, 6, 112, 54)
SIDES = FRect(128, 6, 888, 54)
SAND_BAR = FRect(8, 65, 1008, 8)
TOPICS = [around((WIDTH * share, 161), 196, 166) for share in TOPIC_CENTRES]
TRAY = FRect(4, 254, 1016, 254)
MARBLE = 48

_ROW_PITCH = 60
_COLUMN_PITCH = 180  # a little under the topics', to leave room for the letters at both ends


def row_box(row: int) -> FRect:
    return around((TRAY.centerx, TRAY.centery + 2 + (row - 1.5) * _ROW_PITCH), TRAY.w - 16, 54)


def column_x(column: float) -> float:
    return WIDTH / 2 + (column - 2) * _COLUMN_PITCH


def hole_centre(hole: Hole) -> Point:
    return column_x(hole.column), row_box(hole.row).centery


def chip_boxes(sides: int) -> list[FRect]:
    return columns(SIDES, sides, 8)
