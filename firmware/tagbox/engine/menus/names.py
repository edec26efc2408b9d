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
from tagbox.i18n import N_, _, ngettext, pgettext
from tagbox.text import clean

LONGEST_NAME = 16
REMEMBERED_NAMES = 24
SPACE, DONE = " ", "\n"
KEYS = (*ascii_uppercase, "-", SPACE, DONE)
TINT_LABELS = {
    Tint.RED: N_("Red"),
    Tint.TEAL: N_("Teal"),
    Tint.YELLOW: N_("Yellow"),
    Tint.PURPLE: N_("Purple"),
    Tint.GREEN: N_("Green"),
    Tint.ORANGE: N_("Orange"),
    Tint.BLUE: N_("Blue"),
    Tint.PINK: N_("Pink"),
}


def checked_name(text: str, taken: Iterable[str] = ()) -> str:
    name = clean(text)
    if not name:
        raise Illegal(_("A name needs at least one letter."))
    if len(name) > LONGEST_NAME:
        raise Illegal(_too_long())
    if name.casefold() in {other.casefold() for other in taken}:
        raise Illegal(_("{name} is playing already. Choose another name.", name=name))
    return name


def _too_long() -> str:
    return ngettext(
        "A name can have {count} character at most.",
        "A name can have {count} characters at most.",
        LONGEST_NAME,
    )


def remember_name(house: House, name: str) -> None:
    others = (other for other in house.memory.names.get() if other != name)
    house.memory.names.set((name, *others)[:REMEMBERED_NAMES])


def default_name(tint: Tint) -> str:
    """What a player goes by until they choose a name."""
    return _(TINT_LABELS[tint])


def newcomer(names: Collection[str], tints: Collection[Tint]) -> tuple[str, Tint]:
    """A free colour, and a free name to go by until another is chosen."""
    tint = next(tint for tint in Tint if tint not in tints)
    taken = {name.casefold() for name in names}
    offered = map(default_name, (tint, *Tint))
    return next(name for name in offered if name.casefold() not in taken), tint


def colour_dial(
    name: str,
    tint: Tint,
    names: Collection[str],
    tints: Collection[Tint],
    put: Callable[[str, Tint], object],
) -> Option:
    """Whoever still goes by their colour's name is renamed along with it."""

    def recolour(new: Tint) -> None:
        # The untranslated name is the one in a set-up made before the language was changed.
        unnamed = name in (default_name(tint), TINT_LABELS[tint])
        unused = default_name(new).casefold() not in {other.casefold() for other in names}
        put(default_name(new) if unnamed and unused else name, new)

    free = [each for each in Tint if each is tint or each not in tints]
    return dial(Entry(_("Colour"), _(TINT_LABELS[tint]), "colour", tint), free, tint, recolour)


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
        options.insert(0, action(_("Spell a new name"), spell, "add"))
        house.pages.open(MenuPage(house, _("Who is it?"), lambda: options))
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
            self._add(key)

    def type(self, character: str) -> None:
        """From a keyboard. The cursor waits on Done, so that Enter finishes the name."""
        self._cursor = KEYS.index(DONE)
        self._add(character)

    def _add(self, character: str) -> None:
        if len(self._text) >= LONGEST_NAME:
            raise Illegal(_too_long())
        self._text = (self._text + character).title()

    def view(self) -> View:
        labels = {SPACE: pgettext("key", "Space"), DONE: _("Done")}
        keys = tuple(labels.get(key, key) for key in KEYS)
        scene = Speller(_("Spell the name"), self._text, keys, self._cursor)
        go = _("Done") if KEYS[self._cursor] == DONE else _("Add")
        back = _("Rub out") if self._text else _("Back")
        prompt = _("Pick each letter, then Done. Hold LEFT or RIGHT to hurry.")
        return View(scene, prompt, legend(back, _("Left"), _("Right"), go))
