"""A code from the box's screen buys a signed pass, which the phone keeps as a cookie."""

import hmac
import math
import secrets
from enum import StrEnum

from aiohttp import web
from msgspec import Struct

from tagbox.engine.phones import Keys
from tagbox.web import limits
from tagbox.web.handlers import LINK, Refusal, read, reply

COOKIE = "tagbox"
KEPT_S = 365 * 24 * 3600


class Role(StrEnum):
    TABLE = "table"
    HOST = "host"


class PhonePass(Struct, frozen=True):
    role: Role
    phone: str

    def signed(self, keys: Keys) -> str:
        text = f"{self.role}.{self.phone}"
        return f"{text}.{hmac.new(keys.seal.encode(), text.encode(), 'sha256').hexdigest()}"


class _Knock(Struct, frozen=True):
    code: str


def pass_of(request: web.Request, role: Role = Role.TABLE) -> PhonePass:
    held = _held(request)
    if held is None:
        raise Refusal(401, "Join with the code on the box's screen.")
    if role is Role.HOST and held.role is not Role.HOST:
        raise Refusal(403, "Only the host can do that.")
    return held


def _held(request: web.Request) -> PhonePass | None:
    cookie = request.cookies.get(COOKIE, "")
    match cookie.split("."):
        case [Role.TABLE | Role.HOST as role, phone, _] if cookie.isascii():
            held = PhonePass(Role(role), phone)
            return held if _same(cookie, held.signed(request.app[LINK].orders.keys)) else None
    return None


def _same(given: str, secret: str) -> bool:
    return hmac.compare_digest(given.encode(), secret.encode())


class JoinHandler:
    def __init__(self) -> None:
        self._guesses = limits.RateLimiter(*limits.GUESSES)
        self._all_guesses = limits.RateLimiter(*limits.ALL_GUESSES)

    async def join(self, request: web.Request) -> web.Response:
        code, keys = (await read(request, _Knock)).code, request.app[LINK].orders.keys
        role = self._role(code, keys, request.remote or "")
        # A phone that joins again is the same phone: it keeps its seat, and stays the host.
        held = _held(request) or PhonePass(role, secrets.token_hex(8))
        held = PhonePass(role if role is Role.HOST else held.role, held.phone)
        response = reply({"role": held.role})
        cookie = held.signed(keys)
        response.set_cookie(COOKIE, cookie, max_age=KEPT_S, httponly=True, samesite="Strict")
        return response

    def _role(self, code: str, keys: Keys, address: str) -> Role:
        """Past the limit even the right code is refused, or guessing could simply go on."""
        if wait := math.ceil(max(self._guesses.wait(address), self._all_guesses.wait())):
            raise Refusal(429, f"Too many wrong codes. Try again in {wait} s.", wait)
        for role, secret in ((Role.TABLE, keys.table), (Role.HOST, keys.host)):
            if _same(code, secret):
                return role
        self._guesses.spend(address)
        self._all_guesses.spend()
        raise Refusal(403, "That is not the code on the box's screen.")


async def who(request: web.Request) -> web.Response:
    """The page asks this first. A stranger is told so, which is no error."""
    held = _held(request)
    return reply({"role": held and held.role})
