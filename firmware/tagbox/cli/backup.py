"""`tagbox backup` and `tagbox restore`."""

import shutil
import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from itertools import chain, count
from pathlib import Path

from tagbox.cli.program import add_data_dir
from tagbox.config import SYSTEM_FILE, load
from tagbox.engine import restoring
from tagbox.engine.restoring import Offer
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
_MOST_NAMES = 8
_INSTALL = "sudo bash systemd/install.sh --config {file}"
_HANDED_OVER = Path("tagbox-config.toml")


def backup_arguments(parser: ArgumentParser) -> None:
    where = "the file to make, or a folder for it (default: tagbox-DATE.backup, here)"
    parser.add_argument("file", type=Path, nargs="?", default=Path(), help=where)
    parser.add_argument("--replace", action="store_true", help="write over a file that is there")
    add_data_dir(parser)
    parser.set_defaults(main=_back_up)


def restore_arguments(parser: ArgumentParser) -> None:
    what = "a backup, or a data folder (default: list what earlier restores replaced)"
    parser.add_argument("file", type=Path, nargs="?", help=what)
    parser.add_argument("--preview", action="store_true", help="only check it, and say what it has")
    parser.add_argument("--yes", "-y", action="store_true", help="do not ask, even at a terminal")
    hardware = "also take its calibration, marbles and the like: for a backup of this very box"
    parser.add_argument("--hardware", action="store_true", help=hardware)
    config = f"also put its config file in place (default: {SYSTEM_FILE})"
    parser.add_argument(
        "--config", type=Path, nargs="?", const=SYSTEM_FILE, help=config, metavar="FILE"
    )
    add_data_dir(parser)
    parser.set_defaults(main=_restore)


def _back_up(args: Namespace) -> int:
    try:
        file = _unused(args.file / archive.usual_name()) if args.file.is_dir() else args.file
        own = file.name.startswith((schema.MAIN, schema.BACKUP))  # or one of their logs
        if own and file.resolve().parent == args.data_dir.resolve():
            raise BadInput(f"{file} is one of the box's own files. Choose another name.")
        if file.exists() and not (args.replace and file.is_file()):
            raise BadInput(f"{file} is there already. Choose another name, or add --replace.")
        held = _write(args.data_dir, file)
    except OSError as error:
        raise BadInput(f"Cannot write {args.file}: {error.strerror}.") from None
    print(f"Saved {file}: {_described(held)}")
    return 0


def _unused(first: Path) -> Path:
    others = (first.with_stem(f"{first.stem}-{n}") for n in count(2))
    return next(file for file in chain([first], others) if not file.exists())


def _check_is_data(folder: Path) -> None:
    if not any((folder / name).exists() for name in (schema.MAIN, schema.BACKUP, swap.DECIDED)):
        raise BadInput(f"No saved games are in {folder}. Is that the box's data folder?")


def _write(folder: Path, file: Path) -> Summary:
    _check_is_data(folder)
    with written_whole(file) as stream:
        return archive.write(folder, stream)


def _restore(args: Namespace) -> int:
    if args.file is None:
        if args.config or args.hardware:
            raise BadInput("Name the backup first: tagbox restore FILE --hardware --config")
        return _list_kept(args.data_dir)
    try:
        if args.file.is_dir():
            _check_is_data(args.file)
        elif not args.file.is_file():
            raise BadInput(f"There is no file {args.file}.")
        with archive.scratch() as scratch:
            held = archive.unpack(args.file, Path(scratch, "trial"), durable=False)
        offer, config = _preview(held, args.data_dir), restoring.config_in(held.settings)
        if args.config and not config:
            raise BadInput("That backup has no config file, so nothing was restored.")
        if args.hardware:
            offer.check_hardware()
        _tell_of_choices(offer, args)
        if args.preview:
            return 0
        if _at_a_terminal(args) and not _ask(offer, args):
            print("Nothing has changed.")
            return 1
        kept = _put_in_place(args.file, args.data_dir, args.hardware)
    except InUse:
        raise BadInput(_RUNNING.format(folder=args.data_dir, file=args.file)) from None
    except BrokenPipeError:
        raise
    except OSError as error:
        raise swap.cannot_restore(error) from None
    print(f"Restored. What it replaced is in {kept}: restore that folder to go back.")
    if args.config:
        _hand_over(config, args.config, offer.built)
    return 0


def _list_kept(folder: Path) -> int:
    places, kept = swap.replaced(folder), archive.replaced(folder)
    for number, held in kept.items():
        print(f"{places[number]}, replaced on {held.made}: {_described(held)}")
    if not kept:
        raise BadInput(f"Name a backup to restore. Nothing is kept from before one in {folder}.")
    print("To go back to one, restore its folder.")
    return 0


def _preview(held: Summary, folder: Path) -> Offer:
    print(f"The backup, of {held.made}: {_described(held)}")
    if present := archive.summary(folder):
        print(f"In {folder} now: {_described(present)}")
    used = present and (present.settings or present.games)
    return restoring.offer(held.settings, present.settings if present and used else None)


def _tell_of_choices(offer: Offer, args: Namespace) -> None:
    if offer.if_left:
        print(offer.if_taken if args.hardware else offer.if_left)
    if offer.if_taken and not args.hardware:
        print(f"With --hardware, for a backup of this very box: {offer.if_taken}")
    if offer.config and not args.config:
        print("The backup has a different config file. It is used only with --config.")


def _at_a_terminal(args: Namespace) -> bool:
    return not args.yes and bool(sys.stdin and sys.stdin.isatty())


def _ask(offer: Offer, args: Namespace) -> bool:
    """Return whether to restore, and note the other answers in `args`."""
    if not _agrees("Restore it? What it replaces is kept."):
        return False
    if offer.if_taken and not args.hardware:
        args.hardware = _agrees("Is it from this very box, so that its hardware settings suit?")
    if offer.config and offer.built and not args.config and _agrees("Use its config file too?"):
        args.config = SYSTEM_FILE
    return True


def _agrees(question: str) -> bool:
    print(f"{question} [y/N] ", end="", flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")


def _put_in_place(file: Path, folder: Path, hardware: bool) -> Path:
    with closing(Store(folder)) as store:
        store.check_writable()
        scratch = swap.fresh_scratch(folder)
        try:
            held = archive.unpack(file, scratch / "data")
            return restoring.restore(store, scratch / "data", held.settings, hardware)
        finally:
            shutil.rmtree(scratch, ignore_errors=True)


def _hand_over(config: str, target: Path, built: bool) -> None:
    """Put the config in place if it can be, or else leave it here and say what to do."""
    try:
        with archive.scratch() as scratch:
            (trial := Path(scratch, target.name)).write_text(config, encoding="utf-8")
            load(trial)  # it may name a driver that is not installed here
        if target.exists():
            old = _unused(target.with_stem(f"{target.stem}-before-restore"))
            shutil.copy(target, old)
            print(f"The config that was there is kept as {old}.")
        with written_whole(target) as stream:
            stream.write(config.encode())
        target.chmod(0o644)  # the service reads it as another user
    except (BadInput, OSError) as error:
        cause = error.strerror if isinstance(error, OSError) else str(error).partition(": ")[2]
        print(f"{target} is unchanged: {cause}")
        (target := _unused(_HANDED_OVER)).write_text(config, encoding="utf-8")
    command = _INSTALL if built else "tagbox play --config {file}"
    print(f"The backup's config is in {target}. To use it, run:\n  {command.format(file=target)}")


def _described(held: Summary) -> str:
    def some(number: int, one: str, many: str) -> str:
        return f"{number} {one if number == 1 else many}"

    names = [*held.people[:_MOST_NAMES], *(["…"] if len(held.people) > _MOST_NAMES else [])]
    parts = [
        some(held.games, "finished game", "finished games"),
        held.under_way and "a game under way",
        some(len(held.people), "person", "people") + (f" ({', '.join(names)})" if names else ""),
        some(held.packs, "pack", "packs"),
        *map(str.lower, restoring.hardware_in(held.settings)),
        restoring.config_in(held.settings) and "a config file",
    ]
    return ", ".join(part for part in parts if part) + "."
