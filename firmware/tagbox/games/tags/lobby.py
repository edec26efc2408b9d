"""Setting up a game of TAGS. Every choice is remembered for next time."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from tagbox.board import Tint
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import MenuPage, Option, PosterPage, action, dial, submenu, switch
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
from tagbox.games.tags.scene import CATEGORY_ICONS, FAMILY_ICON
from tagbox.games.tags.topics import Topics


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
        hint = "List the players clockwise. The oldest starts."
        options = [
            action(side.name, partial(self._edit, seat), "", hint, _traits(side), side.tint, "Open")
            for seat, side in enumerate(sides)
        ]
        if len(sides) < MOST_SIDES:
            new = Side(*newcomer([side.name for side in sides], [side.tint for side in sides]))
            hint = "More than four people play in teams."
            options.append(
                action("Add a player or team", lambda: self._seat(*sides, new), "add", hint)
            )
        rotate = partial(self._seat, *sides[1:], sides[0])
        return [*options, action("Who starts", rotate, "play", value=sides[0].name, verb="Next")]

    def _edit(self, seat: int) -> None:
        page = MenuPage(self._house, f"Player or team {seat + 1}", partial(self._side, seat))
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
            action("Name", partial(ask_name, self._house, names, rename), "name", value=side.name),
            colour_dial(side.name, side.tint, names, tints, rename),
            submenu(self._house, "Team members", team, "team", value=", ".join(side.members)),
            switch(
                "More time",
                side.more_time,
                lambda on: change(more_time=on),
                "For children and beginners: the sand runs twice.",
                "time",
            ),
            switch(
                "Less points",
                side.less_points,
                lambda on: change(less_points=on),
                "For experts: 1 point a marble and 2 a topic tag.",
                "score",
            ),
        ]
        return (
            [*options, action("Remove", remove, "remove")]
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
                f"GO takes {name} out of the team.",
                verb="Remove",
            )
            for name in members
        ]
        if len(members) < MOST_MEMBERS:
            hint = "Everyone in a team answers, and one takes the marbles."
            options.insert(
                0, action("Add a member", partial(ask_name, self._house, members, add), "add", hint)
            )
        return options


def _traits(side: Side) -> str:
    traits = {
        f"team of {len(side.members)}": side.members,
        "more time": side.more_time,
        "less points": side.less_points,
    }
    return ", ".join(trait for trait, has in traits.items() if has)


EVERYTHING = Difficulty(hard_topics=True, difficult_letters=True, dropped=frozenset())
PRESETS = {"First game": Difficulty(), "Everything": EVERYTHING}
TIMES = {  # field: label, meaning, and the choices in milliseconds
    "sand": ("Sand", "How long a turn lasts.", (*range(5_000, 30_001, 5_000), 45_000, 60_000)),
    "grace": (
        "Grace after the Stop",
        "Time to take the marble for an answer that beat the Stop.",
        range(0, 2_001, 500),
    ),
    "handover": ("Turning the box", "The gap between two turns.", range(2_000, 10_001, 1_000)),
    "tally": ("Last objections", "The wait before a round is scored.", range(2_000, 10_001, 1_000)),
}
DIFFICULTIES = {  # field: label, meaning and icon
    "easy_topics": ("Easy topics", "Two and three stars.", "star"),
    "hard_topics": ("Hard topics", "Four and five stars.", "crown"),
    "difficult_letters": ("Difficult letters", "“Includes” and “ends with”.", "letters"),
    "fair": ("Fair deal", "Every marble has a known answer.", "check"),
}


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
        sides = SidesMenu(house, self._setup).options
        return [
            action("Start", lambda: self._start(setup), "play", "Press GO to start.", verb="Start"),
            submenu(house, "Players", sides, "players", "Names, teams and handicaps.", names),
            submenu(house, "Difficulty", self._difficulty, "difficulty", value=self._preset()),
            submenu(house, "Topic packs", self._packs, "packs"),
            submenu(house, "Times", self._times, "time", value=_seconds(setup.times.sand)),
            switch(
                "Fill from a pattern",
                setup.by_pattern,
                lambda on: self._setup.set(replace(setup, by_pattern=on)),
                "Copy a layout from the screen, instead of rolling marbles in the cup.",
                "grid",
            ),
            action("How to play", lambda: house.pages.open(PosterPage(house, LESSON)), "help"),
        ]

    def _change(self, part: str, field: str, value: Any) -> None:
        setup = self._setup.get()
        self._setup.set(replace(setup, **{part: replace(getattr(setup, part), **{field: value})}))

    def _switch(self, part: str, field: str, label: str, hint: str, icon: str) -> Option:
        on = getattr(getattr(self._setup.get(), part), field)
        return switch(label, on, partial(self._change, part, field), hint, icon)

    def _preset(self) -> str:
        chosen = replace(self._setup.get().difficulty, fair=True)
        return next((name for name, preset in PRESETS.items() if preset == chosen), "Your own")

    def _difficulty(self) -> list[Option]:
        setup = self._setup.get()

        def use(name: str) -> None:
            preset = replace(PRESETS[name], fair=setup.difficulty.fair)
            self._setup.set(replace(setup, difficulty=preset))

        preset = self._preset()
        return [
            dial(Entry("Preset", preset, "difficulty"), list(PRESETS), preset, use),
            *(self._switch("difficulty", field, *about) for field, about in DIFFICULTIES.items()),
            submenu(self._house, "Categories", self._categories, "tags"),
        ]

    def _categories(self) -> list[Option]:
        dropped = self._setup.get().difficulty.dropped

        def toggle(category: str, _on: bool) -> None:
            self._change("difficulty", "dropped", dropped ^ {category})

        options = [
            switch(
                name,
                name not in dropped,
                partial(toggle, name),
                icon=CATEGORY_ICONS.get(name, FAMILY_ICON),
            )
            for name in self._topics.collection.categories
        ]
        return options or [action("No topic pack is on", self._house.pages.close, verb="Back")]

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
                f"{len(pack.entries)} topics. Add your own packs from a phone.",
                "packs",
            )
            for pack in self._topics.shelf.packs()
        ]

    def _times(self) -> list[Option]:
        options = []
        for field, (label, hint, choices) in TIMES.items():
            now = getattr(self._setup.get().times, field)
            put = partial(self._change, "times", field)
            options.append(dial(Entry(label, _seconds(now), "time"), choices, now, put, hint))
        hint = "The next turn starts when somebody presses GO."
        return [
            *options,
            self._switch("times", "wait_for_go", "Wait for GO between turns", hint, "pause"),
        ]


def _seconds(milliseconds: int) -> str:
    return f"{milliseconds / 1000:g} s"
