"""An awkward data folder, made by the code of release 1.1.0. Never edit it.

Its games of TAGS, of which all but the first were played in German:

1. Lila (red) beat Åsa.
2. Lila (red) beat Türkis.
3. Lila (purple, so the colour) beat Rot.
4. The Tigers (Ann and Xerxes) beat Gran, who had one member, Mia.
   Nothing says that Gran is a person.
5. Ann drew with Annie.
6. Xerxes’ Army (Mia and D'Arcy) beat Xerxes.
7. D’Arcy beat Bobby.
8. Mia beat the box.

Then Annie was merged into Ann, Xerxes was removed, and Bobby became Bob. Zed, Lila (purple) and
Gelb have a game under way.
"""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tagbox.games.tags.rules.events import End
from tagbox.menus.people import PeopleEditor
from tagbox.sim.rig import Rig
from tagbox.store import Store
from tagbox.store.records import Tally
from tests.engine.traces import files_that_say

EVERYBODY = ["Ann", "Åsa", "Bob", "D'Arcy", "Lila", "Mia", "Zed"]


@pytest.fixture
def rig(tmp_path):
    folder = shutil.copytree(Path(__file__).with_name("1.1.0-people"), tmp_path / "data")
    with closing(Rig(folder)) as rig:
        assert rig.box.store.warning is None
        yield rig


def editor(rig):
    return PeopleEditor(rig.box, rig.assembly.engine.games.values())


def test_people_are_told_from_teams_and_colours_and_counted_again(rig):
    records = rig.box.store.records("tags")
    assert (editor(rig).names, records.games) == (EVERYBODY, 8)
    assert records.tallies == (
        *(Tally(name, 2, 2) for name in ("Ann", "D'Arcy", "Lila")),
        Tally("Mia", 2, 1),
        *(Tally(name, 1, 0) for name in ("Åsa", "Bob")),
    )
    assert records.against_box == (Tally("Mia", 1, 1),)
    assert [[side.name for side in each.standings] for each in rig.box.store.results()] == [
        ["Mia", "Die Box"],
        ["D'Arcy", "Bob"],
        ["Mia und D'Arcy", "Jemand"],
        ["Ann", "Ann"],
        ["Tigers", "Gran"],
        ["Rot", "(Lila)"],
        ["Lila", "Türkis"],
        ["Lila", "Åsa"],
    ]


def test_the_game_under_way_ends_for_the_right_people_in_its_own_evening(rig):
    rig.do(lambda box: rig.host.play(End()))
    tallies = rig.box.store.records("tags").tallies
    assert {Tally("Zed", 1, 1), Tally("Lila", 2, 2)} <= set(tallies)
    assert editor(rig).names == EVERYBODY
    assert {result.evening for result in rig.box.store.results()} == {1}


def test_names_that_were_removed_then_or_changed_then_and_removed_now_are_gone(rig):
    assert files_that_say(Path(__file__).with_name("1.1.0-people"), "Xerxes")
    rig.do(lambda box: (rig.host.match.abandon(), box.pages.home()))
    rig.do(lambda box: editor(rig).remove("Bob"))
    rig.wait(5)
    assert files_that_say(rig.folder, "Xerxes") == files_that_say(rig.folder, "Bobby") == []


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0"])
def test_a_game_whose_result_is_lost_still_counts_for_its_people(tmp_path, release):
    def counted(folder):
        with closing(Store(folder, durable=False)) as store:
            records = store.records("lethe" if release == "1.0.0" else "tags")
        return records.games, set(records.tallies), {(b.name, b.score) for b in records.best}

    whole, harmed = (
        shutil.copytree(Path(__file__).with_name(release), tmp_path / name) for name in "ab"
    )
    lost = "max" if release == "1.0.0" else "min"
    for file in harmed.glob("*.db"):
        with closing(sqlite3.connect(file)) as db, db:
            db.execute(f"DELETE FROM results WHERE number = (SELECT {lost}(number) FROM results)")
    assert counted(harmed) == counted(whole)


@pytest.fixture
def teams(tmp_path):
    """Another folder of that release's making, in English.

    Gran beat Bo twice, and 100 games of The Lethe followed. The Tigers (Mia) beat the box, and
    Bo, with one member (Mia), beat the Owls (Xerxes). Then Gran became Nan, and Xerxes was removed.
    """
    folder = shutil.copytree(Path(__file__).with_name("1.1.0-teams"), tmp_path / "data")
    with closing(Rig(folder)) as rig:
        yield rig


def test_a_team_of_one_is_no_person_and_its_member_keeps_her_record(teams):
    assert editor(teams).names == ["Bo", "Mia", "Nan"]
    margins = teams.box.store.records("tags").margins
    assert [(each.people, each.margin) for each in margins] == [(("Mia",), 7)]
    teams.wait(5)
    assert files_that_say(teams.folder, "Xerxes") == []


def test_whoever_was_renamed_long_after_their_last_game_keeps_their_records(teams):
    records = teams.box.store.records("tags")
    assert records.tallies == (Tally("Nan", 2, 2), Tally("Mia", 1, 1), Tally("Bo", 3, 1))
    best = [(each.name, each.score) for each in records.best]
    assert best == [("Nan", 9), ("Nan", 9), ("Bo", 9), ("Bo", 8), ("Bo", 8)]


def test_members_of_the_first_releases_teams_are_found_however_long_ago_they_played(tmp_path):
    """The Owls (Al and Rose) beat the Tigers (Viola), over 100 games before the last."""
    folder = shutil.copytree(Path(__file__).with_name("1.0.0-teams"), tmp_path / "data")
    with closing(Store(folder, durable=False)) as store:
        assert sorted(store.people()) == ["Al", "Gran", "Lila", "Max", "Rose", "Viola"]
        assert {Tally("Al", 1, 1), Tally("Viola", 1, 0)} < set(store.records("tags").tallies)
