"""`tagbox backup` and `tagbox restore`."""

import errno
import gzip
import io
import os
import shutil
import sqlite3
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest

from tagbox.cli import main
from tagbox.errors import BadInput
from tagbox.paths import GRADED_MARK
from tagbox.store import SavedData, archive, read_journal, schema
from tests.store import playing
from tests.store.playing import play, settle, start, taken

OLD_SECRET, SECRET = "11112222-old-seal" * 400, "33334444-seal"


def tagbox(*words):
    return main([*map(str, words)])


def everything(folder):
    """But for the box's note of its restores."""
    return {k: v for k, v in playing.everything(folder).items() if k != "settings restores"}


def tree(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def furnish(store, folder, games, pack, keys):
    store.remember("baselines", {"A1": [games, 0, 0]})
    store.remember("phones.keys", keys)
    store.remember("phones.seating", f"seat-{keys}")
    for _ in range(games):
        play(store, ada=games)
    SavedData(folder, "packs").update({pack: pack.encode()})
    settle(store)


@pytest.fixture
def source(tmp_path, open_store):
    store = open_store(folder := tmp_path / "source")
    store.remember("phones.keys", OLD_SECRET)  # long, so that it leaves free pages
    settle(store)
    furnish(store, folder, 3, "shed", SECRET)
    (folder / GRADED_MARK).touch()
    start(store, moves=5)
    store.close()
    return folder


@pytest.fixture
def target(tmp_path, open_store):
    store = open_store(folder := tmp_path / "target")
    furnish(store, folder, 1, "attic", "own")
    store.close()
    return folder


@pytest.fixture
def backup(source, tmp_path):
    assert tagbox("backup", tmp_path / "made.backup", "--data-dir", source) == 0
    return tmp_path / "made.backup"


def as_restored(source):
    return {key: value for key, value in everything(source).items() if "phones." not in key}


def test_a_restore_brings_everything_but_the_phones_and_can_be_undone(source, backup, target):
    before = everything(target)
    own_codes = {"settings phones.keys": b'"own"'}
    assert tagbox("restore", backup, "--hardware", "--data-dir", target) == 0
    assert everything(target) == as_restored(source) | own_codes
    assert everything(target / "before-restore-1") == before
    (target / "tagbox.db").unlink()  # the box's own backup is the new one too
    assert tagbox("restore", target / "before-restore-1", "--hardware", "--data-dir", target) == 0
    assert everything(target) == as_restored(target / "before-restore-1") | own_codes
    assert everything(target / "before-restore-2") == as_restored(source) | own_codes


def test_no_byte_of_a_code_or_a_seat_is_in_a_backup(backup):
    plain = gzip.decompress(backup.read_bytes())
    assert b"baselines" in plain
    assert [word for word in (b"phones.", b"-seal", b"seat-") if word in plain] == []


def test_a_running_box_is_backed_up_but_not_restored(backup, target, open_store, capsys):
    store = open_store(target)
    start(store, moves=9)
    settle(store)
    assert tagbox("backup", backup, "--replace", "--data-dir", target) == 0
    before = everything(target)
    assert tagbox("restore", backup, "--data-dir", target) == 2
    assert "sudo systemctl stop tagbox" in capsys.readouterr().err
    assert everything(target) == before
    assert tagbox("restore", backup, "--data-dir", target.parent / "new") == 0
    assert open_store(target.parent / "new").unfinished.events == taken(9)


def test_a_backup_writes_over_nothing_unasked(backup, source, capsys):
    assert tagbox("backup", backup, "--data-dir", source) == 2
    assert "--replace" in capsys.readouterr().err
    for _ in range(2):
        assert tagbox("backup", backup.parent, "--data-dir", source) == 0
    assert len(list(backup.parent.glob("tagbox-*.backup"))) == 2


def test_a_damaged_store_is_backed_up_from_its_other_file_or_not_at_all(source, tmp_path, capsys):
    whole = as_restored(source)
    for name, status in (("tagbox.db", 0), ("backup.db", 2)):
        (source / name).write_bytes(bytes(4096))
        assert tagbox("backup", tmp_path / f"{status}.backup", "--data-dir", source) == status
    assert "damaged" in capsys.readouterr().err
    assert [file.name for file in tmp_path.glob("*.backup*")] == ["0.backup"]
    archive.unpack(tmp_path / "0.backup", tmp_path / "out")
    assert everything(tmp_path / "out") == whole


def test_a_preview_or_a_no_changes_nothing(backup, target, capsys, monkeypatch):
    before, terminal = tree(target), io.StringIO("n\n")
    terminal.isatty = lambda: True
    monkeypatch.setattr("sys.stdin", terminal)
    assert tagbox("restore", backup, "--preview", "--data-dir", target) == 0
    said = capsys.readouterr().out
    assert "3 finished games, a game under way, 2 people (" in said
    assert "now: 1 finished game, 2 people" in said
    assert tagbox("restore", backup, "--data-dir", target) == 1
    assert tree(target) == before


def altered(script):
    def alter(file):
        plain = file.with_name("plain.db")
        plain.write_bytes(gzip.decompress(file.read_bytes()))
        with closing(sqlite3.connect(plain)) as db:
            db.executescript(script)
        return gzip.compress(plain.read_bytes())

    return alter


def inside(change):
    return lambda file: gzip.compress(change(gzip.decompress(file.read_bytes())), 1)


def flipped(file):
    data = bytearray(file.read_bytes())
    data[len(data) // 2] ^= 4
    return data


BAD = {
    "empty": ("not a tagbox backup", lambda file: b""),
    "text": ("not a tagbox backup", lambda file: b"Things in a shed\n"),
    "other gzip": ("not a tagbox backup", lambda file: gzip.compress(b"x" * 999)),
    "other database": ("not a tagbox backup", altered("PRAGMA application_id = 0")),
    "newer": ("newer tagbox", altered(f"PRAGMA user_version = {schema.FORMAT + 1}")),
    "cut": ("is damaged", lambda file: file.read_bytes()[:-3]),
    "cut early": ("is damaged", lambda file: file.read_bytes()[:12]),
    "padded": ("is damaged", lambda file: file.read_bytes() + b"\0"),
    "flipped": ("is damaged", flipped),
    "longer than it says": ("is damaged", inside(lambda plain: plain + bytes(1 << 20))),
    "changed move": ("is damaged", altered("UPDATE rows SET value = x'00' WHERE kind = 'moves'")),
    "lost move": ("is damaged", altered("DELETE FROM rows WHERE key = '00000004'")),
    "a view": (
        "is damaged",
        altered("ALTER TABLE rows RENAME TO x; CREATE VIEW rows AS SELECT * FROM x"),
    ),
    "no date": (
        "is damaged",
        altered("DELETE FROM rows WHERE key = 'about'"),
    ),
    "changed pack": ("is damaged", altered("UPDATE rows SET value = x'00' WHERE key = 'shed'")),
    "lost pack": ("is damaged", altered("DELETE FROM rows WHERE key = 'shed'")),
    "huge inside": ("too big", inside(lambda plain: plain[:28] + b"\xff" + plain[29:])),
}


def test_a_bad_backup_is_named_for_what_it_is_and_changes_nothing(backup, target, capsys):
    before, bad = tree(target), backup.with_name("bad")
    for name, (cause, spoil) in BAD.items():
        bad.write_bytes(spoil(backup))
        assert tagbox("restore", bad, "--data-dir", target) == 2, name
        assert cause in capsys.readouterr().err, name
        assert tree(target) == before, name


def test_a_folder_of_a_newer_tagbox_is_not_restored_over(backup, target, capsys):
    with closing(sqlite3.connect(target / "tagbox.db")) as db:
        db.execute("PRAGMA user_version = 99")
    before = tree(target)
    assert tagbox("restore", backup, "--data-dir", target) == 2
    assert "newer tagbox" in capsys.readouterr().err
    assert tree(target) == before


class PowerCut(BaseException):
    pass


@pytest.mark.parametrize("mishap", [PowerCut(), OSError(errno.EIO, "Input/output error")], ids=repr)
def test_stopped_at_any_step_a_restore_leaves_the_old_or_the_new(
    source, backup, target, open_store, monkeypatch, mishap
):
    old, new = everything(target), as_restored(source) | {"settings phones.keys": b'"own"'}
    outcomes = []

    def failing(call):
        def counted(*args):
            if next(steps) >= last:
                raise mishap
            return call(*args)

        return counted

    monkeypatch.setattr(os, "fsync", lambda descriptor: None)
    for last in count():
        folder, steps = shutil.copytree(target, target.with_name(str(last))), count()
        archive.unpack(backup, folder / "staged")
        store = open_store(folder)
        with monkeypatch.context() as patch:
            for name in ("rename", "replace", "rmdir"):
                patch.setattr(Path, name, failing(getattr(Path, name)))
            try:
                store.restore(folder / "staged")
                break
            except PowerCut:
                store.drop()
            except BadInput:
                if (folder / "restoring").exists():
                    play(store)  # which must not be written into half a folder
                store.close()
        assert open_store(folder).warning is None
        outcomes.append(everything(folder) == new)
        assert everything(folder / "before-restore-1" if outcomes[-1] else folder) == old
    assert outcomes == [False] + [True] * (len(outcomes) - 1)  # the first rename decides
    assert len(outcomes) >= 8


def test_the_data_of_release_1_is_restored_with_its_game_under_way(tmp_path, open_store):
    old = shutil.copytree(Path(__file__).parents[1] / "release" / "1.0.0", tmp_path / "old")
    assert tagbox("restore", old, "--hardware", "--data-dir", tmp_path / "new") == 0
    assert everything(tmp_path / "new") == as_restored(old)
    assert open_store(tmp_path / "new").unfinished == read_journal(old, None)


@pytest.mark.parametrize("full", ["card", "memory"])
def test_a_backup_is_built_where_there_is_room(tmp_path, monkeypatch, full):
    for place in ("card", "memory"):
        (tmp_path / place).mkdir()
    usage = shutil.disk_usage(tmp_path)
    monkeypatch.setattr(archive, "_ON_DISK", str(tmp_path / "card"))
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path / "memory"))
    monkeypatch.setattr(shutil, "disk_usage", lambda at: usage._replace(free=Path(at).name != full))
    with archive.scratch() as scratch:
        assert Path(scratch).parent.name == ({"card", "memory"} - {full}).pop()


@pytest.mark.parametrize("name", ["tagbox.db", "backup.db", "tagbox.db-wal"])
def test_a_backup_is_never_written_over_the_store_itself(source, capsys, name):
    before = {file: file.read_bytes() for file in source.glob("*.db")}
    assert tagbox("backup", source / name, "--replace", "--data-dir", source) == 2
    assert "the box's own files" in capsys.readouterr().err
    assert before and before == {file: file.read_bytes() for file in source.glob("*.db")}
