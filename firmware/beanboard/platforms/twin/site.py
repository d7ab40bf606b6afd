"""The web application: the page's files, the sheets and sounds, and a socket for each open page."""

import asyncio
from contextlib import suppress
from functools import partial

from aiohttp import WSCloseCode, web

from beanboard.board import Board
from beanboard.engine.loop import Engine
from beanboard.games import sheets_of
from beanboard.lights.limits import milliamps
from beanboard.platforms.mock import Rig
from beanboard.platforms.page import FILES
from beanboard.platforms.page.inputs import (
    FaultMessage,
    HeldKeys,
    KeyMessage,
    Later,
    ProbeMessage,
    SettingMessage,
    parse,
)
from beanboard.platforms.page.updates import Publisher, encode
from beanboard.platforms.service import Service
from beanboard.platforms.twin.downloads import (
    SOUNDS_ROUTE,
    ReportHandler,
    SheetHandler,
    SoundHandler,
    send_replay,
    send_words,
)
from beanboard.platforms.twin.outbox import Outbox
from beanboard.platforms.twin.server import only_own_pages

HEARTBEAT = 2.0  # seconds of silence before a ping; the page has half as long to answer
MOST_BUFFERED = 16 * 2**20  # a message is read before it is dropped; past this, the socket goes

# Not from `mimetypes`: some Windows machines call .js plain text, and modules then refuse to load.
_TYPES = {
    ".html": "text/html",
    ".css": "text/css",
    ".js": "text/javascript",
    ".svg": "image/svg+xml",
}
_FILES = {path.name: path for path in FILES.iterdir() if path.suffix in _TYPES}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "Content-Security-Policy": _POLICY,
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-cache",
}


class Site:
    _engine: Engine

    def __init__(self, board: Board, rig: Rig, publisher: Publisher, later: Later) -> None:
        self._keys = board.keys
        self._rig, self._publisher = rig, publisher
        self._held = HeldKeys(self._keys, rig.wiring, later)
        self._sockets: set[web.WebSocketResponse] = set()
        publisher.tell("faults", self._held.faults())

    def application(self, host: str, service: Service, report: ReportHandler) -> web.Application:
        sheets = sheets_of(service.games)
        self._engine, send_sheet = service, SheetHandler(sheets).send
        app = web.Application(middlewares=[only_own_pages(host)])
        app.router.add_get("/socket", self._talk)
        app.router.add_get("/words/{language}.json", partial(send_words, sheets))
        app.router.add_get("/sheets/{file}", send_sheet)
        app.router.add_get("/sheets/{language}/{file}", send_sheet)
        app.router.add_get(SOUNDS_ROUTE, SoundHandler(service.clips).send)
        app.router.add_get("/replay.json", partial(send_replay, service))
        app.router.add_get("/report.html", report.send)
        app.router.add_get("/{name:[^/]*}", _send_file)
        app.on_shutdown.append(self._hang_up)
        return app

    async def _talk(self, request: web.Request) -> web.WebSocketResponse:
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT, max_msg_size=MOST_BUFFERED, compress=False, timeout=0.5
        )
        await socket.prepare(request)
        with self._publisher.subscribe(Outbox()) as page:
            self._sockets.add(socket)
            sender = asyncio.create_task(_forward(page, socket))
            try:
                async for message in socket:
                    self.obey(page, message.data)
            finally:
                self._held.release_all(page)
                self._sockets.remove(socket)
                sender.cancel()
        return socket

    def obey(self, page: Outbox, data: object) -> None:
        match parse(data, self._keys):
            case KeyMessage(key, down):
                (self._held.hold if down else self._held.release)(page, key)
            case FaultMessage(key, fault):
                self._held.set_fault(key, fault)
                self._publisher.tell("faults", self._held.faults())
            case SettingMessage(name, value, child):
                self._engine.adjust(name, value, child)
            case ProbeMessage():
                page.put("probe", encode("probe", self._readings()))

    def _readings(self) -> dict[str, object]:
        return {
            "levels": self._rig.wiring.levels(),
            "closed": self._held.closed(),
            "milliamps": round(milliamps(self._rig.chain.rgb())),
        }

    async def _hang_up(self, _: web.Application) -> None:
        await asyncio.gather(*(each.close(code=WSCloseCode.GOING_AWAY) for each in self._sockets))


async def _forward(page: Outbox, socket: web.WebSocketResponse) -> None:
    with suppress(ConnectionError):
        while True:
            message = await page.take()
            if isinstance(message, bytes):
                await socket.send_bytes(message)
            else:
                await socket.send_str(message)


async def _send_file(request: web.Request) -> web.Response:
    path = _FILES.get(request.match_info["name"] or "index.html")
    if path is None:
        raise web.HTTPNotFound
    return web.Response(
        body=path.read_bytes(), content_type=_TYPES[path.suffix], charset="utf-8", headers=_HEADERS
    )
