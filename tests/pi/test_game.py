"""The unmodified daemon, from a blank data folder to the winner."""

import pytest

from tagbox.sim.pi import PretendPi
from tests.pi.game import first_evening


@pytest.mark.parametrize(("model", "graded"), [("4", False), ("5", True)])
def test_the_guide_and_a_whole_game_come_to_the_right_score(model, graded):
    with PretendPi(model, graded=graded) as pi:
        scores, moves = first_evening(pi, short=True, patient=True)
    assert (set(scores), moves) == ({"Red", "Teal"}, 82)
