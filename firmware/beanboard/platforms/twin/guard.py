"""Keeps what is a grown-up's from the rest of the network."""

import secrets
from ipaddress import ip_address

from aiohttp import web
from aiohttp.typedefs import Handler

_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that looks like another
_GROUPS, _GROUP = 3, 4  # 59 bits: too many to try, and few enough to type on a tablet


def is_on_this_computer(request: web.Request) -> bool:
    return request.remote is not None and ip_address(request.remote).is_loopback


class Guard:
    """Admits this computer, and anybody who gives `code`."""

    def __init__(self) -> None:
        groups = ("".join(secrets.choice(_LETTERS) for _ in range(_GROUP)) for _ in range(_GROUPS))
        self.code = "-".join(groups)

    def is_right(self, code: str) -> bool:
        return secrets.compare_digest(_as_meant(code), _as_meant(self.code))

    def admits(self, request: web.Request) -> bool:
        return is_on_this_computer(request) or self.is_right(request.query.get("code", ""))

    def before(self, handler: Handler) -> Handler:
        async def guarded(request: web.Request) -> web.StreamResponse:
            if not self.admits(request):
                raise web.HTTPForbidden(text="This is for grown-ups. Open it from the padlock.\n")
            return await handler(request)

        return guarded


def _as_meant(code: str) -> bytes:
    """Capitals, spaces and hyphens do not matter."""
    return "".join(filter(str.isalnum, code.lower())).encode()
