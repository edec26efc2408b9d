"""The first start, the service menu, and parts that fail."""

from contextlib import closing

import pytest
from msgspec.structs import replace

from tagbox.board import HOLES, POINTS, USUAL_MARBLES, Colour, Hole, MarbleSet, engraved
from tagbox.config import Mode
from tagbox.engine.scenes import ButtonCheck, Home
from tagbox.engine.view import Mood
from tagbox.games.tags.rules.state import Phase
from tagbox.parts import PartName
from tagbox.sim import rig as rigs
from tagbox.sim.table import Marble
from tests.engine.family import Family
from tests.engine.maker import Maker, NewBox

STRANGER = Marble("04AABBCCDDEEFF", Colour.BLACK)
PLUGS = [PartName.GRID, PartName.READER, PartName.RINGS, PartName.BUTTONS]


@pytest.fixture
def new_box(tmp_path):
    with closing(NewBox(tmp_path)) as rig:
        yield Maker(rig)


@pytest.fixture
def enrolling(rig):
    maker = Maker(rig)
    rig.do(lambda box: box.memory.marbles.set(MarbleSet()))
    maker.choose("Settings", "Service", "Enrol all the marbles")
    return maker


def marbles(colour, count):
    return [Marble(f"04{POINTS[colour]:02}{n:010}", colour) for n in range(count)]


def test_enrolling_moves_on_to_the_next_colour_by_itself(enrolling, rig):
    enrolling.roll(rig.table.marbles)
    enrolling.press("go")
    assert rig.box.memory.marbles.get().colours == {m.uid: m.colour for m in rig.table.marbles}


def test_a_spare_is_enrolled_but_not_counted(enrolling, rig):
    enrolling.roll([*rig.table.marbles, STRANGER])
    enrolling.press("go")
    assert "12 white, 5 blue and 4 black" in enrolling.scene.text
    enrolling.choose("Yes, keep it")
    kept = rig.box.memory.marbles.get()
    assert (kept.colours[STRANGER.uid], kept.counts) == (Colour.BLACK, USUAL_MARBLES)
    assert enrolling.scene.title == "Service"


def test_an_unusual_set_is_kept_only_when_the_maker_says_so(enrolling, rig):
    whites = marbles(Colour.WHITE, 20)
    enrolling.roll(whites[:12])
    enrolling.press("left")
    enrolling.roll(whites[12:])
    enrolling.press("go", "go")
    assert (enrolling.scene.title, rig.box.memory.marbles.get()) == (
        "Enrol the marbles",
        MarbleSet(),
    )
    enrolling.press("go")
    enrolling.choose("Yes, keep it")
    assert rig.box.memory.marbles.get().counts == {Colour.WHITE: 20}


def test_calibrating_names_a_marble_that_was_left_in(family, rig):
    family.choose("Settings", "Service", "Calibrate the board")
    rig.hands.put(Hole.C2, rig.table.marbles[0])
    family.press("go")
    rig.wait(3)
    assert rig.view.notice == "There still seems to be a marble in C-triangle."


def test_watching_the_sensors_ticks_off_each_hole(family, rig):
    family.choose("Settings", "Service", "Watch the sensors")
    rig.wait(0.5)
    for hole in HOLES:
        assert rig.view.prompt.startswith(f"Put a marble in {engraved(hole)}.")
        rig.hands.put(hole, rig.table.marbles[0])
        rig.wait(0.4)
        assert family.scene.gauges[hole].margin > 1
        family.lift(hole)


def test_the_guide_takes_a_new_box_to_its_first_game(new_box):
    family, rig = new_box, new_box.rig
    assert family.go_through_the_guide()
    assert not rig.house.graded
    family.cut_the_power()
    family.start_turn()
    seen = {hole: spot.colour for hole, spot in family.scene.spots.items()}
    assert seen == {hole: marble.colour for hole, marble in rig.table.seated.items()}


def test_every_step_of_the_guide_can_be_skipped_and_the_box_then_deals_patterns(new_box):
    new_box.press("go")
    assert new_box.rig.view.rings.mood is Mood.WALK
    new_box.press("back")
    assert isinstance(new_box.scene, ButtonCheck)
    new_box.hold("go")
    new_box.press("back", "back")
    assert "must be calibrated first" in new_box.rig.view.prompt
    new_box.press("back")
    assert new_box.scene.title == "The marbles are not measured"
    new_box.press("go", "go")
    assert isinstance(new_box.scene, Home)
    new_box.choose("TAGS", "Start")
    assert len(new_box.scene.pattern) == 20


def test_no_marble_can_be_replaced_before_any_is_enrolled(new_box):
    new_box.rig.do(lambda house: house.pages.home())
    new_box.choose("Settings", "Service", "Replace a lost marble")
    assert new_box.scene.title == "Service"
    assert "Enrol all the marbles" in new_box.rig.view.notice


def test_a_stranger_never_scores_until_it_replaces_a_lost_marble(family, rig):
    family.choose("TAGS", "Start")
    rig.perform(rig.hands.tap(STRANGER))
    assert family.scene.tapped is None
    assert "does not know that marble" in rig.view.notice
    family.press("back")
    family.choose("Settings", "Service", "Replace a lost marble")
    family.press("left")
    rig.perform(rig.hands.tap(STRANGER))
    family.press("back", "back", "back")
    rig.perform(rig.hands.tap(STRANGER))
    assert (family.scene.tapped, family.scene.to_tap) == ("black", {"blue": 5, "black": 3})


def test_one_dead_sensor_does_not_end_the_game(family, rig):
    family.start_turn()
    rig.table.kill_sensor(Hole.C3)
    rig.wait(1)
    assert family.scene.phase is Phase.PAUSED
    assert "C-square" in rig.view.prompt
    family.press("right", "go", "back")
    rig.wait(2)
    family.press("go")
    family.lift(Hole.C1, Hole.C2, Hole.C4)
    assert family.scene.phase is Phase.TURN
    assert family.scene.columns[2].held_by == "red"


@pytest.mark.parametrize("part", PLUGS)
def test_a_part_can_be_missing_at_the_start_and_come_later(family, rig, part):
    rig.table.unplug(part)
    family.cut_the_power()
    rig.wait(8)
    rig.table.replug(part)
    rig.wait(3)
    family.start_turn()
    assert family.scene.phase is Phase.TURN
    assert not rig.house.status.faults


@pytest.mark.parametrize("part", PLUGS)
def test_a_part_can_vanish_in_a_turn_and_return_with_no_phantom_move(family, rig, part):
    family.start_turn()
    family.lift(Hole.A1)
    before = rig.host.state.round.claims
    rig.table.unplug(part)
    rig.wait(7)
    rig.table.replug(part)
    rig.wait(3)
    assert (rig.host.state.round.claims, rig.host.state.round.alerts) == (before, ())
    assert family.scene.phase is (Phase.PAUSED if part is PartName.GRID else Phase.TURN)
    assert not rig.house.status.faults


def test_a_box_with_no_grid_says_why_it_cannot_play_tags(tmp_path, rig):
    config = replace(rig.config, grid=replace(rig.config.grid, mode=Mode.ABSENT))
    with closing(rigs.Rig(tmp_path / "gridless", config)) as gridless:
        Family(gridless).choose("TAGS", "Start")
        assert "needs the marble grid" in gridless.view.notice


def test_a_damaged_store_gives_a_message_and_a_playable_box(family, rig):
    family.start_turn()
    rig.power_off()
    for file in rig.folder.iterdir():
        file.write_bytes(bytes(4096))
    rig.power_on()
    assert family.scene.title == "About your saved games"
    family.press("go")
    family.choose("TAGS", "Start")
    assert family.scene.phase is Phase.FILLING


def test_a_game_from_other_rules_is_kept_but_not_resumed(family, rig):
    rig.do(lambda box: box.store.begin("tags", 999, {}))
    rig.wait(0.1)
    family.cut_the_power()
    assert "another version of the rules" in family.scene.text
