"""Who is who: the people whom the box knows, and the colours that stand in for names."""

from collections.abc import Iterable, Iterator
from itertools import count
from typing import Protocol

from msgspec import Struct, json
from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.errors import Illegal
from tagbox.i18n import N_, _
from tagbox.store.rows import Rows
from tagbox.text import clean

NOBODY = 0  # an id that no person has
TINT_LABELS = {
    # Translators: a side's colour, and its name until it has one. Avoid given names.
    Tint.RED: N_("Red"),
    Tint.TEAL: N_("Teal"),
    Tint.YELLOW: N_("Yellow"),
    Tint.PURPLE: N_("Purple"),
    Tint.GREEN: N_("Green"),
    Tint.ORANGE: N_("Orange"),
    Tint.BLUE: N_("Blue"),
    Tint.PINK: N_("Pink"),
}
_APOSTROPHES = str.maketrans(dict.fromkeys("\u2019\u2018\u02bc\u00b4\u2032`", "'"))


class Side(Protocol):
    """A player or a team, in a set-up or in a result."""

    @property
    def name(self) -> str: ...

    @property
    def members(self) -> tuple[str, ...]: ...


class Score(Struct, frozen=True):
    """How often somebody has played one kind of game, and won it."""

    games: int = 0
    wins: int = 0

    def __add__(self, other: "Score") -> "Score":
        return Score(self.games + other.games, self.wins + other.wins)

    def __sub__(self, other: "Score") -> "Score":
        return Score(self.games - other.games, self.wins - other.wins)


class Person(Struct, frozen=True, omit_defaults=True):
    """Results and records hold only the id. It is stored, so a new field needs a default."""

    id: int
    name: str
    chosen: int = 0  # the higher, the more lately the name was chosen for a game
    former_names: tuple[str, ...] = ()  # which journals may still hold
    former_ids: tuple[int, ...] = ()  # of those who were merged into this person
    against_people: dict[str, Score] = {}  # by the game's name
    against_box: dict[str, Score] = {}

    def scored(self, game: str, against_box: bool, more: Score) -> "Person":
        field = "against_box" if against_box else "against_people"
        scores = getattr(self, field)
        return replace(self, **{field: scores | {game: scores.get(game, Score()) + more}})


class _Register(Struct):
    last_id: int = NOBODY  # an id is never used twice, since old results still hold it
    colours: dict[str, Tint] = {}  # the words of each language that the box has spoken


class People:
    """Everybody whom the box knows. Iterating gives those who were chosen lately first."""

    def __init__(self, rows: Rows) -> None:
        self._rows = rows
        self._register = json.decode(rows.get("history", "people") or b"{}", type=_Register)
        self._by_id: dict[int, Person] = {}
        self._by_name: dict[str, Person] = {}
        for _key, value in rows.scan("people"):
            self._index(json.decode(value, type=Person))

    def __iter__(self) -> Iterator[Person]:
        return iter(sorted(self._by_name.values(), key=lambda each: (-each.chosen, each.id)))

    def get(self, id: int) -> Person | None:
        """Follows a merge. Whoever was removed is None."""
        return self._by_id.get(id)

    def all_of(self, ids: Iterable[int]) -> list[Person]:
        """Each person once, without those who were removed."""
        return list({each.id: each for each in map(self.get, ids) if each}.values())

    def named(self, name: str) -> Person | None:
        return self._by_name.get(identity(name))

    def once_named(self, name: str) -> Person | None:
        """Whoever used to have this name, unless somebody has it now."""
        former = (each for each in self if identity(name) in map(identity, each.former_names))
        return None if self.named(name) else next(former, None)

    def add(self, name: str) -> Person:
        """Whoever has this name, who is new if nobody had it."""
        if person := self.named(name):
            return person
        self._register.last_id = max([self._register.last_id, *self._by_id]) + 1
        with self._rows.together:
            self._save_register()
            return self.save(Person(self._register.last_id, name))

    def choose(self, name: str) -> Person:
        """Like `add`, and the name is the first to be offered next time."""
        latest = max((each.chosen for each in self._by_name.values()), default=0)
        return self.save(replace(self.add(name), chosen=latest + 1))

    def save(self, person: Person) -> Person:
        if before := self._by_id.get(person.id):
            del self._by_name[identity(before.name)]
        self._index(person)
        self._rows.put("people", str(person.id), json.encode(person))
        return person

    def delete(self, person: Person) -> None:
        del self._by_name[identity(person.name)]
        for id in (person.id, *person.former_ids):
            del self._by_id[id]
        self._rows.put("people", str(person.id), None)

    def colour_of(self, name: str) -> Tint | None:
        """The colour that this name stands in for. A person's name stands in for none."""
        if self.named(name):
            return None
        return self.colours.get(identity(name).strip("()"))

    @property
    def colours(self) -> dict[str, Tint]:
        """By the `identity` of their words, in English and each language that has been spoken."""
        words = {identity(word): tint for tint in Tint for word in (tint, colour_name(tint))}
        return words | self._register.colours

    def stand_in(self, tint: Tint, taken: Iterable[str] = ()) -> str:
        """What a side goes by until it has a name: "Lila", or "(Lila)" if Lila is a person."""
        word, unwanted = colour_name(tint), set(map(identity, taken))
        names = ("(" * depth + word + ")" * depth for depth in count())
        return next(n for n in names if not self.named(n) and identity(n) not in unwanted)

    def learn_colours(self, words: dict[str, Tint]) -> None:
        """A set-up or a game under way may still hold these after a change of language."""
        colours = self._register.colours | {identity(word): tint for word, tint in words.items()}
        if colours != self._register.colours:
            self._register.colours = colours
            self._save_register()

    def _index(self, person: Person) -> None:
        self._by_name[identity(person.name)] = person
        self._by_id.update(dict.fromkeys((person.id, *person.former_ids), person))

    def _save_register(self) -> None:
        self._rows.put("history", "people", json.encode(self._register))


def colour_name(tint: Tint) -> str:
    return _(TINT_LABELS[tint])


def identity(name: str) -> str:
    """The same for every way of writing one name. Accents count: Zoe and Zoë may be cousins."""
    return clean(name).casefold().translate(_APOSTROPHES)


def distinct(names: Iterable[str]) -> tuple[str, ...]:
    """Each name once, as it was first written."""
    first: dict[str, str] = {}
    for name in names:
        first.setdefault(identity(name), name)
    return tuple(first.values())


def check_sides(sides: Iterable[Side]) -> None:
    """Raises `Illegal` if anybody would play twice. A team may be named after its own member."""
    seated: set[str] = set()
    for side in sides:
        captain = identity(side.name) in map(identity, side.members)
        for name in side.members if captain else (side.name, *side.members):
            if identity(name) in seated:
                raise Illegal(_("{name} is in the game twice. Choose one side.", name=name))
            seated.add(identity(name))
