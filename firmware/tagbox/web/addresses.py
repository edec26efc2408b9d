"""Where the page listens, and the address that a phone must use to reach it."""

import socket
from ipaddress import ip_address

import ifaddr

from tagbox.config import Config, Mode

LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
_HOME_INTERFACES = ("wl", "eth", "en")  # rather than a tunnel or a container's bridge


def listening_host(config: Config) -> str:
    simulated = Mode.SIMULATED in config.modes.values()
    return config.phones.host or (LOOPBACK if simulated else EVERYWHERE)


def listen(host: str, port: int) -> socket.socket:
    if ":" not in host:
        return socket.create_server((host, port))
    both = ip_address(host).is_unspecified and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=both)


def public_address(host: str, port: int) -> str | None:
    found = likeliest(_interfaces()) if ip_address(host).is_unspecified else host
    if found is None:
        return None
    return f"[{found}]:{port}" if ":" in found else f"{found}:{port}"


def likeliest(interfaces: list[tuple[str, str]]) -> str | None:
    """Of some names and their addresses, the address that the family's phones can reach."""
    ranked = [
        (ip_address(address).is_link_local, not name.startswith(_HOME_INTERFACES), address)
        for name, address in interfaces
        if not ip_address(address).is_loopback
    ]
    return min(ranked)[-1] if ranked else None


def _interfaces() -> list[tuple[str, str]]:
    """Asked of this computer: nothing is sent. ifaddr gives an IPv6 address as a tuple."""
    adapters = ifaddr.get_adapters()
    return [(each.name, at.ip) for each in adapters for at in each.ips if isinstance(at.ip, str)]
