"""Topic packs from the host's phone. The daemon only carries bytes: `packs.worker` reads them."""

import asyncio
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote
from weakref import WeakKeyDictionary

import msgspec
from aiohttp import hdrs, web

from tagbox.errors import BadInput
from tagbox.games.tags.packs.reading import MOST_BYTES
from tagbox.games.tags.packs.worker import ANSWER, REFUSED, UPLOAD, Action, Job
from tagbox.i18n import _
from tagbox.web import ServerLink
from tagbox.web.guard import Role, pass_of
from tagbox.web.handlers import LINK, Refusal, cut_off, limit_body

MOST_JOBS = 3  # at work or waiting
UPLOAD_S = JOB_S = 120.0
CHUNK = 1 << 16
ACTIONS = {  # a pack is named in the query: `?name=…`
    ("GET", "packs"): Action.LIST,
    ("POST", "packs/check"): Action.CHECK,
    ("POST", "pack"): Action.ADD,
    ("PUT", "pack"): Action.REPLACE,
    ("DELETE", "pack"): Action.REMOVE,
    ("GET", "pack"): Action.OPEN,
    ("GET", "pack.csv"): Action.CSV,
    ("GET", "pack.xlsx"): Action.XLSX,
}
DOWNLOADS = {
    Action.CSV: "text/csv; charset=utf-8",
    Action.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class JobQueue:
    def __init__(self) -> None:
        self.turn = asyncio.Lock()
        self._jobs = 0

    @contextmanager
    def place(self) -> Iterator[Path]:
        """A place in the queue, and a folder for the job's files, whose names never change."""
        if self._jobs >= MOST_JOBS:
            raise Refusal(429, _("The box is busy with other packs. Try again in a moment."), 2)
        self._jobs += 1
        try:
            with TemporaryDirectory(prefix="tagbox-", ignore_cleanup_errors=True) as scratch:
                yield Path(scratch)
        except (TimeoutError, ConnectionError):
            raise
        except OSError as error:
            reason = _("The box cannot work on packs: {cause}.", cause=error.strerror)
            raise Refusal(507, reason) from error
        finally:
            self._jobs -= 1


_queues = WeakKeyDictionary[ServerLink, JobQueue]()  # a lock cannot outlive its server's event loop


async def _handle(task: Action, request: web.Request) -> web.StreamResponse:
    job, link = Job(task, request.query.get("name", "")), request.app[LINK]
    queue = _queues.setdefault(link, JobQueue())
    with queue.place() as scratch:
        if request.method in ("POST", "PUT"):
            await _receive(request, scratch / UPLOAD)
        async with queue.turn:
            pass_of(request, Role.HOST)  # the codes may have changed meanwhile
            await _run(job, link.access.folder, scratch)
        return await _send(request, job, scratch / ANSWER)


routes = web.RouteTableDef()
for (method, path), task in ACTIONS.items():
    routes.route(method, f"/api/host/{path}")(partial(_handle, task))


async def _run(job: Job, folder: Path, scratch: Path) -> None:
    child = await _start("-P", "-m", "tagbox.games.tags.packs.worker", folder, scratch)
    try:
        async with asyncio.timeout(JOB_S):
            await child.communicate(msgspec.json.encode(job))
    except TimeoutError:
        raise BadInput(_("that took the box too long to read: split it into several")) from None
    finally:
        if child.returncode is None:
            child.kill()
            await child.wait()
    if child.returncode == REFUSED:
        raise BadInput((scratch / ANSWER).read_text(encoding="utf-8"))
    if child.returncode:
        raise Refusal(500, _("The box could not finish that. Try a smaller pack."))


async def _start(*arguments: str | Path) -> asyncio.subprocess.Process:
    """Another Python, which gets the processor only when the game does not want it."""
    flags = getattr(subprocess, "IDLE_PRIORITY_CLASS", 0)  # Windows
    child = await asyncio.create_subprocess_exec(
        sys.executable, *arguments, stdin=subprocess.PIPE, creationflags=flags
    )
    if sys.platform != "win32":
        with suppress(ProcessLookupError):
            os.setpriority(os.PRIO_PROCESS, child.pid, 19)
    return child


async def _receive(request: web.Request, file: Path) -> None:
    too_long = _("A pack may be {size} MB at most: split it.", size=MOST_BYTES >> 20)
    limit_body(request, MOST_BYTES, too_long)
    async with asyncio.timeout(UPLOAD_S):
        with file.open("wb") as stream:
            async for chunk in request.content.iter_chunked(CHUNK):
                stream.write(chunk)


async def _send(request: web.Request, job: Job, file: Path) -> web.StreamResponse:
    kind = DOWNLOADS.get(job.task, "application/json")
    response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: kind})
    response.content_length = file.stat().st_size
    if job.task in DOWNLOADS:
        name = quote((job.name or _("My topics")) + f".{job.task}", safe="")
        response.headers[hdrs.CONTENT_DISPOSITION] = f"attachment; filename*=UTF-8''{name}"
    await response.prepare(request)
    try:
        async with asyncio.timeout(UPLOAD_S):
            with file.open("rb") as stream:
                while chunk := stream.read(CHUNK):
                    await response.write(chunk)
    except (TimeoutError, ConnectionError):  # too late for a refusal
        cut_off(request)
    return response
