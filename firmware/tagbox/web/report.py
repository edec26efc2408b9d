"""The route that gives the host's phone a report, for a bug or a finished build."""

from collections.abc import Callable
from functools import partial

from aiohttp import web

from tagbox.doctor.computer import Computer
from tagbox.doctor.report import report, usual_name
from tagbox.doctor.running import examination
from tagbox.engine.house import House
from tagbox.engine.state import box_of
from tagbox.web.games import between_games
from tagbox.web.handlers import ask, in_background, reply

routes = web.RouteTableDef()


@routes.post("/api/host/report")
async def make(request: web.Request) -> web.Response:
    """Doctor borrows the grid, and a journal holds the players' secrets: so never in a game."""
    jobs: list[Callable[[], str]] = []
    await ask(request, partial(_prepare, jobs))
    text = await in_background(request, jobs[0])
    await ask(request, between_games)  # one may have begun meanwhile
    return reply({"name": usual_name(), "text": text})


def _prepare(jobs: list[Callable[[], str]], house: House) -> None:
    between_games(house)
    box = box_of(house)
    examine = examination(box)
    jobs.append(lambda: report(box.config, box.folder, examine(), Computer.this()))
