"""A line of the I²C bus held low, in each way that a Pi shows it."""

from collections import Counter

import pytest

from tagbox.board import HOLES, Hole, engraved
from tagbox.config import Config
from tagbox.doctor.grid import GridReadout
from tagbox.drivers.grid.tmag5273 import Route, Tmag5273Config
from tagbox.menus.home import HomePage
from tagbox.parts import Health, PartName
from tagbox.sensing import Fields, Lifted, Pace, Surveyed
from tagbox.sim.rig import Rig as WholeBox
from tests.doctor.test_parts import examine, troubles
from tests.sensing.rig import Rig, surveyed

WELL = Health(PartName.GRID, None)
JAMMED = "The marble board's wiring is jammed. Check its cable."
FULL = Surveyed(frozenset(HOLES))
MAIN_BUS = None
NO_RESET = Config(Tmag5273Config(reset_pin=None))
BARE = Config(Tmag5273Config(holes={Hole.A1: Route(None)}))
STRIP = [Hole.C1, Hole.C2, Hole.C3, Hole.C4]


@pytest.fixture(params=["SDA before the Pi 5", "SDA on a Pi 5", "SCL"])
def jam(request):
    def jam(rig, *places, held=True):
        bus, clock = rig.table.bus, request.param == "SCL"
        bus.zeros_when_held = request.param != "SDA on a Pi 5"
        for place in places:
            if place is MAIN_BUS:
                setattr(bus, "scl_held" if clock else "sda_held", held)
            else:
                setattr(rig.table.sensors[place], "holding_clock" if clock else "holding_bus", held)

    return jam


def told(rig, seconds):
    """All but the fields, and none of it late for having been stalled."""
    end = rig.clock.now + seconds
    news = []
    while rig.clock.now < end:
        latest = rig.run(0.01)
        if rig.clock.now <= end:
            news += latest
    return [message for message in news if not isinstance(message, Fields)]


def fault(text):
    return [Health(PartName.GRID, text)]


@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("moment", [0.0, 0.11, 0.37])
@pytest.mark.parametrize(
    ("places", "text"),
    [
        ([Hole.B4], "The sensor under B-diamond is not answering."),
        (
            [Hole.E4],
            "The sensor under E-diamond is not answering.",
        ),  # its channel is open between scans
        (
            STRIP,
            "The sensors under C-circle, C-triangle, C-square and C-diamond are not answering.",
        ),
        ([MAIN_BUS], JAMMED),
    ],
    ids=["B4", "E4", "a strip", "the main bus"],
)
def test_a_jam_is_named_within_a_second_and_mends_by_itself(jam, pace, moment, places, text):
    rig = surveyed(HOLES, pace=pace)
    rig.run(moment)
    jam(rig, *places)
    assert told(rig, 1) == fault(text)
    rig.table.lift(Hole.D2)
    assert told(rig, 1.5) == []
    jam(rig, *places, held=False)
    assert told(rig, 3) == [WELL, Surveyed(FULL.present - {Hole.D2})]


@pytest.mark.parametrize(
    ("place", "text"),
    [(Hole.D3, "The sensor under D-square is not answering."), (MAIN_BUS, JAMMED)],
)
def test_a_jam_at_boot_is_named_though_its_channel_was_left_open(jam, place, text):
    rig = Rig("grid", pace=Pace.IDLE)
    rig.fill(HOLES)
    rig.table.bus.write_byte(0x73, 0b0100)
    jam(rig, place)
    assert told(rig, 1) == fault(text)
    jam(rig, place, held=False)
    assert told(rig, 3) == [WELL, FULL]


@pytest.mark.parametrize(("config", "hole"), [(NO_RESET, Hole.B4), (BARE, Hole.A1)])
def test_a_sensor_that_cannot_be_cut_off_is_suspected(jam, config, hole):
    rig = surveyed([hole], config=config, pace=Pace.IDLE)
    jam(rig, hole)
    blame = f"The marble board is jammed, perhaps by the sensor under {engraved(hole)}."
    assert told(rig, 1) == fault(blame)
    assert told(rig, 3) == []
    jam(rig, hole, held=False)
    assert told(rig, 3) == [WELL, Surveyed(frozenset({hole}))]


def test_no_sensor_is_suspected_of_a_jam_that_was_there_before_the_first_read(jam):
    rig = Rig("grid", config=NO_RESET)
    rig.table.bus.write_byte(0x73, 0b0100)
    jam(rig, Hole.D3)
    assert told(rig, 1) == fault(JAMMED)


@pytest.mark.parametrize("place", [Hole.B4, MAIN_BUS])
def test_a_moments_jam_is_neither_fault_nor_move(jam, place):
    rig = surveyed(HOLES, pace=Pace.RACE)
    for _ in range(20):
        jam(rig, place)
        assert rig.run(0.01) == []
        jam(rig, place, held=False)
        assert rig.run(0.207) == []


def test_with_a_jammed_hole_left_out_the_rest_race_at_full_speed(jam):
    rig = surveyed(HOLES, pace=Pace.RACE)
    jam(rig, Hole.B4)
    rig.run(1)
    rig.order(left_out=frozenset({Hole.B4}))
    rest = FULL.present - {Hole.B4}
    assert rig.run(0.6) == [WELL, Surveyed(rest)]
    for hole in sorted(rest):
        rig.table.lift(hole)
        assert told(rig, 0.045) == [Lifted(hole)]
    jam(rig, Hole.B4, held=False)
    rig.order(left_out=frozenset())
    assert rig.run(0.5) == [Surveyed(frozenset({Hole.B4}))]


def test_the_live_view_keeps_its_pace_and_loses_only_the_jammed_holes(jam):
    rig = surveyed(pace=Pace.LIVE)
    jam(rig, *STRIP)
    rig.run(1)
    frames = [message.strengths for message in rig.run(3)]
    assert len(frames) >= 27
    silent = Counter(hole for frame in frames for hole in HOLES if frame[hole] is None)
    assert silent == dict.fromkeys(STRIP, len(frames))


@pytest.mark.parametrize(
    ("place", "silent", "text"),
    [(Hole.B4, 1, "The sensor under B-diamond is not answering."), (MAIN_BUS, 20, JAMMED)],
)
def test_watch_grid_shows_a_jam_while_it_measures_the_empty_board(jam, place, silent, text):
    rig = Rig("grid", pace=Pace.LIVE)
    rig.order(baselines={}, calibration=1)
    gauge = GridReadout(rig.config.grid, calibrated=False)
    jam(rig, place)
    for message in rig.run(1):
        gauge.hear(message)
    *board, last = gauge.lines()
    assert ("".join(board).count("silent"), last) == (silent, text)


@pytest.mark.parametrize("places", [HOLES, [MAIN_BUS]], ids=["every sensor", "the main bus"])
def test_no_step_is_long_enough_to_worry_the_watchdog(jam, places):
    rig = surveyed(HOLES)
    jam(rig, *places)
    while (began := rig.clock.now) < 5:
        _, due = rig.hardware.grid.step(began, rig.orders["grid"])
        assert rig.clock.now - began < 0.2
        rig.clock.now = max(rig.clock.now, due)


@pytest.mark.parametrize(("place", "words"), [(Hole.B4, "under B-diamond"), (MAIN_BUS, JAMMED)])
def test_the_title_screen_names_a_jam(jam, place, words, tmp_path):
    box = WholeBox(tmp_path)
    box.wait(2)
    assert isinstance(box.house.pages.top, HomePage)
    began = box.now
    jam(box, place)
    assert box.until(lambda: words in (box.view.notice or ""), 1)
    assert box.now - began < 1
    box.close()


@pytest.mark.parametrize(
    ("config", "places", "verdict"),
    [
        (None, [Hole.E4], "E4: the bus is held low by this sensor"),
        (None, STRIP, "C1, C2, C3, C4: the bus is held low"),
        (None, [MAIN_BUS], "resetting the switches does not free it"),
        (NO_RESET, [Hole.B4], "perhaps by B4, and there is no working reset line"),
        (NO_RESET, [MAIN_BUS], "held low, and there is no working reset line"),
        (BARE, [Hole.A1], "The bus is held low."),
    ],
)
def test_doctor_soon_gives_the_true_cause(jam, config, places, verdict):
    sound, rig = Rig(config=config), Rig(config=config)
    examine(sound)
    if config is not BARE:
        rig.table.bus.write_byte(0x74, 0b1000)  # as the daemon leaves it when killed
    jam(rig, *places)
    (trouble,) = troubles(examine(rig))
    assert verdict in trouble
    assert rig.clock.now < sound.clock.now + 0.25
