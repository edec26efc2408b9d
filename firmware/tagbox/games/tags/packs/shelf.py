"""Where packs are kept: one language's built-in pack, and a file for each of the family's own."""

import os
from contextlib import suppress
from pathlib import Path

import msgspec
from msgspec import Struct

from tagbox.api.files import clean, sync_folder, written_whole
from tagbox.api.rules import BadInput
from tagbox.api.words import ENGLISH, N_, _

from . import built_in
from .collection import Collection
from .pack import LONGEST_NAME, STARS, Pack, identity

_FORMAT = 1

_Stamp = tuple[Path, int, int, int]  # a file, and what changes when it is written


class _Versioned(Struct, frozen=True):
    format: int


class _Stored(_Versioned, frozen=True):
    pack: Pack


class Shelf:
    def __init__(self, data_dir: Path, language: str = ENGLISH) -> None:
        self.language = language  # of the built-in pack
        self.problems: tuple[str, ...] = ()  # about the files that `packs` last had to skip
        self._folder = data_dir / "packs"
        self._read: dict[_Stamp, Pack | str] = {}
        self._merged: tuple[tuple[Pack, ...], str, Collection] | None = None

    def packs(self) -> tuple[Pack, ...]:
        """The built-in pack, then the others by name. Only files that have changed are read."""
        try:
            stamps = self._stamps()
        except OSError as error:
            problem = _("Your own topic packs cannot be read: {cause}.", cause=error.strerror)
            self.problems = (problem,)
            return (built_in.pack(self.language),)
        self._read = {stamp: self._read.get(stamp) or _load(stamp[0]) for stamp in stamps}
        self.problems = tuple(each for each in self._read.values() if isinstance(each, str))
        own = [each for each in self._read.values() if isinstance(each, Pack)]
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
        """Of the own packs last read, by name. One that is removed and added gets a new file."""
        own = ((each, file) for (file, *_when), each in self._read.items())
        return {each.name: file.stem for each, file in own if isinstance(each, Pack)}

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
        stored = _Stored(_FORMAT, msgspec.structs.replace(pack, built_in=False))
        file = self._file_of(old) if old else self._folder / f"{os.urandom(6).hex()}.json"
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with written_whole(file) as stream:
                stream.write(msgspec.json.encode(stored))
            sync_folder(self._folder.parent)  # the folder itself may be new
        except OSError as error:
            failure = N_("cannot save the pack in {folder}: {cause}")
            raise BadInput(_(failure, folder=self._folder, cause=error.strerror)) from error

    def remove(self, name: str) -> Pack:
        pack = self.find(name)
        if pack is None:
            raise BadInput(_("there is no pack “{name}”", name=clean(name)))
        if pack.built_in:
            refusal = N_("“{name}” is built in: switch it off in the box's menu instead")
            raise BadInput(_(refusal, name=pack.name))
        try:
            self._file_of(pack).unlink()
            sync_folder(self._folder)
        except OSError as error:
            failure = N_("cannot remove it from {folder}: {cause}")
            raise BadInput(_(failure, folder=self._folder, cause=error.strerror)) from error
        return pack

    def _stamps(self) -> list[_Stamp]:
        stamps = []
        with suppress(FileNotFoundError):  # no folder yet
            for file in sorted(self._folder.iterdir()):
                if file.suffix == ".json" and not file.name.startswith("."):
                    with suppress(FileNotFoundError):  # removed this very moment
                        status = file.stat()
                        stamps.append((file, status.st_ino, status.st_mtime_ns, status.st_size))
        return stamps

    def _file_of(self, pack: Pack) -> Path:
        return next(stamp[0] for stamp, each in self._read.items() if each is pack)


def _load(file: Path) -> Pack | str:
    """The pack in a file, or a sentence about why it is skipped. The file is left as it is."""
    problem = N_("The topic pack file {file} is damaged, and is skipped. Add that pack again.")
    try:
        data = file.read_bytes()
    except OSError as error:
        problem = N_("The topic pack file {file} cannot be read: {cause}.")
        return _(problem, file=file.name, cause=error.strerror)
    with suppress(msgspec.DecodeError, UnicodeDecodeError, RecursionError):
        if msgspec.json.decode(data, type=_Versioned).format > _FORMAT:
            problem = N_("The topic pack file {file} needs a newer tagbox, and is skipped.")
        else:
            pack = msgspec.json.decode(data, type=_Stored).pack
            if all(each.topic.stars in STARS and all(each.answers) for each in pack.entries):
                return pack
    return _(problem, file=file.name)
