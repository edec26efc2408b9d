"""The phone page as a part of the box: it starts the server's thread, feeds it and stops it.

The server is not imported until the page is switched on.
"""

import errno
import socket
from collections.abc import Callable, Mapping
from ipaddress import ip_address
from pathlib import Path
from threading import Event, Thread
from time import monotonic
from typing import Any

from msgspec import Struct

from tagbox.config import Config
from tagbox.engine.game import Game
from tagbox.engine.phones import PhoneOrders, Reachable, listening_host
from tagbox.i18n import N_, Translatable, _
from tagbox.parts import NEVER, FaultLatch, Message, PartName, Step
from tagbox.web.address import public_address

LOOK_AGAIN_S = 3.0  # between tries of a busy port, and between checks of the box's address
WINDING_UP_S = 0.05
FAREWELL_S = 0.5
AFTER_A_CRASH_S = 60.0


class BoxAccess(Struct, frozen=True):
    """The parts of the box that the server may reach."""

    post: Callable[[Message], None]  # hands a message to the loop, from any thread
    games: Mapping[str, Game[Any, Any, Any]]  # by name; to be touched only inside a LoopCall
    folder: Path
    heard: Event  # set whenever a phone that has joined is in touch


class ServerLink:
    """Carries the loop's orders to the server. Only the latest are kept, so none pile up."""

    def __init__(self, access: BoxAccess, now: float, orders: PhoneOrders) -> None:
        self.access = access
        self.open = True
        self.wake: Callable[[], None] = lambda: None  # the server replaces this once it runs
        self.update(now, orders)

    def update(self, now: float, orders: PhoneOrders) -> None:
        self.orders = orders
        self._skew = now - monotonic()
        self.wake()

    def close(self) -> None:
        self.open = False
        self.wake()

    def now(self) -> float:
        """The time on the box's clock, by which the sand runs."""
        return monotonic() + self._skew


class PhonePage:
    def __init__(self, config: Config, access: BoxAccess) -> None:
        self._config, self._access = config, access
        self._running: tuple[ServerLink, Thread, str] | None = None  # the last is its host
        self._bound = "", 0
        self._look_at = -NEVER
        self._fault = FaultLatch(PartName.PHONES)
        self._address: str | None = None

    def step(self, now: float, orders: PhoneOrders | None) -> Step:
        if self._running:
            link, thread, host = self._running
            if orders is None or listening_host(self._config, orders.keys) != host:
                link.close()
                self._look_at = -NEVER
            elif orders != link.orders:
                link.update(now, orders)
            if not thread.is_alive():
                self._running = None
                if link.open:
                    self._look_at = now + AFTER_A_CRASH_S
                    fault = Translatable(
                        lambda: _("The phone page has stopped. It starts again in a minute.")
                    )
                    return self._report(fault, None), self._look_at
            elif not link.open:
                return (), now + WINDING_UP_S
        if orders is None:
            self._look_at = -NEVER
            return self._report(None, None), NEVER
        if orders.racing:  # importing aiohttp could delay the end of a timed turn
            return (), NEVER
        if now < self._look_at:
            return (), self._look_at
        self._look_at = now + LOOK_AGAIN_S
        return self._look(now, orders), self._look_at

    def _look(self, now: float, orders: PhoneOrders) -> list[Message]:
        if not self._running:
            host, port = listening_host(self._config, orders.keys), self._config.phones.port
            try:
                listener = listen(host, port)
            except OSError as error:
                return self._report(_explain(error, host, port), None)
            link = ServerLink(self._access, now, orders)
            thread = Thread(target=_serve, args=(link, listener), name="server", daemon=True)
            self._running = link, thread, host
            self._bound = listener.getsockname()[:2]
            thread.start()
        return self._report(None, public_address(*self._bound))

    def _report(self, fault: str | None, address: str | None) -> list[Message]:
        news = self._fault.report(fault)
        if address != self._address:
            self._address = address
            news.append(Reachable(address))
        return news

    def close(self) -> None:
        if self._running:
            link, thread, _host = self._running
            link.close()
            thread.join(FAREWELL_S)


def _serve(link: ServerLink, listener: socket.socket) -> None:
    """Phones that come while aiohttp is being imported wait in the socket's queue."""
    with listener:
        from tagbox.web.server import serve

        serve(link, listener)


def _explain(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRNOTAVAIL:
        why = N_("Phones cannot join: {host} is not this box's address. See phones.host.")
    elif error.errno == errno.EADDRINUSE:
        why = N_("Phones cannot join: port {port} is taken. Change phones.port in the config.")
    else:
        why = N_(
            "Phones cannot join: port {port} cannot be opened. Change phones.port in the config."
        )
    return Translatable(lambda: _(why, host=host, port=port))


def listen(host: str, port: int) -> socket.socket:
    if ":" not in host:
        return socket.create_server((host, port))
    both = ip_address(host).is_unspecified and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)
