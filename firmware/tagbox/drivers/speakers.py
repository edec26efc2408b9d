"""A Pi's sound cards, and which of them the box should use.

They are read from /proc, which opens nothing. SDL's own list will not do: it names ALSA's raw
`hw:` devices, and a Pi's HDMI takes no format that SDL can give it there.
"""

import re
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from msgspec import Struct

from tagbox.config import Config, Mode, Output
from tagbox.drivers import pi
from tagbox.i18n import N_, _
from tagbox.parts import Message

_CARD = re.compile(r"^ *(\d+) \[(\S+) *\]: (.*?) - (.*)$", re.MULTILINE)
_PLAYER = re.compile(r"^(\d+)-00: .*: playback", re.MULTILINE)  # a microphone has no such line
_JACK = "Headphones"
_PORTS = {"vc4hdmi": "HDMI-A-1", "vc4hdmi0": "HDMI-A-1", "vc4hdmi1": "HDMI-A-2"}
_BUILT_IN = {
    "vc4hdmi": N_("Screen (HDMI)"),
    "vc4hdmi0": N_("Screen (HDMI 0)"),
    "vc4hdmi1": N_("Screen (HDMI 1)"),
    _JACK: N_("Headphone socket"),
}


class Speaker(Struct, frozen=True):
    """Somewhere for sound to go. Stored, and found again by both fields: do not reword a name."""

    card: str  # ALSA's id, which unlike the card's number is the same after every boot
    name: str  # in English

    @property
    def label(self) -> str:
        """The name, for the family."""
        if usb := re.fullmatch(r"USB speaker \((.*)\)", self.name):
            return _("USB speaker ({name})", name=usb[1])
        ours = (*_BUILT_IN.values(), BUZZER.name, USUAL.name, N_("USB speaker"))
        return _(self.name) if self.name in ours else self.name


class Speakers(Message, frozen=True):
    """What there is to choose from. The first is `own_speaker`."""

    found: tuple[Speaker, ...]


BUZZER = Speaker("", N_("Buzzer"))
USUAL = Speaker("", N_("Usual loudspeaker"))  # whichever the system gives


def own_speaker(config: Config) -> Speaker:
    """Where sound goes until somebody has heard a card and chosen it.

    A card that opens proves nothing: an empty headphone socket opens, and so does a mute screen.
    """
    has_piezo = config.modes["piezo"] is Mode.REAL
    return BUZZER if has_piezo or config.sound.output is Output.PIEZO else USUAL


def find_cards(root: Path) -> dict[Speaker, int]:
    """Each card that can play, with when it was plugged in. Other computers choose their own."""
    if pi.model(root) is None:
        return {}
    try:
        cards = (root / "proc/asound/cards").read_text("utf-8", "replace")
        pcms = (root / "proc/asound/pcm").read_text("utf-8", "replace")
        players = {int(number) for number in _PLAYER.findall(pcms)}
        return {
            _speaker(card, driver, name): (root / f"dev/snd/controlC{number}").stat().st_ctime_ns
            for number, card, driver, name in _CARD.findall(cards)
            if int(number) in players
        }
    except OSError:
        return {}


def find_screens(root: Path, cards: Iterable[Speaker]) -> dict[Speaker, bytes | None]:
    """For each HDMI card, what its screen says of itself (its EDID), or None if it has no screen.

    Such a card is always listed, but opens only while it has a screen that takes sound.
    """
    screens = {}
    for speaker in (each for each in cards if each.card in _PORTS):
        for port in (root / "sys/class/drm").glob(f"card*-{_PORTS[speaker.card]}"):
            with suppress(OSError):
                empty = (port / "status").read_bytes().strip() == b"disconnected"
                screens[speaker] = None if empty else (port / "edid").read_bytes()
    return screens


def _speaker(card: str, driver: str, name: str) -> Speaker:
    if driver == "USB-Audio":
        name = "USB speaker" if "USB" in name else f"USB speaker ({name})"
    return Speaker(card, _BUILT_IN.get(card, name))


def preferences(config: Config, chosen: Speaker | None, cards: list[Speaker]) -> list[Speaker]:
    """Where to try to send sound, best first. `BUZZER` and `USUAL` end the list."""
    output = config.sound.output
    if output is Output.NONE:
        return []
    wanted = [chosen] if chosen and chosen in cards and output is not Output.PIEZO else []
    if output is Output.AUTO and config.modes["piezo"] is Mode.ABSENT:
        # Guess a card that somebody has added, then the screen: the default is the empty socket.
        guesses = (each for each in cards if each.card != _JACK and each != chosen)
        wanted += sorted(guesses, key=lambda each: each.card in _BUILT_IN)
    return [*wanted, own_speaker(config)]
