from contextlib import closing

import pytest

from tagbox.board import Colour, Hole
from tagbox.sim.rig import Rig
from tests.engine.family import Family
from tests.sim.slips import ClumsyHands


@pytest.mark.parametrize("gone", [False, True])
@pytest.mark.parametrize("colour", [Colour.WHITE, Colour.BLACK])
def test_a_marble_is_seen_to_leave_after_a_field_crept_up_under_it(tmp_path, colour, gone):
    with closing(Rig(tmp_path, graded=True)) as rig:
        Family(rig).choose("TAGS", "Start")
        rig.hands.put(Hole.B2, rig.hands.pick(colour))
        rig.wait(1)
        rig.perform(ClumsyHands(rig.table).creep(Hole.B2, 1.8, 12))
        if gone:
            ClumsyHands(rig.table).end_creep()
        rig.wait(1.5)
        assert rig.house.status.colours == {Hole.B2: colour}
        rig.hands.lift(Hole.B2)
        rig.wait(0.4)
        assert rig.house.status.present == set()
