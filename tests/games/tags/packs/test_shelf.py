import subprocess
import sys

import pytest

from tagbox.errors import BadInput
from tagbox.games.tags.packs import Shelf
from tagbox.games.tags.rules.setup import CATEGORIES, Letter
from tests.games.tags.packs.made import greek_pack, plain_pack, read_text

ON = frozenset()


def names(shelf):
    return [pack.name for pack in shelf.packs()]


def test_a_new_shelf_has_the_built_in_pack_and_writes_nothing(tmp_path):
    shelf = Shelf(tmp_path)
    assert [(pack.name, pack.built_in) for pack in shelf.packs()] == [("English", True)]
    assert shelf.collection(ON).categories == CATEGORIES
    assert list(tmp_path.iterdir()) == []


def test_a_shelf_notices_what_another_adds_replaces_and_removes(tmp_path):
    box, command = Shelf(tmp_path), Shelf(tmp_path)
    assert box.collection(ON) is box.collection(ON)
    command.add(greek_pack(5))
    assert box.packs()[1] == greek_pack(5)
    assert box.packs()[1] is box.packs()[1]
    command.add(greek_pack(6), replace=True)
    assert box.packs()[1:] == (greek_pack(6),)
    assert "Φύση" in box.collection(ON).categories
    command.remove("ΕΛΛΗΝΙΚΆ")
    assert box.collection(ON).categories == CATEGORIES


def test_packs_that_are_switched_off_are_left_out(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.add(plain_pack(3))
    assert shelf.collection(frozenset({"English"})).categories == ("My Topics",)
    assert shelf.collection(ON).categories == (*CATEGORIES, "My Topics")


def test_a_topic_in_two_packs_is_one_topic_with_the_answers_of_both(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.add(read_text("topic,stars,answers\nbirds,5,Zebra finch", "Ours").pack)
    collection = shelf.collection(ON)
    (language,) = collection.languages
    assert len(language.cards) == len(shelf.packs()[0].topics)
    birds = language.cards["birds"].topic
    assert birds.stars == 5
    assert collection.answer(birds, Letter("Z", "W Y Z")) == "Zebra finch"
    assert collection.answer(birds, Letter("A", "A B C")).startswith("A")


@pytest.mark.parametrize("name", ["../up", "/etc/x", "CON", ".", "a\\b"])
def test_a_name_never_becomes_a_path(tmp_path, name):
    shelf = Shelf(tmp_path / "data")
    shelf.add(plain_pack(1, name))
    assert {file.name for file in tmp_path.rglob("*")} == {"data", "tagbox.db", "backup.db"}
    assert shelf.remove(name).name == name


@pytest.mark.parametrize("name", ["", "x" * 41, "a\nb", "english", "OURS"])
def test_a_bad_or_taken_name_is_refused(tmp_path, name):
    shelf = Shelf(tmp_path)
    shelf.add(plain_pack(1))
    with pytest.raises(BadInput, match="name"):
        shelf.add(plain_pack(2, name))
    assert shelf.packs()[1:] == (plain_pack(1),)


def test_a_failed_write_leaves_the_old_pack(tmp_path, monkeypatch):
    def full(db, changes):
        raise OSError(28, "No space left on device")

    shelf = Shelf(tmp_path)
    shelf.add(plain_pack(1))
    monkeypatch.setattr("tagbox.store.schema.write", full)
    with pytest.raises(BadInput, match="No space left"):
        shelf.add(plain_pack(2), replace=True)
    assert Shelf(tmp_path).packs()[1:] == (plain_pack(1),)


FORMAT_1 = (
    '{"format":1,"pack":{"name":"Old","entries":[{"topic":{"text":"Tiere","category":"Natur",'
    '"stars":2},"answers":["Der Affe"]}],"letters":[{"text":"A","back":"A B","place":"starts"}],'
    '"articles":["der"]}}'
)


def stored(tmp_path, **files):
    (tmp_path / "packs").mkdir()
    for name, content in files.items():
        (tmp_path / "packs" / f"{name}.json").write_text(content)
    return Shelf(tmp_path)


def test_the_first_stored_format_still_loads(tmp_path):
    shelf = stored(tmp_path, old=FORMAT_1)
    old = shelf.packs()[1]
    assert shelf.collection(ON).answer(old.topics[0], old.letters[0]) == "Der Affe"


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        ("", "damaged"),
        (FORMAT_1[:-9], "damaged"),
        (FORMAT_1.replace('"stars":2', '"stars":7'), "damaged"),
        ('{"format":2,"anything":[]}', "newer tagbox"),
    ],
    ids=["empty", "cut short", "altered", "newer"],
)
def test_a_file_that_cannot_be_used_is_skipped_named_and_kept(tmp_path, content, problem):
    shelf = stored(tmp_path, bad=content, good=FORMAT_1, **{"._good": "\0\5\26\7"})
    assert names(shelf) == ["English", "Old"]
    (sentence,) = shelf.problems
    assert "“bad”" in sentence
    assert problem in sentence
    assert (tmp_path / "packs" / "bad.json").read_text() == content
    shelf.remove("bad")
    assert (names(shelf), shelf.problems) == (["English", "Old"], ())


def test_a_folder_that_cannot_be_read_costs_only_the_familys_packs(tmp_path):
    (tmp_path / "tagbox.db").mkdir()
    shelf = Shelf(tmp_path)
    assert names(shelf) == ["English"]
    assert "cannot be read" in shelf.problems[0]


def test_importing_packs_brings_in_nothing_heavy():
    heavy = {"chardet", "fontTools", "openpyxl", "pygame", "python_calamine"}
    code = f"import sys, tagbox.games.tags.packs.command; print({heavy} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"
