"""Packs by way of the child process."""

import asyncio
import os
import subprocess
import sys
from random import Random
from urllib.parse import quote

import pytest

from tagbox.errors import BadInput
from tagbox.games.tags.packs import Shelf
from tagbox.games.tags.packs.reading import read_file
from tagbox.games.tags.packs.worker import MOST_TO_EDIT, Action, Job, work
from tagbox.games.tags.phone import packs
from tests.games.tags.packs.made import read_text
from tests.web.served import PLAYERS


def test_a_refusal_is_the_commands_own_and_keeps_nothing(box, host):
    text = "topic,stars\nBirds,9\n"
    with pytest.raises(BadInput) as refusal:
        read_text(text, "Ours")
    answer = host.call("POST", "/api/host/pack?name=Ours", text.encode())
    assert (answer.status, answer.json["error"]) == (400, str(refusal.value))
    assert Shelf(box.rig.folder).find("Ours") is None


def test_a_name_never_becomes_a_path_or_a_header(box, host, tmp_path):
    name = '../../"é"; x'
    host.call("POST", f"/api/host/pack?name={quote(name)}", b"=1+1")
    assert {file.name.split(".")[0] for file in tmp_path.rglob("*")} == {"data", "tagbox", "backup"}
    download = host.call("GET", f"/api/host/pack.csv?name={quote(name)}")
    assert download.headers.get_filename() == f"{name}.csv"
    assert "\n'=1+1," in download.body.decode()


def test_a_pack_added_during_a_game_waits_for_the_next(box, host):
    def categories():
        return box.rig.assembly.engine.games["tags"].topics.collection.categories

    form = {"sides": PLAYERS, "difficulty": {}}
    host.call("POST", "/api/host/tags", form)
    assert host.call("POST", "/api/host/pack?name=Ours", b"Birds").status == 200
    assert host.call("GET", "/api/host/tags").status == 409
    box.do(lambda rig: (rig.perform(rig.hands.fill(Random(1))), rig.wait(2)))
    assert box.state.round.deal and "My Topics" not in categories()
    box.do(lambda rig: (rig.host.match.abandon(), rig.house.pages.home()))
    host.call("POST", "/api/host/tags", form)
    assert "My Topics" in categories()


def test_a_job_that_takes_too_long_is_ended_and_gives_up_its_place(host, monkeypatch):
    monkeypatch.setattr(packs, "JOB_S", 0)
    for _ in range(packs.MOST_JOBS + 1):
        assert "too long" in host.call("GET", "/api/host/packs").json["error"]


def test_jobs_past_the_limit_are_refused(host, monkeypatch):
    monkeypatch.setattr(packs, "MOST_JOBS", 0)
    assert host.call("GET", "/api/host/packs").status == 429


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has classes of priority instead")
def test_the_child_has_the_lowest_priority(tmp_path):
    async def niceness():
        child = await packs._start(tmp_path, "-c", "import sys; sys.stdin.read()")
        found = os.getpriority(os.PRIO_PROCESS, child.pid)
        await child.communicate(b"")
        return found

    assert asyncio.run(niceness()) == 19


def test_the_editor_gets_a_packs_letters_apart_from_its_topics(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.add(read_text("letters: A B C D E F G H\n-ing words\nVögel", "Ours").pack)
    sheet = work(Job(Action.OPEN, "ours"), shelf, tmp_path)
    assert [line[0] for line in sheet["head"]] == ["topic", "letters: A B C D E F G H"]
    assert [line[0] for line in sheet["topics"]] == [t.text for t in shelf.find("Ours").topics]


def test_a_big_pack_is_not_offered_for_editing(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.add(read_text("\n".join(f"Thing {n}" for n in range(MOST_TO_EDIT + 1)), "Big").pack)
    assert not work(Job(Action.LIST, ""), shelf, tmp_path)["packs"][1]["editable"]
    with pytest.raises(BadInput, match="download it"):
        work(Job(Action.OPEN, "Big"), shelf, tmp_path)


def test_the_template_downloads_as_a_workbook_that_reads_back(host, tmp_path):
    (tmp_path / "got").write_bytes(host.call("GET", "/api/host/pack.xlsx").body)
    assert read_file(tmp_path / "got").pack.topics[0].text == "Things in our kitchen"


def test_the_child_imports_neither_the_server_nor_the_screen():
    heavy = "sorted({'aiohttp', 'pygame'} & set(sys.modules))"
    script = f"import sys, tagbox.games.tags.packs.worker; sys.exit({heavy} or None)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b""
