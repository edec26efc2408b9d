"""`tagbox run`, the daemon, and `tagbox config check`, which reads the config as it would."""

import sys
from argparse import ArgumentParser, Namespace
from contextlib import closing
from pathlib import Path
from time import monotonic

from tagbox import config as configs
from tagbox.cli.program import add_data_dir
from tagbox.config import SYSTEM_FILE, Config
from tagbox.config.file import as_toml
from tagbox.daemon import Wakeup, stopping_on_signals
from tagbox.daemon.panel import BoxScreen
from tagbox.daemon.systemd import Notifier, is_the_service
from tagbox.engine.scenes import Poster
from tagbox.engine.view import Frame
from tagbox.errors import BadInput
from tagbox.i18n import _
from tagbox.launch import daemon_for

LOOK_AGAIN_S = 1.0


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sim", action="store_true", help="run on emulated parts")
    parser.add_argument(
        "--config", type=Path, metavar="FILE", help="see docs/makers/configuration.md"
    )
    add_data_dir(parser)
    autoplay = "with --sim: simulated players play on and on, and each move is printed"
    parser.add_argument("--autoplay", action="store_true", help=autoplay)


def main(args: Namespace) -> int:
    if args.autoplay and not args.sim:
        raise BadInput("--autoplay needs --sim")
    file = configs.find(args.config)
    config = _config(file, offscreen=args.sim)
    if config is None:
        return 0
    config = config.simulated() if args.sim else config
    options = {"sim": args.sim, "autoplay": args.autoplay, "ask_language": not args.sim}
    return daemon_for(config, args.data_dir, config_file=file, **options).run()


def _config(path: Path | None, offscreen: bool) -> Config | None:
    """Under systemd nobody sees an exit, so a mistake stays on the screen until it is mended."""
    try:
        return configs.load(path)
    except BadInput as error:
        if not is_the_service():
            raise
        print(f"tagbox: {error}", file=sys.stderr, flush=True)
    front, wakeup, notifier = BoxScreen(0, offscreen), Wakeup(), Notifier()

    def stop() -> None:
        front.closed = True
        wakeup.set()

    with closing(front), stopping_on_signals(stop):
        while not front.closed:
            try:
                mended = configs.load(path)
                return None if front.closed else mended
            except BadInput as error:
                poster = Poster(_("The config file has a mistake"), str(error), "warning")
            prompt = _("Mend the file, and the box starts by itself.")
            front.step(monotonic(), Frame(poster, prompt))
            notifier.beat(monotonic(), front.shown)
            wakeup.wait(monotonic() + LOOK_AGAIN_S)
    return None


def config_arguments(parser: ArgumentParser) -> None:
    actions = parser.add_subparsers(metavar="ACTION", required=True)
    check = actions.add_parser("check", help="print the settings in force, or the mistake")
    check.add_argument("file", type=Path, nargs="?", help=f"default: {SYSTEM_FILE}, if it exists")
    check.set_defaults(main=_check)


def _check(args: Namespace) -> int:
    path = configs.find(args.file)
    config = configs.load(path)
    for failure in filter(None, (config.grid.failure, config.reader.failure)):
        print(failure, file=sys.stderr)
    verdict = f"{path} has no mistakes" if path else "No config file, so this is the reference box"
    print(f"# {verdict}. The settings in force:\n\n{as_toml(config)}", end="")
    return 0
