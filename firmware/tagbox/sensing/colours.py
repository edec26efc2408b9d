"""Which colour each graded marble is: by its weight, the set's counts, and who left which hole."""

from collections import Counter
from collections.abc import Sequence
from math import dist, exp, log

from msgspec import Struct
from msgspec.structs import replace

from tagbox.board import Colour, Hole
from tagbox.drivers.grid import Vector
from tagbox.sensing.field import FieldFilter
from tagbox.sensing.grades import Grades, Known
from tagbox.sensing.hole import Move
from tagbox.sensing.messages import Placed, Sorted, Told
from tagbox.sensing.moment import Moment
from tagbox.sensing.stillness import STILL_MT
from tagbox.sensing.vacant import BACK_S

SURE = 0.99
AGAIN, ELSEWHERE = 0.036, 0.05  # how one marble's weights scatter: in one hole, and in two
SWEPT_S = 0.3  # marbles that left so near in time were swept out by one arm
TOGETHER_S = 0.5  # and those so near may be in one hand

# The odds on which marble has landed in a hole, before it is weighed. The hole's own has 1.
HOPPED = 1000.0  # its own, down again at once
IN_HAND = 1.0  # the last to be lifted, if that was after its own, or one swept out with it
ALIKE = 0.1  # one of its colour that was won earlier
RECENT = 0.01  # another colour, lifted after its own or with it
STRANGER = 1e-3  # one of its colour that the box never saw leave, as after a power cut
MISTAKEN = 1e-4  # any other


class _Seated(Struct, frozen=True):
    colour: Colour | None
    field: Vector  # that it was judged by
    disturbed: bool


class _Loose(Struct, frozen=True):
    """A marble that has left its hole in this round."""

    marble: Known
    left: float


class Colours:
    def __init__(self) -> None:
        self._seated: dict[Hole, _Seated] = {}
        self._loose: list[_Loose] = []
        self._told = Told()
        self._stale = False  # the board is to be sorted once it is full and still

    def obey(self, grades: Grades, counts: dict[Colour, int], told: Told) -> None:
        self._grades, self._counts = grades, Counter(counts) | Counter(grades.counts)
        if not told.dealt:
            self._loose.clear()
            self._stale |= told.colours != self._told.colours
        else:
            agreed = self._told.colours if self._told.dealt else {}
            for hole, colour in told.colours.items() - agreed.items():
                if seated := self._seated.get(hole):
                    self._seated[hole] = replace(seated, colour=colour)
        self._told = told

    def follow(self, move: Move, sensor: FieldFilter, holes: int, now: float) -> Move:
        """The move, with its colour. The board has so many `holes` in play."""
        self._stale = not self._told.dealt
        if not isinstance(move, Placed):
            self._release(move.hole, now - move.left_ago)
            return move
        colour = self._judge(sensor, now - move.landed_ago)
        seen = Counter(seated.colour for seated in self._seated.values())
        too_many = any(seen[each] > self._counts.get(each, 0) for each in self._grades.centres)
        if too_many and len(self._seated) >= holes and not self._told.dealt:
            colour = None  # one marble is misread, so the round must wait for the sorting
        return replace(move, colour=colour)

    def survey(self, in_play: Sequence[FieldFilter], now: float) -> Sorted:
        self._seated.clear()
        self._loose.clear()
        if all(sensor.seated for sensor in in_play) and not self._told.dealt:
            return self._sort(in_play)
        seated = [sensor for sensor in in_play if sensor.seated]
        return Sorted({sensor.hole: self._judge(sensor, now) for sensor in seated})

    def review(self, in_play: Sequence[FieldFilter], now: float) -> list[Sorted]:
        """After each scan. Only a real change reopens a doubt: noise would settle it by luck."""
        if self._told.dealt:
            doubted = [each for each in in_play if self._is_doubted(each) and self._moved(each)]
            colours = {sensor.hole: self._judge(sensor, now) for sensor in doubted}
            return [Sorted(colours)] if any(colours.values()) else []
        if len(self._seated) < len(in_play):
            return []
        self._stale |= self._in_doubt() and any(map(self._moved, in_play))
        # It waits for hands to leave the board, since their marbles would tilt the ranking.
        ready = self._stale and all(sensor.seated and sensor.settled for sensor in in_play)
        return [self._sort(in_play)] if ready else []

    def _in_doubt(self) -> bool:
        return any(seated.colour is None for seated in self._seated.values())

    def _is_doubted(self, sensor: FieldFilter) -> bool:
        return sensor.hole in self._seated and self._seated[sensor.hole].colour is None

    def _moved(self, sensor: FieldFilter) -> bool:
        seated = self._seated[sensor.hole]
        shifted = dist(sensor.state.own, seated.field) > STILL_MT
        return shifted or sensor.disturbed != seated.disturbed

    def _note(self, sensor: FieldFilter, colour: Colour | None) -> Colour | None:
        self._seated[sensor.hole] = _Seated(colour, sensor.state.own, sensor.disturbed)
        return colour

    def _judge(self, sensor: FieldFilter, landed: float) -> Colour | None:
        hole, moment = sensor.hole, Moment.of(sensor.state.own)
        if self._told.dealt and hole in self._told.colours:
            return self._note(sensor, self._recognise(hole, moment, landed))
        return self._note(sensor, self._grades.colour(hole, moment))

    def _sort(self, board: Sequence[FieldFilter]) -> Sorted:
        grades, told = self._grades, self._told.colours
        moments = {sensor.hole: Moment.of(sensor.state.own) for sensor in board}
        colours = grades.sort(moments, self._counts)
        named = [Known(hole, told[hole], moments[hole]) for hole in moments if hole in told]
        if named and None in colours.values():
            helped = grades.sort(moments, self._counts, told)
            colours |= {hole: helped[hole] for hole in moments if hole not in told}
        for sensor in board:
            if sensor.disturbed:
                colours[sensor.hole] = None
                del moments[sensor.hole]
            self._note(sensor, colours[sensor.hole])
        self._stale = False
        weak = (marble.hole for marble in named if grades.is_known_odd(marble))
        return Sorted(colours, moments, next(weak, None))

    def _release(self, hole: Hole, left: float) -> None:
        seated = self._seated.pop(hole, None)
        colour = seated and (seated.colour or self._told.colours.get(hole))
        if seated and colour and self._told.dealt:
            self._loose.append(_Loose(Known(hole, colour, Moment.of(seated.field)), left))

    def _recognise(self, hole: Hole, moment: Moment, landed: float) -> Colour | None:
        """In a round, a marble that lands is one that left: the question is which."""
        grades, expected = self._grades, self._told.colours[hole]
        left = max((each.left for each in self._loose if each.marble.hole is hole), default=landed)
        last = max((each.left for each in self._loose), default=landed)

        def odds_on(loose: _Loose) -> float:
            was, colour = loose.marble, loose.marble.colour
            if was.hole is hole and loose.left == left:
                odds = HOPPED if landed - left < BACK_S else 1.0
            elif loose.left > max(left, last - TOGETHER_S) or abs(loose.left - left) < SWEPT_S:
                odds = IN_HAND
            elif colour is expected:
                odds = ALIKE
            else:
                odds = RECENT if loose.left > left - TOGETHER_S else MISTAKEN
            ratio = grades.weigh(hole, moment, colour) / grades.weigh(was.hole, was.moment, colour)
            scatter = AGAIN if was.hole is hole else ELSEWHERE
            return odds * exp(-((log(ratio) / scatter) ** 2) / 2)

        odds = {
            colour: likelihood * (STRANGER if colour is expected else MISTAKEN)
            for colour, likelihood in grades.likelihoods(hole, moment).items()
        }
        candidates = {loose: odds_on(loose) for loose in self._loose}
        for loose, each in candidates.items():
            odds[loose.marble.colour] = odds.get(loose.marble.colour, 0.0) + each
        colour = max(odds, key=odds.__getitem__)
        if odds[colour] <= SURE * sum(odds.values()):
            return None
        if alike := [loose for loose in candidates if loose.marble.colour is colour]:
            self._loose.remove(max(alike, key=candidates.__getitem__))
        return colour
