import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from tagbox.errors import BadInput
from tagbox.rules import Standing
from tagbox.store import Journal, Store, read_journal, read_setting, schema
from tagbox.store.records import Records, Tally
from tests.store.playing import Take, files_in, is_idle, play, settle, start, taken


def test_a_new_folder_opens_empty_and_without_a_warning(tmp_path, open_store):
    store = open_store(tmp_path / "not" / "yet #1, 100% é")
    assert (store.warning, store.unfinished, store.results()) == (None, None, ())
    assert store.records("tags") == Records()
    assert is_idle(store)


def test_a_pulled_plug_keeps_what_was_stepped_and_no_more(open_store):
    store = open_store()
    number = start(store)
    assert store.pending
    settle(store)
    store.append(number, 900, Take(9))
    store.drop()
    assert open_store().unfinished == Journal(1, "tags", 1, b'{"sides":2}', taken(3))


def test_a_resumed_game_goes_on_in_the_same_journal(used, open_store):
    store = open_store()
    store.append(store.unfinished.number, 300, Take(3))
    store.close()
    assert open_store().unfinished.events == taken(4)


def test_an_abandoned_game_is_neither_resumed_nor_counted(used, open_store):
    store = open_store()
    store.abandon(3)
    store.close()
    store = open_store()
    assert store.unfinished is None
    assert store.records("tags").games == 2
    assert read_journal(used, 3).events == taken(3)
    assert start(store) == 4


def test_a_game_ends_only_once(open_store):
    store = open_store()
    number = play(store)
    store.finish(number, [Standing("Bo", 99, True)])
    store.abandon(number)
    with pytest.raises(ValueError, match="not under way"):
        store.append(number, 0, Take(0))
    store.close()
    assert [result.standings[0].score for result in open_store().results()] == [10]


def test_results_are_the_latest_hundred_and_records_cover_every_game(open_store):
    store = open_store()
    play(store, ada=3, bo=90)
    play(store, ada=7, bo=7)
    for _ in range(110):
        play(store, moves=0)
    play(store, ada=500, game="lethe")
    live = store.results(), store.records("tags")
    store.close()
    store = open_store()
    results, records = store.results(), store.records("tags")
    assert (results, records) == live
    assert [result.number for result in results] == list(range(113, 13, -1))
    assert records.tallies == (Tally("Ada", 112, 111), Tally("Bo", 112, 2))
    assert [(best.name, best.score, best.number) for best in records.best[:2]] == [
        ("Bo", 90, 1),
        ("Ada", 10, 3),
    ]


def test_a_clock_that_jumps_back_does_not_reorder_games(open_store, monkeypatch):
    store = open_store()
    for date in ("2031-05-01", "1970-01-01"):
        monkeypatch.setattr(time, "strftime", lambda _, date=date: date)
        play(store)
    store.close()
    assert [result.date for result in open_store().results()] == ["1970-01-01", "2031-05-01"]


def test_names_stay_text(open_store):
    side = Standing("'); DROP TABLE games; -- \0🎲", 1, True)
    store = open_store()
    store.finish(start(store), [side])
    store.remember(side.name, side)
    store.close()
    store = open_store()
    assert store.results()[0].standings == (side,)
    assert store.setting(side.name, Standing, None) == side


def test_a_setting_that_no_longer_decodes_gives_the_default_and_is_kept(used, open_store):
    store = open_store()
    assert store.setting("volume", Take, Take(0)) == Take(0)
    store.close()
    assert open_store().setting("volume", int, 0) == 7


def test_an_idle_box_writes_nothing(used, open_store):
    saved = files_in(used)
    store = open_store()
    store.remember("volume", 7)
    assert is_idle(store)
    assert (used / "tagbox.db-wal").stat().st_size == 0
    store.close()
    assert files_in(used) == saved


def test_commits_are_logged_ahead_and_synced_in_full(tmp_path):
    with closing(Store(tmp_path)) as store:
        db = store._disk._writers[schema.MAIN]
        assert db.execute("PRAGMA journal_mode").fetchone() == ("wal",)
        assert db.execute("PRAGMA synchronous").fetchone() == (2,)


def test_a_second_daemon_is_refused_until_the_first_is_killed(tmp_path, open_store):
    hold = (
        "import pathlib, sys, tagbox.store as s;"
        "held = s.Store(pathlib.Path(sys.argv[1])); print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hold, tmp_path], **pipes) as first:
        first.stdout.readline()
        with pytest.raises(BadInput, match="Another tagbox is using"):
            open_store()
        first.kill()
    assert open_store().warning is None


def test_commands_read_a_store_that_is_in_use(used, open_store):
    store = open_store()
    store.remember("volume", 2)
    start(store, moves=5)
    settle(store)
    assert read_journal(used, None) == Journal(4, "tags", 1, b'{"sides":2}', taken(5))
    assert read_journal(used, 1).events == taken(200)
    assert read_setting(used, "volume", int, 0) == 2
    assert read_setting(used, "brightness", int, 5) == 5


def test_commands_leave_no_files_of_their_own(used):
    saved = files_in(used)
    assert read_journal(used, None).number == 3
    assert files_in(used) == saved


@pytest.mark.parametrize("number", [0, -1, 4, 10**30])
def test_asking_for_a_game_that_was_never_played_names_the_latest(used, number):
    with pytest.raises(BadInput, match="The latest is game 3"):
        read_journal(used, number)


def test_a_folder_with_no_store_has_no_games_and_default_settings(tmp_path):
    with pytest.raises(BadInput, match="No games are stored"):
        read_journal(tmp_path / "none", None)
    assert read_setting(tmp_path / "none", "volume", int, 4) == 4
    assert not files_in(tmp_path)


def test_an_older_format_is_migrated_by_the_daemon_but_not_by_commands(tmp_path, open_store):
    folder = shutil.copytree(Path(__file__).parents[1] / "release" / "1.0.0", tmp_path / "old")
    saved = (folder / "tagbox.db").read_bytes()
    assert read_setting(folder, "volume", int, 0) == 4
    assert (folder / "tagbox.db").read_bytes() == saved
    store = open_store(folder)
    assert (store.warning, store.setting("volume", int, 0)) == (None, 4)
    store.close()
    assert sorted(files_in(folder)) == ["backup.db", "tagbox.db"]
    for name in files_in(folder):
        with closing(sqlite3.connect(folder / name)) as db:
            assert db.execute("PRAGMA user_version").fetchone() == (schema.FORMAT,)


def test_a_score_corrected_downwards_gives_back_the_best_score_that_it_displaced(open_store):
    store = open_store()
    for score in (*range(10, 20), 99):
        number = start(store)
        store.finish(number, [Standing("Ada", score, True)])
    store.close()
    store = open_store()
    store.amend(number, 0, 0, Take(0), [Standing("Ada", 1, True)])
    assert [best.score for best in store.records("tags").best] == list(range(19, 9, -1))
    with pytest.raises(ValueError, match="just finished"):
        store.amend(number - 1, 0, 0, Take(0), [])
