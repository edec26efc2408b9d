"""The game as it goes on. Every phone gets the very same bytes, so none can get a secret."""

import asyncio
import logging
from contextlib import suppress
from types import ModuleType

import msgspec
from aiohttp import web
from msgspec.structs import replace

from tagbox.engine.phones import Broadcast
from tagbox.i18n import _
from tagbox.web import ServerLink, limits
from tagbox.web.guard import pass_of
from tagbox.web.handlers import Refusal, cut_off

PULSE_S = 5.0  # news comes this often at least, so that a phone can tell when it is cut off
HEARTBEAT_S = 10.0  # a ping, and then half as long again for the answer


class Followers:
    def __init__(self, link: ServerLink, packages: dict[str, ModuleType]) -> None:
        self._link, self._packages = link, packages
        self._followers: dict[asyncio.Event, str] = {}  # each one's wake-up, and its phone
        self._news: msgspec.Raw | None = None

    def refresh(self) -> None:
        self._news = None
        for changed in self._followers:
            changed.set()

    async def follow(self, request: web.Request) -> web.StreamResponse:
        phone, phones = pass_of(request).phone, list(self._followers.values())
        if len(phones) >= limits.MOST_FOLLOWERS or phones.count(phone) >= limits.MOST_TABS:
            raise Refusal(503, _("Too many pages are following this box. Close one."))
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_S, compress=False, max_msg_size=128, timeout=1
        )
        changed = asyncio.Event()
        self._followers[changed] = phone
        try:
            await socket.prepare(request)
            sending = asyncio.create_task(self._send_news(request, socket, changed))
            try:
                await socket.receive()  # phones say nothing here, so anything is goodbye
            finally:
                sending.cancel()
                cut_off(request)
        finally:
            del self._followers[changed]
        return socket

    async def _send_news(
        self, request: web.Request, socket: web.WebSocketResponse, changed: asyncio.Event
    ) -> None:
        """A phone that falls behind skips to the latest news, and one that stalls is cut off."""
        with suppress(Refusal, TimeoutError, ConnectionError):
            while pass_of(request):
                changed.clear()
                async with asyncio.timeout(limits.PATIENCE_S):
                    await socket.send_frame(self._message(), web.WSMsgType.TEXT)
                with suppress(TimeoutError):
                    async with asyncio.timeout(PULSE_S):
                        await changed.wait()
        cut_off(request)

    def _message(self) -> bytes:
        if self._news is None:
            self._news = msgspec.Raw(self._encode(self._link.orders.broadcast))
        return msgspec.json.encode({"now": self._link.now(), "news": self._news})

    def _encode(self, news: Broadcast | None) -> bytes:
        try:
            if news and (present := getattr(self._packages.get(news.game), "present", None)):
                return msgspec.json.encode(replace(news, scene=present(news.scene)))
            return msgspec.json.encode(news)
        except Exception:  # a game's bug: phones still get the prompt
            logging.getLogger(__name__).exception("A scene cannot be sent to phones")
            return msgspec.json.encode(news and replace(news, scene=None))
