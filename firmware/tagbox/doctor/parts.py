"""Tries each part through its own driver."""

from collections.abc import Callable, Mapping
from contextlib import closing, suppress
from pathlib import Path

from tagbox.board import Hole
from tagbox.config import Config, Mode, Output
from tagbox.daemon.wiring import Drivers
from tagbox.doctor import Finding, Findings, Verdict
from tagbox.doctor.grid import check_grid
from tagbox.drivers.gpio import ButtonPins, Piezo, ResetLine
from tagbox.drivers.grid.tmag5273 import Vector
from tagbox.drivers.reader.pn532 import Pn532
from tagbox.drivers.rings import Rings
from tagbox.drivers.speakers import BUZZER, USUAL, Speaker, find_cards, preferences
from tagbox.sensing.reader import REPLY_S, STRIKES

CHOOSE = "Settings, Sound on the box plays a test sound and changes it."


def check_sound(config: Config, chosen: Speaker | None, root: Path) -> Findings:
    output, cards = config.sound.output, list(find_cards(root))
    if output is Output.NONE:
        yield Finding(Verdict.NOTE, "sound", "Turned off by sound.output.")
        return
    if output is Output.PIEZO and config.modes["piezo"] is Mode.ABSENT:
        mend = 'Fit the piezo, or set sound.output to "auto".'
        yield Finding(Verdict.FAULT, "sound", "Goes to the piezo, which is left out.", mend)
        return
    speaker = preferences(config, chosen, cards)[0]
    place = {BUZZER: "the piezo", USUAL: "the system's default output"}.get(speaker, speaker.name)
    if output is Output.PIEZO:
        yield Finding(Verdict.OK, "sound", f"Goes to {place}, as sound.output says.")
    elif chosen and chosen.card and chosen != speaker:
        text = f"Goes to {place}, because {chosen.name} is chosen but missing."
        yield Finding(Verdict.WARN, "sound", text, f"Plug it in. {CHOOSE}")
    elif speaker in (BUZZER, chosen) or not cards:
        others = ", ".join(card.name for card in cards if card != speaker)
        text = f"Goes to {place}." + (f" Also found: {others}." if others else "")
        yield Finding(Verdict.OK, "sound", text, CHOOSE if others else "")
    else:
        text = f"Goes to {place}, which may have no loudspeaker."
        yield Finding(Verdict.WARN, "sound", text, CHOOSE)


GLOW = (0, 40, 0)
GLOW_S = 1.0
BEEP = (2000, 0.15)
GPIO_MEND = "It needs python3-lgpio, the gpio group and a free pin."

Sleep = Callable[[float], None]


def check_parts(
    drivers: Drivers, config: Config, baselines: Mapping[Hole, Vector], sleep: Sleep
) -> Findings:
    for name, mode in config.modes.items():
        if mode is Mode.SIMULATED:
            yield Finding(Verdict.NOTE, name, "Simulated.")
    if drivers.sensors:
        with closing(drivers.sensors):
            yield from check_grid(drivers.sensors, config.grid, baselines, sleep)
            if drivers.sensors.reset:
                yield from _reset_line(drivers.sensors.reset)
    if drivers.reader:
        with closing(drivers.reader):
            yield _reader(drivers.reader, sleep)
    if drivers.buttons:
        with closing(drivers.buttons):
            yield _buttons(drivers.buttons)
    if drivers.rings:
        with closing(drivers.rings):
            yield _rings(drivers.rings, sleep)
    if drivers.piezo:
        with closing(drivers.piezo):
            yield _piezo(drivers.piezo, sleep)


def _reset_line(line: ResetLine) -> Findings:
    try:
        line.pulse()
    except OSError as error:
        text = f"{error}. Without its reset line, one jammed sensor stops the whole board."
        yield Finding(Verdict.FAULT, "grid", text, GPIO_MEND)


def _reader(chip: Pn532, sleep: Sleep) -> Finding:
    try:
        chip.open()
    except OSError as error:
        mend = "Check reader.port, the UART and the dialout group."
        return Finding(Verdict.FAULT, "reader", f"Cannot open {error}.", mend)
    for _ in range(STRIKES):
        with suppress(OSError):
            chip.ping()
            waited = 0.0
            while chip.busy:
                chip.advance(waited)
                sleep(REPLY_S)
                waited += REPLY_S
            return Finding(Verdict.OK, "reader", "The PN532 answers.")
    mend = "Set its switches to HSU, power it from 3.3 V, and join its TX to the Pi's RX."
    return Finding(Verdict.FAULT, "reader", "The PN532 does not answer.", mend)


def _buttons(buttons: ButtonPins) -> Finding:
    try:
        down = buttons.down()
    except OSError as error:
        return Finding(Verdict.FAULT, "buttons", f"{error}.", GPIO_MEND)
    if down:
        mend = "If nobody is pressing, look for a short, or use the normally open contact."
        return Finding(Verdict.FAULT, "buttons", f"Stuck down: {', '.join(down).upper()}.", mend)
    return Finding(Verdict.OK, "buttons", "None is stuck. The box's service menu tests each press.")


def _rings(rings: Rings, sleep: Sleep) -> Finding:
    try:
        rings.write([[GLOW] * size for size in rings.sizes])
    except OSError as error:
        mend = "Mend SPI and the groups, or run `sudo bash systemd/install.sh` again."
        return Finding(Verdict.FAULT, "rings", f"Cannot light them: {error.__cause__}.", mend)
    sleep(GLOW_S)
    return Finding(Verdict.OK, "rings", "Sent a second of green. They cannot answer: look for it.")


def _piezo(piezo: Piezo, sleep: Sleep) -> Finding:
    try:
        seconds = piezo.play([BEEP])
    except OSError as error:
        return Finding(Verdict.FAULT, "piezo", f"{error.__cause__}.", GPIO_MEND)
    sleep(seconds)
    return Finding(Verdict.OK, "piezo", "Sent a beep. It cannot answer: listen for it.")
