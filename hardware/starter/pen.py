"""Drawing in millimetres, on a page that prints at its true size."""

from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import matplotlib
from matplotlib.figure import Figure
from matplotlib.patches import Circle, Polygon

from hardware.starter.design import Point

FONT = Path(__file__).resolve().parents[2] / "assets/fonts/FiraSans-Medium.ttf"
INCH = 25.4
POINTS = 72 / INCH
CAPITAL = 0.69  # its height, as a share of the font's size
INK, GREY, PALE, RED = "#1a1a1a", "#777777", "#e8e8e8", "#d02020"

matplotlib.rcParams["pdf.fonttype"] = 42  # text that can be searched


class Pen:
    """One page. Whatever is drawn later lies on top."""

    def __init__(self, size: Point, centre: Point = (0, 0)) -> None:
        (width, height), (x, y) = size, centre
        self.figure = Figure(figsize=(width / INCH, height / INCH))
        self._axes = self.figure.add_axes((0, 0, 1, 1))
        self._axes.set(xlim=(x - width / 2, x + width / 2), ylim=(y - height / 2, y + height / 2))
        self._axes.set_axis_off()

    def line(self, points: Sequence[Point], colour: str = INK, width: float = 0.3) -> None:
        self._axes.add_patch(
            Polygon(points, closed=False, fill=False, ec=colour, lw=width * POINTS)
        )

    def shape(self, points: Sequence[Point], fill: str = "none", edge: str = "none") -> None:
        self._axes.add_patch(Polygon(points, fc=fill, ec=edge, lw=0.3 * POINTS))

    def box(self, at: Point, size: Point, fill: str = "none", edge: str = "none") -> None:
        corners = ((-1, -1), (1, -1), (1, 1), (-1, 1))
        points = [(at[0] + x * size[0] / 2, at[1] + y * size[1] / 2) for x, y in corners]
        self.shape(points, fill, edge)

    def disc(self, at: Point, diameter: float, fill: str = "none", edge: str = "none") -> None:
        self._axes.add_patch(Circle(at, diameter / 2, fc=fill, ec=edge, lw=0.3 * POINTS))

    def text(
        self,
        at: Point,
        words: str,
        size: float = 3.5,
        colour: str = INK,
        align: Literal["left", "center", "right"] = "center",
        turn: float = 0,
    ) -> None:
        one_level_line = not turn and "\n" not in words
        self._axes.text(
            at[0],
            at[1] - CAPITAL * size / 2 if one_level_line else at[1],
            words,
            font=FONT,
            size=size * POINTS,
            color=colour,
            ha=align,
            va="baseline" if one_level_line else "center",
            rotation=turn,
            linespacing=1.15,
        )

    def save(self, path: Path) -> None:
        self.figure.savefig(path, dpi=130, metadata={"Software": None})
