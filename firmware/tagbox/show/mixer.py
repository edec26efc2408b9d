"""SDL's mixer, open on one loudspeaker."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import pygame

from tagbox.devices.speakers import Speaker
from tagbox.paths import ASSETS
from tagbox.show.tunes import STOP, TUNES


class Mixer:
    def __init__(self, speaker: Speaker) -> None:
        self.speaker = speaker
        with _aimed_at(speaker.card):
            pygame.mixer.init(frequency=44100, channels=1, buffer=512)
        pygame.mixer.set_reserved(1)  # so that the Stop always finds a channel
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
            sound = self._sounds[name]
            sound.set_volume(loudness)
            if name == STOP:
                pygame.mixer.Channel(0).play(sound)
            else:
                sound.play()

    def close(self) -> None:
        pygame.mixer.quit()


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
