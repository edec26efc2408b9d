"""`tagbox run`: the daemon."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from time import monotonic

from tagbox import config as configs
from tagbox.cli import add_data_dir
from tagbox.config import Config
from tagbox.daemon import Wakeup, stopping_on_signals
from tagbox.daemon.panel import BoxScreen
from tagbox.daemon.systemd import Notifier, is_the_service
from tagbox.engine.scenes import Poster
from tagbox.engine.view import View
from tagbox.errors import BadInput
from tagbox.i18n import _
from tagbox.launch import daemon_for

LOOK_AGAIN_S = 1.0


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
        print(f"tagbox: {error}", file=sys.stderr, flush=True)
        mended = _show_until_mended(BoxScreen(0, offscreen), mistake)
        return _config(path, offscreen) if mended else None


def _show_until_mended(front: BoxScreen, mistake: Callable[[], str | None]) -> bool:
    """Show the mistake for as long as there is one. Says whether it was mended."""
    wakeup, notifier = Wakeup(), Notifier()

    def stop() -> None:
        front.closed = True
        wakeup.set()

    with stopping_on_signals(stop):
        while not front.closed and (text := mistake()):
            poster = Poster(_("The config file has a mistake"), text, "warning")
            front.step(monotonic(), View(poster, _("Mend the file, and the box starts by itself.")))
            notifier.beat(monotonic(), front.shown)
            wakeup.wait(monotonic() + LOOK_AGAIN_S)
    front.close()
    return not front.closed
