"""What `tagbox play` needs, because it has to move the marbles for the players."""

from tagbox import api

from .host import PearlsHost, Seabed


def tabletop(scene: api.Scene) -> api.Tabletop | None:
    if not isinstance(scene, Seabed):
        return None
    return api.Tabletop(filling=scene.turn is None, playing=scene.turn is not None)


def lay_out(house: api.House, hands: api.Hands) -> None:
    host = api.current_host(house)
    if isinstance(host, PearlsHost):
        for hole in host.state.covered:
            hands.put(hole, hands.loose()[0])
