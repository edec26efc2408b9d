"""How much phones may ask for. docs/phones.md lists these."""

import asyncio
from collections.abc import Callable
from time import monotonic

MOST_CONNECTIONS, MOST_FROM_ONE_ADDRESS = 128, 32
MOST_FOLLOWERS, MOST_TABS = 24, 4  # pages that follow the game: in all, and from one phone
MOST_JSON_BYTES = 16 << 10

REQUESTS = 200, 40.0  # from one address: so many at once, and then so many a second
GUESSES = 5, 5 / 60  # wrong codes from one address
ALL_GUESSES = 20, 20 / 60  # and from all together

PATIENCE_S = 10.0  # for a request to arrive, or a phone to take its news

_MOST_ADDRESSES = 1024


class RateLimiter:
    """A token bucket for each address."""

    def __init__(self, burst: int, a_second: float, clock: Callable[[], float] = monotonic) -> None:
        self._cost, self._credit, self._clock = 1 / a_second, (burst - 1) / a_second, clock
        self._repaid: dict[str, float] = {}  # when each will have its whole burst again

    def wait(self, address: str = "") -> float:
        """The seconds until it may spend, or nought."""
        now = self._clock()
        return max(0.0, self._repaid.get(address, now) - self._credit - now)

    def spend(self, address: str = "") -> None:
        now = self._clock()
        self._repaid[address] = max(now, self._repaid.pop(address, now)) + self._cost
        if len(self._repaid) > _MOST_ADDRESSES:
            del self._repaid[next(iter(self._repaid))]  # the one longest unheard


class ConnectionLimiter:
    """Counts connections, which aiohttp does not, and drops those that never ask for anything."""

    def __init__(self) -> None:
        self._open: dict[asyncio.Transport, str] = {}
        self._silent: set[asyncio.Transport] = set()

    def admit(self, transport: asyncio.Transport) -> bool:
        self._open = {each: at for each, at in self._open.items() if not each.is_closing()}
        self._silent.intersection_update(self._open)
        address, *_ = transport.get_extra_info("peername") or ("",)
        others = list(self._open.values())
        if len(others) >= MOST_CONNECTIONS or others.count(address) >= MOST_FROM_ONE_ADDRESS:
            return False
        self._open[transport] = address
        self._silent.add(transport)
        asyncio.get_running_loop().call_later(PATIENCE_S, self._drop_if_silent, transport)
        return True

    def heard(self, transport: asyncio.Transport) -> None:
        self._silent.discard(transport)

    def close_all(self) -> None:
        for transport in self._open:
            transport.abort()

    def _drop_if_silent(self, transport: asyncio.Transport) -> None:
        if transport in self._silent:
            transport.abort()


class Admission(asyncio.Protocol):
    """Hands a connection on to aiohttp if there is room for it."""

    def __init__(self, limiter: ConnectionLimiter, handler: Callable[[], asyncio.Protocol]) -> None:
        self._limiter, self._handler = limiter, handler

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        if self._limiter.admit(transport):
            protocol = self._handler()
            transport.set_protocol(protocol)
            protocol.connection_made(transport)
        else:
            transport.abort()
