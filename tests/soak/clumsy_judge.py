"""The score by what physically happened, and which move is to blame when the screen differs."""

from msgspec import Struct, field

from tagbox.board import POINTS
from tagbox.games.tags.rules.state import Phase
from tagbox.sim.table import Marble

SILENT, ALERTED, MISDEALT = "wrong in silence", "wrong after an alert", "wrong as dealt"


class Stuck(Exception):
    """Doing what the screen says leads nowhere."""


class Move(Struct):
    """Something that the family did, and what the screen showed meanwhile."""

    began: float
    when: str
    kind: str = "rest"
    harmless: bool = True  # by the rules, it calls for no alert
    holes: set = field(default_factory=set)
    story: list = []
    alerts: set = field(default_factory=set)
    warned: bool = False  # that something magnetic is near

    @property
    def alerted(self):
        return bool(self.alerts) or self.warned

    def __str__(self):
        holes = " ".join(sorted(self.holes)) if len(self.holes) < 8 else "many holes"
        alerts = f" [alert {' '.join(sorted(self.alerts))}]" * bool(self.alerts)
        what = f"at {self.began:.2f} s ({self.when}): {self.kind} {holes}".rstrip()
        return f"{'; '.join([what, *self.story])}{alerts}{' [notice]' * self.warned}"


class Claim(Struct):
    marble: Marble
    side: int
    turn: int


class Judge:
    """One round's. It knows the marbles in the bowls, the tags held, and the screen."""

    def __init__(self, table, scene):
        self.table = table
        self.dealt = {hole: marble.colour for hole, marble in table.seated.items()}
        self.claims = {}  # by the hole that each left empty, oldest first
        self.turn = 0
        self._active = scene.active
        self._misdealt = any(scene.spots[h].colour is not each for h, each in self.dealt.items())
        self._stars = [column.topic.stars for column in scene.columns]
        self._tags = {}  # each column emptied, and its side
        self._error = [0] * len(scene.sides)
        self._moves = []
        self._misplaced = {}  # each hole that holds another colour, and the move that left it so
        self._misled = set()  # columns in which GO accepted an alert that was untrue
        self._culprits, self._unasked = [], []

    def watch(self, scene):
        if scene.phase is Phase.TURN and scene.active != self._active:
            self.turn, self._active = self.turn + 1, scene.active

    def bare(self, column):
        return all(hole.column != column for hole in self.table.seated)

    def won(self, hole, claim):
        self.claims[hole] = claim
        if self.bare(hole.column):
            self._tags[hole.column] = claim.side

    def returned(self, hole, marble):
        """If it is another hole's marble, the two were alike and have changed places."""
        own = self.claims.pop(hole).marble
        self._tags.pop(hole.column, None)
        for claim in self.claims.values():
            if claim.marble == marble:
                claim.marble = own

    def strayed(self, home, hole):
        """The marble from `home` stays in `hole`."""
        self.claims[home] = self.claims.pop(hole)
        self._tags.pop(hole.column, None)

    def open_to_objection(self, claim, phase):
        untouched = phase is Phase.TURN and all(c.turn < self.turn for c in self.claims.values())
        return claim.turn == self.turn or (claim.turn == self.turn - 1 and untouched)

    def accepted(self, holes, scene):
        """GO has closed these holes' alerts, and may have left the screen unlike the board."""
        for hole in holes:
            spot, won = scene.spots[hole], hole in self.claims
            if (spot.colour, bool(spot.taken_by), spot.filled) != (self.dealt[hole], won, not won):
                self._misled.add(hole.column)

    def unasked(self, move):
        """The rules leave this move's score to the table, and the box did not ask."""
        self._unasked.append((False, [move]))

    def _errors(self, scene):
        error = [side.gained for side in scene.sides]
        for claim in self.claims.values():
            error[claim.side] -= POINTS[claim.marble.colour]
        for column, side in self._tags.items():
            error[side] -= self._stars[column]
        return error

    def expects(self, scene):
        """The scores are right, or no more wrong than they were."""
        error = self._errors(scene)
        return error == self._error or not any(error)

    def review(self, move, scene, lying):
        """After each move. `lying` are the moves that left something magnetic about."""
        error = self._errors(scene)
        if not any(error):
            self._culprits = []
        elif error != self._error:  # a misplaced marble may tell only when it is won
            slips = [self._misplaced[hole] for hole in sorted(move.holes & self._misplaced.keys())]
            culprit = slips[0] if slips else move
            told = culprit.alerted or any(hole.column in self._misled for hole in move.holes)
            earlier = [each for each in self._moves if each.holes & move.holes][-1:]
            others = [each for each in (*earlier, *lying, move) if each is not culprit]
            self._culprits.append((told or move.alerted, [culprit, *others]))
        self._error = error
        self._misplaced = {
            hole: self._misplaced.get(hole, move)
            for hole, marble in self.table.seated.items()
            if marble.colour is not self.dealt[hole]
        }
        self._moves.append(move)

    def verdict(self):
        """How the round went wrong, with the culprit and related moves. None if it did not."""
        if not (faults := self._culprits + self._unasked):
            return None
        told, moves = min(faults, key=lambda fault: fault[0])
        return MISDEALT if self._misdealt else ALERTED if told else SILENT, moves
