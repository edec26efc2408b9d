"""A game with a bug costs only itself, on this boot and the next."""

from contextlib import closing

import pytest
from msgspec import Struct

from tagbox import api
from tagbox.cli import main
from tagbox.config import Config
from tagbox.engine.scenes import Home
from tagbox.launch import daemon_for
from tagbox.store import read_journal


class Move(Struct, frozen=True, tag=True):
    late: bool = False


class Board(api.Scene, frozen=True):
    pass


def flawed(bugs):
    """A game that goes wrong in whichever places `bugs` names at the time."""

    def reach(place, error=ZeroDivisionError):
        if place in bugs:
            raise error(place)

    def apply(moves, move, at):
        if move.late:
            reach("deadline", api.Illegal)
        return moves if "stuck" in bugs else moves + 1

    class Host(api.Host):
        def view(self):
            reach("view")
            reach("illegal view", api.Illegal)
            return api.View(Board(), rings=None if "rings" in bugs else api.Glow())

        def press(self, button):
            reach("press")
            self.house.voice.cue(api.Beat.CLICK, tune="H9:80" if "tune" in bugs else "C5:80")
            self.play(Move())

        def follow(self, message):
            reach("follow")

        def pace(self):
            reach("pace")
            return api.Pace.IDLE

        def due(self):
            reach("due")
            return super().due()

        def tick(self):
            reach("tick")
            super().tick()

        def pause(self):
            reach("resume")

    class Flawed(api.Game):
        title, blurb = "Flawed", "{Braces} and all"
        rules = api.Rules(
            "flawed",
            1,
            int,
            Move,
            int,
            apply,
            lambda moves: (moves * 5000 + 5000, Move(True)),
            lambda moves: None,
        )
        painters = {Board: lambda canvas, scene, view: reach("painter")}
        cover = staticmethod(lambda canvas, box: reach("cover"))

        def __init__(self, house):
            reach("constructor")
            super().__init__(house)

        def lobby(self):
            reach("lobby")
            return api.MenuPage(self.house, "", lambda: [api.action("Go", lambda: self.start(0))])

        def host(self, match):
            reach("host")
            return Host(self.house, match)

    return Flawed


@pytest.fixture
def bugs():
    return set()


@pytest.fixture
def rig(tmp_path, bugs, caught_bugs):
    with closing(api.Rig(tmp_path, games=[flawed(bugs), *api.GAMES])) as rig:
        yield rig
    caught_bugs.clear()


def go(rig, times=1):
    for _ in range(times):
        rig.post(api.Pressed(api.Button.GO))
    rig.wait(0.1)


def reboot(rig):
    rig.wait(0.1)
    rig.power_off()
    rig.power_on()


def assert_set_aside(rig, caplog):
    assert rig.view.scene.text == "Flawed has a bug, and had to stop. Its moves are still stored."
    assert len(rig.bugs) == 1 and "Traceback" in caplog.text
    go(rig)
    assert isinstance(rig.view.scene, Home)
    reboot(rig)
    assert isinstance(rig.view.scene, Home) and len(rig.bugs) == 1


ANY_TIME = [
    "view",
    "illegal view",
    "rings",
    "follow",
    "pace",
    "due",
    "tick",
    "deadline",
    "stuck",
    "painter",
]


@pytest.mark.parametrize("place", [*ANY_TIME, "press", "tune"])
def test_a_bug_in_play_sets_the_game_aside_and_keeps_its_moves(rig, bugs, place, caplog, capsys):
    go(rig, 3)
    bugs.add(place)
    rig.post(api.Pressed(api.Button.LEFT))
    rig.wait(30)
    assert_set_aside(rig, caplog)
    main(["export", "--data-dir", str(rig.folder)])
    assert '{"type":"Move","late":false}' in capsys.readouterr().out


@pytest.mark.parametrize("place", [*ANY_TIME, "host", "resume"])
def test_a_saved_game_with_a_bug_does_not_stop_the_boot(rig, bugs, place, caplog):
    go(rig, 3)
    rig.power_off()
    bugs.add(place)
    rig.power_on()
    rig.wait(30)
    assert_set_aside(rig, caplog)
    assert read_journal(rig.folder, 1).events


@pytest.mark.parametrize(("place", "presses"), [("lobby", 1), ("host", 2)])
def test_a_bug_before_play_leads_back_to_the_title(rig, bugs, place, presses, caplog):
    bugs.add(place)
    go(rig, presses)
    assert_set_aside(rig, caplog)


def test_a_game_that_cannot_be_made_is_left_off_the_title_screen(rig, bugs):
    bugs.add("constructor")
    reboot(rig)
    assert rig.view.scene.text == "The game “flawed” has a bug, and cannot be played."
    go(rig)
    assert [entry.label for entry in rig.view.scene.entries[:2]] == ["TAGS", "The Lethe"]


def test_a_cover_with_a_bug_gives_way_to_a_plain_one(rig, bugs):
    bugs.add("cover")
    reboot(rig)
    assert rig.view.notice == "Flawed has a bug in its pictures."
    rig.post(api.Pressed(api.Button.RIGHT))
    assert isinstance(rig.view.scene, Home) and len(rig.bugs) == 1


def test_a_painter_that_raises_fails_a_scenario(tmp_path, monkeypatch, caught_bugs):
    scenario = tmp_path / "any.scenario"
    scenario.write_text("game lethe\nplayer Ann\nplayer Bob\nplayer Cy\nwait 1\n")
    assert main(["script", str(scenario)]) == 0
    monkeypatch.setattr("tagbox.games.lethe.screens.paint_lethe", lambda *_: 1 / 0)
    assert main(["script", str(scenario)]) == 1
    assert isinstance(caught_bugs.pop().exc_info[1], ZeroDivisionError)


def test_a_rig_that_does_not_draw_meets_no_painter(tmp_path):
    with closing(api.Rig(tmp_path, games=[flawed({"painter"})], draws=False)) as rig:
        go(rig, 3)
        assert isinstance(rig.view.scene, Board) and not rig.bugs


def test_the_daemons_screen_reports_a_painters_bug(tmp_path, caught_bugs):
    daemon = daemon_for(Config().simulated(), tmp_path, sim=True, games=[flawed({"painter"})])
    daemon.assembly.engine.games["flawed"].start(0)
    daemon.orders = daemon.assembly.engine.orders()
    daemon.post(api.Pressed(api.Button.LEFT))
    daemon.assembly.engine._own_pages.warn = lambda title, text: daemon.stop()
    assert daemon.run() == 0
    assert str(caught_bugs.pop().exc_info[1]) == "painter"
    caught_bugs.clear()


def test_a_bug_of_the_boxs_own_is_not_hidden(rig, monkeypatch):
    go(rig)
    rig.post(api.Pressed(api.Button.BACK))
    monkeypatch.setattr(rig.house.pages.top, "press", lambda button: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        go(rig)
