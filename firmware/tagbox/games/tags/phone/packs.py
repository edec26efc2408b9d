"""Topic packs from the host's phone. The daemon only carries bytes: `pack_worker` reads them."""

import asyncio
import os
import subprocess
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import msgspec
from aiohttp import hdrs, web

from tagbox.errors import BadInput
from tagbox.games.tags.packs.reading import MOST_BYTES
from tagbox.games.tags.phone.pack_worker import ANSWER, REFUSED, UPLOAD, Action, Job
from tagbox.web import limits
from tagbox.web.handlers import Refusal, cut_off, limit_body
from tagbox.web.passes import Role, pass_of

CHUNK = 1 << 16
DOWNLOADS = {
    Action.CSV: "text/csv; charset=utf-8",
    Action.XLSX: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
}


class PackRoutes:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._jobs = 0
        self._turn = asyncio.Lock()

    def routes(self) -> list[web.RouteDef]:
        """A pack is named in the query: `?name=…`."""
        return [
            self._route("GET", "packs", Action.LIST),
            self._route("POST", "packs/check", Action.CHECK),
            self._route("POST", "pack", Action.ADD),
            self._route("PUT", "pack", Action.REPLACE),
            self._route("DELETE", "pack", Action.REMOVE),
            self._route("GET", "pack", Action.OPEN),
            self._route("GET", "pack.csv", Action.CSV),
            self._route("GET", "pack.xlsx", Action.XLSX),
        ]

    def _route(self, method: str, path: str, task: Action) -> web.RouteDef:
        async def handle(request: web.Request) -> web.StreamResponse:
            job = Job(task, request.query.get("name", ""))
            async with self._desk() as desk:
                if method in ("POST", "PUT"):
                    await _receive(request, desk / UPLOAD)
                async with self._turn:
                    pass_of(request, Role.HOST)  # the codes may have changed meanwhile
                    await self._run(job, desk)
                return await _send(request, job, desk / ANSWER)

        return web.route(method, f"/api/host/{path}", handle)

    @asynccontextmanager
    async def _desk(self) -> AsyncIterator[Path]:
        """A folder for one job's files, whose names are always the same."""
        if self._jobs >= limits.MOST_PACK_JOBS:
            raise Refusal(429, "The box is busy with other packs. Try again in a moment.", 2)
        self._jobs += 1
        try:
            with TemporaryDirectory(prefix="tagbox-", ignore_cleanup_errors=True) as desk:
                yield Path(desk)
        except (TimeoutError, ConnectionError):
            raise
        except OSError as error:
            raise Refusal(507, f"The box cannot work on packs: {error.strerror}.") from error
        finally:
            self._jobs -= 1

    async def _run(self, job: Job, desk: Path) -> None:
        child = await _start("-P", "-m", "tagbox.games.tags.phone.pack_worker", self._folder, desk)
        try:
            async with asyncio.timeout(limits.PACK_JOB_S):
                await child.communicate(msgspec.json.encode(job))
        except TimeoutError:
            raise BadInput("that took the box too long to read: split it into several") from None
        finally:
            if child.returncode is None:
                child.kill()
                await child.wait()
        if child.returncode == REFUSED:
            raise BadInput((desk / ANSWER).read_text(encoding="utf-8"))
        if child.returncode:
            raise Refusal(500, "The box could not finish that. Try a smaller pack.")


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
    limit_body(request, MOST_BYTES, f"A pack may be {MOST_BYTES >> 20} MB at most: split it.")
    async with asyncio.timeout(limits.UPLOAD_S):
        with file.open("wb") as stream:
            async for chunk in request.content.iter_chunked(CHUNK):
                stream.write(chunk)


async def _send(request: web.Request, job: Job, file: Path) -> web.StreamResponse:
    kind = DOWNLOADS.get(job.task, "application/json")
    response = web.StreamResponse(headers={hdrs.CONTENT_TYPE: kind})
    response.content_length = file.stat().st_size
    if job.task in DOWNLOADS:
        name = quote(f"{job.name or 'My topics'}.{job.task}", safe="")
        response.headers[hdrs.CONTENT_DISPOSITION] = f"attachment; filename*=UTF-8''{name}"
    await response.prepare(request)
    try:
        async with asyncio.timeout(limits.UPLOAD_S):
            with file.open("rb") as stream:
                while chunk := stream.read(CHUNK):
                    await response.write(chunk)
    except (TimeoutError, ConnectionError):  # too late for a refusal
        cut_off(request)
    return response
