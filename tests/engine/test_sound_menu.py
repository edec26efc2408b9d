from contextlib import closing

import pytest

from tagbox.config import Config
from tagbox.daemon.wiring import connect
from tagbox.engine.view import Beat
from tagbox.parts import PartName
from tagbox.sim.rig import Rig
from tagbox.ui.sound import SoundPart
from tests.ui.cards import HDMI, USB, Cards


@pytest.fixture
def cards(tmp_path, monkeypatch):
    return Cards(tmp_path / "pi", monkeypatch)


@pytest.fixture
def rig(tmp_path, cards):
    """With the reference box's sound: a piezo that counts as real."""
    parts = {}
    with closing(Rig(tmp_path / "data", Config().simulated(), parts=parts)) as rig:
        piezo = connect(rig.config, rig.table).piezo
        rig.close()
        parts[PartName.SOUND] = SoundPart(Config(), piezo, cards.root)
        cards.opened.clear()
        rig.power_on()
        yield rig


def test_a_loudspeaker_is_tested_then_kept_for_the_next_boot(family, rig, cards):
    family.choose("Settings")
    assert family.values["Sound"] == "Buzzer"
    family.choose("Sound", HDMI.name)
    assert (cards.opened, rig.view.cues[-1].beat) == (["sysdefault:CARD=vc4hdmi0"], Beat.WIN)
    family.choose("Yes, use it")
    assert family.values[HDMI.name] == "Chosen"
    family.cut_the_power()
    assert rig.orders.speaker == HDMI


@pytest.mark.parametrize("leave", [lambda f: f.choose("No, go back"), lambda f: f.press("back")])
def test_an_empty_socket_that_nobody_heard_is_not_kept(family, rig, leave):
    family.choose("Settings", "Sound", "Headphone socket")
    leave(family)
    assert (rig.orders.speaker, family.values["Buzzer"]) == (None, "Chosen")


def test_the_buzzer_standing_in_cannot_be_taken_for_the_screen(family, cards):
    cards.refusing = {"sysdefault:CARD=vc4hdmi0"}
    family.choose("Settings", "Sound", HDMI.name)
    assert "Yes, use it" not in family.values
    assert family.scene.text.startswith("No sound from Screen")


def test_a_usb_loudspeaker_appears_and_its_loss_in_a_turn_is_told(family, rig, cards):
    family.choose("Settings", "Sound")
    cards.plug(USB)
    rig.wait(1.1)
    family.choose(USB.name, "Yes, use it")
    family.press("back", "back")
    family.start_turn()
    cards.unplug(USB)
    rig.wait(1.1)
    assert rig.view.notice == "No sound from USB speaker (UACDemoV1.0). Buzzer takes over."
    assert rig.view.racing
