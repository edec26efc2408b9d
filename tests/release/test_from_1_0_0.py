"""The data folder of release 1.0.0 must open whole in every later one. Never edit it.

It holds every setting, a pack, every kind of event in both games, and a game under way.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tagbox.board import USUAL_MARBLES, Button, Hole, Tint
from tagbox.cli import main
from tagbox.engine.game import read
from tagbox.engine.memory import Memory, Simulated
from tagbox.games.tags.rules.setup import Difficulty, Setup, Side, Times
from tagbox.sim.rig import Rig
from tagbox.store import Store, read_journal
from tagbox.store.records import Tally
from tests.store.playing import alone


@pytest.fixture
def rig(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("1.0.0"), tmp_path / "data")
    with closing(Rig(folder)) as rig:
        assert rig.box.store.warning is None
        yield rig


def test_the_game_under_way_waits_with_its_scores(rig):
    scene = rig.view.scene
    assert (scene.phase, [side.score for side in scene.sides]) == ("paused", [8, 0])
    assert [hole for hole, spot in scene.spots.items() if spot.taken_by] == ["A1", "A2", "A3", "A4"]


def test_the_game_under_way_plays_on_and_exports_under_its_own_rules(rig, capsys):
    for hole in rig.host.state.round.alerts:  # the simulated board starts empty
        rig.hands.put(hole, rig.hands.loose()[0])
    rig.wait(1)
    rig.perform(rig.hands.press(Button.GO))
    assert (rig.view.scene.phase, rig.view.scene.sides[0].score) == ("turn", 8)
    rig.do(lambda box: box.memory.left_out.set(frozenset({Hole.E4, Hole.A1})))
    rig.wait(0.4)
    assert rig.view.scene.sides[0].score < 8  # today's rules would leave A1's marble won
    assert main(["export", "--data-dir", str(rig.folder)]) == 0
    story = rig.folder / "story.scenario"
    story.write_text(capsys.readouterr().out, encoding="utf-8")
    assert "\nrules 1\n" in story.read_text(encoding="utf-8")
    assert main(["script", str(story)]) == 0


def test_past_games_keep_their_results_and_replay_to_them(rig):
    results = rig.box.store.results()
    assert [{side.name: side.score for side in result.standings} for result in results] == [
        {"Ann": 15, "Bob": 37, "Zoë": 28, "Dee": 27},
        {"Reds": 6, "Bob": 2},
    ]
    for result in results:
        rules = rig.assembly.engine.games[result.game].rules
        setup, events = read(rules, read_journal(rig.folder, result.number))
        state = rules.begin(setup)
        for at, event in events:
            state = rules.apply(state, event, at)
        replayed, kept = (  # 1.0.0 kept nothing else
            [(side.name, side.score, side.won) for side in sides]
            for sides in (rules.standings(state), result.standings)
        )
        assert replayed == kept
    assert rig.box.store.records("lethe").best[0].score == 37


def test_an_old_teams_win_goes_to_its_members_in_the_store_and_its_backup(rig):
    rig.box.store.close()
    for name in ("tagbox.db", "backup.db"):
        with closing(Store(alone(rig.folder, name, rig.folder / f"only {name}"))) as held:
            records, (lethe, tags) = held.records("tags"), held.results()
        assert records.tallies == (Tally("Ann", 1, 1), Tally("Zoë", 1, 1), Tally("Bob", 1, 0))
        assert (records.games, records.best[0].members) == (1, ("Ann", "Zoë"))
        assert (tags.outcome.early, lethe.outcome.early) == (True, False)
        with closing(sqlite3.connect(rig.folder / name)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (4,)


def test_the_boxs_settings_marbles_and_calibration_are_there(rig):
    memory = Memory(rig.box.store, Simulated())
    assert (memory.volume.get(), memory.brightness.get()) == (4, 8)
    assert (rig.box.store.people()[:3], memory.last_game.get()) == (("Zoë", "Ann", "Bob"), "tags")
    assert memory.guided.get() == {"grid", "reader", "buttons", "rings"}
    assert memory.left_out.get() == {Hole.E4}
    assert (len(memory.marbles.get().colours), memory.marbles.get().counts) == (20, USUAL_MARBLES)
    assert memory.baselines.get().keys() == set(Hole)
    assert memory.phone_keys.get().host == "22222222"
    assert memory.seating.get().of(2) == {"Ann": "0123456789abcdef"}


def test_each_games_set_up_and_the_familys_pack_are_there(rig):
    tags, lethe = rig.assembly.engine.games["tags"], rig.assembly.engine.games["lethe"]
    assert tags.setup.get() == Setup(
        (Side("Reds", Tint.RED, ("Ann", "Zoë"), True), Side("Bob", Tint.GREEN, less_points=True)),
        Difficulty(True, True, True, frozenset({"Sports"}), fair=False),
        Times(20_000, 3_000, 1_000, 4_000, wait_for_go=True),
    )
    assert (len(lethe.setup.get().players), lethe.setup.get().relay) == (4, "once")
    assert len(rig.box.store.setting("tags.seen", tuple[str, ...], ())) == 11
    _, greek = tags.topics.packs.every
    assert tags.topics.packs_off.get() == {greek.name}
    assert (greek.entries[1].answers, len(greek.letters)) == (("Ίος", "ΡΟΔΟΣ", "Ύδρα"), 26)
    assert "το" in greek.articles
