"""Names and colours for whoever plays. Names once used are offered again."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from string import ascii_uppercase

from tagbox.board import Button, Tint
from tagbox.engine.house import House
from tagbox.engine.menus import MenuPage, Option, action, dial, legend
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Entry, Speller
from tagbox.engine.view import Beat, View
from tagbox.errors import Illegal
from tagbox.text import clean

LONGEST_NAME = 16
REMEMBERED_NAMES = 24
SPACE, DONE = "Space", "Done"
KEYS = (*ascii_uppercase, "-", SPACE, DONE)


def checked_name(text: str, taken: Iterable[str] = ()) -> str:
    name = clean(text)
    if not name:
        raise Illegal("A name needs at least one letter.")
    if len(name) > LONGEST_NAME:
        raise Illegal(f"A name can have {LONGEST_NAME} characters at most.")
    if name.casefold() in {other.casefold() for other in taken}:
        raise Illegal(f"{name} is playing already. Choose another name.")
    return name


def remember_name(house: House, name: str) -> None:
    others = (other for other in house.memory.names.get() if other != name)
    house.memory.names.set((name, *others)[:REMEMBERED_NAMES])


def newcomer(names: Collection[str], tints: Collection[Tint]) -> tuple[str, Tint]:
    """A free colour, and a free name to go by until another is chosen."""
    tint = next(tint for tint in Tint if tint not in tints)
    taken = {name.casefold() for name in names}
    return next(name.title() for name in (tint, *Tint) if name not in taken), tint


def colour_dial(
    name: str,
    tint: Tint,
    names: Collection[str],
    tints: Collection[Tint],
    put: Callable[[str, Tint], object],
) -> Option:
    """Whoever still goes by their colour's name is renamed along with it."""

    def recolour(new: Tint) -> None:
        follows = name == tint.title() and new not in {other.casefold() for other in names}
        put(new.title() if follows else name, new)

    free = [each for each in Tint if each is tint or each not in tints]
    return dial(Entry("Colour", tint.title(), "colour", tint), free, tint, recolour)


def ask_name(house: House, taken: Collection[str], put: Callable[[str], object]) -> None:
    def accept(text: str) -> None:
        name = checked_name(text, taken)
        remember_name(house, name)
        house.pages.back_to(asker)
        put(name)

    def spell() -> None:
        house.pages.open(SpellerPage(house, accept))

    asker = house.pages.top
    known = [name for name in house.memory.names.get() if name not in taken]
    if known:
        options = [action(name, partial(accept, name), "name") for name in known]
        options.insert(0, action("Spell a new name", spell, "add"))
        house.pages.open(MenuPage(house, "Who is it?", lambda: options))
    else:
        spell()


def type_letter(character: str, house: House) -> None:
    if isinstance(page := house.pages.top, SpellerPage):
        page.type(character)


class SpellerPage(Page):
    def __init__(self, house: House, accept: Callable[[str], object]) -> None:
        self._house, self._accept = house, accept
        self._text = ""
        self._cursor = 0

    def press(self, button: Button) -> None:
        self._house.voice.cue(Beat.CLICK)
        key = KEYS[self._cursor]
        if button in STEPS:
            self._cursor = (self._cursor + STEPS[button]) % len(KEYS)
        elif button is Button.BACK and not self._text:
            self._house.pages.close()
        elif button is Button.BACK:
            self._text = self._text[:-1]
        elif key == DONE:
            self._accept(self._text)
        else:
            self._add(" " if key == SPACE else key)

    def type(self, character: str) -> None:
        """From a keyboard. The cursor waits on Done, so that Enter finishes the name."""
        self._cursor = KEYS.index(DONE)
        self._add(character)

    def _add(self, character: str) -> None:
        if len(self._text) >= LONGEST_NAME:
            raise Illegal(f"A name can have {LONGEST_NAME} characters at most.")
        self._text = (self._text + character).title()

    def view(self) -> View:
        scene = Speller("Spell the name", self._text, KEYS, self._cursor)
        go = DONE if KEYS[self._cursor] == DONE else "Add"
        back = "Rub out" if self._text else "Back"
        prompt = "Pick each letter, then Done. Hold LEFT or RIGHT to hurry."
        return View(scene, prompt, legend(back, "Left", "Right", go))
