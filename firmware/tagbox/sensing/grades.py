"""Graded marbles: each colour holds a magnet of its own strength, learnt from the marbles.

The first-start guide gathers `Moment`s from `Fields.moments`, and then:

    grades = learn(visits, known)
    box.memory.grades.set(grades if grades.graded else None)

Strengths are compared by their logarithms, so a spread or a gap of 0.05 is about 5%.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from math import exp, log, sqrt
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from tagbox.board import Colour, Hole
from tagbox.sensing.counting import chances_of
from tagbox.sensing.moment import FLATNESS, Moment

GRADED_APART = 3.0  # spreads between neighbouring colours: with fewer, most boards are in doubt
SURE = 150  # the odds at which a colour is believed
# And the chance at which it is on a full board: more is asked where fading is hardly allowed for.
SURE_SUSPECTED, SURE_SORTED = 0.98, 0.9975
STRANGE = 4.5  # spreads from a colour's centre, beyond which a field is not that colour's
NEAR = 1.0  # spreads from the halfway mark between two colours, within which a marble is too near

FADED = 0.55  # as a logarithm, the most that a magnet is expected to lose
RARE, SUSPECTED = 3e-5, 3e-3  # the odds that one has, against its being just as it was
ODD = 3.0  # spreads below its colour's centre, from which a marble is remembered as odd
ODD_KEPT = 6
OFTEN = 3  # rounds, after which the maker is told of it

KEPT = 200  # readings from play: ten rounds
SWEEPS = 8
# What is assumed until the marbles show otherwise, and how many readings each is worth.
USUAL_SPREAD, SPREAD_WORTH = 0.06, 12
FLATNESS_WORTH = 60.0  # in squared bulges, of which a reading has about ten
GAIN_WORTH = 0.1
VISIT_WORTH = 3.0  # one marble visits every hole, so the marbles' differences do not blur it


class Known(Struct, frozen=True, array_like=True):
    """A marble whose colour is certain, as it read in a hole."""

    hole: Hole
    colour: Colour
    moment: Moment


class Grades(Struct, frozen=True):
    """What the box has learnt of its holes and marbles. It is a stored format."""

    gains: dict[Hole, float]  # about 1
    centres: dict[Colour, float]  # each colour's usual weight, in mT at a hole of gain 1
    flatness: dict[Colour, float]  # how much each colour's reading depends on its angle
    spread: float  # the standard deviation of a colour's weights, as a share
    counts: dict[Colour, int]  # the set, with any spares that have been seen in play
    visits: dict[Hole, Moment] = {}  # the evidence, kept so that more can be added to it
    known: tuple[Known, ...] = ()
    odd: tuple[Known, ...] = ()  # recent readings of marbles that are far weaker than their colour

    @property
    def gaps(self) -> dict[tuple[Colour, Colour], float]:
        """How far each colour is above the next weaker one, in spreads. Strongest first."""
        order = sorted(self.centres, key=self.centres.__getitem__, reverse=True)
        return {
            (strong, weak): log(self.centres[strong] / self.centres[weak]) / self.spread
            for strong, weak in pairwise(order)
        }

    @property
    def apart(self) -> float:
        """The narrowest of `gaps`. The reference set has about 6."""
        return min(self.gaps.values(), default=0.0)

    @property
    def graded(self) -> bool:
        """Whether the colours can be told apart. If not, the set is uniform."""
        return self.apart >= GRADED_APART

    def weigh(self, hole: Hole, moment: Moment, colour: Colour | None = None) -> float:
        """The magnet's strength in mT, like `centres`: corrected for its hole and its angle."""
        colour = colour or self.nearest(hole, moment)
        return moment.size / self.gains.get(hole, 1.0) * exp(-self.flatness[colour] * moment.bulge)

    def nearest(self, hole: Hole, moment: Moment) -> Colour:
        """The likeliest colour, however unlikely."""
        misfits = self._misfits(hole, moment)
        return min(misfits, key=misfits.__getitem__)

    def fits(self, hole: Hole, moment: Moment) -> bool:
        """Whether some marble of the set could read like this."""
        return min(self._misfits(hole, moment).values()) < STRANGE**2 / 2

    def colour(self, hole: Hole, moment: Moment) -> Colour | None:
        """One marble's colour, judged alone. None is doubt."""
        second, best = sorted(self.likelihoods(hole, moment).values())[-2:]
        sure = best >= SURE * second and self.fits(hole, moment) and hole in self.gains
        return self.nearest(hole, moment) if sure else None

    def too_near(self, hole: Hole, moment: Moment, colour: Colour) -> Colour | None:
        """The other colour that this marble of `colour` could be taken for, if there is one."""
        own = self._offset(hole, moment, colour)
        others = {c: abs(self._offset(hole, moment, c)) for c in self.centres if c is not colour}
        rival = min(others, key=others.__getitem__)
        return rival if others[rival] - abs(own) < 2 * NEAR else None

    def likelihoods(self, hole: Hole, moment: Moment, fading: float = RARE) -> dict[Colour, float]:
        """How well each colour explains a reading: 1 at its centre, and `fading` well below."""
        likelihoods = {}
        for colour in self.centres:
            offset = self._offset(hole, moment, colour)
            faded = fading * (-FADED < offset * self.spread < 0)
            likelihoods[colour] = exp(-(offset**2) / 2) + faded + self._as_odd(colour, offset)
        return likelihoods

    def sort(
        self,
        board: Mapping[Hole, Moment],
        counts: Mapping[Colour, int],
        told: Mapping[Hole, Colour] = {},
    ) -> dict[Hole, Colour | None]:
        """A full board's colours, given how many of each the set has, spares included."""
        # With marbles to spare, suspecting each of having faded would leave every board in doubt.
        too_many = Counter(self.nearest(*reading) for reading in board.items()) - Counter(counts)
        spares = sum(counts.values()) > len(board)
        fading = SUSPECTED if too_many or not spares else RARE
        evidence = {
            hole: {told[hole]: 1.0} if hole in told else self.likelihoods(hole, moment, fading)
            for hole, moment in board.items()
        }
        colours: dict[Hole, Colour | None] = {}
        for hole, chances in chances_of(evidence, counts).items():
            best = max(chances, key=chances.__getitem__)
            alone = self.likelihoods(hole, board[hole], 0)
            # Once the box has had to ask, the counts may be wrong, and overrule no reading.
            usual = alone[best] >= max(exp(-(STRANGE**2) / 2), *(alone.values() if told else [0]))
            sure = chances[best] > (SURE_SORTED if spares else SURE_SUSPECTED) and usual
            colours[hole] = best if sure and hole in self.gains else None
        for colour, seen in Counter(colours.values()).items():
            if colour and seen > counts.get(colour, 0) and colour not in told.values():
                alike = [hole for hole in board if colours[hole] is colour]
                colours[min(alike, key=lambda hole: evidence[hole][colour])] = None
        return colours

    def is_odd(self, marble: Known) -> bool:
        """Whether it is far too weak for its colour, though not so far as to be misnamed."""
        offset = self._offset(marble.hole, marble.moment, marble.colour)
        weakest = self.centres[marble.colour] == min(self.centres.values())
        return offset < -ODD and (weakest or offset * self.spread > -FADED)

    def is_known_odd(self, marble: Known) -> bool:
        """Whether it is odd, and such a marble has turned up in earlier rounds too."""
        earlier = sum(each.colour is marble.colour for each in self.odd)
        return earlier >= OFTEN - 1 and self.is_odd(marble)

    def taught(self, known: Iterable[Known]) -> "Grades":
        """These grades, refined by a round's marbles, whose colours are certain.

        One that reads nothing like its colour was corrected by hand or misnamed, and is left out.
        """
        known = list(known)
        found = [marble for marble in known if self.is_odd(marble)]
        # A round with none forgets one, so that a marble which has been replaced is forgotten.
        odd = (*self.odd, *found)[-ODD_KEPT:] if found else self.odd[1:]
        usual = [k for k in known if -ODD <= self._offset(k.hole, k.moment, k.colour) < STRANGE]
        kept = (*self.known, *usual)[-KEPT:]
        whole = {k.colour for k in kept} == self.centres.keys()
        counts = Counter(self.counts) | Counter(marble.colour for marble in (*usual, *found))
        grades = learn(self.visits, kept) if whole else self
        return replace(grades, counts=dict(counts), odd=odd)

    def _as_odd(self, colour: Colour, offset: float) -> float:
        """The likelihood that a reading is of the odd marble of this colour."""
        if not (odd := [each for each in self.odd if each.colour is colour]):
            return 0.0
        usual = fmean(self._offset(each.hole, each.moment, colour) for each in odd)
        return exp(-((offset - usual) ** 2) / 2) / max(self.counts.get(colour, 1), 1)

    def _offset(self, hole: Hole, moment: Moment, colour: Colour) -> float:
        """How many spreads a reading is above a colour's centre."""
        weight = max(self.weigh(hole, moment, colour), 1e-6)
        return log(weight / self.centres[colour]) / self.spread

    def _misfits(self, hole: Hole, moment: Moment) -> dict[Colour, float]:
        """Minus the logarithm of each colour's likelihood."""
        return {colour: self._offset(hole, moment, colour) ** 2 / 2 for colour in self.centres}


def learn(
    visits: Mapping[Hole, Moment],
    known: Iterable[Known],
    counts: Mapping[Colour, int] | None = None,
) -> Grades:
    """Fit each hole's gain and each colour's strength. Ask the result whether it is `graded`.

    `visits` is one marble, of any colour, in each hole. `known` is marbles of each colour in any
    holes, and the more the better. `counts` is the whole set; by default `known` is taken to be.
    """
    known = tuple(known)
    if not known:
        raise ValueError("no marble's colour is known")
    # The visitor is a kind of its own, called None.
    kinds: dict[Colour | None, list[_Row]] = {}
    for hole, moment in visits.items():
        kinds.setdefault(None, []).append((hole, log(moment.size), moment.bulge))
    for each in known:
        row = each.hole, log(each.moment.size), each.moment.bulge
        kinds.setdefault(each.colour, []).append(row)
    fit = _Fit(kinds)
    for _ in range(SWEEPS):
        fit.improve()
    colours = [colour for colour in Colour if colour in kinds]
    return Grades(
        {hole: round(exp(gain), 4) for hole, gain in fit.gains.items()},
        {colour: round(exp(fit.centres[colour]), 4) for colour in colours},
        {colour: round(fit.flatness[colour], 5) for colour in colours},
        round(fit.spread(), 4),
        dict(counts or Counter(each.colour for each in known)),
        dict(visits),
        known,
    )


_Row = tuple[Hole, float, float]  # with the logarithm of a moment's size, and its bulge


class _Fit:
    """Least squares, a term at a time: log size = gain + centre + flatness × bulge."""

    def __init__(self, kinds: Mapping[Colour | None, Sequence[_Row]]) -> None:
        self._kinds = kinds
        self._worth: dict[Hole, float] = {}
        for kind, rows in kinds.items():
            for hole, _, _ in rows:
                self._worth[hole] = self._worth.get(hole, GAIN_WORTH) + (1 if kind else VISIT_WORTH)
        self.gains = dict.fromkeys(self._worth, 0.0)
        self.centres = dict.fromkeys(kinds, 0.0)
        self.flatness = dict.fromkeys(kinds, FLATNESS)

    def improve(self) -> None:
        for kind in self._kinds:
            self.centres[kind] += fmean(self._errors(kind))
        strongest = max(centre for kind, centre in self.centres.items() if kind)
        pulls = {hole: -GAIN_WORTH * gain for hole, gain in self.gains.items()}
        for kind, rows in self._kinds.items():
            # A weaker disc is presumably a narrower one.
            usual = FLATNESS * exp(self.centres[kind] - strongest)
            pull, worth = FLATNESS_WORTH * (usual - self.flatness[kind]), FLATNESS_WORTH
            for (_, _, bulge), error in zip(rows, self._errors(kind), strict=True):
                pull, worth = pull + bulge * error, worth + bulge**2
            self.flatness[kind] += pull / worth
            if kind is None:  # its angles say nothing while they are all that a gain rests on
                self.flatness[kind] = self._flatness_near(self.centres[kind])
            for (hole, _, _), error in zip(rows, self._errors(kind), strict=True):
                pulls[hole] += error * (1 if kind else VISIT_WORTH)
        for hole, pull in pulls.items():
            self.gains[hole] += pull / self._worth[hole]

    def spread(self) -> float:
        """Of marbles yet to come: each error is as if its own reading had not set the gain."""
        squares = [
            (error / (1 - 1 / self._worth[hole])) ** 2
            for kind, rows in self._kinds.items()
            if kind
            for (hole, _, _), error in zip(rows, self._errors(kind), strict=True)
        ]
        freedom = len(squares) - sum(1 for kind in self._kinds if kind)
        return sqrt((sum(squares) + SPREAD_WORTH * USUAL_SPREAD**2) / (freedom + SPREAD_WORTH))

    def _flatness_near(self, centre: float) -> float:
        colours = (kind for kind in self._kinds if kind)
        return self.flatness[min(colours, key=lambda kind: abs(self.centres[kind] - centre))]

    def _errors(self, kind: Colour | None) -> list[float]:
        centre, flatness = self.centres[kind], self.flatness[kind]
        return [
            size - self.gains[hole] - centre - flatness * bulge
            for hole, size, bulge in self._kinds[kind]
        ]
