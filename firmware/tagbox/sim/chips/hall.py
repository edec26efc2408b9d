"""A TMAG5273A1's registers."""

import struct
from collections.abc import Callable
from functools import partial
from random import Random

from tagbox.drivers.grid import Axes
from tagbox.sensing import Vector
from tagbox.sim.chips import Clock

NOISE_MT = 0.022  # at 32× averaging
OFFSET_MT = 1.0
GAIN_ERROR = 0.2
AXIS_ERROR = 0.03  # of each axis, on top of that
DRIFT_MT_PER_K = 0.01
# The datasheet's gain drifts are over its whole range, which ends 100 K above its 25 °C.
GAIN_DRIFT_PER_K = 0.05 / 100
Z_DRIFT_PER_K = 0.15 / 100  # against X and Y, on top of that
TEMPCO_PER_K = (0.0, 0.0012, 0.0, 0.002)  # the gain that MAG_TEMPCO adds; the third is reserved
COUNTS_PER_MT = 32768 / 40

CONFIG_1, CONFIG_2, CHANNELS, RANGES, IDENTITY = 0x00, 0x01, 0x02, 0x03, 0x0D
RESULTS, STATUS, DEVICE_STATUS = 0x12, 0x18, 0x1C
CONTINUOUS = 0b10
READY, FAULT, WAS_RESET = 0x01, 0x02, 0x10

Passing = Callable[[float], Vector]  # the field of whatever is moving, by the time

_pack = struct.Struct(">hhh").pack
_random = Random(0)
_gauss = partial(_random.gauss, 0, NOISE_MT)
_NOISE = [(_gauss(), _gauss(), _gauss()) for _ in range(251)]


class HallChip:
    def __init__(self, clock: Clock, random: Random, axes: Axes | None = None) -> None:
        """It is given fields in the board's terms, and answers in its own."""
        self._clock, self._axes = clock, axes or Axes()
        x, y, z = (random.triangular(-OFFSET_MT, OFFSET_MT) for _ in "xyz")
        self.offset: Vector = (x, y, z)
        gain = 1 + random.uniform(-GAIN_ERROR, GAIN_ERROR)
        self._noise_from = random.randrange(len(_NOISE))
        self._gains = [gain * (1 + random.uniform(-AXIS_ERROR, AXIS_ERROR)) for _ in "xyz"]
        # Drift and noise are turned too, so that a seed plays alike however the chip lies.
        x, y, z = (random.uniform(-DRIFT_MT_PER_K, DRIFT_MT_PER_K) for _ in "xyz")
        self._drifts = self._axes.to_chip((x, y, z))
        drift = random.uniform(-GAIN_DRIFT_PER_K, GAIN_DRIFT_PER_K)
        self._gain_drifts = drift, drift, drift + random.uniform(-Z_DRIFT_PER_K, Z_DRIFT_PER_K)
        self._tempco = 0.0
        self.warmth = 0.0  # kelvin above 25 °C, applied at the next `feel`
        self._felt: tuple[Vector, Passing | None] = ((0.0, 0.0, 0.0), None)
        # The output before and after the last change of field, and when that was.
        still: tuple[Vector, Passing | None] = (self.offset, None)
        self._outputs = (still, still, 0.0)
        self.answering = True
        self.holding_bus = False  # SDA
        self.holding_clock = False  # SCL
        self.power_on()

    def power_on(self) -> None:
        self._registers = bytearray(DEVICE_STATUS + 1)
        self._registers[IDENTITY : IDENTITY + 3] = b"\x01\x49\x54"
        self._flags = WAS_RESET
        self._frozen = False
        self._started: float | None = None
        self._apply_settings()

    def brown_out(self) -> None:
        """The supply dips far enough to raise the fault flag, but not to reset the chip."""
        self._flags |= FAULT

    def freeze(self) -> None:
        """It goes on answering with its last result, until its power is cycled."""
        self.read(RESULTS, 7)
        self._frozen = True

    def output(self, field: Vector) -> Vector:
        """What this sensor makes of a field, noise aside."""
        (x, y, z), (gx, gy, gz) = self._axes.to_chip(field), self._warm_gains()
        (ox, oy, oz), (dx, dy, dz), kelvin = self.offset, self._drifts, self.warmth
        return x * gx + ox + dx * kelvin, y * gy + oy + dy * kelvin, z * gz + oz + dz * kelvin

    def feel(self, field: Vector, passing: Passing | None = None) -> None:
        before, after, changed = self._outputs
        now, self._felt = self._clock(), (field, passing)
        self._outputs = (after if now > changed else before, (self.output(field), passing), now)

    def write(self, register: int, value: int) -> None:
        if register == STATUS:
            self._flags &= ~(value & WAS_RESET)
        elif register == DEVICE_STATUS and value & 0x01:
            self._flags &= ~FAULT
        elif register < IDENTITY:
            self._registers[register] = value
            self._apply_settings()

    def read(self, register: int, length: int) -> list[int]:
        if not self._frozen:
            self._registers[STATUS] = self._flags
            if self._started is not None:
                self._convert(self._started)
        return list(self._registers[register : register + length])

    def _warm_gains(self) -> Vector:
        (x, y, z), (dx, dy, dz), kelvin = self._gains, self._gain_drifts, self.warmth
        gain = 1 + self._tempco * kelvin
        return x * (gain + dx * kelvin), y * (gain + dy * kelvin), z * (gain + dz * kelvin)

    def _apply_settings(self) -> None:
        registers = self._registers
        if (tempco := TEMPCO_PER_K[registers[CONFIG_1] >> 5 & 3]) != self._tempco:
            self._tempco = tempco
            if self.warmth:
                self.feel(*self._felt)
        averaged = 1 << min(registers[CONFIG_1] >> 2 & 7, 5)
        self._conversion_s = 25e-6 + 75e-6 * averaged
        wide = (registers[RANGES] & 2, registers[RANGES] & 2, registers[RANGES] & 1)
        self._scales = [
            COUNTS_PER_MT / (2 if wide[axis] else 1) * (registers[CHANNELS] >> 4 + axis & 1)
            for axis in range(3)
        ]
        self._started = self._clock() if registers[CONFIG_2] & 3 == CONTINUOUS else None

    def _convert(self, started: float) -> None:
        done = int((self._clock() - started) / self._conversion_s)
        if not done:
            return
        before, after, changed = self._outputs
        when = started + done * self._conversion_s
        (x, y, z), passing = after if when >= changed else before
        if passing:
            (px, py, pz), (gx, gy, gz) = self._axes.to_chip(passing(when)), self._warm_gains()
            x, y, z = x + px * gx, y + py * gy, z + pz * gz
        dx, dy, dz = self._axes.to_chip(_NOISE[(self._noise_from + done) % len(_NOISE)])
        sx, sy, sz = self._scales
        counts = int((x + dx) * sx), int((y + dy) * sy), int((z + dz) * sz)
        try:
            results = _pack(*counts)
        except struct.error:  # a strong magnet saturates it
            results = _pack(*(min(max(count, -0x8000), 0x7FFF) for count in counts))
        self._registers[RESULTS:STATUS] = results
        self._registers[STATUS] |= READY | (done & 7) << 5
