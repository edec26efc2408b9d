"""The part that keeps phones in reach: on a network that the box knows, or else on its own.

A radio that is a hotspot cannot scan, so the box must lower it to see whether home is back.
"""

import logging
from threading import Event

from tagbox.drivers.wifi import Links, Network, NetworkManager, Progress, Refused
from tagbox.engine.wifi import Move, Moved, Outcome, Phase, WifiNews, WifiOrders
from tagbox.parts import NEVER, Message, Step

BUSY_POLL_S, IDLE_POLL_S = 1.0, 5.0
SCAN_S = 12.0  # at least: for a scan, and for NetworkManager to act on it
ATTEMPT_S = 60.0  # at most: for a scan, or for a connection to come up
LOOK_AGAIN_S = 120.0  # on a hotspot that nobody is using
IN_USE_S = 900.0  # and on one that somebody is
LONGEST_REST_S = 300.0  # between tries of a NetworkManager that keeps failing

log = logging.getLogger(__name__)


class WifiPart:
    def __init__(self, manager: NetworkManager, heard: Event) -> None:
        """The server sets `heard` whenever a phone that has joined is in touch."""
        self._manager, self._heard = manager, heard
        self._phase, self._told = Phase.ABSENT, WifiNews()
        self._nearby: tuple[str, ...] = ()
        self._orders: WifiOrders | None = None
        self._now = 0.0
        self._since = self._stirred = self._heard_at = self._rest_until = -NEVER
        self._homes: list[str] | None = None  # those in sight that this look has yet to try
        self._last_scan = 0  # before this look
        self._raised: Network | None = None
        self._move: Move | None = None  # the last that was begun
        self._trouble, self._rest_s = "", IDLE_POLL_S
        self._news: list[Message] = []

    def step(self, now: float, orders: WifiOrders | None) -> Step:
        self._now = now
        if orders != self._orders:
            self._orders, self._stirred = orders, now
        if self._heard.is_set():
            self._heard.clear()
            self._heard_at = now
        if orders is None:
            self.close()
            self._rest_until = -NEVER
            return self._report(), NEVER
        if orders.racing:
            return (), NEVER
        if now < self._rest_until:
            return (), self._rest_until
        try:
            self._advance(orders)
        except OSError as error:
            if repr(error) != self._trouble:  # an idle box writes nothing
                self._trouble = repr(error)
                log.warning("NetworkManager cannot be used: %s", self._trouble)
            self.close()
            self._rest_until = now + self._rest_s
            self._rest_s = min(2 * self._rest_s, LONGEST_REST_S)
        settled = self._phase in (Phase.ABSENT, Phase.HOME, Phase.HOTSPOT) and not orders.move
        return self._report(), now + (IDLE_POLL_S if settled else BUSY_POLL_S)

    def close(self) -> None:
        if self._phase is Phase.JOINING:
            self._news.append(Moved(Outcome.UNSEEN))
        self._manager.close()
        self._enter(Phase.ABSENT)
        self._nearby = ()

    def _advance(self, orders: WifiOrders) -> None:
        links = self._manager.links()
        if links is None:
            self._enter(Phase.ABSENT)
        elif self._phase is Phase.JOINING:
            self._await_move(links)
        elif orders.move and orders.move != self._move:
            if self._now >= self._stirred + BUSY_POLL_S:  # the phone's answer must get out first
                self._begin(orders.move)
        elif links.own is Progress.UP and self._held(orders):
            pass
        elif links.other is Progress.UP:
            if self._phase is not Phase.HOME:
                self._manager.drop()
                self._arrive()
        elif self._phase is Phase.LOOKING:
            self._go_on_looking(links, orders)
        elif self._phase is Phase.RAISING:
            self._await_hotspot(links, orders)
        elif links.own is not Progress.UP or self._may_leave(orders):
            self._look()
        elif orders.hotspot != self._raised:
            self._raise(orders.hotspot)

    def _look(self) -> None:
        self._manager.drop()
        self._homes, self._last_scan = None, self._manager.last_scan()
        self._enter(Phase.LOOKING)

    def _go_on_looking(self, links: Links, orders: WifiOrders) -> None:
        waited = self._now - self._since
        if links.other is Progress.RISING and waited < ATTEMPT_S:
            return
        if self._homes is None:
            last_scan = self._manager.last_scan()
            if self._last_scan < 0:
                self._last_scan = last_scan
            if waited < ATTEMPT_S and last_scan == self._last_scan:
                self._manager.scan()  # again and again, since a busy radio ignores it
                return
            if waited < SCAN_S:
                return
            self._nearby = self._manager.nearby()
            self._homes = self._manager.homes(in_sight=True)
        if self._homes:
            self._manager.go_to(self._homes.pop())
            self._since = self._now
        else:
            self._raise(orders.hotspot)

    def _raise(self, hotspot: Network) -> None:
        self._manager.raise_hotspot(hotspot)
        self._raised = hotspot
        self._enter(Phase.RAISING)

    def _await_hotspot(self, links: Links, orders: WifiOrders) -> None:
        if links.own is Progress.UP:
            self._enter(Phase.HOTSPOT)
            self._stirred = self._now
            late = self._manager.nearby()  # a scan that was cut short reports only now
            names = dict.fromkeys(self._nearby + late)
            self._nearby = tuple(name for name in names if name != orders.hotspot.name)
        elif self._failed(links):
            raise Refused("the hotspot did not come up")

    def _held(self, orders: WifiOrders) -> bool:
        """Whether a game needs the hotspot as it is. Its phones may lie asleep for a long while."""
        as_it_is = self._phase is Phase.HOTSPOT and orders.hotspot == self._raised
        return as_it_is and orders.playing and self._now < self._heard_at + IN_USE_S

    def _may_leave(self, orders: WifiOrders) -> bool:
        """Whether to look for home now."""
        in_use = orders.inviting or self._now < self._heard_at + LOOK_AGAIN_S
        if self._now < self._stirred + (IN_USE_S if in_use else LOOK_AGAIN_S):
            return False
        self._stirred = self._now
        return bool(self._manager.homes())

    def _begin(self, move: Move) -> None:
        if self._phase is not Phase.HOTSPOT:
            self._raised = None
        self._move = move
        self._enter(Phase.JOINING)
        try:
            self._manager.join(move.network)
        except Refused as refusal:  # the next step finds that nothing came up
            log.warning("NetworkManager would not try a network: %s", refusal)

    def _await_move(self, links: Links) -> None:
        assert self._move
        if links.own is Progress.UP:
            try:
                self._manager.keep()
            except Refused as refusal:  # on a full card, it still serves until the box stops
                log.warning("NetworkManager could not store the network: %s", refusal)
            self._news.append(Moved(Outcome.JOINED))
            self._arrive()
        elif self._failed(links):
            seen = self._move.network.name in self._nearby
            self._news.append(Moved(Outcome.REFUSED if seen else Outcome.UNSEEN))
            if self._raised:
                self._raise(self._raised)
            else:
                self._look()

    def _arrive(self) -> None:
        self._nearby = self._manager.nearby()
        self._enter(Phase.HOME)

    def _failed(self, links: Links) -> bool:
        return links.own is Progress.DOWN or self._now > self._since + ATTEMPT_S

    def _enter(self, phase: Phase) -> None:
        self._phase, self._since = phase, self._now
        if phase in (Phase.HOME, Phase.HOTSPOT):
            self._rest_s = IDLE_POLL_S

    def _report(self) -> list[Message]:
        news, self._news = self._news, []
        if (present := WifiNews(self._phase, self._nearby)) != self._told:
            self._told = present
            news.append(present)
        return news
