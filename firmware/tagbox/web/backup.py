"""The Backup page's routes. The slow work is a background job, so the loop never waits for it."""

import asyncio
import shutil
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial, wraps
from pathlib import Path
from weakref import WeakSet

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec.structs import asdict, replace

from tagbox.engine import restoring
from tagbox.engine.house import House
from tagbox.engine.loop import Restored
from tagbox.engine.state import box_of
from tagbox.i18n import _
from tagbox.store import Store, archive, swap
from tagbox.store.archive import Summary
from tagbox.web.games import between_games
from tagbox.web.guard import Role, pass_of
from tagbox.web.handlers import LINK, Refusal, ask, in_background, on_the_loop, receive, reply, send
from tagbox.web.part import ServerLink

routes = web.RouteTableDef()
MOST_TOKEN_CHARACTERS = 64
_at_work = WeakSet[ServerLink]()


def _alone_between_games(handler: Handler) -> Handler:
    """The handler runs to its end even if the phone leaves, as a job cannot be cancelled."""

    @wraps(handler)
    async def guarded(request: web.Request) -> web.StreamResponse:
        await ask(request, between_games)
        if (link := request.app[LINK]) in _at_work:
            raise Refusal(429, _("The box is busy with another backup. Try again in a moment."), 2)
        _at_work.add(link)
        work = asyncio.ensure_future(handler(request))
        work.add_done_callback(lambda done: _at_work.discard(link))
        return await asyncio.shield(work)

    return guarded


def _described(held: Summary) -> dict[str, object]:
    facts = asdict(held)
    settings = facts.pop("settings")
    config = bool(restoring.config_in(settings))
    return facts | {"hardware": restoring.hardware_in(settings), "config": config}


@routes.get("/api/host/backups")
async def overview(request: web.Request) -> web.Response:
    def look() -> object:
        folder = request.app[LINK].access.folder
        now, kept = archive.summary(folder), reversed(archive.replaced(folder).items())
        return {
            "now": now and _described(now),
            "replaced": [{"number": number, "held": _described(held)} for number, held in kept],
            "name": archive.usual_name(),
            "most_bytes": archive.MOST_BYTES,
            "too_big": archive.too_big(),
        }

    return reply(await in_background(request, look))


def _write(store: Store, folder: Path, file: Path) -> None:
    unsaved = store.rows.waiting() if store.pending and store.unsaved else []
    with file.open("wb") as out:
        # A game may begin meanwhile, and its journal holds the players' secrets.
        archive.write(folder, out, game_under_way=False, unsaved=unsaved)


@routes.get("/api/host/backup")
@_alone_between_games
async def download(request: web.Request) -> web.StreamResponse:
    store = await on_the_loop(request, lambda house: box_of(house).store)
    with archive.scratch() as scratch:
        file = Path(scratch, "backup")
        await in_background(request, partial(_write, store, request.app[LINK].access.folder, file))
        return await send(request, file, "application/octet-stream", archive.usual_name())


@routes.post("/api/host/backup/check")
@_alone_between_games
async def preview(request: web.Request) -> web.Response:
    """Say what the uploaded backup holds, or with `?kept=N` what the Nth restore replaced."""
    async with _unpacked(request, durable=False) as (held, _staged):
        ours = await on_the_loop(request, lambda house: restoring.own_settings(box_of(house).store))
    return reply({"held": _described(held), "offer": restoring.offer(held.settings, ours)})


@routes.put("/api/host/backup")
async def restore(request: web.Request) -> web.StreamResponse:
    """Restore what `preview` showed. A `?token=` that has been seen is only answered again."""
    token = request.query.get("token", "")
    if len(token) > MOST_TOKEN_CHARACTERS:
        raise Refusal(413, _("That request is too long."))
    done = await on_the_loop(request, lambda house: restoring.was_done(box_of(house).store, token))
    return reply(None) if done else await _restore(request)


@_alone_between_games
async def _restore(request: web.Request) -> web.Response:
    hardware, token = request.query.get("hardware") == "true", request.query.get("token", "")

    def put_in_place(house: House) -> None:
        between_games(house)
        box = box_of(house)
        if not restoring.was_done(box.store, token):  # the first try may only just have ended
            restoring.restore(box.store, staged, held.settings, hardware, token)
            box.outbox.append(Restored())

    async with _unpacked(request, durable=True) as (held, staged):
        pass_of(request, Role.HOST)  # the codes may have changed meanwhile
        return await ask(request, put_in_place)


@asynccontextmanager
async def _unpacked(request: web.Request, durable: bool) -> AsyncIterator[tuple[Summary, Path]]:
    """Unpack on the SD card, not in memory, so that a rename can put it in place."""
    folder = request.app[LINK].access.folder
    await ask(request, lambda house: box_of(house).store.check_writable())
    try:
        scratch = swap.fresh_scratch(folder)
        file, staged = scratch / "upload", scratch / "data"
        try:
            if number := request.query.get("kept"):
                work = partial(_unpack_kept, folder, number, staged, durable)
            else:
                await receive(request, file, archive.MOST_BYTES, archive.too_big())
                work = partial(archive.unpack, file, staged, durable)
            yield await in_background(request, work), staged
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except (TimeoutError, ConnectionError):
        raise
    except OSError as error:
        raise swap.cannot_restore(error) from error


def _unpack_kept(folder: Path, wanted: str, staged: Path, durable: bool) -> Summary:
    for number, held in archive.replaced(folder).items():
        if str(number) == wanted:
            kept = swap.replaced(folder)[number]
            return replace(archive.unpack(kept, staged, durable), made=held.made)
    raise Refusal(404, _("The box no longer has that."))
