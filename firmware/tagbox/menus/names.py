"""Who plays: their list, names and colours. Names once used are offered again."""

from collections.abc import Callable, Collection, Iterable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tagbox.board import Button, Tint
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.page import STEPS, Page
from tagbox.engine.roster import default_name, free_name, names_on
from tagbox.engine.scenes import Entry, Speller
from tagbox.engine.view import Beat, View
from tagbox.errors import Illegal
from tagbox.font import lacks
from tagbox.i18n import _, language, ngettext, pgettext
from tagbox.languages import about
from tagbox.menus.options import MenuPage, Option, action, dial, legend
from tagbox.menus.ready_names import completions
from tagbox.store.people import distinct, identity, is_colour
from tagbox.text import clean

LONGEST_NAME = 16
REMEMBERED_NAMES = 24
SPACE, DONE = " ", "\n"


def speller_keys() -> tuple[str, ...]:
    return *about(language()).letters, "-", "'", SPACE, DONE


def checked_name(text: str, taken: Iterable[str] = ()) -> str:
    name = clean(text)
    if not name:
        raise Illegal(_("A name needs at least one letter."))
    if len(name) > LONGEST_NAME:
        raise Illegal(_too_long())
    if identity(name) in map(identity, taken):
        raise Illegal(_("{name} is playing already. Choose another name.", name=name))
    return name


def _too_long() -> str:
    return ngettext(
        "A name can have {count} character at most.",
        "A name can have {count} characters at most.",
        LONGEST_NAME,
    )


def remember_name(house: House, name: str) -> None:
    if not is_colour(name):
        house.memory.names.set(distinct((name, *house.memory.names.get()))[:REMEMBERED_NAMES])


def known_people(house: House) -> tuple[str, ...]:
    """Those who were named lately, then everybody else who has played."""
    names = distinct((*house.memory.names.get(), *house.store.people()))
    return tuple(name for name in names if not is_colour(name))


def ask_name(house: House, taken: Collection[str], put: Callable[[str], object]) -> None:
    def accept(text: str) -> None:
        name = checked_name(text, taken)
        remember_name(house, name)
        house.pages.back_to(asker)
        put(name)

    def spell() -> None:
        house.pages.open(SpellerPage(house, accept, taken))

    asker = house.pages.top
    known = [name for name in known_people(house) if identity(name) not in map(identity, taken)]
    if known:
        options = [action(name, partial(accept, name), "name") for name in known]
        options.insert(0, action(_("Spell a new name"), spell, "add"))
        house.pages.open(MenuPage(house, _("Who is it?"), lambda: options))
    else:
        spell()


class PlayersMenu:
    """Edits a set-up's tuple of structs that have a name and a tint. A game fills in the blanks."""

    field: str  # of the set-up
    kind: type  # of those structs
    sizes: range
    title: str  # of one player's page, with a {number}
    list_hint: str
    add_label: str
    add_hint: str
    first_label: str

    def __init__(self, house: House, setup: Stored[Any]) -> None:
        self.house, self._setup = house, setup

    @property
    def players(self) -> tuple[Any, ...]:
        return tuple(getattr(self._setup.get(), self.field))

    def names_beside(self, seat: int) -> list[str]:
        """Those of the other players, and of their teams' members."""
        others = self.players[:seat] + self.players[seat + 1 :]
        return [name for other in others for name in names_on(other)]

    def traits(self, seat: int) -> str:
        return ""

    def more_options(self, seat: int) -> list[Option]:
        return []

    def change(self, seat: int, **changes: Any) -> None:
        players = self.players
        self._seat(*players[:seat], replace(players[seat], **changes), *players[seat + 1 :])

    def _seat(self, *players: Any) -> None:
        self._setup.set(replace(self._setup.get(), **{self.field: players}))

    def options(self) -> list[Option]:
        players, hint, options = self.players, _(self.list_hint), []
        for seat, player in enumerate(players):
            page = MenuPage(self.house, _(self.title, number=seat + 1), partial(self._player, seat))
            edit, traits = partial(self.house.pages.open, page), self.traits(seat)
            options.append(action(player.name, edit, "", hint, traits, player.tint, _("Open")))
        if len(players) + 1 in self.sizes:
            options.append(action(_(self.add_label), self._add, "add", _(self.add_hint)))
        rotate, first = partial(self._seat, *players[1:], players[0]), players[0].name
        return [*options, action(_(self.first_label), rotate, "play", value=first, verb=_("Next"))]

    def _add(self) -> None:
        """With a free colour, and a free name to go by until another is chosen."""
        players = self.players
        tint = next(tint for tint in Tint if all(tint is not each.tint for each in players))
        self._seat(*players, self.kind(free_name(tint, players), tint))

    def _player(self, seat: int) -> list[Option]:
        player, others = self.players[seat], self.players[:seat] + self.players[seat + 1 :]
        tints, tint = [other.tint for other in others], player.tint

        def recolour(new: Tint) -> None:
            """Whoever still goes by their colour's name is renamed along with it."""
            renamed = player.name == default_name(tint) and _is_free(default_name(new), others)
            self.change(seat, name=default_name(new) if renamed else player.name, tint=new)

        def remove() -> None:
            self.house.pages.close()
            self._seat(*others)

        spell = partial(
            ask_name, self.house, self.names_beside(seat), lambda name: self.change(seat, name=name)
        )
        free = [each for each in Tint if each is tint or each not in tints]
        return [
            action(_("Name"), spell, "name", value=player.name),
            dial(Entry(_("Colour"), default_name(tint), "colour", tint), free, tint, recolour),
            *self.more_options(seat),
            *([action(_("Remove"), remove, "remove")] if len(others) in self.sizes else []),
        ]


def _is_free(name: str, players: tuple[Any, ...]) -> bool:
    return identity(name) not in {identity(each) for p in players for each in names_on(p)}


def type_letter(character: str, house: House) -> None:
    if isinstance(page := house.pages.top, SpellerPage):
        page.type(character)


class SpellerPage(Page):
    """The cursor runs through the keys, and then through the names that the text may begin."""

    def __init__(
        self, house: House, accept: Callable[[str], object], taken: Collection[str] = ()
    ) -> None:
        self._house, self._accept, self._taken = house, accept, taken
        self._keys = speller_keys()
        self._cursor = 0
        self._write("")

    def _write(self, text: str) -> None:
        self._text = text
        self._offers = completions(text, known_people(self._house), self._taken)
        self._choices = (*self._keys, *self._offers)
        self._cursor = min(self._cursor, len(self._choices) - 1)

    def press(self, button: Button) -> None:
        self._house.voice.cue(Beat.CLICK)
        key = self._choices[self._cursor]
        if button in STEPS:
            self._cursor = (self._cursor + STEPS[button]) % len(self._choices)
        elif button is Button.BACK and not self._text:
            self._house.pages.close()
        elif button is Button.BACK:
            self._write(self._text[:-1])
        elif key == DONE:
            self._accept(self._text)
        elif self._cursor >= len(self._keys):
            self._accept(key)
        else:
            self._add(key.lower())
            if self._offers:
                self._cursor = len(self._keys)

    def type(self, character: str) -> None:
        """From a keyboard. The cursor waits on Done, so that Enter finishes the name."""
        self._cursor = self._keys.index(DONE)
        if lacks(character):
            raise Illegal(_("The box’s screen cannot show that character."))
        self._add(character)

    def _add(self, character: str) -> None:
        if len(self._text) >= LONGEST_NAME:
            raise Illegal(_too_long())
        begins_a_word = self._text[-1:] in ("", SPACE, "-")
        self._write(self._text + (character.title() if begins_a_word else character))

    def view(self) -> View:
        labels = {SPACE: pgettext("key", "Space"), DONE: _("Done")}
        keys = tuple(labels.get(key, key) for key in self._keys)
        scene = Speller(_("Spell the name"), self._text, keys, self._cursor, self._offers)
        go = _("Done") if self._choices[self._cursor] == DONE else _("Add")
        go = _("Choose") if self._cursor >= len(self._keys) else go
        # Translators: delete the last letter.
        back = _("Rub out") if self._text else _("Back")
        prompt = _("Pick letters, or a name from the bottom row. Hold LEFT or RIGHT to hurry.")
        left, right = pgettext("move", "Left"), pgettext("move", "Right")
        return View(scene, prompt, legend(back, left, right, go))
