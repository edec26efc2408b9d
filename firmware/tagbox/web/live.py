"""The game as it goes on. Every phone gets the very same bytes, so none can get a secret."""

import asyncio
from contextlib import suppress

import msgspec
from aiohttp import web

from tagbox.web import ServerLink, limits
from tagbox.web.games import GAMES
from tagbox.web.handlers import Refusal, cut_off
from tagbox.web.passes import pass_of

PULSE_S = 5.0  # news comes this often at least, so that a phone can tell when the line is dead
HEARTBEAT_S = 10.0  # a ping, and then half as long again for the answer


class Followers:
    def __init__(self, line: ServerLink) -> None:
        self._line = line
        self._followers: dict[asyncio.Event, str] = {}  # each one's bell, and its phone
        self._news: msgspec.Raw | None = None

    def refresh(self) -> None:
        self._news = None
        for bell in self._followers:
            bell.set()

    async def follow(self, request: web.Request) -> web.StreamResponse:
        phone, phones = pass_of(request).phone, list(self._followers.values())
        if len(phones) >= limits.MOST_FOLLOWERS or phones.count(phone) >= limits.MOST_TABS:
            raise Refusal(503, "Too many pages are following this box. Close one.")
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_S, compress=False, max_msg_size=128, timeout=1
        )
        bell = asyncio.Event()
        self._followers[bell] = phone
        try:
            await socket.prepare(request)
            telling = asyncio.create_task(self._tell(request, socket, bell))
            try:
                await socket.receive()  # phones say nothing here, so anything is goodbye
            finally:
                telling.cancel()
                cut_off(request)
        finally:
            del self._followers[bell]
        return socket

    async def _tell(
        self, request: web.Request, socket: web.WebSocketResponse, bell: asyncio.Event
    ) -> None:
        """A phone that falls behind skips to the latest news, and one that stalls is cut off."""
        with suppress(Refusal, TimeoutError, ConnectionError):
            while pass_of(request):
                bell.clear()
                async with asyncio.timeout(limits.PATIENCE_S):
                    await socket.send_frame(self._message(), web.WSMsgType.TEXT)
                with suppress(TimeoutError):
                    async with asyncio.timeout(PULSE_S):
                        await bell.wait()
        cut_off(request)

    def _message(self) -> bytes:
        if self._news is None:
            news = self._line.orders.broadcast
            if news and (game := GAMES.get(news.game)):
                news = msgspec.structs.replace(news, scene=game.present(news.scene))
            self._news = msgspec.Raw(msgspec.json.encode(news))
        return msgspec.json.encode({"now": self._line.now(), "news": self._news})
