"""`tagbox backup` and `tagbox restore`."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from itertools import chain, count
from pathlib import Path
from tempfile import TemporaryDirectory

from tagbox.cli.program import add_data_dir
from tagbox.errors import BadInput
from tagbox.paths import written_whole
from tagbox.store import Store, archive, schema, swap
from tagbox.store.archive import Summary
from tagbox.store.files import InUse

_RUNNING = """\
The box is running in {folder}, so nothing was restored. Restore from the host's phone page, or:
  sudo systemctl stop tagbox      (on a laptop, close its window)
  tagbox restore {file}
  sudo systemctl start tagbox"""


def backup_arguments(parser: ArgumentParser) -> None:
    where = "the file to make, or a folder for it (default: tagbox-DATE.backup, here)"
    parser.add_argument("file", type=Path, nargs="?", default=Path(), help=where)
    parser.add_argument("--replace", action="store_true", help="write over a file that is there")
    add_data_dir(parser)
    parser.set_defaults(main=_back_up)


def restore_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("file", type=Path, help="a backup, or a data folder")
    parser.add_argument("--preview", action="store_true", help="only check it, and say what it has")
    parser.add_argument("--yes", "-y", action="store_true", help="do not ask, even at a terminal")
    add_data_dir(parser)
    parser.set_defaults(main=_restore)


def _back_up(args: Namespace) -> int:
    try:
        file = _unused_name(args.file) if args.file.is_dir() else args.file
        if file.exists() and not (args.replace and file.is_file()):
            raise BadInput(f"{file} is there already. Choose another name, or add --replace.")
        held = _write(args.data_dir, file)
    except OSError as error:
        raise BadInput(f"Cannot write {args.file}: {error.strerror}.") from None
    print(f"Saved {file}: {_described(held)}")
    return 0


def _unused_name(folder: Path) -> Path:
    first = folder / archive.usual_name()
    others = (first.with_stem(f"{first.stem}-{n}") for n in count(2))
    return next(file for file in chain([first], others) if not file.exists())


def _write(folder: Path, file: Path) -> Summary:
    if not any((folder / name).exists() for name in (schema.MAIN, schema.BACKUP, swap.DECIDED)):
        raise BadInput(f"No saved games are in {folder}. Is that the box's data folder?")
    with written_whole(file) as stream:
        return archive.write(folder, stream)


def _restore(args: Namespace) -> int:
    try:
        with TemporaryDirectory(prefix="tagbox-") as scratch:
            file = args.file
            if file.is_dir():
                _write(args.file, file := Path(scratch, "backup"))
            elif not file.is_file():
                raise BadInput(f"There is no file {file}.")
            held = archive.unpack(file, Path(scratch, "trial"), durable=False)
            print(f"The backup, of {held.made}: {_described(held)}")
            if present := archive.summary(args.data_dir):
                print(f"In {args.data_dir} now: {_described(present)}")
            if args.preview:
                return 0
            if not (args.yes or _agrees()):
                print("Nothing has changed.")
                return 1
            kept = _put_in_place(file, args.data_dir)
    except InUse:
        raise BadInput(_RUNNING.format(folder=args.data_dir, file=args.file)) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise swap.cannot_restore(error) from None
    print(f"Restored. What it replaced is in {kept}: restore that folder to go back.")
    return 0


def _agrees() -> bool:
    if not (sys.stdin and sys.stdin.isatty()):
        return True
    print("Restore it? What it replaces is kept. [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _put_in_place(file: Path, folder: Path) -> Path:
    with closing(Store(folder)) as store:
        store.check_writable()
        scratch = swap.fresh_scratch(folder)
        try:
            archive.unpack(file, scratch / "data")
            return store.restore(scratch / "data")
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _described(held: Summary) -> str:
    def some(number: int, one: str, many: str) -> str:
        return f"{number} {one if number == 1 else many}"

    parts = [
        some(held.games, "finished game", "finished games"),
        held.under_way and "a game under way",
        some(len(held.people), "person", "people"),
        some(held.packs, "pack", "packs"),
        held.calibration and "calibration",
        held.marbles and "marbles",
    ]
    return ", ".join(part for part in parts if part) + "."
