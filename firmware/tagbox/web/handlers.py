"""What every handler needs: reading a request, asking the loop, and replying."""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from typing import TypeVar

import msgspec
from aiohttp import web

from tagbox.engine.house import House, LoopCall
from tagbox.errors import BadInput
from tagbox.i18n import _
from tagbox.web import ServerLink, limits

T = TypeVar("T")

LINK = web.AppKey("link", ServerLink)


class Refusal(Exception):
    """A request that is turned away before it reaches the box."""

    def __init__(self, status: int, reason: str, retry_after: float = 0) -> None:
        super().__init__(reason)
        self.status, self.retry_after = status, retry_after


def limit_body(request: web.Request, most: int, too_long: str) -> None:
    """Refuse by the stated length, before any of the body is read."""
    if request.content_length is None:
        raise Refusal(411, _("A request must state its length."))
    if request.content_length > most:
        raise Refusal(413, too_long)


async def read(request: web.Request, kind: type[T]) -> T:
    limit_body(request, limits.MOST_JSON_BYTES, _("That request is too long."))
    async with asyncio.timeout(limits.PATIENCE_S):
        body = await request.read()
    try:
        return msgspec.json.decode(body, type=kind)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as mistake:
        raise BadInput(_("The box cannot read that request: {cause}", cause=mistake)) from mistake


def reply(value: object, status: int = 200) -> web.Response:
    body = msgspec.json.encode(value)
    return web.Response(body=body, status=status, content_type="application/json")


async def ask(request: web.Request, work: Callable[[House], object]) -> web.Response:
    """Run `work` on the loop's thread and reply with its result. What it raises is raised here."""
    future: Future[object] = Future()

    def run(house: House) -> None:
        if future.set_running_or_notify_cancel():
            try:
                future.set_result(work(house))
            except Exception as error:  # whatever a phone sends, the game goes on
                future.set_exception(error)

    request.app[LINK].access.post(LoopCall(run))
    return reply(await asyncio.wrap_future(future))


def cut_off(request: web.Request) -> None:
    """A polite close would wait on a phone that has stopped listening."""
    if request.transport:
        request.transport.abort()
