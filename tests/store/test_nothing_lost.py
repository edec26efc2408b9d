"""Whichever file is harmed, the other gives everything back."""

import shutil
from contextlib import closing
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from tagbox.daemon.assembly import Task
from tagbox.sim.players import players_of
from tagbox.sim.rig import Rig
from tagbox.store import read_journal, schema
from tagbox.store.schema import BACKUP, MAIN, PAGE_BYTES
from tests.store import harm
from tests.store.playing import everything, is_sound, play, settle, taken
from tests.store.test_damage import execute, spoil


def garble_game(path, number):
    where = f"kind = 'events' AND key = '{schema.key(number)}'"
    execute(path, f"UPDATE rows SET value = zeroblob(9) WHERE {where}")


@pytest.fixture(scope="module")
def folders(tmp_path_factory):
    return harm.lived_in(tmp_path_factory.mktemp("lived in"), games=2, moves=100)


@pytest.mark.parametrize("name", [MAIN, BACKUP])
def test_whichever_page_is_lost_everything_comes_back(folders, name):
    shut, unplugged = map(harm.Trials, folders)
    assert set(shut.pages(name, bytes)) == {harm.WHOLE}
    assert set(unplugged.pages(name, Random(1).randbytes)) <= harm.FINE


@pytest.mark.parametrize("name", [MAIN, BACKUP])
def test_a_changed_value_or_header_is_noticed_and_mended(folders, name):
    trials = harm.Trials(folders[0])
    for old, new in [(b'"hole":46', b'"hole":47'), (b"topic 7", b"topic 8"), (b"Ada", b"Adb")]:
        changed = lambda data, old=old, new=new: data.replace(old, new)  # noqa: E731
        assert trials.outcome(name, changed) == harm.WHOLE
    assert trials.outcome(name, partial(harm.flipped, 18, 0)) == harm.WHOLE


def test_a_game_that_has_lost_a_move_is_noticed(used, open_store):
    execute(used / MAIN, "DELETE FROM rows WHERE kind = 'moves' AND key = '00000001'")
    store = open_store()
    assert ("damaged" in store.warning, store.unfinished.events) == (True, taken(3))


def test_with_both_files_harmed_each_gives_what_the_other_lacks(used, open_store):
    whole = everything(used)
    garble_game(used / MAIN, 1)
    garble_game(used / BACKUP, 2)
    assert read_journal(used, 1).events == taken(200)
    store = open_store()
    assert settle(store) == []
    store.abandon(3)
    assert settle(store) == []
    assert all(everything(used)[key] == whole[key] for key in whole if key.startswith("events"))
    assert is_sound(used / MAIN) and is_sound(used / BACKUP)


def test_a_game_harmed_in_both_files_costs_only_its_moves(used, open_store):
    for name in (MAIN, BACKUP):
        garble_game(used / name, 1)
    store = open_store()
    play(store)
    assert settle(store) == []
    assert [result.number for result in store.results()] == [4, 2, 1]
    assert sorted(int(key[7:]) for key in everything(used) if key.startswith("events")) == [2, 3, 4]


def test_checking_comes_round_to_every_old_game_at_one_game_an_evening(
    tmp_path, open_store, monkeypatch
):
    monkeypatch.setattr("tagbox.store.store.CHECKED_AFTER_A_GAME", 50)
    store = open_store()
    for _ in range(60):
        play(store)
    store.close()
    garble_game(tmp_path / BACKUP, 55)
    sound = []
    for _ in range(5):
        store = open_store()
        play(store)
        settle(store)
        store.close()
        sound.append(is_sound(tmp_path / BACKUP))
    assert (sound[0], sound[-1]) == (False, True)


def test_a_garbled_log_takes_back_nothing_that_was_backed_up(tmp_path, open_store):
    store = open_store(tmp_path / "data")
    for _ in range(2):
        play(store)
        settle(store)
    for at in range(40, (tmp_path / "data" / f"{MAIN}-wal").stat().st_size, 8 * PAGE_BYTES):
        cut = shutil.copytree(tmp_path / "data", tmp_path / str(at))
        spoil(cut / f"{MAIN}-wal", partial(harm.flipped, at, 0))
        (cut / f"{MAIN}-shm").unlink()
        assert open_store(cut).records("tags").games == 2


def told(store):
    """The order of people comes from a setting, of which the old second copy has less."""
    return [[(s.name, s.score, s.members) for s in r.standings] for r in store.results()], {
        *store.people()
    }


def test_any_page_of_release_1s_main_file_can_go(tmp_path, open_store):
    old = Path(__file__).parents[1] / "release" / "1.0.0"
    whole = open_store(shutil.copytree(old, tmp_path / "whole"))
    for at in range(0, (old / MAIN).stat().st_size, 4096):
        folder = shutil.copytree(old, tmp_path / str(at))
        spoil(folder / MAIN, partial(harm.overwritten, at, bytes(4096)))
        store = open_store(folder)
        assert told(store) == told(whole)
        assert read_journal(folder, 1) == read_journal(tmp_path / "whole", 1)


def test_release_1s_garbled_totals_come_from_its_other_file(tmp_path, open_store):
    old = shutil.copytree(Path(__file__).parents[1] / "release" / "1.0.0", tmp_path / "old")
    whole, under_way = everything(old), read_journal(old, None)
    execute(old / MAIN, "UPDATE records SET value = CAST('[1]' AS BLOB) WHERE game = 'tags'")
    store = open_store(old)
    assert (store.unsaved, store.unfinished) == (None, under_way)
    assert everything(old)["totals tags"] == whole["totals tags"]


@pytest.mark.parametrize("game", ["tags", "lethe"])
def test_a_real_game_comes_back_at_its_last_round_when_the_main_file_is_gone(tmp_path, game):
    def progress():
        return rig.host and rig.host.match.rules.round(rig.host.state)

    with closing(Rig(tmp_path)) as rig:
        rig.attach(Task("players", players_of(game)(rig.hands, Random(1))))
        assert rig.until(lambda: progress() == (1 if game == "tags" else 3), 3600)
        reached = progress()
        rig.wait(0)
        rig.power_off()
        spoil(tmp_path / MAIN, lambda data: bytes(len(data)))
        rig.power_on()
        assert "damaged" in rig.box.store.warning
        assert progress() == reached


def test_a_fuzzed_backup_is_refused_or_restored_whole(folders):
    outcomes = set(islice(harm.fuzz(folders[0], Random(1)), 40))
    assert {each for each in outcomes if "Nothing has changed" not in each} <= {harm.WHOLE}
