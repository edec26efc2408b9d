"""A report is for strangers, so it is searched for everything that is the family's own."""

import json
from contextlib import closing
from random import Random

import pytest
from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.cli import main
from tagbox.daemon.assembly import Task
from tagbox.doctor import report
from tagbox.doctor.computer import Computer
from tagbox.doctor.system import CARD_REPORT
from tagbox.games.tags.game import FIRST_GAME
from tagbox.games.tags.rules.setup import Side
from tagbox.sim.players import players_of
from tagbox.sim.rig import Rig
from tagbox.sim.scenario.runner import run_scenario
from tagbox.store import read_journal
from tests.games.lethe.playing import setup_for
from tests.web.served import ServedBox

NETWORK, PASSWORD, FORGOTTEN = "Granny's Attic 5G", "correct horse", "Ludmila"
NAMES = "Zoë", "Bartholomew", "O'Hara", "Иван"
SIDES = Side(NAMES[0], Tint.RED), Side(NAMES[1], Tint.TEAL, members=NAMES[2:])
SETUPS = {"tags": replace(FIRST_GAME, sides=SIDES), "lethe": setup_for(4, names=NAMES)}
CODE, SEAL = "40417731", "5eed" * 16
CRASH = f"""\
Drawing through KMSDRM.
{{person}} has joined from 192.168.4.23 with {CODE}, or {CODE[:4]} {CODE[4:]}, sealed {SEAL}
phones: Cannot join “{NETWORK}”.
wifi: password={PASSWORD}
Traceback (most recent call last):
  File "/home/{FORGOTTEN.lower()}/tagbox/engine/loop.py", line 7, in receive
    scores[name] += 1
KeyError: {FORGOTTEN} is not at {NETWORK}
and nor is {PASSWORD}
During handling of the above exception, another exception occurred:
Traceback (most recent call last):
  File "/opt/tagbox/web/server.py", line 9, in follow
ValueError: {FORGOTTEN}"""


@pytest.fixture(autouse=True)
def on_a_laptop(monkeypatch, tmp_path):
    monkeypatch.setattr(Computer, "this", lambda: Computer(tmp_path, None))
    monkeypatch.setattr(report, "read_log", list)


def played(folder, game):
    """Simulated players finish a game."""
    with closing(Rig(folder, draws=False)) as rig:
        rig.do(lambda box: rig.assembly.engine.games[game].start(SETUPS[game]))
        players = players_of(game)(rig.hands, Random(1))
        rig.attach(Task("players", players))
        assert rig.until(lambda: not players.games_left, 3600)


def written(tmp_path):
    file = tmp_path / "report.txt"
    assert main(["report", str(file), "--sim", "--data-dir", str(tmp_path / "data")]) == 0
    return file.read_text(encoding="utf-8")


@pytest.mark.parametrize("game", ["tags", "lethe"])
def test_it_has_no_code_password_network_or_name(tmp_path, monkeypatch, game):
    played(tmp_path / "data", game)
    lines = CRASH.format(person=NAMES[0]).splitlines()
    log = [f"[   12.000{n:03}] {FORGOTTEN}s-pi tagbox[7]: {line}" for n, line in enumerate(lines)]
    log.append(f"[   14.000000] {FORGOTTEN}s-pi tagbox[9]: grid: working again")
    monkeypatch.setattr(report, "read_log", lambda: log)
    on_the_card = tmp_path / CARD_REPORT.lstrip("/")
    on_the_card.parent.mkdir(parents=True)
    on_the_card.write_text(f"The upgrade was undone.\n\n{CRASH}", encoding="utf-8")
    stored = json.dumps(json.loads(read_journal(tmp_path / "data", None).setup), ensure_ascii=False)
    assert all(name in stored for name in NAMES)

    text = written(tmp_path)
    private = [*NAMES, FORGOTTEN, "Granny", "Attic", "horse", CODE[:4], "5eed", "192.168"]
    assert [each for each in private if each.lower() in text.lower()] == []
    kept = ["tagbox 1.", "[grid]", "20 of 20 sensors answer", "margin", "KMSDRM", "working again"]
    kept += ['loop.py", line 7', "scores[name] += 1", "KeyError", "ValueError", "Text1", "undone"]
    assert [each for each in kept if each not in text] == []
    if game == "tags":
        (tmp_path / "scenario").write_text(text.partition("== Last game ==")[2], encoding="utf-8")
        assert "expect score" in text
        assert run_scenario(tmp_path / "scenario").status == 0


def test_a_box_with_nothing_stored_has_a_report_and_no_file_is_written_over(tmp_path, capsys):
    text = written(tmp_path)
    assert text.endswith("== Last game ==\nNothing.\n")
    assert main(["report", str(tmp_path / "report.txt"), "--sim"]) == 2
    assert "is there already" in capsys.readouterr().err
    assert (tmp_path / "report.txt").read_text(encoding="utf-8") == text


def test_only_the_host_gets_one_and_only_between_games(tmp_path, monkeypatch):
    with closing(ServedBox(tmp_path / "data")) as box:
        keys = box.keys.host, box.keys.table, box.keys.seal
        monkeypatch.setattr(report, "read_log", lambda: [f"[ 1.0] pi tagbox[7]: {k}" for k in keys])
        host = box.phone("host")
        text = host.call("POST", "/api/host/report", {}).json["text"]
        assert ("The PN532 answers" in text, text.count("tagbox[7]")) == (True, 3)
        assert [key for key in keys if key in text] == []
        assert box.phone("table").call("POST", "/api/host/report", {}).status == 403
        box.do(lambda rig: rig.assembly.engine.games["tags"].start(FIRST_GAME))
        assert "under way" in host.call("POST", "/api/host/report", {}).body.decode()
