"""Shutting down: the question, the wait for the last write, and the goodbye."""

from enum import Enum, auto

from tagbox.board import Button
from tagbox.engine.game import Host
from tagbox.engine.page import STEPS, Page, Requests, new_request
from tagbox.engine.scenes import Poster
from tagbox.engine.state import BoxState
from tagbox.engine.view import Glow, Mood, View
from tagbox.i18n import N_, _, all_of, in_current_language, ngettext
from tagbox.menus.options import MenuPage, Option, action, legend
from tagbox.parts import NEVER, Message
from tagbox.store import Unsaved

LOOK_AGAIN_S = 0.02
PATIENCE_S = 5.0  # with a write that neither ends nor fails


class Ending(Enum):
    POWERING_OFF = auto()
    PROGRAM_ONLY = auto()  # started by hand, or simulated
    REFUSED = auto()


class Halted(Message, frozen=True):
    """The daemon's answer to `Orders.halt`."""

    ending: Ending


_LAST_WORDS = {
    None: (N_("Shutting down"), N_("Please wait.")),
    Ending.POWERING_OFF: (N_("Goodbye"), N_("Pull the plug in half a minute.")),
    Ending.PROGRAM_ONLY: (N_("Goodbye"), N_("tagbox is closing. The computer stays on.")),
}


def at_stake(unsaved: Unsaved) -> str:
    """Say what switching the box off would lose."""
    games = ngettext("{count} finished game", "{count} finished games", unsaved.games)
    things = [
        *([games] if unsaved.games else []),
        *([_("the latest moves of the game under way")] if unsaved.under_way else []),
        _("any recent changes to settings or people"),
    ]
    return _("Switching off loses {things}.", things=all_of(things))


def ask_to_shut_down(box: BoxState) -> None:
    box.pages.open(_QuestionPage(box))


def shut_down(box: BoxState) -> None:
    """Ask only if something would be lost."""
    if not isinstance(box.pages.top, GoodbyePage):
        if isinstance(box.pages.top, _QuestionPage):
            box.pages.close()
        box.pages.open(GoodbyePage(box))


class _QuestionPage(MenuPage):
    """It follows the disk, which may fail or recover while the question stands."""

    def __init__(self, box: BoxState, stalled: bool = False) -> None:
        super().__init__(box.house, "", self._answers)
        self._box, self._stalled = box, stalled
        self._warning = self._loss()

    def _loss(self) -> str:
        store = self._box.store
        if unsaved := store.unsaved:
            return f"{in_current_language(unsaved.reason)} {at_stake(unsaved)}"
        if self._stalled and store.pending:
            return _("The disk does not answer. Switching off may lose what was played last.")
        return ""

    def follow(self, message: Message) -> None:
        if (loss := self._loss()) != self._warning:
            self._warning, self._cursor = loss, 0  # a Yes was meant for the question before

    def _answers(self) -> list[Option]:
        yes = (
            (_("Shut down anyway"), "warning") if self._warning else (_("Yes, shut down"), "check")
        )
        return [
            action(_("No, go back"), self._box.pages.close, "back"),
            action(yes[0], self._agree, yes[1]),
        ]

    def _agree(self) -> None:
        self._box.pages.close()
        self._box.pages.open(GoodbyePage(self._box, whatever_is_lost=bool(self._warning)))

    def view(self) -> View:
        self._title = _("Not everything is saved") if self._warning else _("Shut down?")
        self._text = self._warning or _("A game under way will wait for you.")
        return super().view()


class GoodbyePage(Page):
    """It asks the daemon to halt once all is written. If that fails, it asks the family."""

    def __init__(self, box: BoxState, whatever_is_lost: bool = False) -> None:
        self._box = box
        self._ending: Ending | None = None
        self._request = new_request() if whatever_is_lost else 0
        self._look_at, self._gives_up = box.now, box.now + PATIENCE_S

    def due(self) -> float:
        return NEVER if self._request else self._look_at

    def tick(self) -> None:
        box = self._box
        if not (box.store.unsaved or box.store.pending):
            self._request = new_request()
        elif box.store.unsaved or box.now >= self._gives_up:
            box.pages.stack.remove(self)
            if isinstance(game := box.pages.top, Host) and game.view().racing:
                game.pause()  # the window was closed in a turn
            box.pages.open(_QuestionPage(box, stalled=True))
        else:
            self._look_at = box.now + LOOK_AGAIN_S

    def requests(self) -> Requests:
        return Requests(halt=0 if self._ending is Ending.REFUSED else self._request)

    def follow(self, message: Message) -> None:
        if isinstance(message, Halted):
            self._ending = message.ending

    def press(self, button: Button) -> None:
        if self._ending is Ending.REFUSED and button not in STEPS:
            self._box.pages.close()

    def view(self) -> View:
        if self._ending is Ending.REFUSED:
            text = _("It is still on. Its log says why.")
            poster = Poster(_("The box could not shut down"), text, "warning")
            return View(poster, _("Press GO to carry on."), legend(_("Close"), "", "", _("OK")))
        title, prompt = map(_, _LAST_WORDS[self._ending])
        store = self._box.store
        if unsaved := store.unsaved:
            poster = Poster(_("Not everything is saved"), at_stake(unsaved), "warning")
        elif store.pending:
            poster = Poster(title, _("Still saving…"), "power")
        else:
            poster = Poster(title, _("Everything is saved."), "power")
        return View(poster, prompt, rings=Glow(Mood.DARK))
