"""Reading aloud, with the real espeak-ng writing the sound and the real mixer playing it."""

import subprocess
import wave

import pygame
import pytest

from tagbox.engine.view import Beat, Speech
from tagbox.parts import NEVER
from tagbox.ui import speech
from tagbox.ui.sound import SPEECH_CHANNEL, STOP_CHANNEL
from tests.ui.cards import HDMI, Cards
from tests.ui.test_sound import Box

LONG = "Things that you might find at the very back of a kitchen drawer. " * 5


class Listener(Box):
    def __init__(self, cards, processes, **options):
        super().__init__(cards, **options)
        self.processes, self.speech, self.speaker = processes, None, HDMI

    def say(self, text, *beats, **fields):
        self.speech = Speech(text, self.now)
        self.wait(*beats, seconds=0.001, **fields)

    def wait(self, *beats, seconds=0.1, **fields):
        return self.run(*beats, seconds=seconds, speech=self.speech, speaker=self.speaker, **fields)

    def hear(self, seconds=0.1):
        """What the loudspeaker is saying, once espeak-ng has finished."""
        for process in self.processes:
            process.wait()
        self.wait(seconds=seconds)
        return self.saying

    @property
    def saying(self):
        channel = pygame.mixer.Channel(SPEECH_CHANNEL)
        return channel.get_sound() if channel.get_busy() else None


@pytest.fixture
def box(tmp_path, monkeypatch):
    processes, start = [], subprocess.Popen

    def watched(*args, **options):
        processes.append(start(*args, **options))
        return processes[-1]

    monkeypatch.setattr(subprocess, "Popen", watched)
    box = Listener(Cards(tmp_path, monkeypatch), processes)
    yield box
    box.sounds.close()


def phonemes(text):
    words = speech.plain(text).encode()
    command = [*(word for word in speech.command() if word != "--stdout"), "-q", "-x"]
    return subprocess.run(command, input=words, capture_output=True, check=True).stdout.split()


def test_words_are_heard_once_through_the_chosen_loudspeaker(box):
    box.say(LONG, volume=0.5)
    sound = box.hear()
    assert sound.get_length() > 10
    assert max(memoryview(sound.get_raw()).cast("h")) > 10_000
    box.wait(seconds=3)
    assert (len(box.processes), box.faults) == (1, [])


def test_sdl_is_told_the_true_length_of_the_sound(box):
    narrator = speech.Narrator()
    narrator.begin(Speech("Mia", 0))
    box.processes[0].wait()
    wav = narrator.collect(0)
    with wave.open(wav) as header:
        assert 44 + header.getnframes() * header.getsampwidth() == len(wav.getvalue())


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("--help", "help"),
        ("<speak>", "speak"),
        ("[[h@]]", "h@"),
        ("[\u00ad[h@]]", "h@"),  # espeak-ng drops a soft hyphen before it looks for brackets
        ("\x01200S Mia", "200S Mia"),
        ("Mia\x00Dad", "Mia Dad"),
        ("Mia\ud800", "Mia"),
    ],
)
def test_a_name_is_only_ever_text(name, words):
    assert phonemes(name) == phonemes(words) != []


def test_newer_speech_cuts_the_old_short(box):
    box.say(LONG)
    old = box.hear()
    box.say(LONG[:130])
    assert box.saying is not old
    assert box.hear().get_length() < old.get_length() / 2


def test_the_stop_cuts_speech_short_and_is_never_spoken_over(box):
    box.say(LONG)
    assert box.hear()
    box.wait(Beat.STOP, seconds=1)
    assert not box.saying
    box.say(LONG, Beat.STOP)
    assert pygame.mixer.Channel(STOP_CHANNEL).get_sound()
    assert not box.hear(0.8)
    assert box.hear(0.2)


def test_turning_it_off_or_the_volume_down_silences_it(box):
    box.say(LONG)
    box.hear()
    box.wait(volume=0)
    assert not box.saying
    box.say(LONG)
    box.hear()
    box.speech = None
    box.wait()
    assert not box.saying


def test_a_box_with_it_off_starts_nothing_and_never_wakes_for_it(box):
    box.speaker = None
    assert (box.wait(Beat.TURN, seconds=3), box.processes, box.faults) == (NEVER, [], [])


def test_a_hung_espeak_holds_nothing_up_and_is_given_up(box, monkeypatch):
    monkeypatch.setattr(speech, "command", lambda: ("sleep", "600"))
    box.say("Mia")
    box.wait(seconds=6)
    assert box.processes[0].returncode is not None
    assert box.faults == ["Reading aloud is not working: espeak-ng gave no sound."]


@pytest.mark.parametrize("command", ["false", "true", "echo"])
def test_an_espeak_that_writes_no_sound_is_reported(box, monkeypatch, command):
    monkeypatch.setattr(speech, "COMMAND", (command,))
    box.say("Mia")
    assert not box.hear()
    assert box.faults == ["Reading aloud is not working: espeak-ng gave no sound."]


def test_a_missing_espeak_is_named_until_it_is_installed(box, monkeypatch, tmp_path):
    with monkeypatch.context() as bare:
        bare.setenv("PATH", str(tmp_path))
        box.say("Mia")
    box.say(LONG)
    assert box.hear()
    assert box.faults == ["Reading aloud needs espeak-ng, which is not installed.", None]


def test_the_piezo_cannot_speak_and_the_box_says_so(box):
    box.speaker = None
    box.say("Mia")
    assert box.faults == ["Reading aloud needs a loudspeaker. Choose one under Settings, Sound."]
    assert box.processes == []
