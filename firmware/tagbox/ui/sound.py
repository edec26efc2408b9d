"""Plays each cue once, through a loudspeaker or the piezo."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from threading import Event

import pygame

from tagbox.config import Config, Output
from tagbox.drivers.gpio import Piezo
from tagbox.drivers.speakers import (
    BUZZER,
    Speaker,
    Speakers,
    find_cards,
    find_screens,
    own_speaker,
    preferences,
)
from tagbox.engine.orders import Orders
from tagbox.engine.view import Speech, notes
from tagbox.i18n import N_, Translatable, _
from tagbox.parts import NEVER, FaultLatch, Message, PartName, Step
from tagbox.paths import ASSETS
from tagbox.ui.speech import Narrator
from tagbox.ui.tunes import STOP, TUNES, as_wav, tune_name

SAMPLE_RATE = 44100
STOP_CHANNEL, SPEECH_CHANNEL = 0, 1


class Mixer:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        with _aimed_at(speaker.card):
            pygame.mixer.init(frequency=SAMPLE_RATE, channels=1, buffer=512)
        pygame.mixer.set_reserved(2)  # so that the Stop and speech always find a channel
        self._sounds = {
            name: pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav") for name in TUNES
        }

    @classmethod
    def first_of(cls, speakers: Iterable[Speaker]) -> "Mixer | None":
        for speaker in speakers:
            try:
                return cls(speaker)
            except (pygame.error, OSError):
                pygame.mixer.quit()
        return None

    def play(self, names: list[str], loudness: float) -> None:
        for name in names:
            sound = self._sounds.get(name) or pygame.mixer.Sound(as_wav(notes(name)))
            sound.set_volume(loudness)
            if name == STOP:
                pygame.mixer.Channel(STOP_CHANNEL).play(sound)
            else:
                sound.play()

    def speak(self, wav: BytesIO, loudness: float) -> None:
        sound = pygame.mixer.Sound(wav)
        sound.set_volume(loudness)
        pygame.mixer.Channel(SPEECH_CHANNEL).play(sound)

    def hush(self) -> None:
        pygame.mixer.Channel(SPEECH_CHANNEL).stop()


@contextmanager
def _aimed_at(card: str) -> Iterator[None]:
    """Only AUDIODEV lets SDL reach a card through ALSA's conversions, which HDMI needs."""
    driver = os.environ.get("SDL_AUDIODRIVER", "alsa")
    aim = {"SDL_AUDIODRIVER": driver, "AUDIODEV": f"sysdefault:CARD={card}"} if card else {}
    before = {name: os.environ[name] for name in aim if name in os.environ}
    os.environ.update(aim)
    try:
        yield
    finally:
        for name in aim.keys() - before:
            del os.environ[name]
        os.environ.update(before)


STALE_S = 1.0  # a sound later than this would only mislead
RETRY_S = 2.0
LOOK_S = 1.0  # between looks at the sound cards, while they matter


class SoundPart:
    """The Stop sounds on the piezo whatever is chosen, since a television can be muted."""

    def __init__(self, config: Config, piezo: Piezo | None, root: Path = Path("/")) -> None:
        self._config, self._root = config, root
        self._buzzer = _Buzzer(piezo) if piezo else None
        self._choosable = config.sound.may_use_loudspeaker
        self._cards: dict[Speaker, int] = {}
        self._screens: dict[Speaker, bytes | None] = {}
        self.screen_opened = Event()  # for the display's thread to set
        self._found: tuple[Speaker, ...] = ()
        self._look_at = -NEVER if self._choosable else NEVER
        self._connected_to: object = None  # the speakers, cards and screens as they were then
        self._mixer: Mixer | None = None
        self._retry_at = NEVER
        self._patience = RETRY_S
        self._serial = 0
        self._reading = _Reading(self._choosable)
        self._fault = FaultLatch(PartName.SOUND)

    def step(self, now: float, orders: Orders) -> Step:
        chosen = orders.speaker
        if not (self._choosable and chosen and chosen.card):
            chosen = None
        news = self._look(now) if now >= self._look_at and not self._found else []
        # A box that is content with its piezo never looks again, and so never wakes for it.
        watching = chosen or orders.seeking or (self._cards and self._wanted(chosen))
        if watching and now >= self._look_at:
            news += self._look(now)
        self._connect(now, chosen)
        names = self._new_tunes(orders, now)
        if names and self._retry_at != NEVER:  # somebody is playing, so it is worth another try
            self._retry_at = min(self._retry_at, now + RETRY_S)
        loudness = orders.volume**2  # the ear hears even steps that way
        if self._mixer:
            self._mixer.play(names, loudness)
        buzzed = [name for name in names if name == STOP or not self._mixer]
        due = self._buzzer.step(now, buzzed, loudness) if self._buzzer else NEVER
        due = min(due, self._reading.step(now, orders.speech, names, self._mixer, loudness))
        news += self._reading.news(self._mixer)
        news += self._fault.report(self._find_fault(chosen))
        return news, min(due, self._retry_at, self._look_at if watching else NEVER)

    def close(self) -> None:
        self._reading.narrator.drop()
        if self._mixer:
            pygame.mixer.quit()
        if self._buzzer:
            self._buzzer.piezo.close()

    def _look(self, now: float) -> list[Message]:
        self._look_at = now + LOOK_S
        self._cards = find_cards(self._root)
        self._screens = find_screens(self._root, self._cards)
        before, self._found = self._found, (own_speaker(self._config), *self._cards)
        return [] if self._found == before else [Speakers(self._found)]

    def _wanted(self, chosen: Speaker | None) -> list[Speaker]:
        speakers = preferences(self._config, chosen, list(self._cards))
        return [each for each in speakers if each != BUZZER]

    def _connect(self, now: float, chosen: Speaker | None) -> None:
        """Open the best speaker that will open, and go on trying for a better one.

        A card has to be opened afresh if it was pulled out and put back, or its screen has changed.
        """
        wanted = self._wanted(chosen)
        state = [(each, self._cards.get(each)) for each in wanted], self._screens
        if state != self._connected_to or self.screen_opened.is_set():
            self.screen_opened.clear()
            self._connected_to, self._patience = state, RETRY_S
        elif now < self._retry_at:
            return
        elif self._mixer and pygame.mixer.get_busy():  # a try would cut that sound short
            self._retry_at = now + LOOK_S
            return
        if self._mixer:
            pygame.mixer.quit()
        plan = [each for each in wanted if self._screens.get(each, b"") is not None]
        self._mixer = Mixer.first_of(plan)
        self._retry_at = NEVER
        if plan and not (self._mixer and self._mixer.speaker == plan[0]):
            # Ever more seldom while the box is idle, since ALSA logs each failure to the SD card.
            self._retry_at = now + self._patience
            self._patience *= 2

    def _new_tunes(self, orders: Orders, now: float) -> list[str]:
        cues = [cue for cue in orders.cues if cue.serial > self._serial]
        if cues:
            self._serial = cues[-1].serial
        return [tune_name(cue) for cue in cues if orders.volume > 0 and now - cue.at < STALE_S]

    def _find_fault(self, chosen: Speaker | None) -> str | None:
        if self._config.sound.output is Output.NONE:
            return None
        if not (self._mixer or (self._buzzer and self._buzzer.works)):
            return Translatable(
                lambda: _("The sound is not working. Watch the screen for the Stop.")
            )
        speaker = self._mixer.speaker if self._mixer else BUZZER
        if chosen and speaker != chosen:
            news = N_("No sound from {chosen}. {other} takes over.")
            return Translatable(lambda: _(news, chosen=chosen.label, other=speaker.label))
        return None


class _Reading:
    """Speech lets a tune finish before it starts. The Stop and newer speech cut it short."""

    def __init__(self, choosable: bool) -> None:
        self.narrator = Narrator()
        self._choosable = choosable
        self._speech: Speech | None = None
        self._quiet_at = -NEVER
        self._fault = FaultLatch(PartName.SPEECH)

    def step(
        self,
        now: float,
        speech: Speech | None,
        tunes: list[str],
        mixer: Mixer | None,
        loudness: float,
    ) -> float:
        if not (speech or self._speech):
            return NEVER
        fresh, self._speech = speech != self._speech, speech
        if fresh or STOP in tunes or not (mixer and loudness):
            self.narrator.drop()
            if mixer:
                mixer.hush()
        if not (speech and mixer and loudness):
            return NEVER
        if fresh and speech.text.strip() and now - speech.at < STALE_S:
            self.narrator.begin(speech)
        for name in tunes:
            seconds = sum(length for _pitch, length in TUNES.get(name) or notes(name))
            self._quiet_at = max(self._quiet_at, now + seconds)
        if now >= self._quiet_at and (wav := self.narrator.collect(now)):
            try:
                mixer.speak(wav, loudness)
            except pygame.error:
                self.narrator.fail()
        return max(self.narrator.due(now), self._quiet_at)

    def news(self, mixer: Mixer | None) -> list[Message]:
        if not self._speech:
            fault = None
        elif mixer:
            fault = self.narrator.fault
        elif self._choosable:
            fault = Translatable(
                lambda: _("Reading aloud needs a loudspeaker. Choose one under Settings, Sound.")
            )
        else:
            fault = Translatable(
                lambda: _("Reading aloud needs a loudspeaker, and this box is set up without one.")
            )
        return self._fault.report(fault)


class _Buzzer:
    """One voice: new tunes cut the old short, but nothing cuts the Stop."""

    def __init__(self, piezo: Piezo) -> None:
        self.works = True
        self.piezo = piezo
        self._waiting: deque[str] = deque()
        self._free_at = -NEVER
        self._stop_ends = -NEVER

    def step(self, now: float, names: list[str], loudness: float) -> float:
        if STOP in names:
            self._waiting, self._free_at = deque([STOP]), now
        elif names and now >= self._stop_ends:
            self._waiting, self._free_at = deque(names), now
        if (self._waiting or not self.works) and now >= self._free_at:
            self._play(now, self._waiting.popleft() if self._waiting else "", loudness)
        return self._free_at if self._waiting or not self.works else NEVER

    def _play(self, now: float, name: str, loudness: float) -> None:
        """With no name, only find out whether the piezo works again."""
        try:
            seconds = self.piezo.play(TUNES.get(name) or notes(name), loudness)
        except OSError:
            self._waiting.clear()
            self.works, self._free_at = False, now + RETRY_S
        else:
            self.works, self._free_at = True, now + seconds
            if name == STOP:
                self._stop_ends = self._free_at
