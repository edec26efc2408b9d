"""The daemon's threads, in this process. Each test waits on the view, never on the clock."""

import time
from threading import Event

import pytest

from tagbox.board import HOLES, Tint
from tagbox.config import Config
from tagbox.daemon import threads as daemons
from tagbox.daemon.assembly import Task
from tagbox.engine.state import LoopCall
from tagbox.engine.view import Beat
from tagbox.games.tags.rules import events
from tagbox.games.tags.rules.setup import Setup, Side, Times
from tagbox.parts import NEVER
from tagbox.sim.rig import LiveRig

DARK = {(0, 0, 0)}


class Watcher:
    """A front that shows nothing, and closes once `look` is satisfied."""

    def __init__(self, look):
        self.shown, self.closed, self._look = True, False, look
        self._gives_up = time.monotonic() + 60

    def step(self, now, view):
        assert now < self._gives_up
        self.closed = self.closed or self._look(view)
        return now + 0.01

    def close(self):
        pass


class Stunt:
    def __init__(self, stunt):
        self._stunt = stunt

    def step(self, now, orders):
        self._stunt()
        return (), NEVER

    def close(self):
        pass


@pytest.fixture
def box(tmp_path):
    return LiveRig(Config().simulated(), tmp_path)


def lit(box):
    return {pixel for ring in box.table.pixels for pixel in ring}


def test_stopping_leaves_the_rings_dark(box):
    assert daemons.Daemon(box.assembly, Watcher(lambda view: lit(box) != DARK)).run() == 0
    assert lit(box) == DARK


def test_a_turn_is_played_to_its_stop_while_the_disk_is_stuck(box, monkeypatch):
    """How promptly is for the benchmark to say."""
    disk_may_go_on, stalled = Event(), Event()
    store, write = box.assembly.store, box.assembly.store.step

    def stall(now, orders):
        stalled.set()
        assert disk_may_go_on.wait(30), "the game waited for the disk"
        return write(now, orders)

    def look(view):
        if getattr(view.scene, "phase", None) in ("filling", "topics"):
            daemon.post(LoopCall(lambda house: house.pages.top.play(events.Go())))
        if Beat.STOP in [cue.beat for cue in view.cues] and stalled.is_set():
            disk_may_go_on.set()
        return disk_may_go_on.is_set()

    monkeypatch.setattr(store, "step", stall)
    for hole, marble in zip(HOLES, box.table.marbles, strict=True):
        box.table.put(hole, marble)
    sides = (Side("Red", Tint.RED), Side("Teal", Tint.TEAL))
    box.assembly.engine.games["tags"].start(Setup(sides, times=Times(sand=100), by_pattern=True))
    daemon = daemons.Daemon(box.assembly, Watcher(look))
    assert daemon.run() == 0
    assert disk_may_go_on.is_set()


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_worker_that_dies_ends_the_daemon_so_that_it_is_restarted(box):
    box.assembly.tasks.append(Task("stunt", Stunt(lambda: 1 / 0)))
    assert daemons.Daemon(box.assembly, Watcher(lambda view: False)).run() == 1
    assert lit(box) == DARK


def test_a_worker_that_hangs_starves_the_watchdog(box, monkeypatch):
    released, verdicts = Event(), []
    monkeypatch.setattr(daemons, "STUCK_S", 0.2)
    monkeypatch.setattr(
        daemons.Notifier, "beat", lambda self, now, shown, well=True: verdicts.append(well) or NEVER
    )
    box.assembly.tasks.append(Task("stunt", Stunt(lambda: released.wait(60))))

    def look(view):
        if False in verdicts:
            released.set()
        return released.is_set()

    daemons.Daemon(box.assembly, Watcher(look)).run()
    assert (verdicts[0], False in verdicts) == (True, True)
