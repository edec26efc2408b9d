"""The phone page as a part of the box: it starts the server's thread, feeds it and stops it.

The rest of this package is not imported until the page is switched on.
"""

import errno
from collections.abc import Callable, Mapping
from pathlib import Path
from threading import Thread
from time import monotonic
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from tagbox.config import Config
from tagbox.engine.game import Game
from tagbox.engine.phones import PhoneOrders, Reachable
from tagbox.parts import NEVER, FaultLatch, Message, PartName, Step


class BoxAccess(Struct, frozen=True):
    """What the server is lent."""

    post: Callable[[Message], None]  # hands a message to the loop, from any thread
    games: Mapping[str, Game[Any, Any, Any]]  # by name; to be touched only inside an errand
    folder: Path


class ServerLink:
    """It holds the latest orders and no queue, so a slow server only misses some."""

    def __init__(self, reach: BoxAccess, now: float, orders: PhoneOrders) -> None:
        self.reach = reach
        self.open = True
        self.wake: Callable[[], None] = lambda: None  # the server puts its own here
        self.tell(now, orders)

    def tell(self, now: float, orders: PhoneOrders) -> None:
        self.orders = orders
        self._skew = now - monotonic()
        self.wake()

    def hang_up(self) -> None:
        self.open = False
        self.wake()

    def now(self) -> float:
        """The time on the box's clock, by which the sand runs."""
        return monotonic() + self._skew


if TYPE_CHECKING:
    from socket import socket

LOOK_AGAIN_S = 3.0  # at a port that was taken, and at the box's address
WINDING_UP_S = 0.05
FAREWELL_S = 0.5
AFTER_A_CRASH_S = 60.0
CRASHED = "The phone page has stopped. It starts again in a minute."


class PhonePage:
    def __init__(self, config: Config, reach: BoxAccess) -> None:
        self._config, self._reach = config, reach
        self._running: tuple[ServerLink, Thread, tuple[str, int]] | None = None
        self._look_at = -NEVER
        self._condition = FaultLatch(PartName.PHONES)
        self._address: str | None = None

    def step(self, now: float, orders: PhoneOrders | None) -> Step:
        if self._running:
            line, thread, _ = self._running
            if orders is None:
                line.hang_up()
            elif orders != line.orders:
                line.tell(now, orders)
            if not thread.is_alive():
                self._running = None
                if line.open:
                    self._look_at = now + AFTER_A_CRASH_S
                    return self._report(CRASHED, None), self._look_at
            elif not line.open:
                return (), now + WINDING_UP_S
        if orders is None:
            self._look_at = -NEVER
            return self._report(None, None), NEVER
        if orders.racing:  # importing the server could make the Stop late, so that waits too
            return (), NEVER
        if now < self._look_at:
            return (), self._look_at
        self._look_at = now + LOOK_AGAIN_S
        return self._look(now, orders), self._look_at

    def _look(self, now: float, orders: PhoneOrders) -> list[Message]:
        from tagbox.web import addresses

        if not self._running:
            host, port = addresses.listening_host(self._config), self._config.phones.port
            try:
                listener = addresses.listen(host, port)
            except OSError as error:
                return self._report(_explain(error, host, port), None)
            line = ServerLink(self._reach, now, orders)
            thread = Thread(target=_serve, args=(line, listener), name="server", daemon=True)
            self._running = line, thread, (host, listener.getsockname()[1])
            thread.start()
        return self._report(None, addresses.public_address(*self._running[2]))

    def _report(self, fault: str | None, address: str | None) -> list[Message]:
        news = self._condition.report(fault)
        if address != self._address:
            self._address = address
            news.append(Reachable(address))
        return news

    def close(self) -> None:
        if self._running:
            line, thread, _ = self._running
            line.hang_up()
            thread.join(FAREWELL_S)


def _serve(line: ServerLink, listener: "socket") -> None:
    """Phones that come while aiohttp is being imported wait in the socket's queue."""
    with listener:
        from tagbox.web.server import serve

        serve(line, listener)


def _explain(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRNOTAVAIL:
        return f"Phones cannot join: {host} is not this box's address. See phones.host."
    cause = "is taken" if error.errno == errno.EADDRINUSE else "cannot be opened"
    return f"Phones cannot join: port {port} {cause}. Change phones.port in the config."
