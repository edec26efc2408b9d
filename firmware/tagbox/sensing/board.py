"""All the holes together: what is reported of them, and when the whole can be believed."""

from math import inf

from tagbox.board import Hole
from tagbox.config import FieldGridConfig
from tagbox.config.sections import GridConfig
from tagbox.drivers.grid import Axes
from tagbox.parts import Message
from tagbox.reference import SETTLE_S
from tagbox.sensing.colours import Colours
from tagbox.sensing.field import FieldFilter
from tagbox.sensing.hole import HoleFilter, Move
from tagbox.sensing.messages import Fields, GridOrders, Pace, Strayed, Surveyed
from tagbox.sensing.moment import minus, moments, neighbours
from tagbox.sensing.scales import GradedScale, Scale
from tagbox.sensing.stillness import REVIEW_S
from tagbox.sensing.unchanging import StuckSwitches
from tagbox.sensing.vacant import Vacant


class Board:
    """A board of switches."""

    def __init__(self, wired: list[HoleFilter]) -> None:
        self.wired = self.in_play = wired
        self._orders = GridOrders()
        self._unsurveyed: set[HoleFilter] | None = set(wired)  # None once it is sent
        self._stuck = StuckSwitches()

    def obey(self, orders: GridOrders) -> None:
        old, self._orders = self._orders, orders
        if orders.left_out != old.left_out:
            self.in_play = [each for each in self.wired if each.hole not in orders.left_out]
            self.distrust()
        for sensor in self.wired:
            sensor.patient = orders.pace is not Pace.RACE and sensor.hole in orders.told.seated

    def distrust(self) -> None:
        """No move is told until the board has been surveyed again."""
        self._unsurveyed = set(self.in_play)

    def tell(self, moves: list[Move], now: float) -> list[Move]:
        believed = self._unsurveyed is None and moves[0].hole not in self._orders.left_out
        return moves if believed else []

    def after_scan(self, now: float) -> list[Message]:
        if self._unsurveyed is None:
            return self._review(now)
        # Each hole need only have settled once, or busy hands would put it off for ever.
        self._unsurveyed = {sensor for sensor in self._unsurveyed if not sensor.settled} or None
        return [] if self._unsurveyed else self._survey(now)

    def fields(self, now: float) -> Fields:
        return Fields({sensor.hole: sensor.strength for sensor in self.wired})

    def _survey(self, now: float) -> list[Message]:
        return [Surveyed(frozenset(sensor.hole for sensor in self.in_play if sensor.seated))]

    def _review(self, now: float) -> list[Message]:
        return [] if self._orders.pace is Pace.RACE else self._stuck.judge(self.in_play, now)


class FieldBoard(Board):
    """A board that measures each hole's field."""

    def __init__(self, config: FieldGridConfig, axes: Axes) -> None:
        self._axes = axes
        self._holes = {hole: FieldFilter(hole, config) for hole in config.scan_order()}
        for hole, sensor in self._holes.items():
            sensor.neighbours = {h: self._holes[h] for h in neighbours(hole) if h in self._holes}
        super().__init__(list(self._holes.values()))
        self._playing = list(self._holes.values())
        self._colours = Colours()
        self._strayed: frozenset[Hole] = frozenset()
        self._reviewed, self._lightest = -inf, inf

    def obey(self, orders: GridOrders) -> None:
        old, grades = self._orders, orders.grades
        super().obey(orders)
        self._playing = [self._holes[sensor.hole] for sensor in self.in_play]
        regraded = (grades is None) != (old.grades is None)
        if not old.told.dealt:
            self._lightest = min((s.weight for s in self._playing if s.seated), default=inf)
        for hole, sensor in self._holes.items():
            if regraded:
                sensor.forget()
            if regraded or orders.baselines != old.baselines:
                stored = orders.baselines.get(hole)
                sensor.rebase(stored and self._axes.to_board(stored))
            graded = grades and sensor.calibrated and GradedScale(sensor, grades, self._lightest)
            sensor.scale = graded or Scale(sensor)
            sensor.in_round = orders.told.dealt
        if regraded:
            self.distrust()
        if grades:
            self._colours.obey(grades, orders.counts, orders.told)

    def tell(self, moves: list[Move], now: float) -> list[Move]:
        moves, holes = super().tell(moves, now), len(self.in_play)
        if self._orders.grades is None:
            return moves
        return [self._colours.follow(move, self._holes[move.hole], holes, now) for move in moves]

    def fields(self, now: float) -> Fields:
        rests = {s: s.trail.rest(s.bare, SETTLE_S) for s in self._holes.values() if s.field}
        return Fields(
            super().fields(now).strengths,
            moments({s.hole: minus(rest.field, s.bare) for s, rest in rests.items()}),
            frozenset(s.hole for s, rest in rests.items() if rest.lasted >= SETTLE_S),
        )

    def _survey(self, now: float) -> list[Message]:
        colours = [self._colours.survey(self._playing, now)] if self._orders.grades else []
        return [*super()._survey(now), *colours]

    def _review(self, now: float) -> list[Message]:
        news: list[Message] = []
        if self._orders.grades:
            news += self._colours.review(self._playing, now)
        if now - self._reviewed < REVIEW_S:
            return news
        self._reviewed = now
        # Something that is near one hole is not the warmth of the holes round it.
        if self._orders.pace is not Pace.LIVE and not any(s.disturbed for s in self._playing):
            for sensor in self._playing:
                if isinstance(sensor.state, Vacant):
                    sensor.state.follow_warmth(now)
        before = self._strayed
        self._strayed = frozenset(sensor.hole for sensor in self._playing if sensor.strayed(now))
        return news if self._strayed == before else [*news, Strayed(self._strayed)]


def board_for(config: GridConfig, axes: Axes) -> Board:
    if isinstance(config, FieldGridConfig):
        return FieldBoard(config, axes)
    return Board([HoleFilter(hole, config) for hole in config.scan_order()])
