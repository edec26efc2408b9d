"""What holds on every page that the buttons can reach."""

import pytest
from msgspec.structs import replace

from docs.pictures.tour import ROUTES
from tagbox.board import Button
from tagbox.engine.scenes import Menu
from tagbox.games.tags.game import Tags
from tagbox.games.tags.rules.events import End
from tagbox.games.tags.rules.state import Phase
from tagbox.parts import Health, PartName
from tagbox.sensing import Pressed, Surveyed
from tagbox.ui.marks import icon_names
from tagbox.ui.screen import compose
from tests.ui.measuring import faults


def visit(family, route):
    family.rig.do(lambda house: house.pages.home())
    for label in route:
        family.choose(label if isinstance(label, str) else family.scene.entries[label].label)


def test_an_unlabelled_button_does_nothing_and_every_entry_has_a_picture(family, rig):
    rig.box.store.history.people.choose("Gran")  # as on the tour, whose routes these are
    icons = icon_names() | {f"tags-{file.stem}" for file in Tags.icons.glob("*.svg")}
    for name, route in ROUTES.items():
        visit(family, route)
        before = rig.view
        for button in set(Button).difference(before.legend):
            rig.post(Pressed(button))
            assert (rig.view.scene, rig.view.cues) == (before.scene, before.cues), (name, button)
        for entry in before.scene.entries if isinstance(before.scene, Menu) else ():
            assert entry.tint or entry.icon in icons, (name, entry.label)


@pytest.mark.parametrize(
    ("route", "left"),
    [(("Settings", "Volume"), "Less"), (("TAGS", "Players", "Red", "Colour"), "Previous")],
)
def test_only_an_amount_is_less_or_more(family, rig, route, left):
    visit(family, route)
    assert rig.view.legend[Button.LEFT] == left


def test_a_box_with_no_sound_does_not_call_it_working(family):
    visit(family, ROUTES["health"])
    states = dict(family.scene.rows)
    assert (states["Sound"], states["Rings"]) == ("Not fitted", "Working")


def test_leaving_a_hole_out_ticks_no_holes_off(family, rig):
    family.start_turn()
    family.press("back", "back")
    family.choose("Leave a hole out")
    assert {(gauge.present, gauge.proven) for gauge in family.scene.gauges.values()} == {
        (True, False)
    }


def reach_each_phase(family, rig):
    family.choose("TAGS", "Start")
    yield
    family.fill()
    yield
    family.press("go")
    yield
    rig.until(lambda: family.scene.phase is Phase.HANDOVER, 20)
    yield
    family.press("back")
    yield
    family.press("go")
    rig.until(lambda: family.scene.phase is Phase.TALLY, 60)
    yield
    rig.do(lambda house: rig.host.play(End()))
    yield


@pytest.mark.parametrize("part", [PartName.GRID, PartName.READER, PartName.RINGS, PartName.BUTTONS])
def test_a_fault_in_any_phase_is_told_legibly(family, rig, part):
    phases, fault = set(), "Something is not answering. Check its cable, and the screen will say."
    for _ in reach_each_phase(family, rig):
        phase, present = family.scene.phase, rig.house.status.present
        phases.add(phase)
        rig.post(Health(part, fault))
        assert fault in (rig.view.prompt, rig.view.notice), phase
        assert faults(compose(replace(rig.view, cues=()), (800, 480), rig.now + 5)) == [], phase
        rig.post(Health(part, None))
        rig.post(Surveyed(present))
        if family.scene.phase is not phase:
            family.press("go")
    assert phases == set(Phase)
