"""Scans the holes, a few at each step, and reports what has moved."""

from collections import deque
from collections.abc import Sequence

from tagbox.board import HOLES, Hole
from tagbox.config import GridConfig
from tagbox.drivers.grid import Grid, JammedBus, JammedSensor
from tagbox.i18n import _, all_of, ngettext
from tagbox.parts import FaultLatch, Message, PartName, Step
from tagbox.sensing import Calibrated, Fields, GridOrders, Pace, Surveyed, Vector
from tagbox.sensing.hole import DEAD_AFTER, Average, Drift, HoleFilter, occupied
from tagbox.sensing.moment import ZERO, minus, moments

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
            self._fault, self._scans_alike = _describe_jam(jam.suspect), 0
        elif self._fault is None or self._scans_alike >= DEAD_AFTER:
            self._fault = _describe(silent, len(sensors))
        return self._fault


def _describe_jam(suspect: Hole | None) -> str:
    if suspect is None:
        return _("The marble board's wiring is jammed. Check its cable.")
    return _("The marble board is jammed, perhaps by the sensor under {hole}.", hole=suspect)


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
        holes=all_of(hole for hole in HOLES if hole in silent),
    )


# From the start of one scan to the next. The last three divide a little over the settling time.
SCAN_S = {Pace.IDLE: 0.5, Pace.WATCH: 0.064, Pace.LIVE: 0.052, Pace.RACE: 0.026}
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
        self._grid = grid
        self._sensors = [HoleFilter(hole, config) for hole in config.scan_order()]
        self._in_play = self._sensors
        self._orders = GridOrders()
        self._latch = FaultLatch(PartName.GRID)
        self._outage = Outage()
        self._drift = Drift()
        self._calibration: Average | None = None
        self._unread: deque[HoleFilter] = deque()
        self._retries: dict[HoleFilter, float] = {}  # when each jammed sensor may next be tried
        self._jam: JammedBus | None = None  # what ended the last scan
        self._scans = self._looks = 0
        self._calm = False
        self._unsurveyed: set[HoleFilter] | None = set(self._sensors)  # None once it is sent
        self._scan_began = self._fields_sent = float("-inf")

    def step(self, now: float, orders: GridOrders) -> Step:
        if orders is not self._orders:
            self._obey(orders, now)
        if not self._unread:
            if now < (due := self._next_scan()):
                return (), due
            self._scan_began, self._scans, self._jam = now, self._scans + 1, None
            self._unread.extend(self._worth_reading(now))
        news: list[Message] = []
        reads = 0
        while self._unread and reads < HOLES_A_STEP:
            reads += 1
            if self._read_next(now, news):
                break
        due = now + READ_S * max(reads, 1)
        if not self._unread:
            news += self._conclude(now)
            due = max(due, self._next_scan())
        return news, due

    def close(self) -> None:
        self._grid.close()

    def _obey(self, orders: GridOrders, now: float) -> None:
        old, self._orders = self._orders, orders
        if orders.pace is not old.pace:
            self._fields_sent = now  # a sensor's first scan only sets it up, and would look silent
        if orders.baselines != old.baselines:
            for sensor in self._sensors:
                sensor.rebase(orders.baselines.get(sensor.hole))
        if orders.left_out != old.left_out:
            self._in_play = [each for each in self._sensors if each.hole not in orders.left_out]
            for sensor in self._in_play:
                if sensor.hole in old.left_out:
                    sensor.misses = 0  # it may have been mended since it was last read
                    self._retries.pop(sensor, None)
            self._outage, self._drift = Outage(), Drift()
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
        return self._scan_began + SCAN_S[pace]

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
            move = self._look(sensor, now)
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
        if move is None or self._unsurveyed is not None or sensor.hole in self._orders.left_out:
            return False
        news.append(move)
        return True

    def _look(self, sensor: HoleFilter, now: float) -> Message | None:
        self._retries.pop(sensor, None)
        try:
            sample = self._grid.read(sensor.hole)
        except JammedBus:
            raise
        except JammedSensor:
            sensor.miss(JAM_MISSES)
            if sensor.dead:
                self._retries[sensor] = now + JAM_RETRY_S
            return None
        except OSError:
            sample = None
        if sample is None:
            sensor.miss()
            return None
        return sensor.see(sample, now)

    def _conclude(self, now: float) -> list[Message]:
        """What a whole scan shows."""
        news = self._latch.report(self._outage.judge(self._in_play, self._jam))
        self._calm = all(sensor.settled for sensor in self._in_play)
        if self._latch.fault:
            self._unsurveyed = set(self._in_play)
        else:
            news += self._survey()
        if self._calibration:
            news += self._calibrate(self._calibration)
        elif self._baselines() and (fresh := self._drift.observe(self._in_play, now)):
            news.append(self._adopt(fresh, 0))
        if self._orders.pace is Pace.LIVE and now - self._fields_sent >= FIELDS_S:
            self._fields_sent = now
            strengths = {sensor.hole: sensor.strength for sensor in self._sensors}
            fields = {s.hole: minus(s.field, s.baseline or ZERO) for s in self._sensors if s.field}
            news.append(Fields(strengths, moments(fields), frozenset(fields)))
        return news

    def _survey(self) -> list[Message]:
        """Each hole need only have settled once, or busy hands would put it off for ever."""
        if self._unsurveyed is None:
            return []
        self._unsurveyed = {sensor for sensor in self._unsurveyed if not sensor.settled}
        if self._unsurveyed:
            return []
        self._unsurveyed = None
        return [Surveyed(frozenset(sensor.hole for sensor in self._in_play if sensor.seated))]

    def _calibrate(self, average: Average) -> list[Message]:
        average.add(self._in_play)
        if self._in_play and average.scans < CALIBRATION_SCANS:
            return []
        self._calibration, self._drift = None, Drift()
        if holes := occupied(average, self._in_play):
            return [Calibrated(self._baselines(), self._orders.calibration, holes)]
        return [self._adopt(average.means(), self._orders.calibration)]

    def _adopt(self, fresh: dict[Hole, Vector], calibration: int) -> Calibrated:
        for sensor in self._sensors:
            sensor.rebase(fresh.get(sensor.hole, sensor.baseline))
        return Calibrated(self._baselines(), calibration)

    def _baselines(self) -> dict[Hole, Vector]:
        return {sensor.hole: sensor.baseline for sensor in self._sensors if sensor.baseline}
