"""A copy of the folder, with its one name changed, is a game that works beside the original."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from importlib import import_module
from pathlib import Path
from random import Random

import pygame
import pytest

from tagbox import api
from tagbox.daemon.assembly import Task
from tagbox.games import lethe
from tagbox.games.lethe.game import Lethe
from tagbox.ui.screen import Screen
from tests.engine.family import Family
from tests.web.served import ServedBox


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """A folder in which the copy is installed as the package `rivers`."""
    site = tmp_path_factory.mktemp("site")
    name = shutil.copytree(Path(lethe.__file__).parent, site / "rivers") / "name.py"
    name.write_text(name.read_text("utf-8").replace('"lethe"', '"styx"'), "utf-8")
    record = site / "rivers-1.dist-info"
    record.mkdir()
    (record / "METADATA").write_text("Name: rivers\nVersion: 1\n")
    (record / "entry_points.txt").write_text("[tagbox.games]\nstyx = rivers.game:Lethe\n")
    return site


@pytest.fixture
def games(site, monkeypatch):
    assert Lethe in api.GAMES  # the list is cached, so make it before the copy can be found
    monkeypatch.syspath_prepend(site)
    return Lethe, import_module("rivers.game").Lethe


def test_it_keeps_its_own_settings_and_resumes_its_own_game(games, tmp_path):
    with closing(api.Rig(tmp_path, games=games)) as rig:
        family = Family(rig)
        family.press("right", "go")
        family.choose("Passing It on", "Start")
        family.cut_the_power()
        assert (rig.host.match.rules.name, rig.host.match.setup.relay) == ("styx", "once")
        assert api.read_setting(tmp_path, "styx.setup", dict, {})["relay"] == "once"
        assert rig.assembly.engine.games["lethe"].setup.get().relay == "chain"
        assert not rig.bugs


def test_it_looks_the_same_in_german_without_the_original(games, tmp_path):
    def frames(game):
        name = game.rules.name
        with closing(api.Rig(tmp_path / name, games=[game], seed=1, language="de")) as rig:
            family = Family(rig)

            def frame():
                screen = Screen((800, 480), {name: game})
                screen.draw(rig.view, rig.now)
                return pygame.image.tobytes(screen.surface, "RGB")

            cover = frame()
            family.press("go")
            family.choose("How to play")
            assert family.scene.title != "Cards up for grabs"
            poster = frame()
            family.press("back")
            family.choose("Start")
            return cover, poster, frame()

    original, copy = map(frames, games)
    assert [ours == theirs for ours, theirs in zip(original, copy, strict=True)] == [True] * 3


def test_phones_start_it_and_take_seats(games, tmp_path):
    with closing(ServedBox(tmp_path, games=games)) as box:
        host = box.phone("host")
        form = host.call("GET", "/api/host/styx").json["form"]
        assert host.call("POST", "/api/host/styx", form).status == 200
        assert host.call("PUT", "/api/table/styx/seat", {"name": "Teal"}).json["seat"] == 1
        assert "Nobody is playing" in host.call("GET", "/api/table/lethe/seat").json["error"]
        assert b'"name":"styx"' in host.call("GET", "/games/styx/constants.js").body
        assert b'"styx-spade"' in host.call("GET", "/icons.js").body


def test_its_simulated_players_game_is_exported_and_replayed(games, site, tmp_path):
    def tagbox(*words):
        environment = os.environ | {"PYTHONPATH": str(site), "PYTHONUTF8": "1"}
        command = [sys.executable, "-m", "tagbox", *words]
        return subprocess.check_output(command, env=environment, encoding="utf-8")

    with closing(api.Rig(tmp_path, games=games)) as rig:
        players = import_module("rivers.players").LethePlayers(rig.hands, Random(1))
        rig.attach(Task("players", players))
        assert rig.until(lambda: rig.host and rig.host.match.over, 3600)
    told = tagbox("export", "--data-dir", tmp_path)
    assert "game styx" in told and "expect winners" in told
    (tmp_path / "copy.scenario").write_text(told, "utf-8")
    tagbox("script", tmp_path / "copy.scenario")
