"""What a box that could miss a marble has to say fits the screen, in every language."""

from contextlib import closing

import pytest
from msgspec.structs import asdict, replace

from tagbox.board import HOLES, Colour
from tagbox.engine.view import Frame
from tagbox.menus.options import PosterPage
from tagbox.menus.service.verdict import marbles_sheets, verdict
from tagbox.sim.rig import Rig
from tests.languages.every import every_language_and_a_longer
from tests.languages.proofreading import proofread
from tests.sensing.worst_cases import weak_readings

pytestmark = pytest.mark.usefixtures("with_pseudo")


def shots(rig, code):
    box, sound = rig.box, rig.box.grades
    box.set_language(code)
    white, black = (weak_readings(sound, each, 0.4, 3) for each in (Colour.WHITE, Colour.BLACK))
    three, ten = (sound.gains | dict.fromkeys(HOLES[-count:], 0.5) for count in (3, 10))
    for name, grades in {
        "remake": replace(sound, odd=white),
        "dull": replace(sound, gains=three),
        "gap": replace(sound, gains=ten),
        "weak and dull": replace(sound, gains=three, odd=black),
    }.items():
        box.memory.grades.set(grades)
        yield f"{name} verdict", Frame(**asdict(verdict(box).view()))
        sheet = PosterPage(box.house, marbles_sheets(box)[-1:])
        yield f"{name} sheet", Frame(**asdict(sheet.view()))


@every_language_and_a_longer
def test_each_verdict_fits(tmp_path, code):
    with closing(Rig(tmp_path, graded=True)) as rig:
        found = {name: proofread(view, 10, "") for name, view in shots(rig, code)}
    assert {name: faults for name, faults in found.items() if faults} == {}
