"""Setting up a game of TAGS. Every choice is remembered for next time."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial
from typing import Any

from msgspec.structs import replace

from tagbox.engine import menus
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.menus import MenuPage, Option, action, dial, submenu, switch
from tagbox.engine.scenes import Entry
from tagbox.games.tags.adjustments import seconds, time_options
from tagbox.games.tags.prompts import lesson
from tagbox.games.tags.rules.setup import Difficulty, Setup
from tagbox.games.tags.scene import CATEGORY_ICONS, FAMILY_ICON, category_label
from tagbox.games.tags.sides import SidesMenu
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
DIFFICULTIES = {  # field: label, meaning and icon
    "easy_topics": (N_("Easy topics"), N_("Two and three stars."), "star"),
    "hard_topics": (N_("Hard topics"), N_("Four and five stars."), "crown"),
    "difficult_letters": (N_("Difficult letters"), N_("“Includes” and “ends with”."), "letters"),
    "fair": (N_("Fair deal"), N_("Every marble has a known answer."), "check"),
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
        preset = _(PRESET_LABELS[self._preset()])
        sides = SidesMenu(house, self._setup).options
        copying = _("Copy a layout from the screen, instead of rolling marbles in the cup.")
        if house.graded:
            copying = _("Copy a layout from the screen, instead of pouring the marbles in.")

        def by_pattern(on: bool) -> None:
            self._setup.set(replace(setup, by_pattern=on))

        pattern = switch(_("Fill from a pattern"), setup.by_pattern, by_pattern, copying, "grid")
        return [
            menus.start_option(partial(self._topics.reread, partial(self._start, setup))),
            submenu(house, _("Players"), sides, "players", _("Names, teams and handicaps."), names),
            submenu(house, _("Difficulty"), self._difficulty, "difficulty", value=preset),
            submenu(house, _("Topic packs"), self._packs, "packs"),
            submenu(house, _("Times"), self._times, "time", value=seconds(setup.times.sand)),
            *([] if house.colour_blind else [pattern]),  # there, it is the only way
            menus.how_to_play(house, lesson(house)),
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
        entry = Entry(_("Preset"), _(PRESET_LABELS[preset]), "difficulty")
        return [
            dial(entry, list(PRESETS), preset, use),
            *(self._switch("difficulty", field, *about) for field, about in DIFFICULTIES.items()),
            submenu(self._house, _("Categories"), self._categories, "tags"),
        ]

    def _categories(self) -> list[Option]:
        dropped = self._setup.get().difficulty.dropped

        def toggle(category: str, _on: bool) -> None:
            self._change("difficulty", "dropped", dropped ^ {category})

        options = []
        for name in self._topics.collection.categories:
            label, icon = category_label(name), CATEGORY_ICONS.get(name, FAMILY_ICON)
            options.append(switch(label, name not in dropped, partial(toggle, name), icon=icon))
        return options or self._only_back(_("No topic pack is on"))

    def _only_back(self, reason: str) -> list[Option]:
        return [action(reason, self._house.pages.close, verb=_("Back"))]

    def _packs(self) -> list[Option]:
        off, packs = self._topics.packs_off, self._topics.packs
        if not packs:
            return self._only_back(_("Reading the packs…"))

        def toggle(name: str, _on: bool) -> None:
            off.set(off.get() ^ {name})
            self._topics.reread()

        options = []
        for pack in packs.every:
            hint = ngettext(
                "{count} topic. Add your own packs from a phone.",
                "{count} topics. Add your own packs from a phone.",
                len(pack.entries),
            )
            on = pack.name not in off.get()
            options.append(switch(pack.name, on, partial(toggle, pack.name), hint, "packs"))
        return options

    def _times(self) -> list[Option]:
        setup = self._setup.get()
        return time_options(setup.times, lambda times: self._setup.set(replace(setup, times=times)))
