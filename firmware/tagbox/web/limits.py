"""How much phones may ask for. docs/makers/network.md lists these."""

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
TRANSFER_S = 120.0  # for a whole file, either way

_MOST_ADDRESSES = 1024


class RateLimiter:
    """A token bucket for each address."""

    def __init__(self, burst: int, a_second: float, clock: Callable[[], float] = monotonic) -> None:
        self._cost, self._credit, self._clock = 1 / a_second, (burst - 1) / a_second, clock
        self._repaid: dict[str, float] = {}  # when each address's bucket will be full again

    def wait(self, address: str = "") -> float:
        """The seconds until this address may spend a token, or zero if it may now."""
        now = self._clock()
        return max(0.0, self._repaid.get(address, now) - self._credit - now)

    def spend(self, address: str = "") -> None:
        now = self._clock()
        self._repaid[address] = max(now, self._repaid.pop(address, now)) + self._cost
        if len(self._repaid) > _MOST_ADDRESSES:
            del self._repaid[next(iter(self._repaid))]  # the address that has been quiet longest


class ConnectionLimiter(asyncio.Protocol):
    """Counts connections, which aiohttp does not, and drops those that never ask for anything."""

    handler: Callable[[], asyncio.Protocol]  # aiohttp's, which gets the connections that fit

    def __init__(self) -> None:
        self._open: dict[asyncio.Transport, tuple[str, asyncio.TimerHandle]] = {}

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        assert isinstance(transport, asyncio.Transport)
        self._open = {each: kept for each, kept in self._open.items() if not each.is_closing()}
        address, *_ = transport.get_extra_info("peername") or ("",)
        others = [other for other, _drop in self._open.values()]
        if len(others) >= MOST_CONNECTIONS or others.count(address) >= MOST_FROM_ONE_ADDRESS:
            transport.abort()
            return
        drop = asyncio.get_running_loop().call_later(PATIENCE_S, transport.abort)
        self._open[transport] = address, drop
        protocol = self.handler()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)

    def heard(self, transport: asyncio.Transport | None) -> None:
        if transport in self._open:
            self._open[transport][1].cancel()

    def close_all(self) -> None:
        for transport in self._open:
            transport.abort()
