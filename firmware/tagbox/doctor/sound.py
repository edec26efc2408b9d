"""Says where the box's sound goes, without opening anything."""

from pathlib import Path

from tagbox.config import Config, Mode, Output
from tagbox.devices.speakers import BUZZER, USUAL, Speaker, find_cards, preferences
from tagbox.doctor.finding import Finding, Findings, Verdict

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
