"""A Pi 4's sound cards, as /proc shows them. Each opens whether or not anybody could hear it.

An HDMI card needs a screen that takes sound, as in the kernel's vc4_hdmi.c. Nothing tells of one.
"""

import os

import pygame

from tagbox.drivers.speakers import Speaker

JACK = Speaker("Headphones", "Headphone socket")
HDMI = Speaker("vc4hdmi0", "Screen (HDMI 0)")
HDMI_1 = Speaker("vc4hdmi1", "Screen (HDMI 1)")
USB = Speaker("UACDemoV10", "USB speaker (UACDemoV1.0)")

TV, MUTE_PANEL = b"an EDID with sound", b"an EDID with none"

_PORTS = {HDMI: "card1-HDMI-A-1", HDMI_1: "card1-HDMI-A-2"}
_KINDS = {
    "Headphones": ("bcm2835_headpho", "bcm2835 Headphones", "playback 8"),
    "vc4hdmi0": ("vc4-hdmi", "vc4-hdmi-0", "playback 1"),
    "vc4hdmi1": ("vc4-hdmi", "vc4-hdmi-1", "playback 1"),
    "Device": ("USB-Audio", "USB PnP Sound Device", "capture 1"),  # a microphone
    "UACDemoV10": ("USB-Audio", "UACDemoV1.0", "playback 1"),
}


class Cards:
    def __init__(self, root, monkeypatch):
        self.root, self.opened, self.refusing = root, [], set()
        self._plugged = set(_KINDS) - {USB.card}
        for folder in ("proc/asound", "proc/device-tree", "dev/snd"):
            (root / folder).mkdir(parents=True)
        (root / "proc/device-tree/model").write_text("Raspberry Pi 4 Model B Rev 1.4\0")
        for card in self._plugged:
            self._node(card).touch()
        self._list()
        self._mute = {}
        self.attach(HDMI, TV)
        self.attach(HDMI_1, None)
        self._init = pygame.mixer.init
        monkeypatch.setattr(pygame.mixer, "init", self._open)
        monkeypatch.delenv("AUDIODEV", raising=False)

    def attach(self, speaker, edid):
        """A screen is switched on at this card's port, or with None, off."""
        port = self.root / "sys/class/drm" / _PORTS[speaker]
        port.mkdir(parents=True, exist_ok=True)
        (port / "status").write_text("connected\n" if edid else "disconnected\n")
        (port / "edid").write_bytes(edid or b"")
        self._mute[f"sysdefault:CARD={speaker.card}"] = edid != TV

    def plug(self, speaker):
        node = self._node(speaker.card)
        node.touch()
        made = node.stat().st_ctime_ns
        while node.stat().st_ctime_ns == made:  # no hand is quicker than the file system's clock
            node.touch()
        self._plugged.add(speaker.card)
        self._list()

    def unplug(self, speaker):
        self._node(speaker.card).unlink()
        self._plugged.remove(speaker.card)
        self._list()

    def _node(self, card):
        return self.root / f"dev/snd/controlC{list(_KINDS).index(card)}"

    def _list(self):
        cards = pcms = ""
        for number, (card, (driver, name, streams)) in enumerate(_KINDS.items()):
            if card in self._plugged:
                cards += f"{number:2} [{card:15}]: {driver} - {name}\n{'':22}{name}\n"
                pcms += f"{number:02}-00: PCM : PCM : {streams}\n"
        (self.root / "proc/asound/cards").write_text(cards)
        (self.root / "proc/asound/pcm").write_text(pcms)

    def _open(self, **options):
        self.opened.append(os.environ.get("AUDIODEV", "default"))
        if self.opened[-1] in self.refusing or self._mute.get(self.opened[-1]):
            raise pygame.error("ALSA: Couldn't open audio device")
        self._init(**options)
