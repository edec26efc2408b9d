"""Files from phones. The service keeps them in memory, so each is bounded in size and in time."""

import asyncio
from pathlib import Path

from aiohttp import web

from tagbox.web import limits
from tagbox.web.handlers import limit_body


async def receive(request: web.Request, file: Path, most: int, too_long: str) -> None:
    """Raises TimeoutError for a phone that is too slow, or has gone quiet."""
    limit_body(request, most, too_long)
    async with asyncio.timeout(limits.TRANSFER_S):
        with file.open("wb") as stream:
            while chunk := await asyncio.wait_for(request.content.readany(), limits.PATIENCE_S):
                stream.write(chunk)
