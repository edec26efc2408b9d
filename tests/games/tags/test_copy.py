"""A copy of the folder, with its one name changed, is a game that works beside the original."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path

import pygame
import pytest

from tagbox import api
from tagbox.games import tags
from tagbox.games.tags.game import Tags
from tagbox.ui.screen import Screen
from tests.engine.family import Family
from tests.web.served import PLAYERS, ServedBox


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder in which the copy is installed as the package `shouting`."""
    site = tmp_path_factory.mktemp("site")
    name = shutil.copytree(Path(tags.__file__).parent, site / "shouting") / "name.py"
    source = name.read_text(encoding="utf-8")
    name.write_text(source.replace('NAME = "tags"', 'NAME = "shout"'), encoding="utf-8")
    record = site / "shouting-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: shouting\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[tagbox.games]\nshout = shouting.game:Tags\n")
    return site


@pytest.fixture
def games(site, monkeypatch):
    assert Tags in api.GAMES  # the list is cached, so make it before the copy can be found
    monkeypatch.syspath_prepend(site)
    return Tags, import_module("shouting.game").Tags


def test_it_keeps_its_own_settings_and_resumes_its_own_game(games, tmp_path):
    with closing(api.Rig(tmp_path, games=games)) as rig:
        family = Family(rig)
        family.choose("SHOUT", "Together")
        family.press("back")
        family.choose("TAGS")
        assert "Level" not in family.values
        family.press("back")
        family.choose("SHOUT", "Start")
        family.fill()
        family.press("go")
        family.cut_the_power()
        assert (rig.host.match.rules.name, rig.host.phase) == ("shout", "paused")
        assert rig.host.state.setup.together
        assert not rig.bugs


def test_it_looks_the_same_without_the_original(games, tmp_path):
    def frames(game):
        with closing(api.Rig(tmp_path / game.title, games=[game], language="de")) as rig:
            family, screen = Family(rig), Screen((800, 480), {game.rules.name: game})

            def frame():
                screen.draw(rig.view, rig.now)
                return pygame.image.tobytes(screen.surface, "RGB")

            family.choose(game.title, "How to play")
            poster = frame()
            family.press("back")
            family.choose("Start")
            family.fill()
            return poster, frame()

    original, copy = map(frames, games)
    assert [ours == theirs for ours, theirs in zip(original, copy, strict=True)] == [True, True]


def test_a_phone_adds_a_pack_and_starts_it(games, tmp_path):
    with closing(ServedBox(tmp_path, games=games)) as box:
        host = box.phone("host")
        assert host.call("POST", "/api/host/shout-pack?name=Ours", b"Birds").status == 200
        host.call("PATCH", "/api/host/shout-packs/switches", {"off": ["Ours"]})
        shelf = host.call("GET", "/api/host/packs").json
        assert (shelf["packs"][1]["name"], shelf["off"]) == ("Ours", [])
        host.call("POST", "/api/host/shout", {"sides": PLAYERS, "difficulty": {}})
        assert box.rig.host.match.rules.name == "shout"


def test_it_has_its_own_command_and_scenarios(site, tmp_path):
    def tagbox(*words):
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "tagbox", *words]
        return subprocess.check_output(command, env=environment, encoding="utf-8")

    assert "built in" in tagbox("shout-pack", "list", "--data-dir", tmp_path)
    told = (Path(__file__).parent / "scenarios/rulebook-scoring.scenario").read_text("utf-8")
    assert "game tags" in told
    (tmp_path / "copy.scenario").write_text(told.replace("game tags", "game shout"), "utf-8")
    tagbox("script", tmp_path / "copy.scenario")
