"""The same rulings through the whole box: magnets, drivers, buttons and store."""

from contextlib import closing
from pathlib import Path

import pytest

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.games.tags.script import TagsScript
from tagbox.parts import PartName
from tagbox.sim.rig import Rig
from tagbox.sim.scenario.runner import run_scenario
from tagbox.store import Store, read_journal, schema
from tests.games.tags.playing import COLOURS
from tests.store.playing import alone


def begun(rig):
    script = TagsScript(rig)
    script.set_player("Ann")
    script.set_player("Bob")
    script.begin()
    return script


@pytest.mark.parametrize("seed", range(2, 8))
def test_pouring_works_on_other_boxes(seed):
    outcome = run_scenario(Path(__file__).with_name("scenarios") / "pour.scenario", seed)
    assert outcome.status == 0, outcome.message


def test_with_no_reader_topics_show_within_a_second_of_a_pour(tmp_path):
    with closing(Rig(tmp_path, graded=True)) as rig:
        rig.table.unplug(PartName.READER)
        rig.wait(5)
        begun(rig)
        rig.perform(rig.hands.pour(dict(zip(HOLES, COLOURS, strict=True))))
        assert rig.until(lambda: rig.view.scene.phase == "topics", 1)
        assert [spot.colour for spot in rig.view.scene.spots.values()] == COLOURS


@pytest.mark.parametrize("wait", [1.0, 1.03, 1.06, 1.09])
def test_a_white_marble_still_settling_does_not_take_a_black_ones_tap(tmp_path, wait):
    with closing(Rig(tmp_path)) as rig:
        script = begun(rig)
        rig.wait(wait)
        rig.hands.put(Hole.A1, rig.hands.pick(Colour.WHITE))
        rig.wait(0.1)
        script.do_tap(Colour.BLACK)
        script.do_put(Hole.B1, Colour.BLACK)
        spots = rig.view.scene.spots
        assert (spots[Hole.A1].colour, spots[Hole.B1].colour) == (None, Colour.BLACK)


def test_a_correction_on_the_winners_screen_reaches_the_records_and_the_backup(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        script = begun(rig)
        script.do_correct("Ann", 1)
        script.do_end()
        rig.wait(4)
        for button in (Button.LEFT, Button.GO, Button.LEFT, Button.GO, Button.BACK):
            script.do_press(button)
        assert [side.won for side in rig.view.scene.sides] == [True, True]
        script.do_correct("Bob", 2)
        script.do_power_off()
        script.do_power_on()
        script.expect_winners("Bob")
    assert len(read_journal(tmp_path, 1).events) == 4
    for name in (schema.MAIN, schema.BACKUP):
        with closing(Store(alone(tmp_path, name, tmp_path / f"only {name}"))) as held:
            records = held.records("tags")
        assert [side.score for side in held.results()[0].standings] == [0, 2]
        assert [(t.name, t.games, t.wins) for t in records.tallies] == [
            ("Bob", 1, 1),
            ("Ann", 1, 0),
        ]
        assert (records.games, [best.score for best in records.best]) == (1, [2, 0])
