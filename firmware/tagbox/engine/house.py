"""What the box lends to every page: its voice, what it knows of its parts, and the rest."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from random import Random
from typing import Any, TypeVar

from tagbox import i18n, languages
from tagbox.board import HOLES, Colour, Hole, MarbleSet, Tint, holes_but
from tagbox.config import Config, FieldGridConfig, Mode
from tagbox.drivers.speakers import Speaker, Speakers
from tagbox.engine.memory import Memory, Seats, Stored
from tagbox.engine.page import Pages
from tagbox.engine.phones import Reachable
from tagbox.engine.roster import default_name
from tagbox.engine.view import Beat, Cue, Speech, notes
from tagbox.parts import NEVER, Health, Message, PartName, Step
from tagbox.sensing import Lifted, Placed, Sorted, Strayed, Surveyed
from tagbox.sensing.grades import Grades, Known
from tagbox.sensing.margins import Margins, worst_case
from tagbox.sensing.moment import Moment
from tagbox.store import Store
from tagbox.store.people import know_colours
from tagbox.store.records import Records

KEPT_CUES = 8
NOTICE_S = 5.0

T = TypeVar("T")


class Voice:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.cues: tuple[Cue, ...] = ()
        self.notice = ""
        self.notice_ends = NEVER
        self.speech = Speech("", -NEVER)

    def cue(
        self,
        beat: Beat,
        value: int = 0,
        hole: Hole | None = None,
        tint: Tint | None = None,
        tune: str = "",
    ) -> None:
        notes(tune)  # a wrong note is the game's bug, and must not reach the sound's thread
        serial = self.cues[-1].serial + 1 if self.cues else 1
        cue = Cue(serial, beat, self._clock(), value, hole, tint, tune)
        self.cues = (*self.cues, cue)[-KEPT_CUES:]

    def say(self, notice: str, seconds: float = NOTICE_S) -> None:
        self.notice, self.notice_ends = notice, self._clock() + seconds

    def speak(self, text: str) -> None:
        """Read aloud, if that is on. What is spoken at one instant is heard in that order."""
        now = self._clock()
        self.speech = Speech(f"{self.speech.text}\n{text}" if self.speech.at == now else text, now)

    def refuse(self, reason: str) -> None:
        self.say(reason)
        self.cue(Beat.REFUSED)

    def hush(self) -> None:
        self.notice, self.notice_ends = "", NEVER


class Status:
    def __init__(self, config: Config) -> None:
        modes = {
            PartName.GRID: config.grid.mode,
            PartName.READER: config.reader.mode,
            PartName.BUTTONS: config.buttons.mode,
            PartName.RINGS: config.rings.mode if config.rings.pixels else Mode.ABSENT,
        }
        self.absent = {part for part, mode in modes.items() if mode is Mode.ABSENT}
        self.real = frozenset(part for part, mode in modes.items() if mode is Mode.REAL)
        self._faults: dict[PartName, str] = {}
        self.present: frozenset[Hole] | None = None  # None while the grid cannot be believed
        self.colours: dict[Hole, Colour | None] = {}  # of each seated marble; None is doubt
        self.moments: dict[Hole, Moment] = {}  # of those that have not moved since `Sorted`
        self.strayed: frozenset[Hole] = frozenset()  # under a field that is no marble's
        self.address: str | None = None  # of the phone page
        self.speakers: tuple[Speaker, ...] = ()  # to choose from

    @property
    def faults(self) -> dict[PartName, str]:
        return {part: i18n.in_current_language(fault) for part, fault in self._faults.items()}

    def fitted(self, part: PartName) -> bool:
        return part not in self.absent

    def works(self, part: PartName) -> bool:
        return self.fitted(part) and part not in self._faults

    def follow(self, message: Message) -> None:
        match message:
            case Health(part, None):
                self._faults.pop(part, None)
            case Health(part, str(fault)):
                self._faults[part] = fault
                if part is PartName.GRID:
                    self.present, self.colours, self.moments = None, {}, {}
            case Reachable(address):
                self.address = address
            case Speakers(found):
                self.speakers = found
            case Surveyed(present):
                self.present, self.colours, self.moments = present, dict.fromkeys(present), {}
            case Sorted(colours, moments):
                self.colours, self.moments = self.colours | colours, dict(moments)
            case Strayed(holes):
                self.strayed = holes
            case Lifted(hole) if self.present is not None:
                self.present -= {hole}
                self.colours.pop(hole, None)
                self.moments.pop(hole, None)
            case Placed(hole, _, colour) if self.present is not None:
                self.present |= {hole}
                self.colours[hole] = colour


class House:
    def __init__(
        self, config: Config, store: Store, memory: Memory, folder: Path, rng: Random, now: float
    ) -> None:
        self.config = config
        self.store = store
        self.folder = folder
        self.rng = rng
        self.now = now  # the time of whatever is being handled
        self.memory = memory
        self.status = Status(config)
        self.voice = Voice(lambda: self.now)
        self.pages = Pages()
        self.jobs = BackgroundJobs()
        self.on_language: list[Callable[[], object]] = []  # each is called when it changes
        self.calibration = 0  # raising it asks the grid for one
        self.screen_only = False  # the marbles are pictures to touch, and fill the board unasked
        self.halted = False  # somebody chose to shut down, and the daemon is to see to it
        self.start_over: Callable[[], None] = lambda: None  # the box puts its own here
        self._unwired = frozenset(HOLES).difference(config.grid.holes)
        self._judged: tuple[Grades | None, tuple[Hole, ...]] = None, ()
        self._margins: Margins | None = None
        self.seats = Seats(memory.seating)

    def setting(self, game: str, name: str, kind: Any, default: T) -> Stored[T]:
        """Return a value of this type that the box remembers for a game. Ask once, and keep it."""
        return Stored(self.store, f"{game}.{name}", kind, default)

    def records(self, game: str) -> Records:
        """Return what the finished matches of a game add up to."""
        return self.store.records(game)

    @property
    def marbles(self) -> MarbleSet:
        """The box's own marbles: how many there are of each colour, and each tag's colour."""
        return self.memory.marbles.get()

    @property
    def turntable(self) -> bool:
        """Whether the box can be turned to face each player."""
        return self.config.box.turntable

    def set_language(self, code: str) -> None:
        languages.use(code, self.folder)
        self.memory.language.set(code)
        colours = self.memory.colour_names  # Rot in an old result must not become a person
        colours.set(colours.get().union(map(default_name, Tint)))
        know_colours(colours.get())
        self.voice.hush()
        for follow in self.on_language:
            follow()

    @property
    def left_out(self) -> frozenset[Hole]:
        return self.memory.left_out.get() | self._unwired

    @property
    def holes(self) -> tuple[Hole, ...]:
        return holes_but(self.left_out)

    @property
    def grades(self) -> Grades | None:
        """Those in force: a grid that measures nothing has no use for stored ones."""
        return self.memory.grades.get() if isinstance(self.config.grid, FieldGridConfig) else None

    @property
    def graded(self) -> bool:
        """Whether the grid tells the marbles' colours."""
        return self.grades is not None

    @property
    def margins(self) -> Margins | None:
        """A graded box's worst case, which changes as it learns and as holes are left out."""
        grades, holes = self.grades, self.holes
        if self._judged != (grades, holes):
            self._judged = grades, holes
            self._margins = worst_case(grades, holes) if grades and holes else None
        return self._margins

    @property
    def risky(self) -> tuple[Hole, ...]:
        """Holes that could miss a graded marble. While there are any, nothing is poured."""
        return self.margins.risky if self.margins else ()

    @property
    def colour_blind(self) -> bool:
        """Whether nothing that the box is built with can tell a marble's colour."""
        return not (self.graded or self.status.fitted(PartName.READER))

    def confirm_colours(self, colours: Mapping[Hole, Colour | None]) -> None:
        """A game gives the colours that a round starts with, and the box learns from them."""
        status = self.status
        seated = {h: colour for h, colour in colours.items() if colour and h in status.colours}
        status.colours |= seated
        known = [Known(h, seated[h], moment) for h, moment in status.moments.items() if h in seated]
        status.moments = {}  # each reading counts once
        if known and (grades := self.grades):
            self.memory.grades.set(grades.taught(known))


class BoxState(House):
    """Everything that the box knows. Its own pages get this, and games get its `house`."""

    @property
    def house(self) -> House:
        return self


def box_of(house: House) -> BoxState:
    """For the box's own pages, when a game opens them."""
    assert isinstance(house, BoxState)
    return house


class LoopCall(Message, frozen=True):
    """Work that another thread wants done on the loop's, where the state lives."""

    run: Callable[[BoxState], object]


class BackgroundJobs:
    """A part that does slow work for the loop, and hands each result back to it."""

    def __init__(self) -> None:
        self._queue: deque[tuple[Callable[[], Any], Callable[[Any], object]]] = deque()

    def submit(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        self._queue.append((work, then))

    @property
    def pending(self) -> bool:
        return bool(self._queue)

    def step(self, now: float, orders: None) -> Step:
        if not self._queue:
            return (), NEVER
        work, then = self._queue.popleft()
        done: Future[Any] = Future()
        try:
            done.set_result(work())
        except Exception as bug:  # raised again on the loop, where it costs only its game
            done.set_exception(bug)
        return [LoopCall(lambda house: then(done.result()))], now

    def close(self) -> None:
        self._queue.clear()
