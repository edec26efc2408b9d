"""The server and the page's own files, on a thread and an event loop of their own."""

import asyncio
import logging
import re
from contextlib import suppress
from pathlib import Path
from socket import socket

import msgspec
from aiohttp import hdrs, web
from aiohttp.http import HttpProcessingError

from tagbox.engine.house import House
from tagbox.games.tags.phone import packs
from tagbox.paths import ASSETS
from tagbox.web import ServerLink, limits, passes
from tagbox.web.games import GAMES
from tagbox.web.guard import add_headers, guard
from tagbox.web.handlers import LINK, ask
from tagbox.web.live import Followers

TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}


def _file_routes() -> list[web.RouteDef]:
    page = ASSETS / "web"
    files = {f"/{file.relative_to(page).as_posix()}": file for file in page.rglob("*")}
    files |= {f"/fonts/{file.name}": file for file in (ASSETS / "fonts").iterdir()}
    files["/"] = files.pop("/index.html")
    return [*(_route(*each) for each in files.items() if each[1].suffix in TYPES), _icons()]


def _route(address: str, file: Path) -> web.RouteDef:
    async def send(request: web.Request) -> web.FileResponse:
        return web.FileResponse(file, headers=_headers(file.suffix))

    return web.get(address, send)


def _icons() -> web.RouteDef:
    """The screen's icons as one module, which saves a phone some sixty requests."""
    outlines = {
        file.stem: " ".join(re.findall(r' d="([^"]+)"', file.read_text(encoding="utf-8")))
        for file in (ASSETS / "icons").glob("*.svg")
    }
    module = b"export default %s;" % msgspec.json.encode(outlines)

    async def send(request: web.Request) -> web.Response:
        return web.Response(body=module, headers=_headers(".js"))

    return web.get("/icons.js", send)


def _headers(suffix: str) -> dict[str, str]:
    return {hdrs.CONTENT_TYPE: TYPES[suffix], hdrs.CACHE_CONTROL: "no-cache"}


async def _history(request: web.Request) -> web.Response:
    games = request.app[LINK].reach.games

    def look_up(house: House) -> object:
        return {
            "results": house.store.results(),
            "games": {
                name: {"title": game.title, "records": house.store.records(name)}
                for name, game in games.items()
            },
        }

    return await ask(request, look_up)


COURTESY_S = 0.02  # the rings and the screen get a change first, and a burst is told as one


def serve(line: ServerLink, listener: socket) -> None:
    """Returns once the line is hung up."""
    asyncio.run(_serve(line, listener))


async def _serve(line: ServerLink, listener: socket) -> None:
    loop, changed = asyncio.get_running_loop(), asyncio.Event()

    def wake() -> None:
        with suppress(RuntimeError):  # the loop has just closed
            loop.call_soon_threadsafe(changed.set)

    line.wake = wake
    porter, audience = limits.ConnectionLimiter(), Followers(line)
    runner = web.AppRunner(
        _application(line, porter, audience),
        logger=_logger(),
        access_log=None,
        auto_decompress=False,
        handler_cancellation=True,
        keepalive_timeout=limits.PATIENCE_S,
        shutdown_timeout=0.1,
    )
    await runner.setup()
    handler = runner.server
    assert handler
    server = await loop.create_server(lambda: porter.door(handler), sock=listener)
    while line.open:
        await changed.wait()
        await asyncio.sleep(COURTESY_S)
        changed.clear()
        audience.refresh()
    server.close()
    porter.clear_out()
    await runner.cleanup()


def _application(
    line: ServerLink, porter: limits.ConnectionLimiter, audience: Followers
) -> web.Application:
    app = web.Application(middlewares=[guard(porter)])
    app[LINK] = line
    app.on_response_prepare.append(add_headers)
    app.add_routes(
        [
            web.get("/api/join", passes.who),
            web.post("/api/join", passes.JoinHandler().join),
            web.get("/api/table/live", audience.follow),
            web.get("/api/host/history", _history),
            *packs.PackRoutes(line.reach.folder).routes(),
            *(route for name in line.reach.games if name in GAMES for route in GAMES[name].routes),
            *_file_routes(),
        ]
    )
    return app


def _logger() -> logging.Logger:
    logger = logging.getLogger(__name__)
    logger.addFilter(_is_our_fault)
    return logger


def _is_our_fault(record: logging.LogRecord) -> bool:
    """Junk from the network is answered but not logged: a log wears the card."""
    return not (record.exc_info and isinstance(record.exc_info[1], HttpProcessingError))
