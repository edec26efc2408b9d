from contextlib import closing
from random import Random

import pytest

from tagbox.cli import main
from tagbox.games.tags.rules import RULES
from tagbox.games.tags.rules.setup import Together
from tagbox.sim.rig import Rig
from tagbox.store import Store
from tests.games.tags.playing import random_play
from tests.soak.monkey import Monkey


def exported(folder, capsys, *number):
    assert main(["export", *number, "--data-dir", str(folder)]) == 0
    path = folder / "report.scenario"
    path.write_text(capsys.readouterr().out, encoding="utf-8")
    return path


@pytest.mark.parametrize(("graded", "together"), [(False, False), (True, False), (False, True)])
def test_a_game_that_a_monkey_played_replays_to_the_same_scores(tmp_path, capsys, graded, together):
    with closing(Rig(tmp_path, graded=graded)) as rig:
        monkey = Monkey(rig, Random(4))
        if together:
            monkey.family.choose("TAGS", "Together")
            monkey.family.press("back")
        monkey.family.start_turn()
        while rig.host and not rig.host.match.over:
            monkey.move()
    path = exported(tmp_path, capsys, "1")
    told = path.read_text(encoding="utf-8")
    assert ("now lift" in told, "expect box" in told) == (True, together)
    assert main(["script", str(path)]) == 0


KINDS = [{}, {"laps": 2}, {"together": Together(turns=2, rounds=2)}]


@pytest.mark.parametrize("seed", range(6))
def test_any_journal_replays_to_the_same_scores(tmp_path, capsys, seed):
    *_, game = random_play(Random(seed), moves=70, graded=seed % 2, **KINDS[seed % 3])
    with closing(Store(tmp_path, durable=False)) as store:
        number = store.begin("tags", RULES.version, game.setup)
        for at, event in game.journal:
            store.append(number, at, event)
    assert main(["script", str(exported(tmp_path, capsys))]) == 0


def test_with_no_game_stored_it_says_so(tmp_path, capsys):
    assert main(["export", "--data-dir", str(tmp_path)]) == 2
    assert capsys.readouterr().err.count("\n") == 1
