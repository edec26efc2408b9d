"""The data folder of release 1.1.0 must open whole in every later one. Never edit it.

It is from a German box with graded marbles, people, a pack, and a game of Together under way.
"""

import shutil
from contextlib import closing
from pathlib import Path

import pytest

from tagbox import i18n
from tagbox.board import USUAL_MARBLES, Colour, Hole
from tagbox.engine.game import read
from tagbox.engine.memory import Memory, Simulated
from tagbox.games.tags.rules import RULES
from tagbox.sim.rig import Rig
from tagbox.store import read_journal
from tagbox.store.records import Tally


@pytest.fixture
def rig(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("1.1.0"), tmp_path / "data")
    with closing(Rig(folder)) as rig:
        assert rig.box.store.warning is None
        yield rig


def test_the_game_against_the_box_waits_and_goes_on_in_german(rig):
    scene, state = rig.view.scene, rig.host.state
    assert (scene.phase, [side.score for side in scene.sides]) == ("paused", [9, 0])
    assert (state.setup.together.level, i18n.language(), rig.view.large) == ("Easy", "de", True)
    assert state.round.deal.topics[0].text == "Im Straßenverkehr"
    topics = rig.assembly.engine.games["tags"].topics
    assert [pack.name for pack in topics.packs.on] == ["Deutsch", "Familie"]
    assert topics.packs.on[1].entries[0].answers == ("Äpfel", "Bohnen")


def test_past_games_keep_their_results_and_replay_to_them(rig):
    together, rivals = results = rig.box.store.results()
    assert (together.outcome.level, together.outcome.margin) == ("Easy", 88)
    assert [(side.rounds, side.best_turn) for side in rivals.standings] == [
        ((29, 18), 20),
        ((14, 26), 16),
    ]
    for result in results:
        setup, events = read(RULES, read_journal(rig.folder, result.number))
        state = RULES.begin(setup)
        for at, event in events:
            state = RULES.apply(state, event, at)
        assert [s.score for s in RULES.standings(state)] == [s.score for s in result.standings]


def test_people_keep_their_new_names_and_their_records(rig):
    records = rig.box.store.records("tags")
    assert records.tallies == (Tally("Mía", 1, 1), Tally("Oma", 1, 1), Tally("Jörg", 1, 0))
    assert records.against_box == tuple(Tally(name, 1, 1) for name in ("Jörg", "Mía", "Oma"))
    assert [(each.people, each.margin) for each in records.margins] == [
        (("Oma", "Mía", "Jörg"), 88)
    ]


def test_the_graded_marbles_are_still_measured(rig):
    memory = Memory(rig.box.store, Simulated())
    grades = memory.grades.get()
    assert grades.centres == {Colour.WHITE: 2.9772, Colour.BLUE: 2.039, Colour.BLACK: 1.3169}
    assert grades.gains.keys() == memory.baselines.get().keys() == set(Hole)
    assert memory.marbles.get().counts == USUAL_MARBLES
