"""Which of this computer's addresses the family's phones can reach. Nothing is sent to find out."""

import socket
from ipaddress import ip_address

_HOME_INTERFACES = ("wl", "eth", "en")  # rather than a tunnel or a container's bridge
_NOBODY = ("203.0.113.1", 9)  # reserved for examples, so only the default route leads there


def public_address(host: str, port: int) -> str | None:
    """What to show to phones, for a server that listens here. None while there is no network."""
    found = _likeliest() if ip_address(host).is_unspecified else host
    if found is None:
        return None
    return f"[{found}]:{port}" if ":" in found else f"{found}:{port}"


def _likeliest() -> str | None:
    """Choose by interface name where that helps, since a VPN may hold the default route."""
    routed = _default_routes_address()
    ranked = [
        (ip_address(at).is_link_local, not name.startswith(_HOME_INTERFACES), at != routed, at)
        for name, at in _interfaces()
        if not ip_address(at).is_loopback
    ]
    return min(ranked)[-1] if ranked else None


def _default_routes_address() -> str | None:
    """Connecting a UDP socket only looks the route up."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            probe.connect(_NOBODY)
            return str(probe.getsockname()[0])
    except OSError:
        return None


def _interfaces() -> list[tuple[str, str]]:
    """Names and IPv4 addresses. ifaddr gives an IPv6 address as a tuple."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return [(each.name, at.ip) for each in adapters for at in each.ips if isinstance(at.ip, str)]
