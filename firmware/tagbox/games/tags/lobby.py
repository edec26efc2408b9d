"""Setting up a game of TAGS. Every choice is remembered for next time."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import MenuPage, Option, action, dial, how_to_play, submenu, switch
from tagbox.engine.menus.names import ask_name, colour_dial, newcomer
from tagbox.engine.scenes import Entry
from tagbox.games.tags.prompts import LESSON
from tagbox.games.tags.rules.setup import (
    FEWEST_SIDES,
    MOST_MEMBERS,
    MOST_SIDES,
    Difficulty,
    Setup,
    Side,
)
from tagbox.games.tags.scene import CATEGORY_ICONS, FAMILY_ICON, category_label
from tagbox.games.tags.topics import Topics
from tagbox.i18n import N_, _, ngettext


class Preset(StrEnum):
    """The values are released: phones know the presets by them."""

    FIRST_GAME = "First game"
    EVERYTHING = "Everything"


PRESETS = {
    Preset.FIRST_GAME: Difficulty(),
    Preset.EVERYTHING: Difficulty(hard_topics=True, difficult_letters=True, dropped=frozenset()),
}
PRESET_LABELS = {
    Preset.FIRST_GAME: N_("First game"),
    Preset.EVERYTHING: N_("Everything"),
    None: N_("Your own"),
}
TIMES = {  # field: label, meaning, and the choices in milliseconds
    "sand": (
        N_("Sand"),
        N_("How long a turn lasts."),
        (*range(5_000, 30_001, 5_000), 45_000, 60_000),
    ),
    "grace": (
        N_("Grace after the Stop"),
        N_("Time to take the marble for an answer that beat the Stop."),
        range(0, 2_001, 500),
    ),
    "handover": (
        N_("Turning the box"),
        N_("The gap between two turns."),
        range(2_000, 10_001, 1_000),
    ),
    "tally": (
        N_("Last objections"),
        N_("The wait before a round is scored."),
        range(2_000, 10_001, 1_000),
    ),
}
DIFFICULTIES = {  # field: label, meaning and icon
    "easy_topics": (N_("Easy topics"), N_("Two and three stars."), "star"),
    "hard_topics": (N_("Hard topics"), N_("Four and five stars."), "crown"),
    "difficult_letters": (N_("Difficult letters"), N_("“Includes” and “ends with”."), "letters"),
    "fair": (N_("Fair deal"), N_("Every marble has a known answer."), "check"),
}


class SidesMenu:
    def __init__(self, house: House, setup: Stored[Setup]) -> None:
        self._house, self._setup = house, setup

    @property
    def _sides(self) -> tuple[Side, ...]:
        return self._setup.get().sides

    def _seat(self, *sides: Side) -> None:
        self._setup.set(replace(self._setup.get(), sides=sides))

    def _change(self, seat: int, **changes: Any) -> None:
        sides = self._sides
        self._seat(*sides[:seat], replace(sides[seat], **changes), *sides[seat + 1 :])

    def options(self) -> list[Option]:
        sides = self._sides
        hint = _("List the players clockwise. The oldest starts.")
        options = [
            action(
                side.name, partial(self._edit, seat), "", hint, _traits(side), side.tint, _("Open")
            )
            for seat, side in enumerate(sides)
        ]
        if len(sides) < MOST_SIDES:
            new = Side(*newcomer([side.name for side in sides], [side.tint for side in sides]))
            hint = _("More than four people play in teams.")
            options.append(
                action(_("Add a player or team"), lambda: self._seat(*sides, new), "add", hint)
            )
        rotate = partial(self._seat, *sides[1:], sides[0])
        return [
            *options,
            action(_("Who starts"), rotate, "play", value=sides[0].name, verb=_("Next")),
        ]

    def _edit(self, seat: int) -> None:
        page = MenuPage(
            self._house, _("Player or team {number}", number=seat + 1), partial(self._side, seat)
        )
        self._house.pages.open(page)

    def _side(self, seat: int) -> list[Option]:
        side, change = self._sides[seat], partial(self._change, seat)
        others = [other for other in self._sides if other is not side]
        names, tints = [other.name for other in others], [other.tint for other in others]

        def rename(name: str, tint: Tint = side.tint) -> None:
            change(name=name, tint=tint)

        def remove() -> None:
            self._house.pages.close()
            self._seat(*others)

        team = partial(self._team, seat)
        options = [
            action(
                _("Name"), partial(ask_name, self._house, names, rename), "name", value=side.name
            ),
            colour_dial(side.name, side.tint, names, tints, rename),
            submenu(self._house, _("Team members"), team, "team", value=", ".join(side.members)),
            switch(
                _("More time"),
                side.more_time,
                lambda on: change(more_time=on),
                _("For children and beginners: the sand runs twice."),
                "time",
            ),
            switch(
                _("Less points"),
                side.less_points,
                lambda on: change(less_points=on),
                _("For experts: 1 point a marble and 2 a topic tag."),
                "score",
            ),
        ]
        return (
            [*options, action(_("Remove"), remove, "remove")]
            if len(others) >= FEWEST_SIDES
            else options
        )

    def _team(self, seat: int) -> list[Option]:
        members = self._sides[seat].members

        def add(name: str) -> None:
            self._change(seat, members=(*members, name))

        def drop(name: str) -> None:
            self._change(seat, members=tuple(other for other in members if other != name))

        options = [
            action(
                name,
                partial(drop, name),
                "remove",
                _("GO takes {name} out of the team.", name=name),
                verb=_("Remove"),
            )
            for name in members
        ]
        if len(members) < MOST_MEMBERS:
            hint = _("Everyone in a team answers, and one takes the marbles.")
            options.insert(
                0,
                action(
                    _("Add a member"), partial(ask_name, self._house, members, add), "add", hint
                ),
            )
        return options


def _traits(side: Side) -> str:
    traits = {
        ngettext("team of {count}", "team of {count}", len(side.members)): side.members,
        _("more time"): side.more_time,
        _("less points"): side.less_points,
    }
    return ", ".join(trait for trait, has in traits.items() if has)


class Lobby:
    def __init__(
        self, house: House, setup: Stored[Setup], topics: Topics, start: Callable[[Setup], None]
    ) -> None:
        self._house, self._setup, self._topics, self._start = house, setup, topics, start

    def page(self) -> MenuPage:
        return MenuPage(self._house, "TAGS", self._options)

    def _options(self) -> list[Option]:
        house, setup = self._house, self._setup.get()
        names = ", ".join(side.name for side in setup.sides)
        preset = _(PRESET_LABELS[self._preset()])
        sides = SidesMenu(house, self._setup).options
        return [
            action(
                _("Start"),
                lambda: self._start(setup),
                "play",
                _("Press GO to start."),
                verb=_("Start"),
            ),
            submenu(house, _("Players"), sides, "players", _("Names, teams and handicaps."), names),
            submenu(house, _("Difficulty"), self._difficulty, "difficulty", value=preset),
            submenu(house, _("Topic packs"), self._packs, "packs"),
            submenu(house, _("Times"), self._times, "time", value=_seconds(setup.times.sand)),
            switch(
                _("Fill from a pattern"),
                setup.by_pattern,
                lambda on: self._setup.set(replace(setup, by_pattern=on)),
                _("Copy a layout from the screen, instead of rolling marbles in the cup."),
                "grid",
            ),
            how_to_play(house, LESSON),
        ]

    def _change(self, part: str, field: str, value: Any) -> None:
        setup = self._setup.get()
        self._setup.set(replace(setup, **{part: replace(getattr(setup, part), **{field: value})}))

    def _switch(self, part: str, field: str, label: str, hint: str, icon: str) -> Option:
        on = getattr(getattr(self._setup.get(), part), field)
        return switch(_(label), on, partial(self._change, part, field), _(hint), icon)

    def _preset(self) -> Preset | None:
        chosen = replace(self._setup.get().difficulty, fair=True)
        return next((name for name, preset in PRESETS.items() if preset == chosen), None)

    def _difficulty(self) -> list[Option]:
        setup = self._setup.get()

        def use(name: Preset) -> None:
            preset = replace(PRESETS[name], fair=setup.difficulty.fair)
            self._setup.set(replace(setup, difficulty=preset))

        preset = self._preset()
        return [
            dial(
                Entry(_("Preset"), _(PRESET_LABELS[preset]), "difficulty"),
                list(PRESETS),
                preset,
                use,
            ),
            *(self._switch("difficulty", field, *about) for field, about in DIFFICULTIES.items()),
            submenu(self._house, _("Categories"), self._categories, "tags"),
        ]

    def _categories(self) -> list[Option]:
        dropped = self._setup.get().difficulty.dropped

        def toggle(category: str, _on: bool) -> None:
            self._change("difficulty", "dropped", dropped ^ {category})

        options = [
            switch(
                category_label(name),
                name not in dropped,
                partial(toggle, name),
                icon=CATEGORY_ICONS.get(name, FAMILY_ICON),
            )
            for name in self._topics.collection.categories
        ]
        return options or [
            action(_("No topic pack is on"), self._house.pages.close, verb=_("Back"))
        ]

    def _packs(self) -> list[Option]:
        off = self._topics.packs_off

        def toggle(name: str, _on: bool) -> None:
            off.set(off.get() ^ {name})
            self._topics.reread()

        return [
            switch(
                pack.name,
                pack.name not in off.get(),
                partial(toggle, pack.name),
                ngettext(
                    "{count} topic. Add your own packs from a phone.",
                    "{count} topics. Add your own packs from a phone.",
                    len(pack.entries),
                ),
                "packs",
            )
            for pack in self._topics.shelf.packs()
        ]

    def _times(self) -> list[Option]:
        options = []
        for field, (label, hint, choices) in TIMES.items():
            now = getattr(self._setup.get().times, field)
            put = partial(self._change, "times", field)
            options.append(dial(Entry(_(label), _seconds(now), "time"), choices, now, put, _(hint)))
        hint = N_("The next turn starts when somebody presses GO.")
        return [
            *options,
            self._switch("times", "wait_for_go", N_("Wait for GO between turns"), hint, "pause"),
        ]


def _seconds(milliseconds: int) -> str:
    return _("{seconds:g} s", seconds=milliseconds / 1000)
