"""The Backup page's routes. The slow work is a background job, so the loop never waits for it."""

import asyncio
import shutil
from functools import partial, wraps
from io import BytesIO
from pathlib import Path
from weakref import WeakSet

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

from tagbox.engine.house import House
from tagbox.engine.loop import Restored
from tagbox.engine.state import box_of
from tagbox.i18n import _
from tagbox.store import archive, swap
from tagbox.store.archive import Summary
from tagbox.web.games import between_games
from tagbox.web.guard import Role, pass_of
from tagbox.web.handlers import LINK, Refusal, ask, in_background, receive, reply
from tagbox.web.part import ServerLink

routes = web.RouteTableDef()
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


@routes.get("/api/host/backups")
async def overview(request: web.Request) -> web.Response:
    def look() -> object:
        folder = request.app[LINK].access.folder
        replaced = [(n, archive.summary(path)) for n, path in swap.replaced(folder).items()]
        return {
            "now": archive.summary(folder),
            "replaced": [{"number": n, "held": held} for n, held in reversed(replaced) if held],
            "name": archive.usual_name(),
            "most_bytes": archive.MOST_BYTES,
            "too_big": archive.too_big(),
        }

    return reply(await in_background(request, look))


@routes.get("/api/host/backup")
@_alone_between_games
async def download(request: web.Request) -> web.Response:
    """Send a backup of the box, or with `?replaced=N` of what the Nth restore replaced."""
    folder, out = request.app[LINK].access.folder, BytesIO()
    if wanted := request.query.get("replaced"):
        kept = {str(number): path for number, path in swap.replaced(folder).items()}
        if wanted not in kept:
            raise Refusal(404, _("The box no longer has that."))
        folder = kept[wanted]
    # A game may begin meanwhile, and its journal holds the players' secrets.
    await in_background(request, partial(archive.write, folder, out, game_under_way=False))
    headers = {hdrs.CONTENT_DISPOSITION: f'attachment; filename="{archive.usual_name()}"'}
    return web.Response(body=out.getvalue(), headers=headers)


@routes.post("/api/host/backup/check")
@_alone_between_games
async def preview(request: web.Request) -> web.Response:
    return reply(await _unpacked(request, restore=False))


@routes.put("/api/host/backup")
@_alone_between_games
async def restore(request: web.Request) -> web.Response:
    return reply(await _unpacked(request, restore=True))


async def _unpacked(request: web.Request, restore: bool) -> Summary:
    """Unpack an upload on the SD card, not in memory, so that a rename can put it in place."""
    access = request.app[LINK].access
    await ask(request, lambda house: box_of(house).store.check_writable())
    try:
        scratch = swap.fresh_scratch(access.folder)
        try:
            await receive(request, scratch / "upload", archive.MOST_BYTES, archive.too_big())
            unpack = partial(archive.unpack, scratch / "upload", scratch / "data", restore)
            held = await in_background(request, unpack)
            if restore:
                pass_of(request, Role.HOST)  # the codes may have changed meanwhile
                await ask(request, partial(_put_in_place, scratch / "data"))
            return held
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except (TimeoutError, ConnectionError):
        raise
    except OSError as error:
        raise swap.cannot_restore(error) from error


def _put_in_place(staged: Path, house: House) -> None:
    between_games(house)
    box = box_of(house)
    box.store.restore(staged)
    box.outbox.append(Restored())
