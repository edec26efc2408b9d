"""The Wi-Fi tab's routes: where the box is, and moving it to another network."""

from aiohttp import web

from tagbox.drivers.wifi import Network
from tagbox.engine.game import current_host
from tagbox.engine.house import House
from tagbox.engine.state import box_of
from tagbox.engine.wifi import Phase
from tagbox.errors import Illegal
from tagbox.i18n import _
from tagbox.web.handlers import ask, read

routes = web.RouteTableDef()


def _overview(house: House) -> object:
    wifi = box_of(house).wifi
    phase = Phase.JOINING if wifi.move else wifi.news.phase
    return {"phase": phase, "nearby": wifi.news.nearby, "failure": wifi.failure}


@routes.get("/api/host/wifi")
async def overview(request: web.Request) -> web.Response:
    return await ask(request, _overview)


@routes.post("/api/host/wifi")
async def move(request: web.Request) -> web.Response:
    network = await read(request, Network)

    def begin(house: House) -> object:
        wifi = box_of(house).wifi
        if not wifi.managed:
            raise Illegal(_("This box cannot change its own Wi-Fi."))
        host = current_host(house)
        if host and not host.match.over and house.seats.of(host.match.number):
            raise Illegal(_("Finish the game first, or its phones would lose their seats."))
        if network.name not in wifi.news.nearby:
            network.check_name()
        network.check_password()
        if wifi.move is None:
            wifi.move_to(network)
        elif wifi.move.network != network:
            raise Illegal(_("The box is already trying a network. Wait a moment."))
        return _overview(house)

    return await ask(request, begin)
