"""Serves what is made on request: the sheets, the sounds, the replay and the report."""

import asyncio
import io
import wave
from array import array
from collections.abc import Iterable, Sequence
from itertools import product
from pathlib import Path

from aiohttp import web

from beanboard.board import Board
from beanboard.drivers.audio import RATE, Samples
from beanboard.engine.cues import Effect
from beanboard.engine.loop import Engine
from beanboard.files.mistakes import Mistake
from beanboard.printing import PAPERS, Sheet, file_name, render
from beanboard.sound import Clips
from beanboard.sound.effects import effect_samples
from beanboard.sound.mixer import HEADROOM

SHEETS_FOLDER = "/sheets/"

SOUNDS_ROUTE = "/sounds/{track:voice|effect}/{name}.wav"

_FULL_SCALE = 2**15 - 1


def printables(sheets: Iterable[Sheet]) -> list[dict[str, object]]:
    return [
        {
            "title": sheet.title,
            "links": {paper: SHEETS_FOLDER + file_name(sheet, paper) for paper in PAPERS},
        }
        for sheet in sheets
    ]


async def send_replay(engine: Engine, _: web.Request) -> web.Response:
    headers = {"Content-Disposition": "attachment", "Cache-Control": "no-store"}
    return web.json_response(text=await asyncio.to_thread(engine.replay), headers=headers)


class SheetHandler:
    """Draws one sheet at a time, off the event loop, so that keys and frames keep moving."""

    def __init__(self, sheets: Iterable[Sheet]) -> None:
        self._files = {file_name(*each): each for each in product(sheets, PAPERS)}
        self._busy = asyncio.Lock()

    async def send(self, request: web.Request) -> web.Response:
        wanted = self._files.get(request.match_info["file"])
        if wanted is None:
            raise web.HTTPNotFound
        async with self._busy:
            pdf = await asyncio.to_thread(render, *wanted)
        return web.Response(body=pdf, content_type="application/pdf")


class ReportHandler:
    """Makes it afresh for each visit, one at a time. It shows animals, and never names."""

    def __init__(self, state_dir: Path | None, mistakes: Sequence[Mistake], board: Board) -> None:
        self._state_dir, self._mistakes, self._board = state_dir, mistakes, board
        self._busy = asyncio.Lock()

    async def send(self, _: web.Request) -> web.Response:
        async with self._busy:
            return await asyncio.to_thread(self._response)

    def _response(self) -> web.Response:
        from beanboard import report

        page = report.make(self._state_dir, None, self._mistakes, self._board).files[report.PAGE]
        headers = {
            "Content-Security-Policy": f"{report.POLICY}; frame-ancestors 'none'",
            "Cache-Control": "no-store",
        }
        return web.Response(body=page, content_type="text/html", charset="utf-8", headers=headers)


class SoundHandler:
    def __init__(self, clips: Clips) -> None:
        self._clips = clips

    async def send(self, request: web.Request) -> web.Response:
        body = await asyncio.to_thread(self._wav, **request.match_info)
        return web.Response(
            body=body, content_type="audio/wav", headers={"Cache-Control": "no-cache"}
        )

    def _wav(self, track: str, name: str) -> bytes:
        if track == "effect" and name in list(Effect):
            return _as_wav(effect_samples(name))
        if track == "voice" and (samples := self._clips.samples(name)):
            return _as_wav(samples)
        raise web.HTTPNotFound


def _as_wav(samples: Samples) -> bytes:
    """At full volume; the page turns it down."""
    file = io.BytesIO()
    with wave.open(file, "wb") as wav:
        wav.setparams((1, 2, RATE, len(samples), "NONE", ""))
        scaled = (max(-1, min(1, sample * HEADROOM)) for sample in samples)
        wav.writeframes(array("h", (round(_FULL_SCALE * sample) for sample in scaled)))
    return file.getvalue()
