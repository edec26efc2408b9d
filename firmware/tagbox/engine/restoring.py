"""What a restore does with the settings that belong to one box, and not to its family.

The hardware's settings are replaced only by choice, and only by the same kind of hardware's. The
config is carried as a setting too, so every backup has it, but it is never more than offered.
"""

from collections.abc import Mapping
from enum import StrEnum
from pathlib import Path
from typing import Any

from msgspec import Struct

from tagbox.config import Config, FieldGridConfig, Mode
from tagbox.errors import BadInput
from tagbox.i18n import N_, _, in_current_language
from tagbox.store import Store
from tagbox.store.reading import decode_setting
from tagbox.text import read_typed

Settings = Mapping[str, bytes]  # as they are stored

# Each thing that belongs to the hardware, and its keys in `Memory`. Simulated parts have others.
HARDWARE = {
    N_("Calibration"): ("baselines",),
    N_("Marbles"): ("marbles", "grades"),
    N_("Holes left out"): ("left_out",),
    N_("Loudspeaker"): ("speaker",),
    N_("Edge of the picture"): ("margin",),
    N_("First-start guide"): ("guided",),
}
_BUILD, _CONFIG, _TOKENS = "build", "config", "restores"
_OF_HARDWARE = (_BUILD, *(key for keys in HARDWARE.values() for key in keys))
_OWN = (*_OF_HARDWARE, _CONFIG)
_MOST_TOKENS = 10
_MOST_CONFIG_KB = 64


class Build(StrEnum):
    """The kinds of hardware. A built box stores its own, as the label of its backups."""

    SIMULATED = "simulated"
    FIELD = "field"  # its grid measures the magnetic field
    PLAIN = "plain"  # it has switches, or no grid


def note_build(store: Store, config: Config, file: Path | None) -> None:
    """Store what the box is built of. A simulation run in a built box's folder changes neither."""
    if Mode.REAL in (config.grid.mode, config.reader.mode, config.buttons.mode):
        measures = config.grid.mode is Mode.REAL and isinstance(config.grid, FieldGridConfig)
        store.remember(_BUILD, Build.FIELD if measures else Build.PLAIN)
    elif file is None or _build_of(own_settings(store)) != Build.SIMULATED:
        return
    store.remember(_CONFIG, read_typed(file, "config file", _MOST_CONFIG_KB) if file else "")


def own_settings(store: Store) -> Settings:
    """Return those of the store's settings that are the box's own."""
    return {key: value for key, value in store.settings().items() if key in _OWN}


def _value(settings: Settings, key: str) -> Any:
    """None if it is as good as unset. A set is stored in any order, so lists are sorted."""
    value = decode_setting(settings.get(key), object, None)
    if isinstance(value, list):
        value = sorted(value, key=str)
    return value if (any(value.values()) if isinstance(value, dict) else value) else None


def _build_of(settings: Settings) -> str:
    """Release 1.1.0 stored no label, but only real parts are calibrated or guided."""
    if label := decode_setting(settings.get(_BUILD), str, ""):
        return label
    if _value(settings, "baselines"):
        return Build.FIELD
    return Build.PLAIN if _value(settings, "guided") else Build.SIMULATED


def hardware_in(settings: Settings) -> list[str]:
    """Name what these settings hold about the hardware."""
    return [_(name) for name, keys in HARDWARE.items() if any(_value(settings, k) for k in keys)]


def config_in(settings: Settings) -> str:
    """Return the text of the config file that the box last started with, if it had one."""
    return decode_setting(settings.get(_CONFIG), str, "")


def was_done(store: Store, token: str) -> bool:
    """Return whether the restore that a phone named with this token has been done."""
    return token in _tokens(store)


def _tokens(store: Store) -> tuple[str, ...]:
    return store.setting(_TOKENS, tuple[str, ...], ())


class Offer(Struct, frozen=True):
    """What a backup can bring besides the family's data, in words for its preview."""

    if_left: str  # what becomes of the hardware's settings; empty if nothing could
    if_taken: str  # empty if there is no such choice
    config: str  # the backup's, if it suits this box and differs from its own
    built: bool  # whether the backup is a built box's

    def check_hardware(self) -> None:
        """Refuse to take the hardware's settings of another kind of box."""
        if self.if_left and not self.if_taken:
            raise BadInput(_("Nothing was restored: the backup is from another kind of hardware."))


def offer(theirs: Settings, ours: Settings | None) -> Offer:
    """Compare a backup's settings with the box's. `ours` is None in a folder never yet used."""
    source = _build_of(theirs)
    target, ours = source if ours is None else _build_of(ours), ours or {}
    alike = (source == Build.SIMULATED) == (target == Build.SIMULATED)
    has, brings = hardware_in(ours), hardware_in(theirs)
    changed = [
        _(name)
        for name, keys in HARDWARE.items()
        if any(_value(theirs, key) != _value(ours, key) for key in keys)
    ]
    # A fresh card is labelled as the reference box until its own config is put in place.
    fits = source == target or (alike and not has)
    new, gone = [it for it in changed if it in brings], [it for it in changed if it not in brings]
    left = [
        "" if fits else _("The backup is from another kind of hardware."),
        _listed(N_("This box keeps its own: {things}."), has),
        _listed(N_("Not taken from the backup: {things}."), new),
    ]
    taken = [
        _listed(N_("Taken from the backup: {things}."), new),
        _listed(N_("Erased, since the backup has none: {things}."), gone),
    ]
    differs = _in_force(config_in(theirs)) != _in_force(config_in(ours))
    return Offer(
        " ".join(filter(None, left)) if changed else "",
        " ".join(filter(None, taken)) if fits else "",
        config_in(theirs) if alike and differs else "",
        source != Build.SIMULATED,
    )


def _listed(sentence: str, things: list[str]) -> str:
    return _(sentence, things=", ".join(things)) if things else ""


def _in_force(config: str) -> list[str]:
    return [line for line in map(str.strip, config.splitlines()) if line and line[0] != "#"]


def restore(store: Store, staged: Path, theirs: Settings, hardware: bool, token: str = "") -> Path:
    """Put an unpacked backup, with `theirs` for settings, in place.

    With `hardware`, its hardware's settings are taken too. A `token` is kept for `was_done`.
    Returns where what it replaced is kept.
    """
    store.flush()
    if unsaved := store.unsaved:  # it would be missing from what is kept
        raise BadInput(in_current_language(unsaved.reason))
    ours = own_settings(store)
    if hardware:
        offer(theirs, None if store.blank else ours).check_hardware()
    keep = [_CONFIG, *(() if hardware else _OF_HARDWARE), *({_BUILD} & ours.keys())]
    tokens = (*_tokens(store), token) if token else _tokens(store)
    return store.restore(staged, keep, {_TOKENS: tokens[-_MOST_TOKENS:]})
