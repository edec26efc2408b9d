"""What a sensor reads with and without its marble, by chance and at the very worst."""

import itertools
import math

import msgspec
import numpy as np
from numpy.typing import ArrayLike

from hardware.cad import layout
from hardware.cad.stock import CENTRE_ABOVE_BOARD, MARBLE_RADIUS, Stock
from hardware.magnets.magnet import Array, Magnet, couplings, most_along, sphere
from tagbox import reference

# The TMAG5273A1's limits, from its datasheet.
GAIN_ERROR = 0.2
DRIFT_PER_K = 0.010  # on each axis
# Its gain drifts by 5% over its whole range, which ends 100 K above 25 °C, and Z's by 15% more.
GAIN_DRIFT_PER_K = 0.05 / 100
Z_DRIFT_PER_K = 0.15 / 100
TEMPCO_PER_K = 0.002  # the gain that it adds when MAG_TEMPCO is set for ferrite, as it is
NOISE = (0.022, 0.022, 0.011)  # one sigma at 32× averaging

FERRITE_PER_K = -0.002
ROOM_K = 25.0  # either way, since the box was measured
WARMING_K = 15.0  # since the baseline was taken
EARTH = 0.042  # its level part at the strongest, which reverses as the box turns
CENTRING = 0.2  # how far a magnet may be from its marble's centre
GAP_ERROR = reference.GAP_TOLERANCE_MM + CENTRING
BOARDS = 50_000


def warm_gains(
    kelvin: ArrayLike, own: ArrayLike, z: ArrayLike, tempco: float = TEMPCO_PER_K
) -> Array:
    """[..., axis] is what warmth makes of a marble's field. `own` and `z` are from -1 to 1."""
    kelvin, own, z = (np.asarray(each, float)[..., None] for each in (kelvin, own, z))
    drift = GAIN_DRIFT_PER_K * own + Z_DRIFT_PER_K * z * (0, 0, 1)
    return np.asarray((1 + FERRITE_PER_K * kelvin) * (1 + (tempco + drift) * kelvin))


def warm_limits(tempco: float = TEMPCO_PER_K) -> tuple[Array, Array]:
    """The least and the most of `warm_gains` on each axis."""
    kelvin, own, z = np.array(list(itertools.product((-1, 1), repeat=3))).T
    gains = warm_gains(ROOM_K * kelvin, own, z, tempco)
    return gains.min(axis=0), gains.max(axis=0)


class Margins(msgspec.Struct, frozen=True):
    present: float  # the least that a filled hole reads
    empty: float  # the most that an empty hole reads

    @property
    def hold(self) -> bool:
        return self.present > reference.PRESENT_MT and self.empty < reference.ABSENT_MT


class Board(msgspec.Struct, frozen=True):
    magnet: Magnet = Magnet()
    gap: float = reference.GAP_MM
    pitch: float = reference.PITCH_MM

    def sensors(self) -> Array:
        """With the seated marbles' centres at z = 0."""
        scale = self.pitch / layout.PITCH
        return np.array([(x * scale, y * scale, -self.gap) for x, y in layout.SEATS])

    def crosstalk(self) -> Array:
        return self.magnet.volume * couplings(self.sensors() * (1, 1, 0), self.sensors())

    def alone(self, lift: float = 0.0) -> tuple[float, float]:
        """The range of one marble's field, over every way up and the whole grade."""
        lengths = np.linalg.norm(self.magnet.field_below(self.gap + lift, sphere()), axis=1)
        weakest, strongest = self.magnet.polarisations
        return weakest * float(lengths.min()), strongest * float(lengths.max())

    def worst(self, gap_error: float = GAP_ERROR) -> Margins:
        """Every error at its limit at once, and all nineteen other marbles turned to do harm."""
        weakest, strongest = self.magnet.polarisations
        faded, swollen = warm_limits()
        own = weakest * faded * self.magnet.field_below(self.gap + gap_error, sphere())
        lengths = np.linalg.norm(own, axis=1)
        others = strongest * swollen[:, None] * self.crosstalk()
        least = (lengths - most_along(others, own / lengths[:, None])).min() - 2 * EARTH
        most = most_along(others, sphere()).max() + 2 * EARTH
        sensor = math.sqrt(3) * DRIFT_PER_K * WARMING_K + 4 * max(NOISE)
        return Margins(
            float((1 - GAIN_ERROR) * least - sensor), float((1 + GAIN_ERROR) * most + sensor)
        )

    def random(self) -> Margins:
        """Boards filled to every degree, with each error spread evenly between its limits."""
        rng = np.random.default_rng(0)
        holes = (BOARDS, len(layout.SEATS))
        filled = rng.random(holes) < rng.random((BOARDS, 1))
        axes = rng.normal(size=(*holes, 3))
        axes /= np.linalg.norm(axes, axis=-1, keepdims=True)
        strengths = (filled * rng.uniform(*self.magnet.polarisations, holes))[..., None]
        gaps = self.gap + rng.uniform(-GAP_ERROR, GAP_ERROR, filled.size)
        field = strengths * self.magnet.field_below(gaps, axes.reshape(-1, 3)).reshape(axes.shape)
        field += np.einsum("smij,bmj->bsi", self.crosstalk(), strengths * axes, optimize=True)
        turn = rng.uniform(0, 2 * math.pi, (BOARDS, 1))
        field += EARTH * np.stack((np.cos(turn) - 1, np.sin(turn), 0 * turn), axis=-1)
        field *= 1 + rng.uniform(-GAIN_ERROR, GAIN_ERROR, (*holes, 1))
        field *= warm_gains(
            rng.uniform(-ROOM_K, ROOM_K, (BOARDS, 1)), *rng.uniform(-1, 1, (2, *holes))
        )
        field += WARMING_K * rng.uniform(-DRIFT_PER_K, DRIFT_PER_K, axes.shape)
        readings = np.linalg.norm(field + rng.normal(0, NOISE, axes.shape), axis=-1)
        return Margins(float(readings[filled].min()), float(readings[~filled].max()))

    def widest_gap(self) -> float:
        """Where the worst-case marble stops reading as present."""
        low, high = -self.gap / 2, self.gap
        while high - low > 0.005:
            middle = (low + high) / 2
            reads = self.worst(middle).present > reference.PRESENT_MT
            low, high = (middle, high) if reads else (low, middle)
        return self.gap + low

    def lifts_to_absent(self) -> tuple[float, float]:
        """How far the weakest and the strongest marble rise before they read as gone."""
        lifts = np.arange(0, 60, 0.25)
        gone = np.array([self.alone(lift) for lift in lifts]) < reference.ABSENT_MT
        soonest, latest = lifts[gone.argmax(axis=0)]
        return float(soonest), float(latest)

    def rolling_stretch(self) -> float:
        """For how far a marble that rolls across the top, over a seat, can read as present."""
        lifts = np.arange(0, 60, 0.05)
        last = next((lift for lift in lifts if self.alone(lift)[1] < reference.PRESENT_MT), 60)
        height = self.gap + MARBLE_RADIUS + Stock().deck - CENTRE_ABOVE_BOARD
        return 2 * math.sqrt(max(0, (self.gap + last) ** 2 - height**2))
