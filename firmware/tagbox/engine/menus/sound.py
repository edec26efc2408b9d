"""Choosing where sound goes. A choice is kept only once somebody has heard it."""

from functools import partial

from msgspec.structs import replace

from tagbox.drivers.speakers import Speaker
from tagbox.engine.house import House
from tagbox.engine.menus import MenuPage, Option, action
from tagbox.engine.scenes import Entry
from tagbox.engine.view import Beat, View
from tagbox.parts import PartName


def sound_options(house: House) -> list[Option]:
    """Empty if the config, or a program's own driver, leaves nothing to choose."""
    if not house.status.speakers:
        return []
    page, hint = _SpeakersPage(house), "Choose a loudspeaker, and test it."
    name = _chosen(house).name
    return [action("Sound", partial(house.pages.open, page), "volume", hint, name, verb="Open")]


def _chosen(house: House) -> Speaker:
    kept = house.memory.speaker.get()
    return kept if kept and kept.card else house.status.speakers[0]


class _SpeakersPage(MenuPage):
    def __init__(self, house: House) -> None:
        super().__init__(house, "Sound", self._speakers)

    def _speakers(self) -> list[Option]:
        speakers = dict.fromkeys((*self.house.status.speakers, _chosen(self.house)))
        hint = "GO plays a test sound. Plug in a USB speaker to see it here."
        return [
            Option(self._entry(speaker), hint, partial(self._test, speaker), verb="Test")
            for speaker in speakers
        ]

    def _entry(self, speaker: Speaker) -> Entry:
        if speaker != _chosen(self.house):
            return Entry(speaker.name, icon="volume")
        if speaker in self.house.status.speakers:
            return Entry(speaker.name, "Chosen", "check")
        return Entry(speaker.name, "Unplugged", "warning")

    def _test(self, speaker: Speaker) -> None:
        page = _TestPage(self.house, speaker)
        self.house.pages.open(page)
        page.play()

    def view(self) -> View:
        return replace(super().view(), seeking=True)


class _TestPage(MenuPage):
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
            action("Play it again", self.play, "play"),
            action("No, go back", self.house.pages.close, "back"),
        ]
        # With a fault, what was heard came from somewhere else.
        return answers if self._fault else [*answers, action("Yes, use it", self._keep, "check")]

    def _keep(self) -> None:
        self.house.memory.speaker.set(self._speaker)
        self.house.pages.close()

    def view(self) -> View:
        self._title = "That did not work" if self._fault else "Did you hear the fanfare?"
        if self.house.memory.volume.get():
            self._text = self._fault or f"It was sent to: {self._speaker.name}."
        else:
            self._text = "The volume is off. Go back and turn it up first."
        return replace(super().view(), speaker=self._speaker)
