"""For the maker: the first-start guide, and the service menu that keeps its checks."""

from collections.abc import Callable
from functools import partial

from tagbox import __version__
from tagbox.board import Button
from tagbox.config import Output
from tagbox.engine.house import House
from tagbox.engine.menus import Option, PosterPage, action, legend
from tagbox.engine.page import Page
from tagbox.engine.scenes import ButtonCheck, Ledger, Poster
from tagbox.engine.service.grid import CalibrationPage, HolesPage, LeaveOutPage
from tagbox.engine.service.marbles import EnrolPage, ReplacePage
from tagbox.engine.view import Beat, Glow, Mood, View
from tagbox.parts import PartName

WALK = (
    "One light should walk clockwise from the top of each ring in turn.\n"
    "Then both show red, green and blue. If not, see [rings] in the config file."
)


class RingsPage(Page):
    def __init__(self, house: House) -> None:
        self._house = house
        self._since: float | None = None

    def press(self, button: Button) -> None:
        if button in (Button.GO, Button.BACK):
            self._house.pages.close()

    def view(self) -> View:
        if self._since is None:  # in the guide, the page is made long before it is seen
            self._since = self._house.now
        return View(
            Poster("The rings", self._house.status.faults.get(PartName.RINGS, WALK), "rings"),
            "Watch the rings, then press GO.",
            legend(back="Skip", go="Done"),
            rings=Glow(Mood.WALK, since=self._since),
        )


class ButtonsPage(Page):
    """A dead button must not trap anyone here, so holding any other skips the test."""

    def __init__(self, house: House) -> None:
        self._house = house
        self._proven: frozenset[Button] = frozenset()

    @property
    def _wanted(self) -> Button | None:
        return next((button for button in Button if button not in self._proven), None)

    def press(self, button: Button) -> None:
        if self._wanted is None and button in (Button.GO, Button.BACK):
            self._house.pages.close()
        else:
            self._proven |= {button}
            self._house.voice.cue(Beat.TAP, 1)

    def hold(self, button: Button, repeat: int) -> None:
        if not repeat:
            self._house.pages.close()

    def view(self) -> View:
        scene = ButtonCheck(self._proven, self._wanted)
        if self._wanted:
            prompt = f"Press {self._wanted.upper()}. To skip this test, hold any button."
            return View(scene, prompt, dict.fromkeys(Button, "Test"))
        return View(scene, "All four work. Press GO.", legend(back="Done", go="Done"))


WELCOME = Poster(
    "Welcome to your new box",
    "A few checks come first, once only. Have all the marbles to hand.\n"
    "Any step can be skipped, and found again under Settings, Service.",
    "service",
)
READY = Poster("Ready to play", "That was the last check. Fetch the family.", "check")


def first_start(house: House) -> list[Page]:
    """The steps for each real part that has not had them: a half-built box gains parts."""
    guided = house.memory.guided
    new = house.status.real - guided.get()
    if not new:
        return []
    steps: list[tuple[PartName, Page]] = [
        (PartName.GRID, CalibrationPage(house)),
        (PartName.GRID, HolesPage(house)),
        (PartName.RINGS, RingsPage(house)),
        (PartName.BUTTONS, ButtonsPage(house)),
        (PartName.READER, EnrolPage(house)),
    ]
    return [
        PosterPage(house, [WELCOME], "Begin"),
        *(page for part, page in steps if part in new),
        PosterPage(house, [READY], then=lambda: guided.set(guided.get() | new)),
    ]


_PARTS = (PartName.GRID, PartName.READER, PartName.BUTTONS, PartName.RINGS, PartName.SOUND)
_CHECKS: tuple[tuple[PartName, str, str, Callable[[House], Page]], ...] = (
    (PartName.GRID, "Watch the sensors", "grid", HolesPage),
    (PartName.GRID, "Leave a hole out", "remove", LeaveOutPage),
    (PartName.GRID, "Calibrate the board", "grid", CalibrationPage),
    (PartName.READER, "Replace a lost marble", "marble", ReplacePage),
    (PartName.READER, "Enrol all the marbles", "cup", EnrolPage),
    (PartName.RINGS, "Test the rings", "rings", RingsPage),
    (PartName.BUTTONS, "Test the buttons", "buttons", ButtonsPage),
)


def service_options(house: House) -> list[Option]:
    def run(page: Callable[[House], Page]) -> None:
        house.pages.open(page(house))

    options = [
        action(label, partial(run, page), icon, verb="Open")
        for part, label, icon, page in _CHECKS
        if house.status.fitted(part)
    ]
    return [*options, action("How is the box?", partial(run, _health), "help", verb="Open")]


def _health(house: House) -> Page:
    def state(part: PartName) -> str:
        silent = part is PartName.SOUND and house.config.sound.output is Output.NONE
        fitted = house.status.fitted(part) and not silent
        return house.status.faults.get(part, "Working" if fitted else "Not fitted")

    rows = tuple((part.title(), state(part)) for part in (*_PARTS, PartName.DISK))
    return PosterPage(house, [Ledger(f"tagbox {__version__}", ("Part", "State"), rows)])
