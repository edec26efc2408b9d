from collections import Counter
from random import Random

import pytest

from tagbox.board import HOLES, Hole
from tagbox.config import Config
from tagbox.drivers.grid.tmag5273 import READY, Route, Tmag5273Config
from tagbox.parts import Health, PartName
from tagbox.sensing import Fields, Lifted, Pace, Placed, Surveyed
from tests.sensing.rig import Rig, surveyed

WELL = Health(PartName.GRID, None)
DEAD = Health(PartName.GRID, "The marble board is not answering. Check its cable.")
FULL = Surveyed(frozenset(HOLES))


def test_marbles_already_seated_are_surveyed_and_not_placed():
    rig = Rig("grid", pace=Pace.IDLE)
    rig.fill([Hole.A1, Hole.D3])
    assert rig.run(0.5) == [Surveyed(frozenset({Hole.A1, Hole.D3}))]
    assert rig.run(5) == []


def test_marbles_poured_in_at_start_up_do_not_put_the_survey_off():
    rig, news = Rig("grid"), []
    for hole in HOLES:
        rig.fill([hole])
        news += rig.run(0.1)
    assert news[:3] == [Surveyed(frozenset({Hole.A1})), Placed(Hole.B1), Placed(Hole.C1)]


@pytest.mark.parametrize("pace", [Pace.WATCH, Pace.RACE])
@pytest.mark.parametrize("seed", range(5))
def test_every_move_is_reported_once_and_in_time(pace, seed):
    rig, random = surveyed(pace=pace, seed=seed), Random(seed)
    for hole in random.choices(HOLES, k=60):
        if hole in rig.table.seated:
            rig.table.lift(hole)
            assert rig.run(0.1) == [Lifted(hole)]
        else:
            rig.fill([hole])
            assert rig.run(0.35) == [Placed(hole)]
        assert rig.run(random.uniform(0, 0.07)) == []


def test_a_whole_board_swept_at_once_loses_no_lift():
    rig = surveyed(HOLES, pace=Pace.RACE)
    for hole in HOLES:
        rig.table.lift(hole)
    assert sorted(move.hole for move in rig.run(0.2)) == sorted(HOLES)


@pytest.mark.parametrize("pace", [Pace.IDLE, Pace.WATCH, Pace.RACE])
def test_a_marble_rolling_across_a_hole_is_no_move(pace):
    rig = surveyed(pace=pace)
    for _ in range(12):
        rig.fill([Hole.C2])
        assert rig.run(0.135) == []
        rig.table.lift(Hole.C2)
        assert rig.run(0.21) == []


def test_a_field_between_the_thresholds_changes_nothing():
    rig = surveyed()
    for field, news in [(1.2, []), (1.6, [Placed(Hole.B2)]), (1.2, []), (0.8, [Lifted(Hole.B2)])]:
        rig.set_field(Hole.B2, field)
        assert rig.run(2) == news


def test_one_low_conversion_is_no_lift():
    rig = surveyed([Hole.A1], pace=Pace.RACE)
    for _ in range(50):
        rig.set_field(Hole.A1, 0)
        assert rig.run(0.0024) == []
        rig.set_field(Hole.A1, 4)
        assert rig.run(0.0137) == []


def test_an_idle_grid_still_notices_a_marble():
    rig = surveyed(pace=Pace.IDLE)
    rig.fill([Hole.E4])
    assert rig.run(0.9) == [Placed(Hole.E4)]


@pytest.mark.parametrize("pace", [Pace.IDLE, Pace.WATCH, Pace.RACE])
@pytest.mark.parametrize("moment", [0.0, 0.007, 0.013, 0.03, 0.26, 0.49])
def test_a_pulled_cable_is_one_fault_and_no_move(pace, moment):
    rig = surveyed(HOLES, pace=pace)
    rig.run(moment)
    rig.table.unplug(PartName.GRID)
    assert rig.run(0.8) == [DEAD]
    rig.table.lift(Hole.B3)
    assert rig.run(1 + moment) == []
    rig.table.replug(PartName.GRID)
    assert rig.run(2.5) == [WELL, Surveyed(FULL.present - {Hole.B3})]


def test_a_grid_missing_at_start_is_surveyed_when_it_comes():
    rig = Rig("grid")
    rig.fill(HOLES)
    rig.table.unplug(PartName.GRID)
    assert rig.run(0.8) == [DEAD]
    rig.table.replug(PartName.GRID)
    assert rig.run(2.5) == [WELL, FULL]


@pytest.mark.parametrize("reset_pin", [17, None])
def test_any_single_failed_transfer_is_neither_fault_nor_move(reset_pin):
    rig = surveyed(HOLES[::3], config=Config(Tmag5273Config(reset_pin=reset_pin)))
    for transfer in range(50):
        rig.glitch(transfer)
        assert rig.run(0.4) == []


def test_sensors_that_lose_power_are_set_up_again_unnoticed():
    rig = surveyed(HOLES, pace=Pace.RACE)
    rig.table.power_cycle()
    assert rig.run(0.5) == []
    rig.table.sensors[Hole.D1].brown_out()
    assert rig.run(0.5) == []
    rig.table.lift(Hole.D1)
    assert rig.run(0.05) == [Lifted(Hole.D1)]


def test_a_dead_sensor_is_named_until_it_is_left_out():
    rig = surveyed(HOLES)
    rig.table.kill_sensor(Hole.C3)
    assert rig.run(0.8) == [Health(PartName.GRID, "The sensor under C-square is not answering.")]
    rig.order(left_out=frozenset({Hole.C3}))
    assert rig.run(0.5) == [WELL, Surveyed(FULL.present - {Hole.C3})]
    rig.table.mend_sensor(Hole.C3)
    rig.order(left_out=frozenset())
    assert rig.run(0.5) == [FULL]


def test_a_left_out_hole_makes_no_moves_but_is_still_shown():
    rig = surveyed(pace=Pace.LIVE)
    rig.order(left_out=frozenset({Hole.A2}))
    rig.run(0.5)
    rig.fill([Hole.A2])
    news = rig.run(1)
    assert {type(message) for message in news} == {Fields}
    assert news[-1].strengths[Hole.A2] > 3


def test_a_missing_strip_is_named_and_the_rest_can_play():
    rig = surveyed(HOLES)
    rig.table.bus.missing_switches.add(0x71)
    rig.table.bus.reset_switches()
    fault = "The sensors under B-circle, B-triangle, B-square and B-diamond are not answering."
    assert rig.run(2) == [Health(PartName.GRID, fault)]
    rig.order(left_out=frozenset(hole for hole in HOLES if hole.column == 1))
    rig.run(0.5)
    rig.table.lift(Hole.C1)
    assert rig.run(0.1) == [Lifted(Hole.C1)]


@pytest.mark.parametrize("seed", range(5))
def test_a_race_tells_a_lift_in_36_ms_however_the_scan_falls(seed):
    rig, random = surveyed(HOLES, pace=Pace.RACE, seed=seed), Random(seed)
    for hole in random.sample(HOLES, len(HOLES)):
        rig.run(random.uniform(0, 0.07))
        rig.table.lift(hole)
        assert rig.run(0.036) == [Lifted(hole)]


def test_a_race_reads_emptied_holes_a_third_as_often():
    rig, reads = surveyed([Hole.A1], pace=Pace.RACE), Counter()
    for hole in (Hole.A1, Hole.B1):
        rig.tamper(hole, lambda result, hole=hole: reads.update([hole]) or result)
    rig.run(2.6)
    assert reads == pytest.approx({Hole.A1: 100, Hole.B1: 33}, abs=1)


def test_a_channel_left_open_by_a_killed_process_is_closed_first():
    rig = Rig("grid")
    rig.fill(HOLES[:4])
    rig.table.bus.write_byte(0x74, 0b0001)
    assert rig.run(0.4) == [Surveyed(frozenset(HOLES[:4]))]


def test_fields_come_ten_times_a_second_through_a_fault():
    rig = Rig("grid", pace=Pace.LIVE)
    rig.fill([Hole.A1])
    rig.table.kill_sensor(Hole.E4)
    frames = [message.strengths for message in rig.run(3) if isinstance(message, Fields)]
    assert 27 <= len(frames) <= 33
    assert all(3 < f[Hole.A1] < 5.5 and f[Hole.B1] < 0.3 and f[Hole.E4] is None for f in frames)


@pytest.mark.parametrize(
    "holes",
    [
        {Hole.A1: Route(None)},
        {hole: Route(0x77 - place // 8, place % 8) for place, hole in enumerate(HOLES)},
    ],
    ids=["one bare sensor", "three eight-way switches"],
)
def test_other_wirings_work(holes):
    rig = surveyed(config=Config(Tmag5273Config(holes=holes, sensor_address=0x22)))
    for hole in holes:
        rig.fill([hole])
        assert rig.run(0.35) == [Placed(hole)]


def test_nothing_relies_on_the_ready_flag_staying_set():
    rig = Rig("grid")
    rig.fill([Hole.B2])
    rig.tamper(Hole.B2, lambda result: [*result[:6], result[6] & ~READY])
    assert rig.run(0.5) == [Surveyed(frozenset({Hole.B2}))]
    rig.table.lift(Hole.B2)
    assert rig.run(0.2) == [Lifted(Hole.B2)]


def test_a_sensor_that_repeats_one_reading_for_ever_is_named():
    rig = surveyed([Hole.B2])
    rig.freeze(Hole.B2)
    (health,) = rig.run(3)
    assert "B-triangle" in health.fault
