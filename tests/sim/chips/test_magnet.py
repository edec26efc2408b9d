from math import dist, hypot
from random import Random

import magpylib
import pytest
from scipy.spatial.transform import Rotation

from tagbox import reference
from tagbox.sim.chips.magnet import Disc, Magnet

GAP, PITCH = reference.GAP_MM, reference.PITCH_MM


@pytest.mark.parametrize("diameter", reference.MAGNET_DIAMETERS_MM.values())
@pytest.mark.parametrize(
    ("place", "error"),
    [
        ((0, 0, -GAP), 0.002),
        ((0.3, -0.3, 0.3 - GAP), 0.002),
        ((0, 0, -GAP - 10), 0.002),
        ((15, 0, -GAP - 4), 0.002),
        ((0, 30, -GAP), 0.02),
        ((PITCH, 0, -GAP), 0.02),
        ((PITCH, PITCH, -GAP), 0.02),
    ],
)
def test_the_field_is_magpylibs_any_way_up(diameter, place, error):
    random = Random(0)
    magnets = [Magnet.any_way_up(Disc.as_sold(diameter, random), random) for _ in range(20)]
    for magnet in [*magnets, Magnet(Disc(diameter), (0, 0, 1)), Magnet(Disc(diameter), (1, 0, 0))]:
        theirs = magpylib.magnet.Cylinder(
            dimension=(diameter, magnet.disc.height),
            polarization=(0, 0, magnet.disc.remanence),
            position=magnet.centre,
            orientation=Rotation.align_vectors([magnet.axis], [(0, 0, 1)])[0],
        ).getB(place)
        assert dist(magnet.field(*place), theirs) < error * hypot(*theirs)
