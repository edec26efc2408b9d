"""What the box lends to every page: its voice, what it knows of its parts, and the rest."""

from collections import deque
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from pathlib import Path
from random import Random
from typing import Any, Final, TypeVar

from msgspec import Struct
from msgspec.structs import replace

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

K = TypeVar("K")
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


class ScreenOnly(Message, frozen=True):
    """A laptop's window now shows the box's screen alone, or the whole box again."""

    on: bool


class Unboxed(Message, frozen=True):
    """A simulated box is to forget what its parts came with, and start as a new real one does."""


class Status(Struct, frozen=True):
    """What the box has heard from its parts. News replaces it, so read it afresh each time."""

    absent: frozenset[PartName] = frozenset()
    real: frozenset[PartName] = frozenset()  # fitted, and not simulated
    reported: Mapping[PartName, str] = {}  # each fault, in the language that it was sent in
    present: frozenset[Hole] | None = None  # the full holes; None while the grid is not believed
    colours: Mapping[Hole, Colour | None] = {}  # of each seated marble; None is doubt
    moments: Mapping[Hole, Moment] = {}  # the magnets of marbles that have not moved since `Sorted`
    strayed: frozenset[Hole] = frozenset()  # under a field that is no marble's
    address: str | None = None  # of the phone page
    speakers: tuple[Speaker, ...] = ()  # to choose from
    screen_only: bool = False

    @classmethod
    def at_start(cls, config: Config) -> "Status":
        """Return what the config says, before any part has been heard from."""
        modes = {
            PartName.GRID: config.grid.mode,
            PartName.READER: config.reader.mode,
            PartName.BUTTONS: config.buttons.mode,
            PartName.RINGS: config.rings.mode if config.rings.pixels else Mode.ABSENT,
        }
        return cls(
            absent=frozenset(part for part, mode in modes.items() if mode is Mode.ABSENT),
            real=frozenset(part for part, mode in modes.items() if mode is Mode.REAL),
        )

    @property
    def faults(self) -> dict[PartName, str]:
        """A sentence for each part that has failed."""
        return {part: i18n.in_current_language(fault) for part, fault in self.reported.items()}

    def fitted(self, part: PartName) -> bool:
        """Return whether the box has this part."""
        return part not in self.absent and not (self.screen_only and part is PartName.RINGS)

    def works(self, part: PartName) -> bool:
        """Return whether the box has this part, and it has not failed."""
        return self.fitted(part) and part not in self.reported

    def after(self, message: Message) -> "Status":
        """Return the status that this news leads to."""
        match message:
            case Health(part, None):
                return replace(self, reported=_without(self.reported, part))
            case Health(part, str(fault)):
                failed = replace(self, reported={**self.reported, part: fault})
                blind = part is PartName.GRID
                return replace(failed, present=None, colours={}, moments={}) if blind else failed
            case Reachable(address):
                return replace(self, address=address)
            case Speakers(found):
                return replace(self, speakers=found)
            case ScreenOnly(on):
                return replace(self, screen_only=on)
            case Unboxed():
                parts = PartName.GRID, PartName.READER, PartName.BUTTONS, PartName.RINGS
                return replace(self, real=frozenset(filter(self.fitted, parts)))
            case Surveyed(present):
                return replace(self, present=present, colours=dict.fromkeys(present), moments={})
            case Sorted(colours, moments):
                return replace(self, colours={**self.colours, **colours}, moments=dict(moments))
            case Strayed(holes):
                return replace(self, strayed=holes)
            case Lifted(hole) if self.present is not None:
                colours, moments = _without(self.colours, hole), _without(self.moments, hole)
                present = self.present - {hole}
                return replace(self, present=present, colours=colours, moments=moments)
            case Placed(hole, _, colour) if self.present is not None:
                colours = {**self.colours, hole: colour}
                return replace(self, present=self.present | {hole}, colours=colours)
        return self


def _without(mapping: Mapping[K, T], key: K) -> dict[K, T]:
    return {other: value for other, value in mapping.items() if other != key}


class BoxState:
    """Everything that the box knows. It is read and changed on the loop's thread alone.

    The box's own pages get all of it, and games get the part that is in its `house`.
    """

    def __init__(
        self, config: Config, store: Store, memory: Memory, folder: Path, rng: Random, now: float
    ) -> None:
        self.config: Final = config
        self.store: Final = store
        self.memory: Final = memory
        self.folder: Final = folder
        self.rng: Final = rng
        self.voice: Final = Voice(lambda: self.now)
        self.pages: Final = Pages()
        self.jobs: Final = BackgroundJobs()
        self.house: Final = House(self)
        self.outbox: Final[deque[Message]] = deque()  # for the engine, once a page's work is done
        self.on_language: Final[list[Callable[[], object]]] = []  # each is called on a change
        self.now = now  # the time of whatever is being handled, which the engine moves on
        self._status = Status.at_start(config)
        self._unwired = frozenset(HOLES).difference(config.grid.holes)
        self._judged: tuple[Grades | None, tuple[Hole, ...]] = None, ()
        self._margins: Margins | None = None

    @property
    def status(self) -> Status:
        return self._status

    def follow(self, message: Message) -> None:
        self._status = self._status.after(message)

    def set_language(self, code: str) -> None:
        languages.use(code, self.folder)
        self.memory.language.set(code)
        # Sides are named after colours, and "Rot" in an old result must not become a person.
        colours = self.memory.colour_names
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
        """How to tell colours by their magnets. A grid of switches has no use for stored grades."""
        return self.memory.grades.get() if isinstance(self.config.grid, FieldGridConfig) else None

    @property
    def margins(self) -> Margins | None:
        grades, holes = self.grades, self.holes
        if self._judged != (grades, holes):
            self._judged = grades, holes
            self._margins = worst_case(grades, holes) if grades and holes else None
        return self._margins

    def confirm_colours(self, colours: Mapping[Hole, Colour | None]) -> None:
        status = self._status
        seated = {h: colour for h, colour in colours.items() if colour and h in status.colours}
        known = [Known(h, seated[h], moment) for h, moment in status.moments.items() if h in seated]
        # The readings are dropped, so that none is learnt from twice.
        self._status = replace(status, colours={**status.colours, **seated}, moments={})
        if known and (grades := self.grades):
            self.memory.grades.set(grades.taught(known))


class House:
    """All that a game may use of the box. A game and its pages have it as `self.house`.

    `voice` shows notices, reads aloud and plays cues. `pages` opens and closes pages. `rng` is
    the source of all chance, which a test can seed. `jobs` does slow work off the loop. `seats`
    says which phone acts for whom. `folder` is the data folder, for files of a game's own.
    """

    def __init__(self, box: BoxState) -> None:
        self._box = box
        self.voice: Final[Voice] = box.voice
        self.pages: Final[Pages] = box.pages
        self.rng: Final[Random] = box.rng
        self.jobs: Final[BackgroundJobs] = box.jobs
        self.seats: Final = Seats(box.memory.seating)
        self.folder: Final[Path] = box.folder

    @property
    def now(self) -> float:
        """The time of whatever is being handled, in seconds on the monotonic clock."""
        return self._box.now

    @property
    def status(self) -> Status:
        """Which parts work, and which holes hold a marble."""
        return self._box.status

    def setting(self, game: str, name: str, kind: Any, default: T) -> Stored[T]:
        """Return a value of this type that the box remembers for a game. Ask once, and keep it."""
        return Stored(self._box.store, f"{game}.{name}", kind, default)

    def records(self, game: str) -> Records:
        """Return what the finished matches of a game add up to."""
        return self._box.store.records(game)

    @property
    def holes(self) -> tuple[Hole, ...]:
        """The holes that are in play."""
        return self._box.holes

    @property
    def left_out(self) -> frozenset[Hole]:
        """The holes that have no sensor, or that somebody has taken out of play."""
        return self._box.left_out

    @property
    def turntable(self) -> bool:
        """Whether the box can be turned to face each player."""
        return self._box.config.box.turntable and not self.screen_only

    @property
    def screen_only(self) -> bool:
        """Whether the marbles are only pictures to touch, which fill the board by themselves."""
        return self.status.screen_only

    @property
    def marbles(self) -> MarbleSet:
        """The box's own marbles: how many there are of each colour, and each tag's colour."""
        return self._box.memory.marbles.get()

    @property
    def graded(self) -> bool:
        """Whether the grid tells a marble's colour by the strength of its magnet."""
        return self._box.grades is not None

    @property
    def colour_blind(self) -> bool:
        """Whether nothing that the box is built with can tell a marble's colour."""
        return not (self.graded or self.status.fitted(PartName.READER))

    @property
    def margins(self) -> Margins | None:
        """How surely graded marbles are told apart in the worst case. None if they are uniform."""
        return self._box.margins

    @property
    def risky(self) -> tuple[Hole, ...]:
        """The holes that could miss a graded marble. While there are any, do not ask for a pour."""
        return self.margins.risky if self.margins else ()

    def confirm_colours(self, colours: Mapping[Hole, Colour | None]) -> None:
        """Tell the box which colours a round starts with, so that it learns from the marbles."""
        self._box.confirm_colours(colours)

    # GOING
    @property
    def store(self) -> Store:
        return self._box.store

    @property
    def memory(self) -> Memory:
        return self._box.memory

    @property
    def config(self) -> Config:
        return self._box.config


def box_of(house: House) -> BoxState:
    """Return the whole state, for the box's own code when a game calls it."""
    return house._box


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
        return [LoopCall(lambda box: then(done.result()))], now

    def close(self) -> None:
        self._queue.clear()
