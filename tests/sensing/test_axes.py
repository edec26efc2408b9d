"""A sensor may lie any way round under the board."""

from math import dist

import pytest

from tagbox.board import HOLES, Hole
from tagbox.config import Config, load
from tagbox.drivers.grid import Axes
from tagbox.drivers.grid.tmag5273 import Tmag5273Config
from tagbox.errors import BadInput
from tagbox.reference import SENSOR_AXES
from tagbox.sensing import Calibrated, Surveyed
from tests.sensing.rig import Rig

mounted = pytest.mark.parametrize("axes", [SENSOR_AXES, ("x", "y", "z"), ("y", "-z", "x")])


def test_each_name_is_one_of_the_boards_axes_in_the_chips_terms():
    axes = Axes(("y", "-z", "x"))
    assert (axes.to_board((1, 2, 3)), axes.to_chip((2, -3, 1))) == ((2, -3, 1), (1, 2, 3))


@mounted
def test_the_driver_answers_in_the_boards_terms(axes):
    rig = Rig(config=Config(Tmag5273Config(axes=axes)))
    grid = rig.table.grid()
    rig.table.stray("a magnet", lambda at: (20.0, -10.0, 5.0))
    grid.read(Hole.A1)
    rig.clock.sleep(0.01)
    assert grid.read(Hole.A1)[0] == pytest.approx((20, -10, 5), rel=0.4)


@mounted
def test_stored_baselines_are_what_the_chips_registers_say(axes):
    rig = Rig("grid", config=Config(Tmag5273Config(axes=axes)))
    assert rig.run(5) == [Surveyed(frozenset())]
    rig.order(calibration=1)
    (done,) = [each for each in rig.run(2) if isinstance(each, Calibrated)]
    assert max(dist(done.baselines[h], rig.table.sensors[h].offset) for h in HOLES) < 0.15


@pytest.mark.parametrize("axes", ['["x", "y"]', '["x", "-x", "z"]', '["x", "y", "up"]'])
def test_axes_that_make_no_frame_are_refused(tmp_path, axes):
    (file := tmp_path / "box.toml").write_text(f"grid.axes = {axes}")
    with pytest.raises(BadInput, match=r"grid\.axes"):
        load(file)
