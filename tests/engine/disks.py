"""A disk that fills up, and boxes with something to lose."""

import errno
from contextlib import contextmanager
from unittest.mock import patch

from tagbox.board import Colour, Hole, MarbleSet
from tagbox.config import Config
from tagbox.engine.memory import Memory, Simulated
from tagbox.engine.restoring import note_build
from tagbox.games.tags.game import FIRST_GAME
from tagbox.rules import Standing
from tagbox.store.disk import Disk


@contextmanager
def full_disk():
    with patch.object(Disk, "_commit", side_effect=OSError(errno.ENOSPC, "No space left")):
        yield


def finish_games(rig, *winners):
    for name in winners:
        store = rig.box.store
        store.finish(store.begin("tags", 2, FIRST_GAME), [Standing(name, 9, True)])
    rig.do(lambda box: None)
    rig.wait(0.1)


def build(store, serial, config_file=None):
    """Store what the reference box does once it is set up. No two serials are calibrated alike."""
    note_build(store, Config(), config_file)
    memory = Memory(store, Simulated())
    memory.baselines.set({Hole.A1: (serial, 0.0, 0.0)})
    memory.marbles.set(MarbleSet.of({f"{serial:02X}": Colour.WHITE}))
    memory.guided.set(frozenset({"grid", "reader"}))


def serial_of(store):
    """Return whose calibration and marbles the store has."""
    memory = Memory(store, Simulated())
    serials = {round(x) for x, _y, _z in memory.baselines.get().values()}
    assert serials == {int(uid, 16) for uid in memory.marbles.get().colours}
    return next(iter(serials), None)
