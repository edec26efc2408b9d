"""Naming people, and changing them, with the box's four buttons."""

from functools import partial

import pytest
from msgspec.structs import replace

from tagbox.engine.scenes import Menu
from tagbox.errors import Illegal
from tagbox.menus.names import speller_keys, type_letter
from tagbox.menus.ready_names import GIVEN, completions
from tagbox.rules import Outcome, Standing
from tagbox.store.store import Tally
from tagbox.ui.screen import Screen


def enter(family, name):
    """Letter by letter, until the name is on offer."""
    if isinstance(family.scene, Menu):
        family.choose("Spell a new name")
    while name not in family.scene.offers:
        family._point((*speller_keys(), *family.scene.offers), name[len(family.scene.text)].upper())
    family._point((*speller_keys(), *family.scene.offers), name)


def test_six_people_are_named_in_90_presses_from_the_lobby_and_back(family, rig):
    teams = {"Red": ("Grandma", "Mum", "Dad"), "Teal": ("Mia", "Oliver", "Charlotte")}
    family.choose("TAGS")
    family.presses = 0
    family.choose("Players")
    for team, members in teams.items():
        family.choose(team, "Team members")
        for name in members:
            family.choose("Add a member")
            enter(family, name)
        family.press("back", "back")
    family.press("back")
    sides = rig.assembly.engine.games["tags"].setup.get().sides
    assert {side.name: side.members for side in sides} == teams
    assert family.presses <= 90


def test_a_name_on_offer_can_be_touched(family, rig):
    family.choose("TAGS", "Players", "Red", "Name")
    screen = Screen((800, 480))
    screen.draw(rig.view, rig.now)
    family.press(*screen.presses_at((80, 365)))
    assert family.values["Name"] == "Grandma"


def test_every_ready_made_name_can_be_reached_and_the_familys_own_come_first():
    for name in GIVEN.split():
        assert name in completions(name, (), ())
    assert completions("Zoe", ["Zoey"], ["zoe"]) == ("Zoey", "Zoë")


def test_what_is_typed_is_kept_or_refused_aloud(family, rig):
    family.choose("TAGS", "Players", "Red", "Name")
    for character in "mum & mia's":
        rig.do(partial(type_letter, character))
    with pytest.raises(Illegal, match="cannot show"):
        type_letter("\U0001f3b2", rig.house)
    family.press("go")
    assert family.values["Name"] == "Mum & Mia's"


def test_nobody_joins_two_teams(family, rig):
    family.choose("TAGS", "Players", "Red", "Team members", "Add a member")
    enter(family, "Mum")
    family.press("back", "back")
    family.choose("Teal", "Team members", "Add a member")
    assert "Mum" not in family.scene.offers
    family.spell("Mum")
    assert "playing already" in rig.view.notice
    tags = rig.assembly.engine.games["tags"]
    red, teal = tags.setup.get().sides
    with pytest.raises(Illegal, match="mum is in the game twice"):
        tags.start(replace(tags.setup.get(), sides=(red, replace(teal, members=("mum",)))))


@pytest.fixture
def played(rig):
    store, tags = rig.box.store, rig.assembly.engine.games["tags"]
    for name, early in (("Ann", False), ("Annie", True)):
        sides = Standing(name, 9, True, rounds=(4, 5), best_turn=3), Standing("Bo", 2, False)
        store.finish(store.begin("tags", 2, {}), sides, Outcome(early))
    red, teal = tags.setup.get().sides
    sides = replace(red, name="Annie"), replace(teal, members=("Bo", "Ann"))
    tags.setup.set(replace(tags.setup.get(), sides=sides))


def test_history_shows_rounds_turns_early_ends_and_the_evening(played, family):
    family.choose("History", "Past games")
    assert [row[1] for row in family.scene.rows] == ["TAGS (ended early)", "TAGS"]
    family.press("back")
    family.choose("The evening’s total")
    assert family.scene.rows[-1] == ("Bo", "0", "2", "4")
    family.press("back")
    family.choose("Round by round")
    family.press("go")
    assert family.scene.rows == (("Annie", "4", "5", "9", "3"), ("Bo", "", "", "2", "0"))


def test_people_are_merged_renamed_and_removed_in_records_and_in_the_lobby(played, family, rig):
    family.choose("History", "People", "Annie", "Merge with somebody", "Ann", "Yes, merge them")
    family.choose("Ann", "Rename")
    family.spell("Bo")
    assert "Merge the two" in rig.view.notice
    family.press("back", "back")
    enter(family, "Mum")
    family.choose("Bo", "Remove", "Yes, remove")
    assert list(family.values) == ["Mum"]
    family.cut_the_power()
    assert rig.box.store.records("tags").tallies == (Tally("Mum", 2, 2),)
    sides = rig.assembly.engine.games["tags"].setup.get().sides
    assert [(side.name, side.members) for side in sides] == [("Red", ()), ("Teal", ("Mum",))]
