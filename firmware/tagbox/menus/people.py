"""Renaming, merging and removing people, everywhere that the box knows them."""

from collections.abc import Iterable
from typing import Any

from tagbox.engine.game import Game, current_host
from tagbox.engine.state import BoxState
from tagbox.errors import Illegal
from tagbox.i18n import _
from tagbox.menus.names import checked_name, known_people
from tagbox.store.people import identity, is_colour, renamed


class People:
    """Each change raises `Illegal` if it cannot be made."""

    def __init__(self, box: BoxState, games: Iterable[Game[Any, Any, Any]]) -> None:
        self._box, self._games = box, tuple(games)

    @property
    def names(self) -> list[str]:
        return sorted(known_people(self._box.house), key=identity)

    def rename(self, old: str, text: str) -> str:
        new = checked_name(text)
        if is_colour(new):
            raise Illegal(_("{name} is a colour, and colours hold no records.", name=new))
        if identity(new) != identity(old) and identity(new) in map(identity, self.names):
            raise Illegal(_("The box knows {name} already. Merge the two instead.", name=new))
        self._change(old, new)
        return new

    def merge(self, old: str, into: str) -> None:
        self._change(old, self._known(into))

    def remove(self, name: str) -> None:
        self._change(name, None)

    def _known(self, name: str) -> str:
        for known in self.names:
            if identity(known) == identity(name):
                return known
        raise Illegal(_("The box knows nobody called {name}.", name=name))

    def _change(self, old: str, new: str | None) -> None:
        box, old = self._box, self._known(old)
        if current_host(box.house):  # its result, or its rematch, would bring the old name back
            raise Illegal(_("Leave the game on the box first."))
        box.store.rename(old, new)
        box.memory.names.set(renamed(box.memory.names.get(), old, new))
        for game in self._games:
            game.rename(old, new)
