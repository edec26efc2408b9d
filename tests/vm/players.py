"""The pretend Pi's players, at a starter board whose switches are the kernel's gpio-sim lines.

Run inside the virtual machine: python -m tests.vm.players guide|game
"""

import shutil
import subprocess
import sys
import time
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

from tagbox.board import Button, Colour, Hole
from tagbox.config import SYSTEM_FILE, load
from tagbox.paths import SERVICE_DATA
from tagbox.store import Store
from tests.pi.game import PatternPlayers

RECORD = "arecord -q -D plughw:Loopback,1,0 -f S16_LE -r 22050 -B 2000000 /boot/firmware/heard.wav"


class Marble:
    def __init__(self, colour):
        self.colour = colour


class Box:
    """As much of a `PretendPi`, its table and its hands as the players use."""

    data, config = SERVICE_DATA, load(SYSTEM_FILE)

    def __init__(self):
        self.table = self.hands = self
        self.seated, self.lifted = {}, {}

    def _switch(self, pin, closed):
        Path(f"/run/header/sim_gpio{pin}/pull").write_text("pull-down" if closed else "pull-up")

    def press(self, button):
        self._switch(self.config.buttons.pins[button], True)

    def release(self, button):
        self._switch(self.config.buttons.pins[button], False)

    def loose(self, colour):
        return [Marble(Colour(colour))]

    def put(self, hole, marble):
        self.seated[hole] = marble
        self._switch(self.config.grid.holes[Hole(hole)], True)

    def lift(self, hole):
        self.lifted[hole] = self.seated.pop(hole)
        self._switch(self.config.grid.holes[hole], False)
        return self.lifted[hole]

    def until(self, done, what, seconds=120):
        limit = time.monotonic() + seconds
        while not done():
            assert time.monotonic() < limit, f"waited in vain for {what}"
            time.sleep(0.3)


class Players(PatternPlayers):
    def press(self, *buttons):
        for button in buttons:
            self.table.press(button)
            time.sleep(0.4)
            self.table.release(button)
            time.sleep(1.5)

    def go_through_the_guide(self):
        self.press(*[Button.GO] * 4, *Button)
        self.pi.until(lambda: self.stored("guided") or self.press(Button.GO), "the guide's end")

    def let_the_sand_run_out(self):
        with subprocess.Popen(RECORD.split()) as recorder:
            try:
                print("shot 8-in-play", flush=True)
                self.wait_for("TimeUp")
                self.wait_for("TimeUp")
            finally:
                recorder.terminate()

    def results(self):
        """From a copy, since the service has the store."""
        with TemporaryDirectory() as copy:
            store = Store(shutil.copytree(SERVICE_DATA, Path(copy, "data")))
            results = list(store.results())
            store.drop()
            return results


players = Players(Box(), patient=False)
if sys.argv[1] == "guide":
    players.go_through_the_guide()
else:
    players.play(short=False)
    players.pi.until(players.results, "the result")
    moves = [(event["type"], event["hole"]) for event in players.journal() if "hole" in event]
    assert Counter(moves) == Counter(players.moves)
    (result,) = players.results()
    assert {side.name: side.score for side in result.standings} == players.scores
    print(f"ok: a whole game over GPIO lines, with all {len(moves)} moves: {dict(players.scores)}")
