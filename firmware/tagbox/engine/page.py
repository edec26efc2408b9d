"""A page is whatever has the screen and the buttons: a menu, a check or a game."""

from tagbox.board import Button
from tagbox.engine.view import View
from tagbox.parts import NEVER, Message
from tagbox.sensing import Pace, Told

STEPS = {Button.LEFT: -1, Button.RIGHT: 1}


class Page:
    """Any method may raise `Illegal`: the box shows the reason, and nothing changes."""

    def view(self) -> View:
        """The box adds the notice, cues, volume, brightness and grid orders."""
        raise NotImplementedError

    def press(self, button: Button) -> None:
        raise NotImplementedError

    def hold(self, button: Button, repeat: int) -> None:
        if button in STEPS:
            self.press(button)

    def hear(self, message: Message) -> None:
        """Any other message, while this page is on top."""

    # The rest also reach a page that lies under another, as a game does under its menu.

    def follow(self, message: Message) -> None:
        """Called after every message and press, so that the page can keep up."""

    def pace(self) -> Pace:
        """How closely the grid must watch."""
        return Pace.IDLE

    def told(self) -> Told | None:
        """What this page knows of the marbles on the board."""
        return None

    def due(self) -> float:
        """When `tick` is next wanted."""
        return NEVER

    def tick(self) -> None:
        """The time that `due` named has come."""


class Pages:
    """The pages that are open, with the one in sight on top. The first is always home."""

    def __init__(self) -> None:
        self.stack: list[Page] = []
        self.game = ""  # whose pages lie above home, and so whose bug an exception is

    @property
    def top(self) -> Page:
        return self.stack[-1]

    def open(self, *pages: Page) -> None:
        """Several pages come into sight in the order given, each as the one before it closes."""
        self.stack.extend(reversed(pages))

    def close(self) -> None:
        self.stack.pop()

    def back_to(self, page: Page) -> None:
        del self.stack[self.stack.index(page) + 1 :]

    def home(self) -> None:
        del self.stack[1:]
