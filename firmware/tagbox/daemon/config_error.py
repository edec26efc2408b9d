"""Showing a config mistake on the box's own screen, since a box has no terminal."""

from collections.abc import Callable
from time import monotonic

from tagbox.daemon import Wakeup, stopping_on_signals
from tagbox.daemon.panel import Front
from tagbox.daemon.systemd import Notifier
from tagbox.engine.scenes import Poster
from tagbox.engine.view import View
from tagbox.i18n import _

LOOK_AGAIN_S = 1.0


def show_until_mended(front: Front, mistake: Callable[[], str | None]) -> bool:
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
