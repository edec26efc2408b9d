"""How a three-axis sensor lies under the board."""

from collections.abc import Sequence
from typing import Literal

from tagbox.drivers.grid import Vector

Axis = Literal["x", "y", "z", "-x", "-y", "-z"]


class Axes:
    """Readings are in the board's terms. Stored baselines stay in the chip's."""

    def __init__(self, names: Sequence[str] = "xyz") -> None:
        """`names` has the board's x, y and z, in the chip's terms."""
        board = [("xyz".index(name[-1]), -1 if name[0] == "-" else 1) for name in names]
        chip = sorted((source, axis, sign) for axis, (source, sign) in enumerate(board))
        self._board, self._chip = board, [(axis, sign) for _, axis, sign in chip]

    def to_board(self, field: Vector) -> Vector:
        return _turn(field, self._board)

    def to_chip(self, field: Vector) -> Vector:
        return _turn(field, self._chip)


def _turn(field: Vector, sources: list[tuple[int, int]]) -> Vector:
    (x, x_sign), (y, y_sign), (z, z_sign) = sources
    return field[x] * x_sign, field[y] * y_sign, field[z] * z_sign
