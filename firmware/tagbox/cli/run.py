"""`tagbox run`: the daemon."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from tagbox import config as configs
from tagbox.cli import add_data_dir
from tagbox.config import Config
from tagbox.daemon.panel import BoxScreen
from tagbox.daemon.systemd import is_the_service
from tagbox.errors import BadInput
from tagbox.launch import daemon_for


def arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--sim", action="store_true", help="run on emulated parts")
    parser.add_argument("--config", type=Path, metavar="FILE", help="see docs/configuration.md")
    add_data_dir(parser)
    autoplay = "with --sim: simulated players play on and on, and each move is printed"
    parser.add_argument("--autoplay", action="store_true", help=autoplay)


def main(args: Namespace) -> int:
    if args.autoplay and not args.sim:
        raise BadInput("--autoplay needs --sim")
    config = _config(configs.find(args.config), offscreen=args.sim)
    if config is None:
        return 0
    config = config.simulated() if args.sim else config
    return daemon_for(config, args.data_dir, sim=args.sim, autoplay=args.autoplay).run()


def _config(path: Path | None, offscreen: bool) -> Config | None:
    """Under systemd nobody sees an exit, so a mistake stays on the screen until it is mended."""

    def mistake() -> str | None:
        try:
            configs.load(path)
        except BadInput as error:
            return str(error)
        return None

    try:
        return configs.load(path)
    except BadInput as error:
        if not is_the_service():
            raise
        from tagbox.daemon.config_error import show_until_mended

        print(f"tagbox: {error}", file=sys.stderr, flush=True)
        return (
            _config(path, offscreen)
            if show_until_mended(BoxScreen(0, offscreen), mistake)
            else None
        )
