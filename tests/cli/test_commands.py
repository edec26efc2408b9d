import subprocess
import sys

import pytest

from tagbox.bench.figures import Figure, milliseconds
from tagbox.cli.program import all_commands, main


@pytest.mark.parametrize("command", all_commands())
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert f"usage: tagbox {command}" in capsys.readouterr().out


@pytest.mark.parametrize("game", ["tags", "lethe"])
def test_the_demo_tells_a_whole_game(game, capsys):
    assert main(["demo", "--game", game, "--seed", "1"]) == 0
    *_, scores, verdict = capsys.readouterr().out.splitlines()
    points = dict(side.split() for side in scores.removeprefix("Scores: ").split(", "))
    assert verdict == f"{max(points, key=lambda name: int(points[name]))} wins!"


def test_play_with_no_screen_says_so_and_runs_the_demo(capsys):
    assert main(["play"]) == 0
    told = capsys.readouterr().out
    assert told.startswith("There is no screen here")
    assert "Round 2 of 2" in told


def test_start_up_imports_nothing_slow_and_a_laptop_nothing_that_needs_linux():
    slow = {"aiohttp", "lgpio", "openpyxl", "segno", "smbus2", "spidev", "rpi_ws281x"}
    code = f"import sys, tagbox.cli.run, tagbox.cli.simulated; print({slow} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_the_benchmark_ranks_its_samples_and_knows_a_miss():
    samples = [n / 1000 for n in range(200, 0, -1)]
    assert [milliseconds("", samples, share, 0).value for share in (0.5, 0.99, 1)] == [
        100,
        198,
        200,
    ]
    assert (Figure("", 3, "", 2).missed, Figure("", 3, "", 2, at_least=True).missed) == (
        True,
        False,
    )


def test_menus_and_a_turn_import_nothing_that_only_phones_and_packs_need(tmp_path):
    code = """
import pathlib, sys
from tagbox import api
from tagbox.ui.screen import Screen

rig, screen = api.Rig(pathlib.Path(sys.argv[1])), Screen((800, 480))
for _ in range(5):
    screen.draw(rig.view, rig.now)
    rig.perform(rig.hands.press(api.Button.GO))
assert rig.host
print({"aiohttp", "asyncio", "chardet", "fontTools", "babel", "segno", "ssl"} & sys.modules.keys())
"""
    assert subprocess.check_output([sys.executable, "-c", code, tmp_path], text=True) == "set()\n"
