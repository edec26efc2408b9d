"""The host's Backup page and its routes."""

import gzip
import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tagbox.games.tags.game import FIRST_GAME
from tagbox.games.tags.packs import Shelf
from tagbox.rules import Standing
from tagbox.store import archive, read_journal
from tests.engine.disks import build, full_disk, serial_of
from tests.games.tags.packs.made import plain_pack
from tests.web.browsing import tap
from tests.web.served import ServedBox

BACKUP, CHECK = "/api/host/backup", "/api/host/backup/check"


def finish_a_game(box, winner, volume):
    def work(rig):
        store = rig.box.store
        store.finish(store.begin("tags", 2, FIRST_GAME), [Standing(winner, 9, True)])
        rig.box.memory.volume.set(volume)
        rig.assembly.engine.games["tags"].topics.packs_off.set(frozenset({winner}))

    box.do(work)


def start_tags(box):
    box.do(lambda rig: rig.assembly.engine.games["tags"].start(FIRST_GAME))


def known(box):
    """As the running box has it."""
    topics = box.rig.assembly.engine.games["tags"].topics
    packs = len(topics.read(frozenset()).every) - 1
    return box.rig.box.store.people(), box.rig.orders.volume, set(topics.packs_off.get()), packs


def choose(page, data):
    file = {"name": "box.backup", "mimeType": "application/octet-stream", "buffer": data}
    page.locator("[type=file]").set_input_files(file)


def preview(box, scan, backup):
    page = scan(box.keys.host)
    tap(page, "Backup", "link")
    expect(page.get_by_role("button", name="Download")).to_be_enabled()
    choose(page, backup)
    return page


ZOE, GRAN = (("Zoë",), 0.2, {"Zoë"}, 1), (("Gran",), 0.9, {"Gran"}, 0)


@pytest.fixture
def backup(tmp_path):
    """From another box."""
    with closing(ServedBox(tmp_path / "other")) as other:
        finish_a_game(other, "Zoë", volume=2)
        Shelf(other.rig.folder).add(plain_pack(1))
        body = other.phone("host").call("GET", BACKUP).body
        secrets = other.keys.seal, other.keys.host, other.keys.table
        assert not any(secret.encode() in gzip.decompress(body) for secret in secrets)
        return body


def test_a_restore_shows_at_once_keeps_the_phones_in_and_outlasts_the_power(box, host, backup):
    finish_a_game(box, "Gran", volume=9)
    keys = box.keys
    assert host.call("POST", CHECK, backup).json["held"]["people"] == ["Zoë"]
    assert known(box) == GRAN
    assert host.call("PUT", BACKUP, backup).status == 200
    assert (known(box), box.keys) == (ZOE, keys)
    start_tags(box)
    box.cut_the_power()
    assert (known(box), box.keys, box.rig.host.match.number) == (ZOE, keys, 2)
    assert not list(box.rig.folder.glob("restoring*"))


def test_only_the_host_and_only_between_games(box, host, backup):
    calls = [("GET", BACKUP), ("POST", CHECK, backup), ("PUT", BACKUP, backup)]
    guest = box.phone("table")
    assert [guest.call(*call).status for call in calls] == [403] * 3
    start_tags(box)
    assert [host.call(*call).status for call in calls] == [409] * 3


def test_a_game_that_begins_meanwhile_is_neither_sent_nor_replaced(
    box, host, backup, monkeypatch, tmp_path
):
    def after_a_start(work):
        def late(*args, **options):
            box.rig.assembly.engine.games["tags"].start(FIRST_GAME)
            box.rig.box.store.step(box.rig.now)
            return work(*args, **options)

        return late

    unpack = archive.unpack
    for name in ("write", "unpack"):
        monkeypatch.setattr(archive, name, after_a_start(getattr(archive, name)))
    (tmp_path / "sent").write_bytes(host.call("GET", BACKUP).body)
    assert read_journal(box.rig.folder, None).number == 1
    assert not unpack(tmp_path / "sent", tmp_path / "out").under_way
    box.cut_the_power()
    box.do(lambda rig: (rig.host.match.abandon(), rig.house.pages.home()))
    assert host.call("PUT", BACKUP, backup).status == 409
    assert (box.rig.box.store.people(), box.rig.host.match.number) == ((), 2)


def test_a_bad_or_oversized_upload_leaves_nothing_behind(box, host, backup):
    before = set(box.rig.folder.iterdir())
    assert "damaged" in host.call("PUT", BACKUP, backup[:-1]).json["error"]
    too_long = host.call("PUT", BACKUP, b"", Content_Length=str(archive.MOST_BYTES + 1))
    assert (too_long.status, "too big" in too_long.json["error"]) == (413, True)
    assert host.call("POST", f"{CHECK}?kept=..").status == 404
    assert set(box.rig.folder.iterdir()) == before


def test_the_host_downloads_restores_after_a_preview_and_goes_back(box, scan, backup, tmp_path):
    finish_a_game(box, "Gran", volume=9)
    page = scan(box.keys.host)
    tap(page, "Backup", "link")
    expect(page.get_by_text("1 game · 1 person · 0 packs")).to_be_visible()
    with page.expect_download() as download:
        tap(page, "Download")
    assert download.value.suggested_filename == archive.usual_name()
    assert archive.unpack(download.value.path(), tmp_path / "out").people == ("Gran",)

    choose(page, b"Things in a shed")
    expect(page.get_by_role("alert")).to_contain_text("not a tagbox backup")
    choose(page, backup)
    expect(page.locator(".panel small")).to_have_text(["Zoë", "Gran"])
    page.go_back()
    expect(page.get_by_role("button", name="Download")).to_be_enabled()
    assert known(box) == GRAN
    choose(page, backup)
    tap(page, "Yes, restore")
    expect(page.get_by_text("Kept from before a restore")).to_be_visible()
    assert known(box) == ZOE

    tap(page, "Go back to this")
    tap(page, "Yes, restore")
    expect(page.get_by_role("button", name="Go back to this")).to_have_count(2)
    assert known(box) == GRAN


def test_a_download_that_never_comes_gives_the_page_back(box, scan):
    page = scan(box.keys.host)
    page.clock.install()
    page.route(f"**{BACKUP}", lambda route: None)
    tap(page, "Backup", "link")
    with page.expect_request(f"**{BACKUP}"):
        tap(page, "Download")
    page.clock.fast_forward("05:00")
    expect(page.get_by_role("alert")).to_contain_text("The box does not answer")
    expect(page.get_by_role("button", name="Download")).to_be_enabled()


def test_a_restore_whose_reply_was_lost_is_not_done_again(box, scan, backup):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    page = preview(box, scan, backup)
    page.route(f"**{BACKUP}?*", lose_the_reply, times=1)
    tap(page, "Yes, restore")
    expect(page.get_by_role("alert")).to_contain_text("The box does not answer")
    finish_a_game(box, "Gran", volume=9)
    tap(page, "Yes, restore")
    expect(page.get_by_role("button", name="Go back to this")).to_have_count(1)
    assert set(known(box)[0]) == {"Zoë", "Gran"}


def test_a_restore_is_known_again_after_another_and_a_power_cut_and_in_a_game(box, host, backup):
    for token in ("first", "second"):
        assert host.call("PUT", f"{BACKUP}?token={token}", backup).status == 200
    start_tags(box)
    box.cut_the_power()
    assert host.call("PUT", f"{BACKUP}?token=first", backup).status == 200
    assert len(host.call("GET", "/api/host/backups").json["replaced"]) == 2


def test_a_laptops_backup_leaves_a_built_boxs_hardware_alone(box, host, backup):
    box.do(lambda rig: build(rig.box.store, 1))
    seen = host.call("POST", CHECK, backup).json
    assert (seen["held"]["hardware"], seen["offer"]["if_taken"]) == ([], "")
    assert host.call("PUT", f"{BACKUP}?hardware=true", backup).status == 400
    assert host.call("PUT", BACKUP, backup).status == 200
    assert (known(box), serial_of(box.rig.box.store)) == (ZOE, 1)


def test_a_boxs_own_backup_brings_its_hardware_by_choice_and_offers_its_config(box, scan, tmp_path):
    (config := tmp_path / "config.toml").write_text("[screen]\nrotation = 180\n")
    box.do(lambda rig: build(rig.box.store, 2, config))
    own = box.phone("host").call("GET", BACKUP).body
    box.do(lambda rig: build(rig.box.store, 1))
    page = preview(box, scan, own)
    expect(page.get_by_text("This box keeps its own: Calibration, Marbles")).to_be_visible()
    tap(page, "Use the backup's hardware settings", "switch")
    expect(page.get_by_text("Taken from the backup: Calibration, Marbles.")).to_be_visible()
    tap(page, "Yes, restore")
    expect(page.get_by_text(re.compile(r"No\. 1, replaced on .*, \d\d:\d\d"))).to_be_visible()
    assert serial_of(box.rig.box.store) == 2
    with page.expect_download() as download:
        tap(page, "Download the config")
    assert download.value.path().read_text() == config.read_text()


def test_nothing_is_restored_over_what_could_not_be_kept(box, host, backup):
    with full_disk():
        finish_a_game(box, "Gran", volume=9)
        assert "The disk is full" in host.call("PUT", BACKUP, backup).json["error"]
    assert known(box) == GRAN


def test_every_phone_shows_what_is_not_saved_until_it_is(box, scan):
    pages = [scan(box.keys.table), scan(box.keys.host)]
    with full_disk():
        start_tags(box)
        for page in pages:
            expect(page.locator("header")).to_contain_text("The disk is full")
    box.wait(3)
    for page in pages:
        expect(page.locator("header")).to_be_empty()


def test_a_download_from_a_full_disk_has_the_games_that_are_not_saved(box, host, tmp_path):
    finish_a_game(box, "Gran", volume=9)
    box.wait(1)
    with full_disk():
        finish_a_game(box, "Zoë", volume=2)
        box.wait(1)
        (file := tmp_path / "rescued.backup").write_bytes(host.call("GET", BACKUP).body)
    held = archive.unpack(file, tmp_path / "rescued")
    assert (held.games, held.people) == (2, ("Gran", "Zoë"))
