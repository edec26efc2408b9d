"""The checks that every request meets, in order: rate, Host, Origin and pass."""

import math
import socket
from contextlib import suppress
from ipaddress import ip_address

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

from tagbox.errors import BadInput, Illegal
from tagbox.web import limits
from tagbox.web.handlers import Refusal, reply
from tagbox.web.passes import Role, pass_of

# A route's place says who may use it, so that none can be left open by forgetting a check.
NEEDS = {"/api/host/": Role.HOST, "/api/table/": Role.TABLE}

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'"
)
HEADERS = {
    "Server": "tagbox",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def guard(porter: limits.ConnectionLimiter) -> Middleware:
    requests = limits.RateLimiter(*limits.REQUESTS)

    def check(request: web.Request) -> None:
        if request.transport:
            porter.heard(request.transport)
        if wait := requests.wait(request.remote or ""):
            raise Refusal(429, "Too many requests. Wait a moment.", wait)
        requests.spend(request.remote or "")
        if not _names_the_box(request):
            raise Refusal(421, "Use the numeric address on the box's screen.")
        if not _from_our_page(request):
            raise Refusal(403, "That request came from another site.")
        resource = request.match_info.route.resource
        for prefix, role in NEEDS.items():
            if resource and resource.canonical.startswith(prefix):
                pass_of(request, role)

    @web.middleware
    async def middleware(request: web.Request, handler: Handler) -> web.StreamResponse:
        try:
            check(request)
            return await handler(request)
        except Refusal as refusal:
            return _refuse(refusal)
        except (BadInput, Illegal) as mistake:
            return _refuse(Refusal(409 if isinstance(mistake, Illegal) else 400, str(mistake)))
        except (TimeoutError, ConnectionError):
            return _refuse(Refusal(408, "That took too long to reach the box. Try again."))

    return middleware


def _refuse(refusal: Refusal) -> web.Response:
    response = reply({"error": str(refusal)}, refusal.status)
    if refusal.retry_after:
        response.headers[hdrs.RETRY_AFTER] = str(math.ceil(refusal.retry_after))
    return response


def _names_the_box(request: web.Request) -> bool:
    """Another site can point its own name at the box, but cannot take a number or these names."""
    with suppress(ValueError):
        name = URL.build(scheme="http", authority=request.headers.get(hdrs.HOST, "")).host or ""
        own = socket.gethostname().lower().removesuffix(".local")
        return name in ("localhost", own, f"{own}.local") or bool(ip_address(name))
    return False


def _from_our_page(request: web.Request) -> bool:
    """Browsers name the origin of every request that can change something, or listen in."""
    origin = request.headers.get(hdrs.ORIGIN)
    if origin is None:
        return request.method in ("GET", "HEAD") and hdrs.UPGRADE not in request.headers
    return origin == f"http://{request.host}"


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    # Older Safari does not count a WebSocket as 'self'.
    live = f" ws://{request.host}" if response.status < 400 else ""
    response.headers.update(HEADERS | {"Content-Security-Policy": POLICY + live})
    response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
