"""The manual's examples run, and its links lead somewhere."""

import re
from contextlib import closing
from pathlib import Path

import pytest

from tagbox import api
from tagbox.engine.game import installed
from tagbox.plugins import resolve
from tagbox.sim.scenario.grammar import commands
from tagbox.sim.scenario.runner import run_scenario
from tagbox.ui.screen import Screen

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]


def text(page):
    return (ROOT / "docs/developers" / page).read_text(encoding="utf-8")


@pytest.fixture(scope="module")
def examples():
    names = {"__name__": __name__}
    exec("\n".join(re.findall(r"```python\n(.*?)```", text("extending.md"), re.DOTALL)), names)
    return names


def press(rig, *buttons):
    for button in buttons:
        rig.post(api.Pressed(api.Button(button)))
        assert Screen((800, 480)).draw(rig.view, rig.now)
    rig.wait(0.1)


def test_a_third_game_is_played_resumed_and_recorded_with_no_change_to_the_box(examples, tmp_path):
    with closing(api.Rig(tmp_path, games=[*api.GAMES, examples["Tug"]])) as rig:
        press(rig, "right", "right", "go", "go", "right", "right")
        rig.power_off()
        rig.power_on()
        assert rig.view.scene.text == "The rope is at 2."
        press(rig, "right", "go", "right", "go", "go")
        assert rig.view.scene.rows[0][1:] == ("Tug", "Right 3", "Left -3")


def test_a_programs_own_reader_stands_in_for_the_usual_one(examples, tmp_path):
    reader = examples["QueueReader"]()
    with closing(api.Rig(tmp_path, parts={api.PartName.READER: reader})) as rig:
        press(rig, "go", "go")
        reader.uids.put(rig.table.marbles[-1].uid)
        rig.wait(0.1)
        assert rig.view.scene.tapped == "black"


def test_the_example_scenario_passes(tmp_path):
    (tmp_path / "example").write_text(text("scenarios.md").split("```")[1])
    assert run_scenario(tmp_path / "example").status == 0


@pytest.mark.parametrize("game", installed())
def test_every_scenario_command_is_in_the_manual(game):
    manual = text("scenarios.md")
    assert [
        name for name in commands(resolve(installed()[game].script)) if f"`{name}" not in manual
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_to_a_file(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
