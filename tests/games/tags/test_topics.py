"""Where a game's topics come from. Packs are read in the background, never by the loop."""

from contextlib import closing

import pytest

from tagbox.board import Button
from tagbox.games.tags.game import FIRST_GAME
from tagbox.games.tags.packs import Shelf, built_in
from tagbox.sensing import Pressed
from tagbox.sim.rig import Rig
from tests.games.tags.packs.made import plain_pack


@pytest.fixture
def rig(tmp_path):
    with closing(Rig(tmp_path)) as rig:
        yield rig


@pytest.fixture
def reads(monkeypatch):
    calls, packs = [], Shelf.packs
    monkeypatch.setattr(Shelf, "packs", lambda self: calls.append(1) or packs(self))
    return calls


def press(rig, *buttons):
    """No time passes, so no part takes a step."""
    for button in buttons:
        rig.post(Pressed(button))


def test_a_game_starts_once_its_packs_are_read_however_often_go_is_pressed(rig, reads):
    press(rig, Button.GO, Button.GO, Button.GO)
    assert (reads, rig.host) == ([], None)
    rig.wait(0.1)
    assert (rig.host.phase, rig.host.match.number) == ("filling", 1)


def test_players_who_left_the_lobby_meanwhile_get_no_game(rig):
    press(rig, Button.GO, Button.GO, Button.BACK)
    rig.wait(0.1)
    assert rig.host is None


def test_a_resumed_game_reads_its_packs_after_the_box_is_up(rig, reads):
    press(rig, Button.GO, Button.GO)
    rig.wait(0.1)
    rig.power_off()
    reads.clear()
    rig.boot()
    assert (reads, rig.host.phase) == ([], "filling")
    rig.wait(0.1)
    assert reads


def tags(rig):
    return rig.assembly.engine.games["tags"]


def first_deal(rig):
    rig.wait(1)
    return tags(rig).topics.deal(rig.host.state)


@pytest.mark.parametrize("mishap", ["removed", "replaced"])
def test_a_game_outlasts_the_pack_that_it_is_dealt_from(rig, tmp_path, mishap):
    shelf, ours = Shelf(tmp_path), plain_pack(10)
    shelf.add(ours)
    tags(rig).topics.packs_off.set(frozenset({"English"}))
    rig.do(lambda house: tags(rig).start(FIRST_GAME))
    rig.wait(1)
    rig.power_off()
    shelf.remove("Ours")
    if mishap == "replaced":
        shelf.add(plain_pack(1))
    rig.boot()
    assert set(first_deal(rig).topics) < set(ours.topics)


@pytest.mark.parametrize("language", built_in.languages())
def test_a_game_keeps_the_language_that_the_family_chose_for_it(rig, language):
    tags(rig).topics.choose_language(language)
    rig.do(lambda house: tags(rig).start(FIRST_GAME))
    tags(rig).topics.choose_language("en")
    rig.wait(1)
    rig.power_off()
    rig.boot()
    deal = first_deal(rig)
    assert set(deal.topics) < set(built_in.pack(language).topics)
    assert set(deal.letters) < set(built_in.tags(language).letters)


@pytest.mark.parametrize("language", built_in.languages())
def test_a_pack_with_no_letters_is_dealt_with_the_built_in_pack(tmp_path, language):
    shelf = Shelf(tmp_path, language)
    shelf.add(plain_pack(10))
    (only,) = shelf.collection(frozenset()).languages
    assert only.letters == built_in.tags(language).letters


@pytest.mark.parametrize("language", sorted(set(built_in.languages()) - {"en"}))
def test_a_familys_pack_keeps_a_name_that_a_built_in_one_has_too(tmp_path, language):
    name = built_in.tags(language).name
    Shelf(tmp_path).add(plain_pack(10, name))
    shelf = Shelf(tmp_path, language)
    assert [pack.name for pack in shelf.packs()] == [f"{name} (tagbox)", name]
    assert not shelf.find(name).built_in
