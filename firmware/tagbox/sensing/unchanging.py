"""A dead switch looks like an empty hole, and a shorted one like a full one. Play shows them up."""

from collections.abc import Sequence

from tagbox.board import Hole
from tagbox.parts import Message
from tagbox.sensing.hole import HoleFilter

FEW = 4  # a column, which may share a wire
PATIENCE_S = 8.0


class Unchanging(Message, frozen=True):
    """The rest of the board has filled, or emptied, but these holes have never changed."""

    holes: frozenset[Hole]
    full: bool  # how they read


class StuckSwitches:
    def __init__(self) -> None:
        self._seen: set[tuple[Hole, bool]] = set()
        self._board: dict[Hole, bool] = {}
        self._since: float | None = None  # the last move, until the board has been judged

    def judge(self, in_play: Sequence[HoleFilter], now: float) -> list[Message]:
        """After each scan of a board that can be believed."""
        board = {sensor.hole: sensor.seated for sensor in in_play}
        if board != self._board:
            self._board, self._since = board, now
            self._seen.update(board.items())
        if self._since is None or now - self._since < PATIENCE_S:
            return []
        self._since = None
        idle = frozenset(hole for hole, full in board.items() if (hole, not full) not in self._seen)
        if not 0 < len(idle) <= min(FEW, len(board) // 2):
            return []
        full = board[min(idle)]
        alone = idle == {hole for hole in board if board[hole] == full}
        return [Unchanging(idle, full)] if alone else []
