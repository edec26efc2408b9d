"""The Hall sensors, which share one address and so sit behind TCA9546A or TCA9548A switches."""

from collections.abc import Callable
from contextlib import suppress

from tagbox.board import Hole
from tagbox.config import GridConfig, Route
from tagbox.drivers import Handle
from tagbox.drivers.gpio import ResetLine
from tagbox.drivers.grid.tmag5273 import Bus, HeldLow, Sample, Tmag5273

CLOSED = 0x00
TIMEOUT_S = 0.02  # the longest transfer takes 1 ms, and the kernel would wait a second
# How a jam shows: as zeros, a time-out, or lost arbitration (EAGAIN, from the Pi 5's controller).
JAMS = (HeldLow, TimeoutError, BlockingIOError)


class SilentSwitch(OSError):
    """The switch did not answer, so nothing is known of the sensor behind it."""


class JammedSensor(OSError):
    """The bus is held low whenever this sensor's channel is open. The other holes can be read."""


class JammedBus(OSError):
    """The bus is held low and cannot be freed, so no hole can be read."""

    def __init__(self, despite_reset: bool, suspect: Hole | None) -> None:
        super().__init__("the bus is held low")
        self.despite_reset = despite_reset  # which rules the sensors out
        self.suspect = suspect  # the hole that was being read when a working bus jammed


class Sensors:
    def __init__(
        self, grid: GridConfig, open_bus: Callable[[], Bus], reset: ResetLine | None
    ) -> None:
        self._bus = Handle(lambda: _impatient(open_bus()))
        self.reset = reset
        # In the order of the wiring, which changes switch least often.
        routes = sorted(grid.holes.items(), key=lambda item: (item[1].switch, item[1].channel))
        self._sensors = {hole: (route, Tmag5273(grid.sensor_address)) for hole, route in routes}
        self.holes = tuple(self._sensors)
        self._selected: Route | None = None
        self._switches = frozenset(route.switch for _, route in routes if route.switch is not None)
        # Switches that may have a channel open. At first that is all: they outlive a process.
        self._unsure = set(self._switches)
        self._has_worked = False
        self._jammers: set[Hole] = set()
        self._held_since: Hole | None = None  # the read at which the bus jammed, until it is free

    def open(self) -> None:
        """Optional: it tells a bus that will not open from sensors that do not answer."""
        self._bus.get()

    def read(self, hole: Hole) -> Sample | None:
        """The hole's field, or None while its sensor is starting up."""
        bus = self._bus.get()
        if self._held_since is not None:
            self._unjam(bus, self._held_since)
        try:
            sample = self._read(bus, hole)
        except JAMS as error:
            self._unjam(bus, hole)
            if hole in self._jammers:
                raise JammedSensor("it holds the bus low") from error
            self._jammers.add(hole)
            return self.read(hole)  # it may have been the channel that was open before
        self._has_worked = True
        self._jammers.discard(hole)
        return sample

    def close(self) -> None:
        if self._bus.opened is not None and self._selected is not None:
            try:
                self._free(self._bus.opened, self._selected)
            except JAMS:
                self._pulse()
        self._bus.close()
        if self.reset is not None:
            self.reset.close()

    def _read(self, bus: Bus, hole: Hole) -> Sample | None:
        route, sensor = self._sensors[hole]
        try:
            if route is not self._selected:
                self._select(bus, route)
            return sensor.read(bus)
        except JAMS:
            raise
        except OSError:
            self._free(bus, route)
            raise

    def _select(self, bus: Bus, route: Route) -> None:
        if route.switch is None:
            return
        if self._unsure:
            self._close_strays(bus)
        last = self._selected
        if last is not None and last.switch is not None and last.switch != route.switch:
            bus.write_byte(last.switch, CLOSED)  # or two sensors would answer together
            self._selected = None
        if not _set_switch(bus, route.switch, 1 << route.channel):
            raise SilentSwitch(f"no switch answers at {route.switch:#04x}")
        self._selected = route

    def _close_strays(self, bus: Bus) -> None:
        for switch in sorted(self._unsure):
            if _set_switch(bus, switch, CLOSED):  # a missing strip must not silence the rest
                self._unsure.remove(switch)

    def _free(self, bus: Bus, route: Route) -> None:
        """Close every channel, by the reset line if a switch does not answer."""
        last, self._selected = self._selected or route, None
        self._unsure |= {switch for switch in (last.switch, route.switch) if switch is not None}
        self._close_strays(bus)
        if self._unsure:
            self._pulse()

    def _unjam(self, bus: Bus, hole: Hole) -> None:
        """No write can close a channel that holds the bus low, but the reset line can."""
        self._selected, self._unsure = None, set(self._switches)
        route, sensor = self._sensors[hole]
        cut_off = route.switch is not None and self._pulse()
        try:
            sensor.identify(bus)
        except JAMS as error:
            self._held_since = hole
            raise JammedBus(cut_off, hole if self._has_worked and not cut_off else None) from error
        except OSError:
            pass  # with every channel closed, a free bus has nobody to answer
        self._held_since = None

    def _pulse(self) -> bool:
        if self.reset is not None:
            with suppress(OSError):
                self.reset.pulse()
                return True
        return False


def _impatient(bus: Bus) -> Bus:
    bus.set_timeout(TIMEOUT_S)
    return bus


def _set_switch(bus: Bus, switch: int, channels: int) -> bool:
    """Whether it answered. A jam is raised, since each further transfer would only time out."""
    try:
        bus.write_byte(switch, channels)
    except JAMS:
        raise
    except OSError:
        return False
    return True
