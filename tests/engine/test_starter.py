"""A maker and a family at the starter board, going by what the TV shows."""

import re
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from tagbox.board import HOLES, Button, Colour, Hole
from tagbox.config import Mode
from tagbox.config.sections import SoundConfig
from tagbox.drivers.speakers import Speaker, Speakers
from tagbox.engine.scenes import Corners, Home
from tagbox.engine.status import Unboxed
from tagbox.engine.view import Beat
from tagbox.games.tags.patterns import deal_pattern
from tagbox.games.tags.rules.state import Phase
from tagbox.parts import Health, PartName
from tagbox.sim.rig import Rig
from tagbox.ui.marks import TextLine
from tagbox.ui.screen import compose
from tests.engine.family import Family
from tests.engine.starter import starter_config
from tests.games.tags.playing import Game
from tests.ui.measuring import faults

NOT_THERE = re.compile(
    r"\b(cup|roll\w*|store|rings?|calibrat\w+|turn(ing)? the box|pour)\b", re.IGNORECASE
)


class Viewer(Family):
    """Reads the TV after every press."""

    def press(self, *buttons):
        for button in buttons:
            super().press(button)
            self.look()

    def look(self):
        canvas = compose(replace(self.rig.view, cues=()), (1920, 1080), self.rig.now + 2)
        words = " ".join(mark.text for mark in canvas.marks if isinstance(mark, TextLine))
        assert not NOT_THERE.search(words), words
        assert faults(canvas) == []

    def put(self, hole, colour):
        self.rig.hands.put(hole, self.rig.hands.pick(colour))
        self.rig.wait(0.5)

    def copy(self):
        """Returns what the TV asked for."""
        prompts = []
        while self.scene.to_place:
            self.look()
            prompts.append(self.rig.view.prompt)
            colour = next(iter(self.scene.to_place))
            for hole, spot in self.scene.spots.items():
                if spot.colour is colour and not spot.filled:
                    self.put(hole, colour)
        return prompts


@pytest.fixture
def family(tmp_path):
    with closing(Rig(tmp_path, starter_config())) as rig:
        yield Viewer(rig)


def test_a_whole_game_is_copied_a_colour_at_a_time_and_nobody_turns_the_box(family):
    rig = family.rig
    family.choose("TAGS", "Start")
    for _ in range(2):
        assert family.copy() == [
            "Put a black marble in each hole that is lit.",
            "Put a blue marble in each hole that is lit.",
            "Fill every empty hole with a white marble.",
        ]
        family.look()
        believed = {hole: spot.colour for hole, spot in family.scene.spots.items()}
        assert believed == {hole: marble.colour for hole, marble in rig.table.seated.items()}
        family.press("go")
        assert not family.scene.rings
        family.lift(*HOLES[:5])
        assert rig.until(lambda: "is next" in rig.view.prompt, 20)
        family.look()
        assert rig.until(lambda: family.scene.phase is Phase.TURN, 5)
        family.lift(*HOLES[5:])
        rig.wait(6)
    assert family.scene.phase is Phase.FINISHED


def test_the_lesson_and_the_menus_speak_only_of_what_is_there(family):
    family.choose("TAGS")
    assert "Fill from a pattern" not in family.values
    family.choose("How to play")
    family.press(*["go"] * family.scene.pages)
    family.choose("Times")
    family.press(*["right"] * len(family.values), "back", "back")
    family.choose("Settings", "Service")
    family.press(*["right"] * len(family.values))


@pytest.mark.parametrize("count", [3, 20])
def test_pieces_of_unknown_colour_come_out_before_a_pattern_is_dealt(family, count):
    for hole, marble in zip(HOLES[:count], reversed(family.rig.table.marbles), strict=False):
        family.rig.hands.put(hole, marble)
    family.rig.wait(1)
    family.choose("TAGS", "Start")
    assert family.rig.view.prompt == "First take out every marble shown as “?”."
    assert not family.scene.pattern
    family.lift(*HOLES[:count])
    assert family.scene.to_place == {Colour.BLACK: 3, Colour.BLUE: 5, Colour.WHITE: 12}


def test_patterns_vary_and_are_three_straight_lines():
    state = Game().state
    patterns = [deal_pattern(state, Random(seed)) for seed in range(200)]
    assert len({tuple(pattern.values()) for pattern in patterns}) > 180
    for pattern in patterns:
        black = [hole for hole in HOLES if pattern[hole] is Colour.BLACK]
        spans = black[-1].column - black[0].column, black[-1].row - black[0].row
        assert spans in {(2, 0), (0, 2)}
        blue = [(hole.column, hole.row) for hole in HOLES if pattern[hole] is Colour.BLUE]
        assert all(any(abs(x - a) + abs(y - b) == 1 for a, b in blue) for x, y in blue)


def test_a_switch_passes_its_test_only_by_changing(family):
    family.put(Hole.A1, Colour.WHITE)
    family.choose("Settings", "Service", "Watch the sensors")
    family.rig.wait(1)
    assert not family.scene.gauges[Hole.A1].proven
    assert family.rig.view.prompt.startswith("Take the marble out of A-circle.")
    family.lift(Hole.A1)
    assert family.rig.view.prompt == "Put a marble in B-circle. 19 to go."


def test_the_guide_checks_the_picture_the_holes_the_buttons_and_the_sound(family):
    rig, speakers = family.rig, (Speaker("", "Usual"), Speaker("vc4hdmi0", "TV"))

    rig.box.config = replace(rig.box.config.with_mode(Mode.REAL, "grid"), sound=SoundConfig())
    rig.post(Speakers(speakers))
    rig.post(Unboxed())
    family.press("go")
    assert isinstance(family.scene, Corners)
    family.press("go")
    for hole in HOLES:
        rig.wait(0.3)
        family.put(hole, Colour.WHITE)
        family.lift(hole)
    assert rig.view.prompt == "Every hole responds. Press GO."
    family.press("go", "back", "left", "right", "go", "go", "go")
    assert (family.scene.title, rig.view.cues[-1].beat) == ("Did you hear the fanfare?", Beat.WIN)

    rig.post(Health(PartName.SOUND, "No sound."))
    assert Button.GO not in rig.view.legend
    rig.post(Health(PartName.SOUND, None))
    family.press("right")
    assert (rig.orders.speaker, rig.box.memory.speaker.get()) == (speakers[1], None)
    family.press("go", "go")
    assert isinstance(family.scene, Home)
    assert rig.box.memory.speaker.get() == speakers[1]
