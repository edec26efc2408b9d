import runpy
import struct
import wave
from contextlib import closing
from ctypes.util import find_library

import pygame
import pytest

from tagbox.config import Config, Mode, Output
from tagbox.config.sections import PiezoConfig, SoundConfig
from tagbox.drivers.gpio import Piezo
from tagbox.drivers.speakers import BUZZER, USUAL, Speakers
from tagbox.engine.orders import Orders
from tagbox.engine.view import Beat, Cue, Frame, Scene
from tagbox.launch import daemon_for
from tagbox.parts import NEVER, Health, PartName
from tagbox.paths import ASSETS
from tagbox.ui.sound import SoundPart
from tagbox.ui.tunes import TUNES, tune_name
from tests.pi.pretend.table import FullTable
from tests.ui.cards import HDMI, HDMI_1, JACK, MUTE_PANEL, TV, USB, Cards


class Box:
    """The sound part on a Pi 4, whose default output is an empty headphone socket."""

    def __init__(self, cards, output="auto", piezo=Mode.REAL):
        config = Config(piezo=PiezoConfig(piezo), sound=SoundConfig(Output(output)))
        self.now, self.broken, self.news = 0.0, False, []
        self.table = FullTable(config, lambda: self.now)
        fitted = config.modes["piezo"] is not Mode.ABSENT
        self.sounds = SoundPart(config, Piezo(12, self) if fitted else None, cards.root)

    def output(self, pin, level):
        if self.broken:
            raise OSError("pin is busy")
        return self.table.pins.output(pin, level)

    def run(self, *beats, seconds=3.0, **fields):
        """Gives when the part next wants to run."""
        first = round(self.now * 1000) + 1
        cues = tuple(Cue(serial, beat, self.now, 2) for serial, beat in enumerate(beats, first))
        frame = Frame(Scene(), cues=fields.pop("cues", cues))
        orders, ends = Orders(frame, **fields), self.now + seconds
        while self.now < ends:
            news, due = self.sounds.step(self.now, orders)
            self.news += news
            self.now = min(due, ends)
        return due

    @property
    def faults(self):
        return [message.fault for message in self.news if isinstance(message, Health)]

    @property
    def buzzed(self):
        return [1 / note.period for note in self.table.piezo.heard]


@pytest.fixture
def cards(tmp_path, monkeypatch):
    yield Cards(tmp_path, monkeypatch)
    pygame.mixer.quit()


def pitches(*names):
    return pytest.approx([hz for name in names for hz, _ in TUNES[name] if hz], rel=0.002)


def samples(name):
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as file:
        return struct.unpack(f"<{file.getnframes()}h", file.readframes(file.getnframes()))


def test_every_cue_has_a_tune_and_no_two_are_alike():
    names = {tune_name(Cue(1, beat, 0, value)) for beat in Beat for value in range(-1, 6)}
    assert names == set(TUNES)
    assert len(set(TUNES.values())) == len(TUNES)


def test_the_sound_files_are_what_their_generator_makes():
    synthesise = runpy.run_path(str(ASSETS / "sounds" / "synthesise.py"))["synthesise"]
    for name in TUNES:
        assert max(abs(a - b) for a, b in zip(samples(name), synthesise(name), strict=True)) <= 1


def test_the_stop_is_the_loudest_sound_by_far():
    power = {name: sum(s * s for s in samples(name)) / len(samples(name)) for name in TUNES}
    assert power.pop("stop") > 2 * max(power.values())


@pytest.mark.parametrize("beat", Beat)
def test_the_reference_box_plays_everything_on_its_piezo_and_opens_no_mixer(cards, beat):
    box = Box(cards)
    assert box.run(beat) == NEVER
    assert box.buzzed == pitches(tune_name(Cue(1, beat, 0, 2)))
    assert (cards.opened, box.faults) == ([], [])


def test_the_piezo_plays_each_cue_once_and_in_turn(cards):
    box = Box(cards)
    box.run(Beat.TAKE, Beat.TAG, Beat.WIN)
    assert box.buzzed == pitches("take-2", "tag", "win")


def test_a_take_in_the_grace_does_not_cut_the_stop_short(cards):
    box = Box(cards)
    box.run(Beat.STOP, seconds=0.05)
    box.run(Beat.TAKE)
    assert box.buzzed == pitches("stop")


def test_each_step_of_the_volume_widens_the_piezos_pulses(cards):
    box = Box(cards)
    for tenths in range(1, 11):
        box.run(Beat.CLICK, volume=tenths / 10)
    duties = [note.duty for note in box.table.piezo.heard]
    assert (len(duties), duties[-1], duties) == (10, 0.5, sorted(set(duties)))


@pytest.mark.parametrize(
    ("output", "fields"),
    [("none", {}), ("piezo", {"volume": 0}), ("piezo", {"cues": (Cue(1, Beat.TAP, -5),)})],
)
def test_nothing_sounds_when_off_muted_or_long_past(cards, output, fields):
    box = Box(cards, output)
    assert box.run(Beat.STOP, speaker=HDMI, **fields) == NEVER
    assert (box.buzzed, cards.opened, box.news) == ([], [], [])


@pytest.mark.parametrize(
    ("output", "piezo", "opened"),
    [
        ("auto", Mode.SIMULATED, "default"),
        ("mixer", Mode.REAL, "default"),
        ("auto", Mode.ABSENT, "sysdefault:CARD=UACDemoV10"),
    ],
)
def test_with_no_real_piezo_a_mixer_plays_at_the_volume(cards, output, piezo, opened):
    cards.plug(USB)
    box = Box(cards, output, piezo)
    box.run(Beat.WIN, volume=0.5)
    (playing,) = filter(None, (pygame.mixer.Channel(n).get_sound() for n in range(8)))
    assert (cards.opened, playing.get_volume(), box.faults) == ([opened], 0.25, [])
    box.sounds.close()
    assert not pygame.mixer.get_init()


def test_a_box_with_no_piezo_tries_the_screen_before_the_socket(cards):
    Box(cards, piezo=Mode.ABSENT).run()
    assert cards.opened == ["sysdefault:CARD=vc4hdmi0"]


def test_the_cards_that_can_play_are_listed_as_they_come(cards):
    box = Box(cards)
    box.run()
    cards.plug(USB)
    box.run(seeking=True)
    before, after = ([speaker.name for speaker in each.found] for each in box.news)
    assert before == ["Buzzer", "Headphone socket", "Screen (HDMI 0)", "Screen (HDMI 1)"]
    assert after == [*before, "USB speaker (UACDemoV1.0)"]


def test_a_laptop_has_only_its_usual_loudspeaker(cards):
    (cards.root / "proc/device-tree/model").unlink()
    box = Box(cards, piezo=Mode.SIMULATED)
    assert (box.run(), box.news) == (NEVER, [Speakers((USUAL,))])


def test_the_stop_finds_a_channel_when_all_are_busy_and_sounds_on_the_piezo_too(cards):
    box = Box(cards)
    box.run(*[Beat.WIN] * 9, Beat.STOP, speaker=HDMI)
    assert pygame.mixer.Channel(0).get_sound().get_length() == pytest.approx(1.02, abs=0.01)
    assert box.buzzed == pitches("stop")


def test_going_back_to_the_buzzer_closes_the_mixer(cards):
    box = Box(cards)
    box.run(speaker=JACK)
    assert box.run(Beat.CLICK, speaker=BUZZER) == NEVER
    assert (pygame.mixer.get_init(), box.buzzed) == (None, pitches("click"))


def test_the_piezo_stands_in_for_a_loudspeaker_missing_at_boot_or_later(cards):
    box = Box(cards)
    box.run(Beat.TAP, speaker=USB)
    cards.plug(USB)
    box.run(Beat.TAKE, speaker=USB)
    cards.unplug(USB)
    box.run(Beat.TAG, speaker=USB)
    fault = "No sound from USB speaker (UACDemoV1.0). Buzzer takes over."
    assert (box.faults, box.buzzed) == ([fault, None, fault], pitches("tap-2", "tag"))
    assert not pygame.mixer.get_init()


def test_a_loudspeaker_replugged_between_two_looks_is_opened_afresh(cards):
    cards.plug(USB)
    box = Box(cards)
    box.run(speaker=USB)
    cards.unplug(USB)
    cards.plug(USB)
    box.run(speaker=USB)
    assert cards.opened == ["sysdefault:CARD=UACDemoV10"] * 2


@pytest.mark.parametrize("output", ["auto", "mixer"])
def test_a_screen_that_will_not_open_is_reported_once_and_tried_ever_more_seldom(cards, output):
    cards.refusing = {"sysdefault:CARD=vc4hdmi0"}
    box = Box(cards, output)
    box.run(speaker=HDMI, seconds=60)
    assert cards.opened.count("sysdefault:CARD=vc4hdmi0") == 5
    cards.refusing = set()
    box.run(speaker=HDMI)
    assert [fault and fault[:30] for fault in box.faults] == [
        "No sound from Screen (HDMI 0).",
        None,
    ]


@pytest.mark.parametrize("chosen", [True, False])
@pytest.mark.parametrize("port", [HDMI, HDMI_1], ids=["hdmi0", "hdmi1"])
@pytest.mark.parametrize("standby", [None, MUTE_PANEL])
def test_a_tv_that_comes_on_late_has_the_stop_a_second_later(cards, standby, port, chosen):
    cards.attach(HDMI, None)
    cards.attach(port, standby)
    box, speaker = Box(cards, piezo=Mode.ABSENT), port if chosen else None
    box.run(speaker=speaker, seconds=150)
    cards.attach(port, TV)
    cards.opened.clear()
    box.run(speaker=speaker, seconds=1.01)
    box.run(Beat.STOP, speaker=speaker, seconds=9)
    assert cards.opened == [f"sysdefault:CARD={port.card}"]
    assert pygame.mixer.Channel(0).get_sound()


def test_a_tv_that_is_the_systems_default_is_found_late_too(cards):
    cards.refusing = {"default"}
    cards.attach(HDMI, None)
    box = Box(cards, "mixer")
    box.run(seconds=150)
    cards.refusing = set()
    cards.attach(HDMI, TV)
    box.run(seconds=1.01)
    assert pygame.mixer.get_init()


def test_an_empty_hdmi_port_is_never_tried(cards):
    cards.attach(HDMI, None)
    Box(cards, piezo=Mode.ABSENT).run(Beat.CLICK, seconds=60)
    assert cards.opened == ["default"]


def test_play_brings_a_new_try_at_the_best_speaker_once_its_sound_has_ended(cards):
    cards.refusing = {"sysdefault:CARD=vc4hdmi0"}
    box = Box(cards, piezo=Mode.ABSENT)
    box.run(seconds=150)
    cards.refusing, cards.opened = set(), []
    box.run(Beat.WIN, seconds=0.1)
    pygame.mixer.pause()  # so that it lasts however slow this computer is
    box.run(seconds=5)
    assert cards.opened == []
    pygame.mixer.stop()
    box.run(seconds=1.01)
    assert cards.opened == ["sysdefault:CARD=vc4hdmi0"]


def test_the_speaker_is_opened_afresh_when_the_display_opens(cards, tmp_path):
    daemon = daemon_for(Config().simulated(), tmp_path / "data", sim=True)
    sound = daemon.assembly.sound
    with closing(daemon.assembly.store), closing(sound), closing(daemon._front) as front:
        sound.step(0, daemon.orders)
        for now in (1, 2):
            front.step(now, daemon.orders.frame)
            sound.step(now, daemon.orders)
    assert cards.opened == ["default"] * 2


def test_a_missing_mixer_is_reported_once_and_tried_again(cards):
    cards.refusing = {"default"}
    box = Box(cards, "mixer")
    box.run()
    cards.refusing = set()
    box.run(seconds=4)
    assert [bool(fault) for fault in box.faults] == [True, False]


def test_a_broken_piezo_is_reported_until_it_works_and_the_socket_is_no_stand_in(cards):
    box = Box(cards)
    box.broken = True
    box.run(Beat.TAP, seconds=9)
    assert ([bool(fault) for fault in box.faults], cards.opened) == ([True], [])
    box.broken = False
    assert box.run() == NEVER
    assert box.news[-1] == Health(PartName.SOUND, None)


def test_closing_in_the_middle_of_a_note_silences_the_piezo(cards):
    box = Box(cards)
    box.run(Beat.WIN, seconds=0.1)
    assert box.table.piezo.tone
    box.sounds.close()
    assert box.table.piezo.tone is None


def test_real_alsa_plays_to_the_chosen_card_and_not_to_the_default(cards, monkeypatch):
    """Each card is a file here. ALSA reads its config afresh each time that SDL loads it."""
    pcm = "type file slave.pcm { type null } format raw file"
    (cards.root / "alsa.conf").write_text(
        f'pcm.default {{ {pcm} "{cards.root}/default.raw" }}\n'
        "pcm.sysdefault { @args [ CARD ] @args.CARD { type string }\n"
        f'  {pcm} {{ @func concat strings [ "{cards.root}/" $CARD ".raw" ] }} }}\n'
    )
    monkeypatch.setenv("ALSA_CONFIG_PATH", str(cards.root / "alsa.conf"))
    monkeypatch.delenv("SDL_AUDIODRIVER")
    if not find_library("asound"):
        pytest.skip("ALSA's library is not installed")
    box = Box(cards)
    box.run(Beat.CLICK, speaker=HDMI)
    while pygame.mixer.get_busy():
        pass
    box.sounds.close()
    (played,) = cards.root.glob("*.raw")
    assert (played.name, box.faults) == ("vc4hdmi0.raw", [])
    assert played.read_bytes().strip(b"\0")
