"""The game in docs/example is installed as a maker would install it, and played."""

import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from tagbox import api, plugins
from tagbox.cli import main
from tagbox.config import Config, Output
from tagbox.engine.game import installed
from tagbox.engine.view import Cue
from tagbox.sim.scenario.runner import run_scenario
from tagbox.ui.marks import TextLine
from tagbox.ui.screen import Screen, compose
from tagbox.ui.sound import Mixer, own_speaker
from tagbox.ui.tunes import tune_name
from tests.web.served import ServedBox

EXAMPLE = Path(__file__).parents[2] / "docs" / "example"
SIZE = (1024, 600)


def look_again():
    plugins._installed.cache_clear()
    installed.cache_clear()


@pytest.fixture(scope="module", autouse=True)
def pluck(tmp_path_factory):
    site = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-deps", "--no-build-isolation"]
    pip = [sys.executable, "-m", "pip", "install", "-q", *offline, "--target", site, EXAMPLE]
    subprocess.run(pip, check=True)
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(site)
        look_again()
        yield
    look_again()


def press(rig, *buttons):
    for button in buttons:
        rig.post(api.Pressed(api.Button(button)))


def test_it_is_played_by_scenario():
    result = run_scenario(EXAMPLE / "pluck.scenario")
    assert result.status == 0, result.message


def test_it_follows_the_built_in_games_with_its_own_cover_icon_screen_and_picture(tmp_path):
    def marks(view, games=None):
        return compose(view, SIZE, 0, games).marks

    with closing(api.Rig(tmp_path)) as rig:
        assert [entry.label for entry in rig.view.scene.entries[:3]] == [
            "TAGS",
            "The Lethe",
            "Pluck",
        ]
        plain = {
            **installed(),
            "pluck": type(
                "Plain", (installed()["pluck"],), {"cover": "", "icons": None, "pictures": ""}
            ),
        }
        assert marks(rig.view) != marks(rig.view, plain)
        press(rig, "right", "right", "go")
        assert marks(rig.view) != marks(rig.view, plain)
        press(rig, "go")
        for score in range(5):
            assert str(score) in [
                m.text for m in marks(rig.view) if isinstance(m, TextLine) and m.size > 100
            ]
            rig.post(api.Lifted(rig.view.scene.wanted))
        assert marks(rig.view) != marks(rig.view, plain)
        assert Screen(SIZE).draw(rig.view, rig.now)


def test_its_tune_is_heard_on_the_piezo_and_its_game_is_exported(tmp_path, capsys):
    config = Config().simulated()
    config = replace(config, sound=replace(config.sound, output=Output.PIEZO))
    with closing(api.Rig(tmp_path, config)) as rig:
        press(rig, "right", "right", "go", "go")
        rig.wait(1)
        before = len(rig.table.piezo.heard)
        rig.post(api.Lifted(rig.view.scene.wanted))
        rig.wait(1)
        heard = [1 / note.period for note in rig.table.piezo.heard[before:]]
        assert heard == pytest.approx([1046.5, 1568], rel=0.002)
    assert main(["export", "--data-dir", str(tmp_path)]) == 0
    (tmp_path / "told").write_text(capsys.readouterr().out + "expect score You 1\n")
    assert run_scenario(tmp_path / "told").status == 0


def test_its_tune_is_heard_on_a_loudspeaker():
    mixer = Mixer(own_speaker(Config()))
    try:
        mixer.play([tune_name(Cue(1, api.Beat.TAKE, 0, tune="C6:900 G6:900"))], 1.0)
        sound = pygame.mixer.Channel(2).get_sound()  # the first after the Stop's and speech's
        assert sound.get_length() == pytest.approx(1.8, abs=0.01) and any(sound.get_raw())
    finally:
        pygame.mixer.quit()


def test_a_phone_fetches_its_files_and_starts_it(tmp_path):
    with closing(ServedBox(tmp_path)) as box:
        phone = box.phone("host")
        for file in ("page.js", "page.css"):
            assert phone.call("GET", f"/games/pluck/{file}").status == 200
        assert phone.call("POST", "/api/host/pluck", {}).status == 200
        assert len(box.state.wanted) == 5
