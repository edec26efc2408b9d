"""Each method is a scenario's command: `set_` a set-up line, `do_` an action."""

from pluck import Pluck
from tagbox import api


class PluckScript(api.Script):
    phases = ("playing", "finished")
    holes = ()

    def set_holes(self, *holes: api.Hole):
        self.holes = holes

    def begin(self):
        self.names = ["You"]
        for hole, marble in zip(api.HOLES, self.hands.loose(), strict=False):
            self.hands.put(hole, marble)
        self.rig.wait(1)
        self.start("pluck", self.holes)

    def score(self, seat):
        return self.host.state.score

    def do_pluck(self):
        self.do_lift(self.host.state.wanted[0])

    def expect_wanted(self, hole: api.Hole):
        api.check(self.host.state.wanted[:1], (hole,))


def export(journal):
    holes, lifts = api.read(Pluck.rules, journal)
    yield from ("game pluck", f"holes {' '.join(holes)}")
    for _, lift in lifts:
        yield from (f"lift {lift.hole}", f"put {lift.hole}")
