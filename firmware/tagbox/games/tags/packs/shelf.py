"""Where packs are kept: one language's built-in pack, and the family's own."""

import os
from collections.abc import Container
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tagbox.api.files import SavedData, clean
from tagbox.api.rules import BadInput
from tagbox.api.words import ENGLISH, N_, _

from . import built_in
from .collection import Collection
from .pack import LONGEST_NAME, STARS, Pack, identity

_FORMAT = 1
_RETIRED = "."  # before a key: that pack as it was until it was replaced or removed


class _Versioned(Struct, frozen=True):
    format: int


class _Stored(_Versioned, frozen=True):
    pack: Pack


class Shelf:
    def __init__(self, data_dir: Path, language: str = ENGLISH) -> None:
        self.language = language  # of the built-in pack
        self.problems: tuple[str, ...] = ()  # about the packs that `packs` last had to skip
        self._folder, self._saved = data_dir, SavedData(data_dir, "packs")
        self._version: object = None
        self._read: dict[str, Pack | str] = {}  # by key
        self._merged: tuple[tuple[Pack, ...], str, Collection] | None = None

    def packs(self) -> tuple[Pack, ...]:
        """The built-in pack, then the others by name. They are read only if one has changed."""
        try:
            if (version := self._saved.version()) != self._version:
                self._read = {key: _load(key, data) for key, data in self._saved.read().items()}
                self._version = version
        except BadInput as error:
            self.problems = (_("Your own topic packs cannot be read: {cause}.", cause=error),)
            return (built_in.pack(self.language),)
        self.problems = tuple(each for each in self._read.values() if isinstance(each, str))
        own = self._own().values()
        ours = built_in.pack(self.language)
        if any(identity(pack.name) == identity(ours.name) for pack in own):  # theirs came first
            ours = msgspec.structs.replace(ours, name=f"{ours.name} (tagbox)")
        return (ours, *sorted(own, key=lambda pack: identity(pack.name)))

    def collection(self, off: frozenset[str]) -> Collection:
        """Every pack but those named in `off`, merged."""
        on = tuple(pack for pack in self.packs() if pack.name not in off)
        if self._merged is None or self._merged[:2] != (on, self.language):
            self._merged = on, self.language, Collection(on, self.language)
        return self._merged[2]

    def files(self) -> dict[str, str]:
        """The key of each own pack last read, by name. Removed and added, a pack gets a new one."""
        return {pack.name: key for key, pack in self._own().items()}

    def retired(self) -> tuple[Pack, ...]:
        """Packs as they were until they were replaced or removed: a game may still need them."""
        return tuple(self._own(retired=True).values())

    def forget_retired(self, but: Container[Pack]) -> None:
        if keys := [key for key, pack in self._own(retired=True).items() if pack not in but]:
            self._saved.update(dict.fromkeys(keys))

    def _own(self, retired: bool = False) -> dict[str, Pack]:
        packs = ((key, each) for key, each in self._read.items() if isinstance(each, Pack))
        return {key: pack for key, pack in packs if key.startswith(_RETIRED) == retired}

    def find(self, name: str) -> Pack | None:
        wanted = identity(clean(name))
        return next((pack for pack in self.packs() if identity(pack.name) == wanted), None)

    def check_name(self, name: str) -> None:
        """Refuse a name that none of the family's packs can have."""
        if not 0 < len(name) <= LONGEST_NAME or name != clean(name):
            reason = _("a pack's name must be 1 to {most} visible characters", most=LONGEST_NAME)
            raise BadInput(reason)
        if (old := self.find(name)) and old.built_in:
            raise BadInput(_("“{name}” is the built-in pack's name: choose another", name=name))

    def add(self, pack: Pack, *, replace: bool = False) -> None:
        """Keep a pack. Only with `replace` may it take the place of one with its name."""
        self.check_name(pack.name)
        old = self.find(pack.name)
        if old and not replace:
            taken = N_("there is already a pack “{name}”: replace it, or use another name")
            raise BadInput(_(taken, name=old.name))
        changes = self._removal(old) if old else {}
        key = self.files()[old.name] if old else os.urandom(6).hex()
        try:
            self._saved.update(changes | {key: _encoded(pack)})
        except BadInput as error:
            failure = N_("cannot save the pack in {folder}: {cause}")
            raise BadInput(_(failure, folder=self._folder, cause=error)) from error

    def remove(self, name: str) -> Pack:
        """One that cannot be read goes by the name that `problems` gives it."""
        pack = self.find(name)
        if pack is None and isinstance(self._read.get(name), str):
            self._saved.update({name: None})
            return Pack(name, ())
        if pack is None:
            raise BadInput(_("there is no pack “{name}”", name=clean(name)))
        if pack.built_in:
            refusal = N_("“{name}” is built in: switch it off in the box's menu instead")
            raise BadInput(_(refusal, name=pack.name))
        try:
            self._saved.update(self._removal(pack))
        except BadInput as error:
            failure = N_("cannot remove it from {folder}: {cause}")
            raise BadInput(_(failure, folder=self._folder, cause=error)) from error
        return pack

    def _removal(self, pack: Pack) -> dict[str, bytes | None]:
        """Only the first version since a game began is retired, as that is the one it was dealt."""
        key = self.files()[pack.name]
        if _RETIRED + key in self._read:
            return {key: None}
        return {key: None, _RETIRED + key: _encoded(pack)}


def _encoded(pack: Pack) -> bytes:
    return msgspec.json.encode(_Stored(_FORMAT, msgspec.structs.replace(pack, built_in=False)))


def _load(key: str, data: bytes) -> Pack | str:
    """The pack, or a sentence about why it is skipped. What is stored is left as it is."""
    problem = N_("The topic pack “{name}” is damaged, and is skipped. Add that pack again.")
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        if msgspec.json.decode(data, type=_Versioned).format > _FORMAT:
            problem = N_("The topic pack “{name}” needs a newer tagbox, and is skipped.")
        else:
            pack = msgspec.json.decode(data, type=_Stored).pack
            if all(each.topic.stars in STARS and all(each.answers) for each in pack.entries):
                return pack
    return _(problem, name=key)
