"""Scans the holes, a few at each step, and reports what has moved."""

from collections import Counter, deque
from collections.abc import Sequence
from functools import partial
from math import dist

from msgspec.structs import replace

from tagbox import reference
from tagbox.board import HOLES, Hole, engraved
from tagbox.config import FieldGridConfig, GridConfig
from tagbox.drivers.grid import Grid, JammedBus, JammedSensor, Revivable, SwitchGrid, axes_of
from tagbox.i18n import Lasting, _, all_of, ngettext
from tagbox.parts import FaultLatch, Message, PartName, Step
from tagbox.sensing import (
    Calibrated,
    Fields,
    GridOrders,
    Pace,
    Placed,
    Sorted,
    Strayed,
    Surveyed,
    Vector,
)
from tagbox.sensing.baseline import FOLLOW_S, Average, Drift, occupied
from tagbox.sensing.graded import GradedFilter
from tagbox.sensing.grades import Grades
from tagbox.sensing.hole import DEAD_AFTER, STILL_MT, HoleFilter
from tagbox.sensing.moment import minus, moments
from tagbox.sensing.revival import Revival
from tagbox.sensing.unchanging import Laggards

NAMED_AT_MOST = 8


class Outage:
    def __init__(self) -> None:
        self._fault: str | None = None
        self._silent: set[Hole] = set()
        self._scans_alike = 0

    def judge(self, sensors: Sequence[HoleFilter], jam: JammedBus | None) -> str | None:
        """The fault after a scan. Its wording holds still while sensors are coming back."""
        silent = {sensor.hole for sensor in sensors if sensor.misses}
        self._scans_alike = self._scans_alike + 1 if silent == self._silent else 1
        self._silent = silent
        if not any(sensor.dead for sensor in sensors):
            self._fault = None
        elif jam:
            self._fault, self._scans_alike = Lasting(partial(_describe_jam, jam.suspect)), 0
        elif self._fault is None or self._scans_alike >= DEAD_AFTER:
            self._fault = Lasting(partial(_describe, silent, len(sensors)))
        return self._fault


def _describe_jam(suspect: Hole | None) -> str:
    if suspect is None:
        return _("The marble board's wiring is jammed. Check its cable.")
    return _(
        "The marble board is jammed, perhaps by the sensor under {hole}.", hole=engraved(suspect)
    )


def _describe(silent: set[Hole], in_play: int) -> str:
    count = len(silent)
    if 1 < count == in_play:
        return _("The marble board is not answering. Check its cable.")
    if count > NAMED_AT_MOST:
        return ngettext(
            "{count} of the board's sensors is not answering. Check its cables.",
            "{count} of the board's sensors are not answering. Check its cables.",
            count,
        )
    return ngettext(
        "The sensor under {holes} is not answering.",
        "The sensors under {holes} are not answering.",
        count,
        holes=all_of(engraved(hole) for hole in HOLES if hole in silent),
    )


# From the start of one scan to the next. The last three divide a little over the settling time.
SCAN_S = {Pace.IDLE: 0.5, Pace.WATCH: 0.064, Pace.LIVE: 0.052, Pace.RACE: 0.026}
SWITCH_SCAN_S = SCAN_S | {Pace.RACE: 0.005}  # a scan of switches is a call or two
EMPTY_EVERY = 3  # scans of a race: only lifts are urgent
FAULT_SCAN_S = 0.25
JAM_RETRY_S = 1.0  # each try can cost the other holes a time-out, and the kernel's log a line
JAM_MISSES = 2  # what a jam counts as: it has been tried twice, and is slow to try again
CALIBRATION_SCANS = 8
FIELDS_S = 0.09
HOLES_A_STEP = 4
READ_S = 0.0009  # just under a read's time on the wire, so a real bus is never left waiting
SECOND_LOOKS = 6  # enough reads to span two conversions


class GridPart:
    def __init__(self, config: GridConfig, grid: Grid) -> None:
        self._config, self._grid = config, grid
        self._axes = axes_of(grid)
        switches = isinstance(grid, SwitchGrid)
        self._scan_s = SWITCH_SCAN_S if switches else SCAN_S
        self._holes_a_step = len(HOLES) if switches else HOLES_A_STEP
        self._holes_a_read = len(HOLES) if switches else 1
        self._laggards = None if isinstance(config, FieldGridConfig) else Laggards()
        self._revival = Revival(grid) if isinstance(grid, Revivable) else None
        self._make_filters(None)
        self._in_play = self._sensors
        self._orders = GridOrders()
        self._latch = FaultLatch(PartName.GRID)
        self._outage = Outage()
        self._strayed: frozenset[Hole] = frozenset()
        self._unsorted = self._in_doubt = False
        self._calibration: Average | None = None
        self._unread: deque[HoleFilter] = deque()
        self._retries: dict[HoleFilter, float] = {}  # when each jammed sensor may next be tried
        self._jam: JammedBus | None = None  # what ended the last scan
        self._scans = self._looks = 0
        self._calm = False
        self._unsurveyed: set[HoleFilter] | None = set(self._sensors)  # None once it is sent
        self._scan_began = self._fields_sent = self._followed = self._sorted_at = float("-inf")

    def step(self, now: float, orders: GridOrders) -> Step:
        if orders is not self._orders:
            self._obey(orders, now)
        if self._revival and (until := self._revival.wait(now)):
            return (), until
        if not self._unread:
            if now < (due := self._next_scan()):
                return (), due
            self._scan_began, self._scans, self._jam = now, self._scans + 1, None
            self._unread.extend(self._worth_reading(now))
        news: list[Message] = []
        reads = 0
        while self._unread and reads < self._holes_a_step:
            reads += 1
            if self._read_next(now, news):
                break
        due = now + READ_S * max(reads // self._holes_a_read, 1)
        if not self._unread:
            news += self._conclude(now)
            due = max(due, self._next_scan())
        return news, due

    def close(self) -> None:
        self._grid.close()

    def _make_filters(self, grades: Grades | None) -> None:
        self._graded: dict[Hole, GradedFilter] = {}
        self._sensors = [
            GradedFilter(hole, self._config, grades, self._graded)
            if grades
            else HoleFilter(hole, self._config)
            for hole in self._config.scan_order()
        ]
        self._drifts = [Drift(sensor) for sensor in self._sensors]

    def _obey(self, orders: GridOrders, now: float) -> None:
        old, self._orders = self._orders, orders
        if orders.pace is not old.pace:
            self._fields_sent = now  # a sensor's first scan only sets it up, and would look silent
        if regraded := (orders.grades is None) != (old.grades is None):
            self._make_filters(orders.grades)
            self._retries.clear()
        elif orders.grades:
            for graded in self._graded.values():
                graded.grades = orders.grades
        if regraded or orders.baselines != old.baselines:
            for sensor in self._sensors:
                stored = orders.baselines.get(sensor.hole)
                sensor.rebase(stored and self._axes.to_board(stored))
        if regraded or orders.left_out != old.left_out:
            self._in_play = [each for each in self._sensors if each.hole not in orders.left_out]
            for sensor in self._in_play:
                if sensor.hole in old.left_out:
                    sensor.misses = 0  # it may have been mended since it was last read
                    self._retries.pop(sensor, None)
            self._outage = Outage()
            self._unsurveyed, self._calm = set(self._in_play), False
            self._unread.clear()
        if orders.calibration not in (0, old.calibration):
            self._calibration = Average()
            self._unread.clear()

    def _next_scan(self) -> float:
        pace = self._orders.pace
        if self._latch.fault and pace is not Pace.LIVE:
            return self._scan_began + (JAM_RETRY_S if self._jam else FAULT_SCAN_S)
        if pace is Pace.IDLE and (not self._calm or self._calibration):
            pace = Pace.WATCH
        return self._scan_began + self._scan_s[pace]

    def _worth_reading(self, now: float) -> list[HoleFilter]:
        pace = self._orders.pace
        sensors = self._sensors if pace is Pace.LIVE else self._in_play
        if pace is Pace.RACE:  # empty holes take turns, so that every scan is about as long
            sensors = [
                sensor
                for turn, sensor in enumerate(sensors, self._scans)
                if sensor.seated or not sensor.settled or turn % EMPTY_EVERY == 0
            ]
        if jammed := [sensor for sensor in sensors if sensor in self._retries]:
            first = min(jammed, key=self._retries.__getitem__)
            if self._retries[first] <= now:  # one a scan, however many there are
                jammed.remove(first)
            sensors = [sensor for sensor in sensors if sensor not in jammed]
        return sensors

    def _read_next(self, now: float, news: list[Message]) -> bool:
        """Read one hole. True ends the step: there is a move to tell, or a lift to confirm."""
        sensor = self._unread[0]
        try:
            moves = self._look(sensor, now)
        except JammedBus as jam:
            self._jam, self._looks = jam, 0
            self._unread.clear()
            for each in self._sensors:
                each.miss(JAM_MISSES)
            return True
        if sensor.fell is not None and self._looks < SECOND_LOOKS:
            self._looks += 1
            return True
        self._looks = 0
        self._unread.popleft()
        if not moves or self._unsurveyed is not None or sensor.hole in self._orders.left_out:
            return False
        if self._overfull():  # one marble is misread, so the round must wait for the ranking
            moves = [replace(m, colour=None) if isinstance(m, Placed) else m for m in moves]
        news += moves
        self._unsorted = True
        return True

    def _overfull(self) -> bool:
        """Whether a full board, judged marble by marble, has more of a colour than the set."""
        grades = self._orders.grades
        if grades is None or not all(sensor.seated for sensor in self._in_play):
            return False
        seen = Counter(self._graded[sensor.hole].colour for sensor in self._in_play)
        counts = self._orders.counts or grades.counts
        return any(seen[colour] > count for colour, count in counts.items())

    def _look(self, sensor: HoleFilter, now: float) -> list[Message]:
        self._retries.pop(sensor, None)
        try:
            sample = self._grid.read(sensor.hole)
        except JammedBus:
            raise
        except JammedSensor:
            sensor.miss(JAM_MISSES)
            if sensor.dead:
                self._retries[sensor] = now + JAM_RETRY_S
            return []
        except OSError:
            sample = None
        if sample is None:
            sensor.miss()
            return []
        return sensor.see(sample, now)

    def _conclude(self, now: float) -> list[Message]:
        """What a whole scan shows."""
        news = self._latch.report(self._outage.judge(self._in_play, self._jam))
        self._calm = all(sensor.settled for sensor in self._in_play)
        if self._latch.fault:
            self._unsurveyed = set(self._in_play)
        else:
            news += self._survey()
        if self._revival:
            self._revival.consider(self._in_play, now)
        if self._laggards and self._unsurveyed is None and self._orders.pace is not Pace.RACE:
            news += self._laggards.judge(self._in_play, now)
        if self._calibration:
            news += self._calibrate(self._calibration)
        elif now - self._followed >= FOLLOW_S and self._unsurveyed is None:
            news += self._follow_drift(now)
        if self._unsorted and self._unsurveyed is None:
            news += self._sort_when_full(now)
        if self._orders.pace is Pace.LIVE and now - self._fields_sent >= FIELDS_S:
            self._fields_sent = now
            news.append(self._fields(now))
        return news

    def _survey(self) -> list[Message]:
        """Each hole need only have settled once, or busy hands would put it off for ever."""
        if self._unsurveyed is None:
            return []
        self._unsurveyed = {sensor for sensor in self._unsurveyed if not sensor.settled}
        if self._unsurveyed:
            return []
        self._unsurveyed = None
        present = frozenset(sensor.hole for sensor in self._in_play if sensor.seated)
        return [Surveyed(present), *self._sort()]

    def _sort_when_full(self, now: float) -> list[Message]:
        """It waits for hands to leave the board, since their marbles would tilt the ranking."""
        if not self._graded or not all(sensor.seated for sensor in self._in_play):
            self._unsorted = self._in_doubt = False
        elif all(sensor.settled for sensor in self._in_play):
            stirred = max((sensor.still_since for sensor in self._in_play), default=0.0)
            if now - stirred >= reference.SETTLE_S:
                return self._sort()
        return []

    def _sort(self) -> list[Message]:
        if (grades := self._orders.grades) is None:
            return []
        seated = [self._graded[sensor.hole] for sensor in self._in_play if sensor.seated]
        board = {sensor.hole: sensor.weigh_again() for sensor in seated}
        if full := len(seated) == len(self._in_play):
            colours = grades.sort(board, self._orders.counts or grades.counts)
        else:
            colours = {hole: grades.colour(hole, moment) for hole, moment in board.items()}
        disturbed = [sensor.hole for sensor in seated if sensor.disturbed()]
        colours |= dict.fromkeys(disturbed)
        for sensor in seated:
            sensor.colour = colours[sensor.hole]
        self._unsorted, self._in_doubt = False, full and None in colours.values()
        self._sorted_at = max((sensor.still_since for sensor in seated), default=0.0)
        return [Sorted(colours, {hole: board[hole] for hole in board if hole not in disturbed})]

    def _changed_since_sorting(self, sensor: HoleFilter) -> bool:
        """By more than noise, which would settle a doubt by luck if it were tried often enough."""
        return sensor.still_since > self._sorted_at and dist(sensor.net(), sensor.own) > STILL_MT

    def _follow_drift(self, now: float) -> list[Message]:
        self._followed = now
        # The guide shows weak marbles to a box that does not know them yet.
        steps = self._orders.pace is not Pace.LIVE
        for drift in self._drifts:
            drift.follow(now, steps)
        if self._in_doubt and any(map(self._changed_since_sorting, self._in_play)):
            self._unsorted = True  # what caused the doubt may have been taken away
        strayed = frozenset(drift.sensor.hole for drift in self._drifts if drift.strayed)
        before, self._strayed = self._strayed, strayed - self._orders.left_out
        return [] if self._strayed == before else [Strayed(self._strayed)]

    def _fields(self, now: float) -> Fields:
        measured = [sensor for sensor in self._sensors if sensor.field]
        return Fields(
            {sensor.hole: sensor.strength for sensor in self._sensors},
            moments({sensor.hole: minus(sensor.mean, sensor.zero) for sensor in measured}),
            frozenset(s.hole for s in measured if now - s.still_since >= reference.SETTLE_S),
        )

    def _calibrate(self, average: Average) -> list[Message]:
        average.add(self._in_play)
        if self._in_play and average.scans < CALIBRATION_SCANS:
            return []
        self._calibration = None
        if holes := occupied(average, self._in_play):
            return [Calibrated(self._baselines(), self._orders.calibration, holes)]
        return [self._adopt(average.means(), self._orders.calibration)]

    def _adopt(self, fresh: dict[Hole, Vector], calibration: int) -> Calibrated:
        for sensor in self._sensors:
            sensor.rebase(fresh.get(sensor.hole, sensor.baseline))
        return Calibrated(self._baselines(), calibration)

    def _baselines(self) -> dict[Hole, Vector]:
        return {s.hole: self._axes.to_chip(s.baseline) for s in self._sensors if s.baseline}
