"""A frozen sensor, and the switch in its supply."""

import pytest

from tagbox.board import HOLES, Hole
from tagbox.config import Config, load
from tagbox.daemon.wiring import wire
from tagbox.drivers.grid.tmag5273 import Tmag5273Config
from tagbox.errors import BadInput
from tagbox.parts import Health, PartName
from tagbox.sensing import Lifted, Pace, Sorted, Surveyed
from tests.sensing.rig import surveyed

SILENT = Health(PartName.GRID, "The sensor under B-triangle is not answering.")
MENDED = Health(PartName.GRID, None)
FULL = Surveyed(frozenset(HOLES))


def frozen(**options):
    rig = surveyed(HOLES, **options)
    rig.run(1)
    rig.table.sensors[Hole.B2].freeze()
    return rig


def until_the_cut(rig):
    for _ in range(300):
        rig.run(0.01)
        if rig.table.supply.cuts:
            return
    pytest.fail("the supply was never cut")


@pytest.mark.parametrize("graded", [False, True])
@pytest.mark.parametrize("pace", [Pace.WATCH, Pace.RACE])
def test_a_frozen_sensor_is_revived_with_no_move(pace, graded):
    rig = frozen(pace=pace, graded=graded)
    assert [each for each in rig.run(4) if not isinstance(each, Sorted)] == [SILENT, MENDED, FULL]
    rig.table.lift(Hole.B2)
    assert rig.run(0.2) == [Lifted(Hole.B2)]
    assert rig.table.supply.cuts == 1


def test_a_marble_taken_in_the_dark_is_in_the_survey():
    rig = frozen()
    until_the_cut(rig)
    rig.table.lift(Hole.D4)
    assert rig.run(3) == [MENDED, Surveyed(FULL.present - {Hole.D4})]


@pytest.mark.parametrize("why", ["no switch", "no pin", "frozen for good"])
def test_when_it_does_not_help_the_other_holes_play_on(why):
    rig = frozen(config=Config(Tmag5273Config(power_pin=None if why == "no pin" else 27)))
    rig.table.supply.fitted = why != "no switch"
    if why == "frozen for good":
        rig.freeze(Hole.B2)
    assert rig.run(150)[-1] == SILENT
    rig.order(left_out=frozenset({Hole.B2}))
    assert rig.run(100) == [MENDED, Surveyed(FULL.present - {Hole.B2})]
    rig.table.lift(Hole.A1)
    assert rig.run(0.2) == [Lifted(Hole.A1)]
    assert rig.table.supply.cuts == (why == "frozen for good")


@pytest.mark.parametrize(("worked_for", "cuts"), [(10, 1), (70, 2)])
def test_a_sensor_earns_another_cycle_by_working_for_a_minute(worked_for, cuts):
    rig = frozen()
    rig.run(worked_for)
    rig.table.sensors[Hole.B2].freeze()
    rig.run(100)
    assert rig.table.supply.cuts == cuts


def test_stopping_in_the_dark_restores_the_supply():
    rig = frozen()
    until_the_cut(rig)
    rig.hardware.grid.close()
    assert rig.table.bus.powered


def test_the_next_start_restores_it_after_a_kill():
    rig = frozen()
    until_the_cut(rig)
    rig.table.pins.power_on()
    rig.clock.sleep(2)
    rig.hardware = wire(rig.config, rig.table)
    assert rig.run(2) == [FULL]


@pytest.mark.parametrize("key", ["buttons.go", "piezo.pin", "grid.reset_pin"])
def test_a_config_with_another_use_for_the_pin_loads_and_works(tmp_path, key):
    (file := tmp_path / "box.toml").write_text(f"{key} = 27")
    rig = frozen(config=load(file))
    rig.hardware.buttons.step(rig.clock.now, None)
    assert rig.run(10) == [SILENT]
    assert rig.hardware.piezo.play([(440, 0.1)]) > 0.1


def test_a_chosen_pin_may_not_clash(tmp_path):
    (file := tmp_path / "box.toml").write_text("grid.power_pin = 5")
    with pytest.raises(BadInput, match=r"grid\.power_pin"):
        load(file)
