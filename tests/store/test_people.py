"""Records belong to people, however they were seated or spelt."""

import sqlite3
from contextlib import closing

import pytest
from msgspec import json

from tagbox.errors import Illegal
from tagbox.rules import Outcome, Standing
from tagbox.store.people import check_sides
from tagbox.store.reading import read_contents
from tagbox.store.records import evening_totals
from tagbox.store.store import Tally
from tests.store.playing import as_format_1, settle

HOUR = 3600


def side(name, score=1, won=False, *members, **more):
    return Standing(name, score, won, members, **more)


def finish(store, *sides, now=0, **outcome):
    number = store.begin("tags", 1, {}, now)
    store.finish(number, sides, Outcome(**outcome), now)
    return number


def test_members_get_wins_spellings_are_one_person_and_colours_hold_nothing(open_store):
    store = open_store()
    finish(store, side("Red", 9, True, "Zoë", "Al", best_turn=4), side("Teal", 5, best_turn=5))
    finish(store, side("zoe\u0308", 3, True), side("Guest", 99, unnamed=True))
    records = store.records("tags")
    assert records.tallies == (Tally("Zoë", 2, 2), Tally("Al", 1, 1))
    assert [best.score for best in records.best] == [9, 3]
    assert [(best.members, best.score) for best in records.turns] == [(("Zoë", "Al"), 4)]


def test_nobody_is_on_two_teams_but_a_team_may_take_its_members_name():
    check_sides([side("Al", 0, False, "Al", "Bo"), side("Cy")])
    for other in (side("BO"), side("Red", 0, False, "bo"), side("Red", 0, False, "Cy", "cy")):
        with pytest.raises(Illegal, match="twice"):
            check_sides([side("Owls", 0, False, "Al", "Bo"), other])


def test_a_group_keeps_its_best_margin_at_each_level_however_it_sits(open_store):
    store, pair = open_store(), [side("Al"), side("Bo")]
    finish(store, *pair, level="Easy", margin=-4)
    finish(store, *pair, level="Easy", margin=50, early=True)
    finish(store, *pair, side("Red"), level="Easy", margin=60)
    finish(store, *pair, level="Hard", margin=2)
    number = finish(store, side("Owls", 1, True, "bo", "al"), level="Easy", margin=7)
    assert store.records("tags").margin_of(pair, "Easy").margin == 7
    store.amend(number, 0, 0, {}, pair, Outcome(level="Easy", margin=-9))
    ask = store.records("tags").margin_of
    assert [ask(pair, level).margin for level in ("Easy", "Hard")] == [-4, 2]
    assert ask(pair[:1], "Easy") is ask([*pair, side("Red")], "Easy") is None


def test_merging_and_removing_reach_old_results_and_the_backup(open_store, tmp_path):
    store = open_store()
    finish(store, side("Annie", 9, True), side("Bo", 2))
    finish(store, side("Owls", 5, True, "Ann", "Bo"), side("Cy", 4))
    finish(store, side("Ann"), level="Easy", margin=1)
    finish(store, side("Annie"), level="Easy", margin=3)
    settle(store)
    store.rename("annie", "Ann")
    store.rename("Bo", None)
    settle(store)
    store.close()
    copies = list(tmp_path.rglob("*.db"))
    assert len(copies) == 2
    for held in map(read_contents, copies):
        records = held.records["tags"]
        assert records.tallies == (Tally("Ann", 4, 2), Tally("Cy", 1, 0))
        assert [(each.people, each.margin) for each in records.margins] == [(("Ann",), 3)]
        assert [each.name for each in held.results[-1].standings] == ["Ann", "Somebody"]
        assert b"Bo" not in json.encode([records, held.results])


def test_an_evening_ends_with_a_long_wait_or_switching_off_but_not_a_cut_in_mid_game(open_store):
    store = open_store()
    for hour in (0, 5, 8):
        finish(store, side("Red", 10, True), side("Owls", 3, False, "Al"), now=hour * HOUR)
    number = store.begin("tags", 1, {}, 9 * HOUR)
    store.close()
    store = open_store()
    store.finish(number, [side("al", 4, True)])
    assert evening_totals(store.results()) == {
        "tags": (Tally("Red", 2, 2, 20), Tally("Al", 3, 1, 10))
    }
    store.close()
    store = open_store()
    finish(store, side("Bo", 2, True), side("The box", 1, unnamed=True), level="Easy", margin=1)
    assert evening_totals(store.results()) == {"tags": (Tally("Bo", 1, 1, 2),)}


def test_format_1_keeps_the_totals_of_a_game_whose_result_is_garbled(used, open_store):
    before = read_contents(used / "tagbox.db").records
    as_format_1(used / "tagbox.db")
    with closing(sqlite3.connect(used / "tagbox.db")) as db:
        db.execute("UPDATE results SET value = x'00' WHERE number = 1")
        db.executemany("INSERT INTO results VALUES (?, ?)", filler())
        db.commit()
    store = open_store()
    assert (store.warning, store.records("tags").tallies) == (None, before["tags"].tallies)


def filler():
    """Enough newer results that start-up does not read the garbled one."""
    for number in range(100, 200):
        yield number, json.encode({"number": number, "game": "golf", "standings": [], "date": ""})
