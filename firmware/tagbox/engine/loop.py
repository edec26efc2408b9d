"""The box itself: timed messages in, one view out. It has no thread or clock of its own."""

import logging
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec.structs import replace

from tagbox import i18n, languages, plugins
from tagbox.board import HOLES, Hole, engraved
from tagbox.engine.game import Game, GameKind, installed
from tagbox.engine.house import BoxState, House, LoopCall
from tagbox.engine.memory import UNASKED
from tagbox.engine.scenes import Poster
from tagbox.engine.view import Glow, Sand, View
from tagbox.errors import Illegal
from tagbox.i18n import _, all_of, in_current_language
from tagbox.menus.home import HomePage, tile
from tagbox.menus.language import FirstLanguagePage
from tagbox.menus.options import PosterPage
from tagbox.menus.phones import phone_orders
from tagbox.menus.service.guide import first_start, guide_step
from tagbox.parts import NEVER, Health, Message, PartName
from tagbox.sensing import (
    Calibrated,
    GridOrders,
    Held,
    Lifted,
    Placed,
    Pressed,
    Sorted,
    Strayed,
    Tapped,
    Told,
)
from tagbox.sensing.unchanging import Unchanging
from tagbox.store import Journal
from tagbox.store.people import know_colours

DIMMED = 0.3
FAULT_NOTICE_S = 10.0
MOST_TICKS_AT_ONCE = 100
_SIGNS_OF_LIFE = (Pressed, Held, Lifted, Placed, Tapped, LoopCall)

log = logging.getLogger(__name__)


class Tick(Message, frozen=True):
    """Nothing happened but time."""


class PaintFailed(Message, frozen=True):
    """The screen met a bug in a game."""

    game: str
    error: Exception


class Engine:
    def __init__(
        self, house: BoxState, games: Iterable[GameKind] | None = None, ask_language: bool = False
    ) -> None:
        """`games` defaults to all that are installed. Only a new box ever asks its language."""
        self.house = house
        if ask_language and house.store.blank:
            house.memory.language.set(UNASKED)  # so that a power cut is not taken for an answer
        self.games: dict[str, Game[Any, Any, Any]] = {}
        self.bugs: list[Exception] = []  # the last few that were caught in games
        self._stirred = house.now
        self._kinds = None if games is None else tuple(games)
        house.start_over = self._start_over
        self._start(ask_language)

    def _start_over(self) -> None:
        """As if just switched on, because the store now holds something else."""
        self.house.memory.reread()
        self.house.on_language.clear()
        self.house.pages.stack[:], self.house.pages.game = [], ""
        self._start(ask_language=False)

    def _start(self, ask_language: bool) -> None:
        house, games = self.house, self._kinds
        _take_up_language(house)
        expected = plugins.names(plugins.GAMES) if games is None else ()
        missing = {name for name in expected if name not in installed()}
        for kind in installed().values() if games is None else games:
            try:
                game = kind(house)
                tile(game)
                if i18n.language() != i18n.ENGLISH:
                    game.translate_names()
                house.on_language.append(game.translate_names)
                self.games[kind.rules.name] = game
            except Exception as bug:
                self._record(kind.rules.name, bug)
                missing.add(kind.rules.name)
        self._home = HomePage(house, list(self.games.values()))
        house.pages.open(self._home)
        if house.store.unfinished:
            self._resume(house.store.unfinished)
        elif house.memory.language.get() == UNASKED and ask_language:
            house.pages.open(FirstLanguagePage(house, self._begin))
        else:
            self._begin()
        for name in sorted(missing):
            text = _("The game “{game}” has a bug, and cannot be played.", game=name)
            self._warn(_("A game is missing"), text)
        if house.store.warning:
            self._warn(_("About your saved games"), in_current_language(house.store.warning))

    def _begin(self) -> None:
        self._go_home()
        self.house.pages.open(*first_start(self.house))

    def _resume(self, journal: Journal) -> None:
        self.house.pages.game = journal.game if journal.game in self.games else ""
        with self.containing_bugs():
            try:
                if journal.game not in self.games:
                    raise Illegal(_("This box does not have the game “{game}”.", game=journal.game))
                self.games[journal.game].resume(journal)
            except Illegal as reason:
                self.house.store.abandon(journal.number)
                self._go_home()
                text = _("{reason} Its moves are still stored.", reason=reason)
                self._warn(_("The last game cannot go on"), text)

    @contextmanager
    def containing_bugs(self) -> Iterator[None]:
        """An exception on a game's pages costs that game. One on the box's own is raised."""
        pages = self.house.pages
        try:
            yield
        except Exception as bug:
            if not pages.game:
                raise
            self._set_aside(pages.game, bug)
        if pages.stack == [self._home]:
            pages.game = ""

    def _set_aside(self, name: str, bug: Exception) -> None:
        """Its journal ends, so the next boot is safe. The game stays on offer for a fresh start."""
        self._record(name, bug)
        game = self.games[name]
        if self.house.pages.game != name:
            self.house.voice.say(_("{game} has a bug in its pictures.", game=_(game.title)))
            return
        self.house.store.abandon(game.journal_number)
        self._go_home()
        text = _(
            "{game} has a bug, and had to stop. Its moves are still stored.", game=_(game.title)
        )
        self._warn(_("This game cannot go on"), text)

    def _record(self, name: str, bug: Exception) -> None:
        log.error("The game “%s” has a bug.", name, exc_info=bug)
        self.bugs = [*self.bugs[-9:], bug]

    def _go_home(self) -> None:
        self.house.pages.stack[:], self.house.pages.game = [self._home], ""

    def _warn(self, title: str, text: str) -> None:
        self.house.pages.open(PosterPage(self.house, [Poster(title, text, "warning")], _("OK")))

    def receive(self, message: Message, at: float) -> None:
        """Handle a message in its place in time: after the deadlines that came before it."""
        self.advance(at)
        house = self.house
        if isinstance(message, _SIGNS_OF_LIFE):
            self._stirred = house.now
        house.status.follow(message)
        with self.containing_bugs():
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
            case PaintFailed(game, error):
                self._set_aside(game, error)
            case Health(fault=str(fault)):
                house.voice.say(in_current_language(fault), FAULT_NOTICE_S)
            case Health(PartName.SPEECH, None) if not house.memory.read_aloud.get():
                house.voice.hush()  # it was turned off, not mended
            case Health(part, None):
                house.voice.say(_working_again(part))
            case Strayed(holes) if holes:
                notice = _(
                    "Something magnetic is near {holes}. Move it away, or calibrate again.",
                    holes=all_of(engraved(hole) for hole in HOLES if hole in holes),
                )
                house.voice.say(notice, FAULT_NOTICE_S)
            case Sorted(weak=Hole() as hole):
                notice = _(
                    "The marble in {hole} often needs checking: its magnet is weak. Replace it.",
                    hole=engraved(hole),
                )
                house.voice.say(notice, FAULT_NOTICE_S)
            case Unchanging(holes, full):
                house.voice.say(_never_changed(holes, full), FAULT_NOTICE_S)
            case Calibrated(baselines, _noise, occupied) if not occupied:
                house.memory.baselines.set(house.memory.baselines.get() | baselines)
                house.pages.top.hear(message)
            case _:
                house.pages.top.hear(message)

    def advance(self, now: float) -> None:
        """Let time pass, meeting each deadline at its own moment. Time never runs backwards."""
        house = self.house
        with self.containing_bugs():
            ticks = 0  # at this instant
            while overdue := [page for page in house.pages.stack if page.due() <= now]:
                page = min(overdue, key=lambda page: page.due())
                ticks = 1 if page.due() > house.now else ticks + 1
                if ticks > MOST_TICKS_AT_ONCE:
                    raise RuntimeError(f"the deadline of {type(page).__name__} never moves on")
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
        with self.containing_bugs():
            return min(dims, house.voice.notice_ends, *(page.due() for page in house.pages.stack))
        return house.now  # a game was set aside, and that must be shown

    def view(self) -> View:
        with self.containing_bugs():
            return self._view()
        return self._view()

    def _view(self) -> View:
        house, memory = self.house, self.house.memory
        pace = max((page.pace() for page in house.pages.stack), key=lambda pace: pace.value)
        top = house.pages.top.view()
        if not isinstance(top.rings, Sand | Glow):  # or it would end the rings' thread
            raise TypeError(f"the rings cannot show {top.rings!r}")
        return replace(
            top,
            game=house.pages.game,
            language=i18n.language(),
            phones=phone_orders(house, top),
            notice=house.voice.notice,
            cues=house.voice.cues,
            speaker=top.speaker or memory.speaker.get(),
            speech=house.voice.speech if memory.read_aloud.get() else None,
            step=guide_step(house),
            large=memory.large_type.get(),
            margin=memory.margin.get(),
            volume=memory.volume.get() / 10,
            brightness=memory.brightness.get() / 10 * (DIMMED if house.now >= self._dims else 1),
            grid=GridOrders(
                pace,
                memory.baselines.get(),
                house.left_out,
                house.calibration,
                house.grades,
                memory.marbles.get().counts,
                next(filter(None, (page.told() for page in house.pages.stack)), Told()),
            ),
        )


def _take_up_language(house: House) -> None:
    """One whose files have been removed gives way to English, until they are back."""
    code = house.memory.language.get()
    know_colours(house.memory.colour_names.get())
    code = code if code != i18n.ENGLISH and code in languages.available() else i18n.ENGLISH
    languages.use(code, house.folder)


def _never_changed(holes: frozenset[Hole], full: bool) -> str:
    names = all_of(engraved(hole) for hole in HOLES if hole in holes)
    if full:
        return _("Nothing left in {holes}? Check the wires, or see Settings, Service.", holes=names)
    return _("Already filled {holes}? Check the wires, or see Settings, Service.", holes=names)


def _working_again(part: PartName) -> str:
    return {
        PartName.GRID: _("Working again: the grid."),
        PartName.READER: _("Working again: the reader."),
        PartName.BUTTONS: _("Working again: the buttons."),
        PartName.RINGS: _("Working again: the rings."),
        PartName.SOUND: _("Working again: the sound."),
        PartName.SPEECH: _("Working again: reading aloud."),
        PartName.DISK: _("Working again: the disk."),
        PartName.POWER: _("Working again: the power."),
        PartName.PHONES: _("Working again: the phones."),
    }[part]
