"""A game under way outlives the part that it needs."""

from contextlib import closing

from msgspec.structs import replace

from tagbox.config import Mode
from tagbox.engine.scenes import Home
from tagbox.sim.rig import Rig
from tests.engine.family import Family


def test_a_game_whose_grid_has_left_the_config_says_so_and_can_be_left(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        Family(rig).start_turn()
        config = replace(rig.config, grid=replace(rig.config.grid, mode=Mode.ABSENT))
    with closing(Rig(tmp_path, config)) as rig:
        family = Family(rig)
        family.press("go")
        rig.wait(60)
        assert family.scene.phase == "paused"
        assert "config says it has none" in rig.view.prompt
        family.press("back")
        family.choose("Abandon the game", "Yes, abandon it")
        assert isinstance(family.scene, Home)
