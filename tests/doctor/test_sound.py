import pytest

from tagbox.config import Config, Mode, Output
from tagbox.config.sections import PiezoConfig, SoundConfig
from tagbox.doctor.findings import Verdict
from tagbox.doctor.parts import check_sound
from tests.ui.cards import HDMI, USB, Cards


@pytest.mark.parametrize(
    ("output", "piezo", "chosen", "verdict", "words"),
    [
        ("auto", Mode.REAL, None, Verdict.OK, "the piezo. Also found: Headphone socket, Screen"),
        ("auto", Mode.REAL, HDMI, Verdict.OK, "Goes to Screen (HDMI 0)."),
        ("auto", Mode.REAL, USB, Verdict.WARN, "the piezo, because USB speaker (UACDemoV1.0)"),
        ("auto", Mode.ABSENT, None, Verdict.WARN, "Screen (HDMI 0), which may have no loudspeaker"),
        ("mixer", Mode.REAL, None, Verdict.WARN, "default output, which may have no loudspeaker"),
        ("piezo", Mode.REAL, HDMI, Verdict.OK, "the piezo, as sound.output says"),
        ("piezo", Mode.ABSENT, None, Verdict.FAULT, "which is left out"),
        ("none", Mode.REAL, HDMI, Verdict.NOTE, "Turned off"),
    ],
)
def test_doctor_says_where_sound_goes(tmp_path, monkeypatch, output, piezo, chosen, verdict, words):
    cards = Cards(tmp_path, monkeypatch)
    config = Config(piezo=PiezoConfig(piezo), sound=SoundConfig(Output(output)))
    (finding,) = check_sound(config, chosen, cards.root)
    assert (finding.verdict, cards.opened) == (verdict, [])
    assert words in finding.text


def test_a_port_with_no_screen_is_not_named(tmp_path, monkeypatch):
    cards = Cards(tmp_path, monkeypatch)
    cards.attach(HDMI, None)
    (finding,) = check_sound(Config(piezo=PiezoConfig(Mode.ABSENT)), None, cards.root)
    assert "HDMI 0" not in finding.text
