"""The phone page: page.js shows the game, and this route lets the host's phone start one."""

from aiohttp import web

from pluck import Pluck
from tagbox.api import phone

routes = web.RouteTableDef()


@routes.get("/api/host/pluck")
async def offer(request):
    return await phone.ask(request, lambda house: {"form": {}})


@routes.post("/api/host/pluck")
async def start(request):
    def deal(house):
        phone.between_games(house)
        phone.game_of(request, Pluck).deal()

    return await phone.ask(request, deal)
