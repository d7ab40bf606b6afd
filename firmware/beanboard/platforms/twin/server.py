"""Serves a web application from a thread of its own, to the board's own page alone."""

import asyncio
import errno
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Thread

from aiohttp import web
from aiohttp.typedefs import Handler, Middleware
from yarl import URL

from beanboard.errors import BeanboardError

EVERYWHERE = ("", "0.0.0.0", "::")
LOOPBACK = frozenset({"localhost", "127.0.0.1", "::1"})


@contextmanager
def listen(
    app: web.Application, loop: asyncio.AbstractEventLoop, host: str, port: int
) -> Iterator[str]:
    """Yields the page's URL."""
    runner = web.AppRunner(app, access_log=None, shutdown_timeout=1)
    with _bind(host, port) as server, _running(loop):
        asyncio.run_coroutine_threadsafe(_start(runner, server), loop).result()
        try:
            yield _url(host, server)
        finally:
            asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()


@contextmanager
def _running(loop: asyncio.AbstractEventLoop) -> Iterator[None]:
    thread = Thread(target=loop.run_forever, name="twin-web", daemon=True)
    thread.start()
    try:
        yield
    finally:
        loop.call_soon_threadsafe(loop.stop)
        thread.join()


async def _start(runner: web.AppRunner, server: socket.socket) -> None:
    await runner.setup()
    await web.SockSite(runner, server).start()


def _bind(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise BeanboardError(
                f"Port {port} is in use, perhaps by another `beanboard sim`. Stop that one, "
                "or choose another port with --port (--port 0 finds a free one)."
            ) from error
        raise BeanboardError(
            f"Cannot listen on {host}, port {port}: {error}. Check --host and --port."
        ) from error


def _url(host: str, server: socket.socket) -> str:
    if host in EVERYWHERE:
        host = "::1" if server.family == socket.AF_INET6 else "127.0.0.1"
    return str(URL.build(scheme="http", host=host, port=server.getsockname()[1], path="/"))


def own_names(host: str) -> frozenset[str]:
    """The names by which a browser may call a server that listens on `host`."""
    if host not in EVERYWHERE:
        return LOOPBACK | {host.lower()}
    machine = socket.gethostname().lower()
    return LOOPBACK | {machine, machine.partition(".")[0] + ".local"}


def only_own_pages(host: str) -> Middleware:
    """Keeps other web sites, open in the same browser, away from the board."""
    names = own_names(host)

    @web.middleware
    async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
        called = request.headers.get("Host", "")
        if _name_in(called) not in names | _address_reached(request):
            raise web.HTTPForbidden(text="Unknown Host. To use this name, pass it to --host.\n")
        own_origin = f"http://{called}".lower()
        if request.headers.get("Origin", own_origin).lower() != own_origin:
            raise web.HTTPForbidden(text="Only the board's own page may connect.\n")
        return await handler(request)

    return guard


def _name_in(host_header: str) -> str | None:
    try:
        return URL(f"http://{host_header}").raw_host
    except ValueError:
        return None


def _address_reached(request: web.Request) -> set[str]:
    """Unlike a name, the server's own address cannot be pointed here by a stranger."""
    address = request.get_extra_info("sockname")
    return {address[0]} if address else set()
