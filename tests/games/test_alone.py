"""Either game can be deleted or broken, and the box works without it."""

import os
import shutil
import subprocess
import sys
from importlib.metadata import entry_points
from pathlib import Path

import pytest

import tagbox
from tagbox.paths import ASSETS

ENTRIES = {"tags": "tagbox.games.tags.game:Tags", "lethe": "tagbox.games.lethe.game:Lethe"}
USE_THE_BOX = """
import pathlib, pkgutil, importlib, sys
import tagbox
from tagbox import api
assert "aiohttp" not in sys.modules
from tagbox.cli import main
from tagbox.ui.screen import Screen

for module in pkgutil.walk_packages(tagbox.__path__, "tagbox."):
    if not {"bench", "__main__"} & set(module.name.split(".")):
        importlib.import_module(module.name)
rig = api.Rig(pathlib.Path("data"))
assert Screen((800, 480)).draw(rig.view, rig.now)
print(getattr(rig.view.scene, "text", [game.title for game in api.GAMES]))
sys.exit(main(["demo", "--seed", "1"]))
"""


@pytest.mark.parametrize(
    ("gone", "entries", "says"),
    [
        ("lethe", ["tags"], "['TAGS']"),
        ("tags", ["lethe"], "['The Lethe']"),
        ("tags", ["tags", "lethe"], "The game “tags” has a bug, and cannot be played."),
    ],
)
def test_a_whole_game_is_played_without_the_other(tmp_path, gone, entries, says):
    package = tmp_path / "tagbox"
    shutil.copytree(Path(tagbox.__file__).parent, package)
    shutil.copytree(ASSETS, package / "assets", dirs_exist_ok=True)
    shutil.rmtree(package / "games" / gone)
    record = tmp_path / "tagbox-1.0.0.dist-info"  # it hides the installed one
    record.mkdir()
    (record / "METADATA").write_text("Name: tagbox\nVersion: 1.0.0\n")
    lines = ["[tagbox.games]", *(f"{name} = {ENTRIES[name]}" for name in entries)]
    lines += ["[tagbox.drivers]"]
    lines += [f"{each.name} = {each.value}" for each in entry_points(group="tagbox.drivers")]
    (record / "entry_points.txt").write_text("\n".join(lines))
    environment = os.environ | {"PYTHONPATH": str(tmp_path), "PYTHONUTF8": "1"}
    command = [sys.executable, "-c", USE_THE_BOX]
    done = subprocess.run(
        command, cwd=tmp_path, env=environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stderr
    assert done.stdout.splitlines()[0] == says
    assert ("ModuleNotFoundError" in done.stderr) == (gone in entries)
