import io
import random
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from tagbox.errors import BadInput
from tagbox.store import archive, read_journal, read_setting, schema
from tagbox.store.schema import PAGE_BYTES as PAGE
from tests.store.playing import Take, everything, files_in, is_idle, play, settle, start, taken

DAMAGE = {
    "emptied": lambda data: b"",
    "cut in the header": lambda data: data[:50],
    "cut after one page": lambda data: data[:PAGE],
    "short of its last page": lambda data: data[:-PAGE],
    "short of a few bytes": lambda data: data[:-9],
    "zero-filled": lambda data: bytes(len(data)),
    "zero-filled after the first page": lambda data: data[:PAGE].ljust(len(data), b"\0"),
    "noise": lambda data: random.Random(1).randbytes(len(data)),
}
each_damage = pytest.mark.parametrize("damage", DAMAGE.values(), ids=DAMAGE)


def spoil(path, damage):
    spoilt = damage(path.read_bytes())
    path.write_bytes(spoilt)
    return spoilt


def execute(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(statement)


def numbers(store):
    return [result.number for result in store.results()]


@each_damage
def test_a_damaged_file_is_set_aside_and_the_backup_used(used, open_store, damage):
    spoilt = spoil(used / "tagbox.db", damage)
    store = open_store()
    assert "damaged" in store.warning
    assert "backup" in store.warning
    assert (store.setting("volume", int, 0), numbers(store)) == (7, [2, 1])
    assert read_journal(used, 1).events == taken(200)
    assert (used / "tagbox-damaged-1.db").read_bytes() == spoilt
    play(store)
    store.close()
    store = open_store()
    assert (store.warning, store.records("tags").games) == (None, 3)


@each_damage
def test_with_both_files_damaged_the_box_starts_afresh_and_keeps_both(used, open_store, damage):
    spoilt = [spoil(used / name, damage) for name in ("tagbox.db", "backup.db")]
    store = open_store()
    assert "afresh" in store.warning
    assert play(store) == 1
    store.close()
    assert [files_in(used)[f"{name}-damaged-1.db"] for name in ("tagbox", "backup")] == spoilt
    assert numbers(open_store()) == [1]


@each_damage
def test_damage_after_a_power_cut_keeps_the_log_too(used, open_store, damage, tmp_path_factory):
    store = open_store()
    store.remember("volume", 1)
    settle(store)
    cut = shutil.copytree(used, tmp_path_factory.mktemp("cut"), dirs_exist_ok=True)
    log = (cut / "tagbox.db-wal").read_bytes()
    spoil(cut / "tagbox.db", damage)
    store = open_store(cut)
    assert "damaged" in store.warning
    assert numbers(store) == [2, 1]
    assert (cut / "tagbox-damaged-1.db-wal").read_bytes() == log


def test_a_power_cut_while_the_log_is_folded_in_is_not_damage(used, open_store, tmp_path_factory):
    store = open_store()
    start(store, moves=500)
    store.step(0, None)
    cut = shutil.copytree(used, tmp_path_factory.mktemp("cut"), dirs_exist_ok=True)
    store.close()
    header = (used / "tagbox.db").read_bytes()[:PAGE]
    spoil(cut / "tagbox.db", lambda data: header + data[PAGE:])
    assert (cut / "tagbox.db").stat().st_size < int.from_bytes(header[28:32]) * PAGE
    store = open_store(cut)
    assert (store.warning, store.unfinished.events) == (None, taken(500))


def test_damage_twice_keeps_both_old_files(used, open_store):
    for junk in (b"first", b"second"):
        (used / "tagbox.db").write_bytes(junk)
        open_store().close()
    assert [files_in(used)[f"tagbox-damaged-{n}.db"] for n in (1, 2)] == [b"first", b"second"]


@pytest.mark.parametrize(
    "statement",
    [
        "DROP TABLE rows",
        "DELETE FROM rows WHERE kind = 'results'",
        "UPDATE rows SET value = zeroblob(9) WHERE kind = 'moves'",
        "UPDATE rows SET key = CAST(x'ff' AS TEXT) WHERE key = 'volume'",
        "UPDATE rows SET value = 4 WHERE kind = 'games'",
    ],
)
def test_nonsense_in_a_sound_file_is_damage_too(used, open_store, statement):
    execute(used / "tagbox.db", statement)
    store = open_store()
    assert "damaged" in store.warning
    assert numbers(store) == [2, 1]


def test_whichever_page_is_lost_the_next_game_is_saved(used, open_store, tmp_path_factory):
    data = (used / "tagbox.db").read_bytes()
    for at in range(0, len(data), PAGE):
        folder = shutil.copytree(used, tmp_path_factory.mktemp("page"), dirs_exist_ok=True)
        (folder / "tagbox.db").write_bytes(data[:at] + bytes(PAGE) + data[at + PAGE :])
        store = open_store(folder)
        number = play(store, moves=200)
        assert settle(store) == []
        store.close()
        assert numbers(open_store(folder)) == [number, 2, 1]
        assert read_journal(folder, number).events == taken(200)


def test_a_missing_file_comes_back_from_the_backup(used, open_store):
    (used / "tagbox.db").unlink()
    store = open_store()
    assert "missing" in store.warning
    assert numbers(store) == [2, 1]


@pytest.mark.parametrize("backup", [True, False])
def test_damage_met_in_play_loses_nothing_of_the_game(used, open_store, backup):
    store = open_store()
    if not backup:
        (used / "backup.db").unlink()
    store.remember("volume", 1)
    settle(store)
    execute(used / "tagbox.db", "DROP TABLE rows")
    store.append(3, 300, Take(3))
    assert settle(store) == []
    store.drop()
    store = open_store()
    assert store.unfinished.events == taken(4)
    assert (store.setting("volume", int, 0), numbers(store)) == (1, [2, 1])
    assert (used / "tagbox-damaged-1.db").exists()


def test_a_card_that_keeps_spoiling_files_is_reported_and_not_filled(used, open_store, monkeypatch):
    def spoilt(db, changes, write=schema.write):
        if db.execute("PRAGMA journal_mode").fetchone() == ("wal",):  # not a draft
            db.executescript("DROP TABLE rows")
        write(db, changes)

    store = open_store()
    monkeypatch.setattr(schema, "write", spoilt)
    start(store)
    (health,) = [news for second in range(30) for news in settle(store, second)]
    assert "damaged" in health.fault
    assert len(list(used.glob("*damaged*.db"))) == 3


@each_damage
def test_a_damaged_backup_is_made_again(used, open_store, damage):
    spoil(used / "backup.db", damage)
    store = open_store()
    for _ in range(6):
        play(store)
    assert (store.warning, settle(store)) == (None, [])
    store.close()
    (used / "tagbox.db").unlink()
    assert numbers(open_store()) == [9, 8, 7, 6, 5, 4, 2, 1]
    assert read_journal(used, 2).events == taken(200)


def test_a_backup_is_not_mixed_with_an_older_file_put_back_by_hand(used, open_store):
    older = (used / "tagbox.db").read_bytes()
    store = open_store()
    play(store, ada=44)
    store.close()
    (used / "tagbox.db").write_bytes(older)
    store = open_store()
    store.remember("volume", 1)
    store.abandon(3)
    settle(store)
    store.close()
    (used / "tagbox.db").unlink()
    assert numbers(open_store()) == [2, 1]


@pytest.mark.parametrize("release", ["1.0.0", "1.1.0", None])
@pytest.mark.parametrize("name", ["tagbox.db", "backup.db"])
def test_a_flipped_bit_in_the_formats_version_is_mended(
    used, open_store, tmp_path_factory, release, name
):
    source = Path(__file__).parents[1] / "release" / release if release else used
    whole = everything(source)
    for at, bit in [(63, 0), (63, 1), (63, 2), (63, 3), (61, 4), (60, 7)]:
        folder = shutil.copytree(source, tmp_path_factory.mktemp("flip"), dirs_exist_ok=True)
        data = bytearray((folder / name).read_bytes())
        data[at] ^= 1 << bit
        (folder / name).write_bytes(data)
        assert archive.write(folder, io.BytesIO()).games == 2
        store = open_store(folder)
        assert (settle(store), store.unsaved) == ([], None)
        store.close()
        assert [file.read_bytes() for file in folder.glob("*-damaged-*")] == [data]
        (folder / ({"tagbox.db", "backup.db"} - {name}).pop()).unlink()
        assert everything(folder) == whole


@pytest.mark.parametrize("newer", [5, 99])
@pytest.mark.parametrize("names", [["tagbox.db", "backup.db"], ["tagbox.db"]])
def test_a_newer_format_is_left_untouched_and_the_box_plays(used, open_store, names, newer):
    for name in names:
        with closing(sqlite3.connect(used / name, isolation_level=None)) as db:
            schema.write(db, [(schema.STORE, "identity", b'[%d,"same box"]' % newer)])
            db.execute(f"PRAGMA user_version = {newer}")
    saved = files_in(used)
    store = open_store()
    assert "newer tagbox" in store.warning
    store.remember("volume", 1)
    play(store)
    assert (store.setting("volume", int, 0), numbers(store)) == (1, [1])
    assert is_idle(store)
    store.close()
    with pytest.raises(BadInput, match="newer tagbox"):
        read_journal(used, None)
    assert files_in(used) == saved


@each_damage
def test_commands_read_the_sound_file_or_say_that_both_are_damaged(used, damage):
    spoil(used / "tagbox.db", damage)
    assert read_setting(used, "volume", int, 0) == 7
    spoil(used / "backup.db", damage)
    saved = files_in(used)
    with pytest.raises(BadInput, match="is damaged"):
        read_setting(used, "volume", int, 0)
    assert files_in(used) == saved
