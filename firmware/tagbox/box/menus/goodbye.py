"""The last page. It speaks of the plug only once the system has agreed to power off."""

from enum import Enum, auto

from tagbox.board import Button
from tagbox.box.house import House
from tagbox.box.menus.menu import legend
from tagbox.box.page import Page
from tagbox.box.scenes import Poster
from tagbox.box.view import Glow, Mood, View
from tagbox.parts import Message


class Ending(Enum):
    POWERING_OFF = auto()
    PROGRAM_ONLY = auto()  # started by hand, or simulated
    REFUSED = auto()


class Halted(Message, frozen=True):
    """The daemon's answer to `House.halted`."""

    ending: Ending


_LAST_WORDS = {
    None: ("Shutting down", "Please wait."),
    Ending.POWERING_OFF: ("Goodbye", "Pull the plug in half a minute."),
    Ending.PROGRAM_ONLY: ("Goodbye", "tagbox is closing. The computer stays on."),
}


class GoodbyePage(Page):
    def __init__(self, house: House) -> None:
        self._house = house
        self._ending: Ending | None = None

    def follow(self, message: Message) -> None:
        if isinstance(message, Halted):
            self._ending = message.ending

    def press(self, button: Button) -> None:
        if button in self.view().legend:
            self._house.pages.close()

    def view(self) -> View:
        if self._ending is Ending.REFUSED:
            text = "It is still on. Its log says why."
            poster = Poster("The box could not shut down", text, "warning")
            return View(poster, "Press GO to carry on.", legend("Close", "", "", "OK"))
        title, prompt = _LAST_WORDS[self._ending]
        return View(Poster(title, "Everything is saved.", "power"), prompt, rings=Glow(Mood.DARK))
