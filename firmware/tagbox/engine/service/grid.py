"""Calibrating the grid, watching its sensors, and taking a hole out of play."""

from collections.abc import Iterable

from tagbox import reference
from tagbox.board import HOLES, Button, Hole
from tagbox.engine.house import House
from tagbox.engine.menus import legend
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Gauge, GridCheck, Poster
from tagbox.engine.view import Beat, View
from tagbox.errors import Illegal
from tagbox.parts import Message, PartName
from tagbox.sensing import Calibrated, Fields, Pace

EMPTY_BOARD = Poster(
    "Empty the board",
    "Take every marble out of the board and its store, and move them well away.\n"
    "The sensors will learn what an empty hole feels like.",
    "empty-board",
)


def _listed(holes: Iterable[Hole]) -> str:
    first, *rest = (hole for hole in HOLES if hole in set(holes))
    return ", ".join([first, *rest]) if len(rest) < 4 else f"{first} and {len(rest)} more"


class _LivePage(Page):
    def __init__(self, house: House) -> None:
        self.house = house

    def pace(self) -> Pace:
        return Pace.LIVE if self.house.pages.top is self else Pace.IDLE


class CalibrationPage(_LivePage):
    _asked: int | None = None

    def press(self, button: Button) -> None:
        if button is Button.BACK:
            self.house.pages.close()
        elif button is Button.GO:
            self._asked = self.house.calibration = self.house.calibration + 1

    def hear(self, message: Message) -> None:
        if not isinstance(message, Calibrated) or message.calibration != self._asked:
            return
        self._asked = None
        if message.occupied:
            raise Illegal(f"There still seems to be a marble in {_listed(message.occupied)}.")
        self.house.voice.say("The board is calibrated.")
        self.house.voice.cue(Beat.TAP, 1)
        self.house.pages.close()

    def view(self) -> View:
        if self._asked:
            prompt = self.house.status.faults.get(PartName.GRID, "Measuring. Keep the box still.")
        else:
            prompt = "Press GO when the board is empty."
        return View(EMPTY_BOARD, prompt, legend(back="Skip", go="Calibrate"))


class _GaugesPage(_LivePage):
    proving = False  # whether a hole is ticked off when it sees a marble

    def __init__(self, house: House) -> None:
        super().__init__(house)
        self.wired = [hole for hole in HOLES if hole in house.config.grid.holes]
        self.gauges = dict.fromkeys(self.wired, Gauge(None, None))

    def hear(self, message: Message) -> None:
        if isinstance(message, Fields):
            self.gauges = {hole: self._gauge(hole, message) for hole in self.wired}

    def _gauge(self, hole: Hole, fields: Fields) -> Gauge:
        grid, before = self.house.config.grid, self.gauges[hole]
        strength, left_out = fields.strengths.get(hole), hole in self.house.left_out
        if strength is None:
            return Gauge(None, None, proven=before.proven, left_out=left_out)
        present = strength > (grid.absent_mt if before.present else grid.present_mt)
        margin = strength - grid.present_mt if present else grid.absent_mt - strength
        if self.proving and present and not before.proven:
            self.house.voice.cue(Beat.PLACE, hole=hole)
        proven = self.proving and (before.proven or present)
        suspect = strength > reference.SUSPECT_MT
        return Gauge(strength, margin, present, proven, suspect, left_out)


class HolesPage(_GaugesPage):
    proving = True

    def press(self, button: Button) -> None:
        if button in STEPS:
            self.house.pages.open(LeaveOutPage(self.house))
        else:
            self.house.pages.close()

    def view(self) -> View:
        buttons = legend("Skip", "Leave out", "Leave out", "Done")
        return View(GridCheck("Test each hole", self.gauges), self._advice(), buttons)

    def _advice(self) -> str:
        gauges = {hole: gauge for hole, gauge in self.gauges.items() if not gauge.left_out}
        if silent := [hole for hole, gauge in gauges.items() if gauge.strength is None]:
            return f"No answer from {_listed(silent)}. Check the joints, or leave it out."
        if suspect := [hole for hole, gauge in gauges.items() if gauge.suspect]:
            return f"{_listed(suspect)} reads high. Check that the magnet is the weak, safe grade."
        if waiting := [hole for hole, gauge in gauges.items() if not gauge.proven]:
            return f"Put a marble in {waiting[0]}. {len(waiting)} to go."
        return "Every hole responds. Press GO."


class LeaveOutPage(_GaugesPage):
    _chosen: Hole | None = None

    @property
    def _cursor(self) -> Hole:
        """Until it is moved, it finds the sensor that has gone silent."""
        dead = (
            h for h, gauge in self.gauges.items() if gauge.strength is None and not gauge.left_out
        )
        return self._chosen or next(dead, self.wired[0])

    def press(self, button: Button) -> None:
        self.house.voice.cue(Beat.CLICK)
        hole = self._chosen = self._cursor
        if button in STEPS:
            self._chosen = self.wired[(self.wired.index(hole) + STEPS[button]) % len(self.wired)]
        elif button is Button.BACK:
            self.house.pages.close()
        elif (left_out := self.house.memory.left_out.get() ^ {hole}).issuperset(self.wired):
            raise Illegal("At least one hole must stay in play.")
        else:
            self.house.memory.left_out.set(left_out)

    def view(self) -> View:
        hole = self._cursor
        if hole in self.house.left_out:
            prompt, go = f"{hole} is out of play. Keep a white marble aside for it.", "Bring back"
        else:
            prompt, go = f"Press GO to play without {hole}.", "Leave out"
        scene = GridCheck("Leave a hole out", self.gauges, hole)
        return View(scene, prompt, legend("Done", "Previous", "Next", go))
