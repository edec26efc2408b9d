"""The box itself: timed messages in, one view out. It has no thread or clock of its own."""

from collections.abc import Callable, Iterable

from msgspec.structs import replace

from tagbox.engine.game import GameKind
from tagbox.engine.house import House, LoopCall
from tagbox.engine.menus import PosterPage
from tagbox.engine.menus.home import HomePage
from tagbox.engine.menus.phones import phone_orders
from tagbox.engine.scenes import Poster
from tagbox.engine.service import first_start
from tagbox.engine.view import View
from tagbox.errors import Illegal
from tagbox.parts import NEVER, Health, Message
from tagbox.sensing import Calibrated, GridOrders, Held, Lifted, Placed, Pressed, Tapped
from tagbox.store import Journal

DIMMED = 0.3
FAULT_NOTICE_S = 10.0
_SIGNS_OF_LIFE = (Pressed, Held, Lifted, Placed, Tapped, LoopCall)


class Tick(Message, frozen=True):
    """Nothing happened but time."""


class Box:
    def __init__(self, house: House, games: Iterable[GameKind]) -> None:
        self.house = house
        self.games = {kind.rules.name: kind(house) for kind in games}
        self._stirred = house.now
        house.pages.open(HomePage(house, list(self.games.values())))
        if house.store.unfinished:
            self._resume(house.store.unfinished)
        else:
            house.pages.open(*first_start(house))
        if house.store.warning:
            self._warn("About your saved games", house.store.warning)

    def _resume(self, journal: Journal) -> None:
        try:
            if journal.game not in self.games:
                raise Illegal(f"This box does not have the game “{journal.game}”.")
            self.games[journal.game].resume(journal)
        except Illegal as reason:
            self.house.store.abandon(journal.number)
            self._warn("The last game cannot go on", f"{reason} Its moves are still stored.")

    def _warn(self, title: str, text: str) -> None:
        self.house.pages.open(PosterPage(self.house, [Poster(title, text, "warning")], "OK"))

    def receive(self, message: Message, at: float) -> None:
        """Handle a message in its place in time: after the deadlines that came before it."""
        self.advance(at)
        house = self.house
        if isinstance(message, _SIGNS_OF_LIFE):
            self._stirred = house.now
        house.status.follow(message)
        self._offer(self._deliver, message)
        self._let_pages_follow(message)

    def _deliver(self, message: Message) -> None:
        house = self.house
        match message:
            case Pressed(button):
                house.voice.hush()
                house.pages.top.press(button)
            case Held(button, repeat):
                house.pages.top.hold(button, repeat)
            case LoopCall(run):
                run(house)
            case Health(_, str(fault)):
                house.voice.say(fault, FAULT_NOTICE_S)
            case Health(part, None):
                house.voice.say(f"Working again: the {part}.")
            case Calibrated(baselines, _, occupied) if not occupied:
                house.memory.baselines.set(house.memory.baselines.get() | baselines)
                house.pages.top.hear(message)
            case _:
                house.pages.top.hear(message)

    def advance(self, now: float) -> None:
        """Let time pass, meeting each deadline at its own moment. Time never runs backwards."""
        house = self.house
        while overdue := [page for page in house.pages.stack if page.due() <= now]:
            page = min(overdue, key=lambda page: page.due())
            house.now = max(house.now, page.due())
            page.tick()
            self._let_pages_follow(Tick())
        house.now = max(house.now, now)
        if house.voice.notice_ends <= house.now:
            house.voice.hush()

    def _let_pages_follow(self, message: Message) -> None:
        for page in tuple(self.house.pages.stack):
            self._offer(page.follow, message)

    def _offer(self, handle: Callable[[Message], None], message: Message) -> None:
        try:
            handle(message)
        except Illegal as reason:
            self.house.voice.refuse(str(reason))

    @property
    def _dims(self) -> float:
        return self._stirred + self.house.config.screen.dim_after

    def due(self) -> float:
        """When the view next changes if no message comes."""
        house = self.house
        dims = self._dims if self._dims > house.now else NEVER
        return min(dims, house.voice.notice_ends, *(page.due() for page in house.pages.stack))

    def view(self) -> View:
        house, memory = self.house, self.house.memory
        pace = max((page.pace() for page in house.pages.stack), key=lambda pace: pace.value)
        top = house.pages.top.view()
        return replace(
            top,
            phones=phone_orders(house, top),
            notice=house.voice.notice,
            cues=house.voice.cues,
            speaker=top.speaker or memory.speaker.get(),
            volume=memory.volume.get() / 10,
            brightness=memory.brightness.get() / 10 * (DIMMED if house.now >= self._dims else 1),
            grid=GridOrders(pace, memory.baselines.get(), house.left_out, house.calibration),
        )
