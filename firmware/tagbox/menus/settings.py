"""Settings, where sound goes, and the ways out of a game and out of the box."""

from enum import Enum, auto
from functools import partial
from typing import Any

from msgspec.structs import replace

from tagbox.board import Button
from tagbox.drivers.speakers import Speaker
from tagbox.engine.game import Match, current_host
from tagbox.engine.house import House
from tagbox.engine.memory import Stored
from tagbox.engine.page import STEPS, Page
from tagbox.engine.scenes import Entry, Poster
from tagbox.engine.view import Beat, Glow, Mood, View
from tagbox.i18n import N_, _
from tagbox.menus.language import language_option
from tagbox.menus.options import (
    MenuPage,
    Option,
    action,
    confirm,
    dial,
    legend,
    submenu,
    switch,
)
from tagbox.menus.phones import phones_option
from tagbox.menus.service.guide import service_options
from tagbox.parts import Message, PartName


class Ending(Enum):
    POWERING_OFF = auto()
    PROGRAM_ONLY = auto()  # started by hand, or simulated
    REFUSED = auto()


class Halted(Message, frozen=True):
    """The daemon's answer to `House.halted`."""

    ending: Ending


_LAST_WORDS = {
    None: (N_("Shutting down"), N_("Please wait.")),
    Ending.POWERING_OFF: (N_("Goodbye"), N_("Pull the plug in half a minute.")),
    Ending.PROGRAM_ONLY: (N_("Goodbye"), N_("tagbox is closing. The computer stays on.")),
}


class GoodbyePage(Page):
    def __init__(self, house: House) -> None:
        self._house = house
        self._ending: Ending | None = None

    def follow(self, message: Message) -> None:
        if isinstance(message, Halted):
            self._ending = message.ending

    def press(self, button: Button) -> None:
        if self._ending is Ending.REFUSED and button not in STEPS:
            self._house.pages.close()

    def view(self) -> View:
        if self._ending is Ending.REFUSED:
            text = _("It is still on. Its log says why.")
            poster = Poster(_("The box could not shut down"), text, "warning")
            return View(poster, _("Press GO to carry on."), legend(_("Close"), "", "", _("OK")))
        title, prompt = map(_, _LAST_WORDS[self._ending])
        poster = Poster(title, _("Everything is saved."), "power")
        return View(poster, prompt, rings=Glow(Mood.DARK))


def settings_options(house: House) -> list[Option]:
    service = partial(service_options, house)
    return [
        _tenths(_("Volume"), "volume", house.memory.volume, lowest=0),
        *_sound_options(house),
        _tenths(_("Brightness"), "brightness", house.memory.brightness, lowest=3),
        _large_type_option(house),
        _read_aloud_option(house),
        language_option(house, partial(reopen_settings, house)),
        phones_option(house),
        # Translators: the menu for testing and mending the box.
        submenu(house, _("Service"), service, "service", _("Test and mend the box.")),
        action(_("Shut down"), partial(ask_to_shut_down, house), "power"),
    ]


def reopen_settings(house: House) -> None:
    """The menus that lie open have their titles in the language before."""
    house.pages.back_to(current_host(house) or house.pages.stack[0])
    page = MenuPage(house, _("Settings"), partial(settings_options, house))
    page.point_at("language")
    house.pages.open(page)


def _tenths(label: str, icon: str, level: Stored[int], lowest: int) -> Option:
    value = _("{percent}%", percent=level.get() * 10) if level.get() else _("Off")
    return dial(Entry(label, value, icon), range(lowest, 11), level.get(), level.set)


def _large_type_option(house: House) -> Option:
    large, hint = house.memory.large_type, _("Bigger topics, letters and prompts.")
    return switch(_("Large type"), large.get(), large.set, hint, "letters")


def _read_aloud_option(house: House) -> Option:
    def put(on: bool) -> None:
        house.memory.read_aloud.set(on)
        if on:
            house.voice.speak(_("Reading aloud is on."))

    on, hint = house.memory.read_aloud.get(), _("Hear the topics, the letters and who is next.")
    if on and not house.memory.volume.get():
        hint = _("The volume is off, so nothing is read aloud.")
    hint = house.status.faults.get(PartName.SPEECH, hint)
    return switch(_("Read aloud"), on, put, hint, "volume")


def game_options(house: House, match: Match[Any, Any, Any]) -> list[Option]:
    """What ends every game's own menu."""

    def abandon() -> None:
        match.abandon()
        house.pages.home()

    question = _("Abandon this game?"), _("Nobody wins, and it will not be among the past games.")
    ask = partial(confirm, house, *question, _("Yes, abandon it"), abandon)
    return [
        submenu(house, _("Settings"), partial(settings_options, house), "settings"),
        action(_("Abandon the game"), ask, "remove"),
    ]


def ask_to_shut_down(house: House) -> None:
    def halt() -> None:
        house.halted = True
        house.pages.open(GoodbyePage(house))

    question = _("Shut down?"), _("A game under way will wait for you.")
    confirm(house, *question, _("Yes, shut down"), halt)


def _sound_options(house: House) -> list[Option]:
    """Empty if the config, or a program's own driver, leaves nothing to choose."""
    if not house.status.speakers:
        return []
    show, name = partial(house.pages.open, _SpeakersPage(house)), _chosen_speaker(house).label
    hint = _("Choose a loudspeaker, and test it.")
    return [action(_("Sound"), show, "volume", hint, name, verb=_("Open"))]


def _chosen_speaker(house: House) -> Speaker:
    kept = house.memory.speaker.get()
    return kept if kept and kept.card else house.status.speakers[0]


class _SpeakersPage(MenuPage):
    def __init__(self, house: House) -> None:
        super().__init__(house, _("Sound"), self._speakers)

    def _speakers(self) -> list[Option]:
        speakers = dict.fromkeys((*self.house.status.speakers, _chosen_speaker(self.house)))
        hint = _("GO plays a test sound. Plug in a USB speaker to see it here.")
        return [
            Option(self._entry(speaker), hint, partial(self._test, speaker), verb=_("Test"))
            for speaker in speakers
        ]

    def _entry(self, speaker: Speaker) -> Entry:
        if speaker != _chosen_speaker(self.house):
            return Entry(speaker.label, icon="volume")
        if speaker in self.house.status.speakers:
            return Entry(speaker.label, _("Chosen"), "check")
        return Entry(speaker.label, _("Unplugged"), "warning")

    def _test(self, speaker: Speaker) -> None:
        page = _SoundTestPage(self.house, speaker)
        self.house.pages.open(page)
        page.play()

    def view(self) -> View:
        return replace(super().view(), seeking=True)


class _SoundTestPage(MenuPage):
    """A choice is kept only once somebody has heard it."""

    def __init__(self, house: House, speaker: Speaker) -> None:
        super().__init__(house, "", self._answers)
        self._speaker = speaker

    def play(self) -> None:
        self.house.voice.cue(Beat.WIN)  # the longest, since a television may swallow the start

    @property
    def _fault(self) -> str | None:
        return self.house.status.faults.get(PartName.SOUND)

    def _answers(self) -> list[Option]:
        answers = [
            action(_("Play it again"), self.play, "play"),
            action(_("No, go back"), self.house.pages.close, "back"),
        ]
        # With a fault, what was heard came from somewhere else.
        return answers if self._fault else [*answers, action(_("Yes, use it"), self._keep, "check")]

    def _keep(self) -> None:
        self.house.memory.speaker.set(self._speaker)
        self.house.pages.close()

    def view(self) -> View:
        self._title = _("That did not work") if self._fault else _("Did you hear the fanfare?")
        if self.house.memory.volume.get():
            self._text = self._fault or _("It was sent to: {name}.", name=self._speaker.label)
        else:
            self._text = _("The volume is off. Go back and turn it up first.")
        return replace(super().view(), speaker=self._speaker)
