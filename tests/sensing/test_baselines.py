from itertools import count
from math import dist

import pytest

from tagbox.board import HOLES, Hole
from tagbox.sensing import Calibrated, Fields, Lifted, Pace, Placed, Strayed, Surveyed
from tests.sensing.rig import Rig, surveyed


def uncalibrated(**options):
    rig = Rig("grid", **options)
    rig.order(baselines={})
    return rig


@pytest.mark.parametrize("seed", range(5))
def test_calibration_finds_each_sensors_offset(seed):
    rig = uncalibrated(seed=seed, pace=Pace.IDLE)
    rig.order(calibration=7)
    _, done = rig.run(1)
    assert (done.calibration, done.occupied) == (7, frozenset())
    assert max(dist(done.baselines[h], rig.table.baselines()[h]) for h in HOLES) < 0.06
    assert rig.run(2) == []


def test_new_baselines_are_in_force_before_the_orders_carry_them():
    rig = uncalibrated(pace=Pace.LIVE)
    rig.order(calibration=1)
    rig.run(1)
    rig.order(pace=Pace.LIVE)
    assert max(rig.run(0.2)[-1].strengths.values()) < 0.15


@pytest.mark.parametrize("known", [True, False])
def test_calibration_refuses_a_board_with_marbles_on_it(known):
    rig = Rig("grid") if known else uncalibrated()
    rig.fill([Hole.B2, Hole.E1])
    rig.order(calibration=1)
    before = rig.orders["grid"].baselines
    assert rig.run(1)[-1] == Calibrated(before, 1, frozenset({Hole.B2, Hole.E1}))


@pytest.mark.parametrize(("high_byte", "refused"), [(1, set()), (2, {Hole.C3})])
def test_calibration_tells_a_torn_reading_from_a_passing_magnet(high_byte, refused):
    rig, reads = uncalibrated(), count()

    def jolt(result):
        return [(result[0] + high_byte * (next(reads) == 4)) % 256, *result[1:]]

    rig.tamper(Hole.C3, jolt)
    rig.order(calibration=1)
    assert rig.run(1)[-1].occupied == refused


def test_a_replaced_sensor_can_be_calibrated_though_it_looks_occupied():
    rig = Rig("grid")
    x, y, z = rig.table.baselines()[Hole.A1]
    rig.order(baselines=rig.table.baselines() | {Hole.A1: (x + 1.6, y, z)})
    assert rig.run(0.5) == [Surveyed(frozenset({Hole.A1}))]
    rig.order(calibration=1)
    assert not rig.run(1)[0].occupied


def test_a_dead_sensor_does_not_stop_the_rest_being_calibrated():
    rig = uncalibrated()
    rig.table.kill_sensor(Hole.D2)
    rig.order(calibration=1)
    assert set(rig.run(3)[-1].baselines) == set(HOLES) - {Hole.D2}


def test_a_box_never_calibrated_sees_marbles_and_not_offsets():
    rig = uncalibrated(pace=Pace.LIVE)
    rig.set_field(Hole.A1, 1.73, raw=True)
    news = rig.run(0.5)
    assert Surveyed(frozenset()) in news
    assert all(max(m.strengths.values()) < 1.9 for m in news if isinstance(m, Fields))
    rig.fill([Hole.C3])
    assert Placed(Hole.C3) in rig.run(0.35)


def test_an_idle_box_has_nothing_to_store():
    assert surveyed(pace=Pace.IDLE).run(300) == []
    assert uncalibrated(pace=Pace.IDLE).run(100) == [Surveyed(frozenset())]


def creep(rig, hole, start, end):
    """Over a minute."""
    news = []
    for step in range(1, 61):
        rig.set_field(hole, start + (end - start) * step / 60)
        news += rig.run(1)
    return news


@pytest.mark.parametrize("seated", [[], [Hole.E4]])
def test_an_empty_hole_that_drifts_is_followed_and_nothing_is_stored(seated):
    rig = surveyed(seated, pace=Pace.IDLE)
    rig.set_field(Hole.C1, 0.5)
    assert rig.run(10) == []
    rig.order(pace=Pace.LIVE)
    assert rig.run(0.2)[-1].strengths[Hole.C1] < 0.15


def test_a_stray_field_that_creeps_up_is_named_and_forgotten_when_it_goes():
    rig = surveyed(pace=Pace.IDLE)
    assert creep(rig, Hole.C1, 0, 2) == [Strayed(frozenset({Hole.C1}))]
    rig.set_field(Hole.C1, 0)
    assert rig.run(5) == [Strayed(frozenset())]
    rig.fill([Hole.C1])
    assert rig.run(1) == [Placed(Hole.C1)]


@pytest.mark.parametrize("drift", [1.2, 1.6])
def test_a_hole_that_drifted_while_it_was_full_can_be_emptied(drift):
    rig = surveyed(pace=Pace.IDLE)
    rig.set_field(Hole.C1, 4)
    assert rig.run(3) == [Placed(Hole.C1)]
    creep(rig, Hole.C1, 4, 4 + drift)
    rig.order(pace=Pace.RACE)
    rig.set_field(Hole.C1, drift)
    assert rig.run(0.036) == [Lifted(Hole.C1)]
    assert Placed(Hole.C1) not in rig.run(5)


def test_so_can_one_under_a_field_that_came_suddenly():
    rig = surveyed()
    for field in (4, 5.5):
        rig.set_field(Hole.C1, field)
        rig.run(2)
    rig.set_field(Hole.C1, 1.5)
    assert rig.run(3) == [Lifted(Hole.C1), Strayed(frozenset({Hole.C1}))]
