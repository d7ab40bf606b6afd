"""The lights as the service sees them: say what to show, and refresh when due."""

import logging
import math
from functools import partial

from beanboard.board import Board
from beanboard.drivers import Strip
from beanboard.engine.drawing.paint import DARK, TOUCH, Colour, Paint, Scene
from beanboard.errors import HardwareError

from .limits import Frame

RESEND_AFTER = 1.0  # noise can light a stray pixel, and only another frame puts it out
RESEND_DARKNESS_AFTER = 5.0  # this is most of a sleeping board's work

RETRY_AFTER = 0.05
GIVE_UP_AFTER = 10.0  # a restart then opens the bus afresh

SHORTEST_TOUCH = 0.12

_log = logging.getLogger(__name__)


class Lights:
    """Draws scenes on a strip of pixels, within the board's limits."""

    def __init__(self, board: Board, strip: Strip, brightness: int) -> None:
        self._pixels = {name: light.pixel for name, light in board.lights.items()}
        self._strip = strip
        self._renderer = _Renderer()
        self._new_frame = partial(Frame, board.pixel_count, milliamps=board.milliamps)
        self._brightness, self._frame = brightness, self._new_frame(brightness)
        self._sent = b""
        self._resend_at = -math.inf
        self._failing_since = math.inf
        self._warned = False

    @property
    def due(self) -> float:
        """When `refresh` is next needed."""
        return min(self._renderer.due, self._frame.retry_at, self._resend_at)

    def show(self, scene: Scene) -> None:
        self._renderer.show(scene)

    def set_brightness(self, level: int) -> None:
        if level != self._brightness:
            self._brightness, self._frame = level, self._new_frame(level)
            self._renderer.redraw(*self._pixels)

    def touch(self, key: str, now: float) -> None:
        self._renderer.touch(key, now)

    def release(self, key: str, now: float) -> None:
        self._renderer.release(key, now)

    def refresh(self, now: float) -> None:
        pixels, changes = self._pixels, self._renderer.changes(now)
        self._frame.update({pixels[n]: colour for n, colour in changes.items() if n in pixels}, now)
        if self._frame.rgb != self._sent or now >= self._resend_at:
            try:
                self._send(bytes(self._frame.rgb))
            except HardwareError as error:
                self._retry_later(error, now)
            else:
                wait = RESEND_AFTER if any(self._sent) else RESEND_DARKNESS_AFTER
                self._failing_since, self._resend_at = math.inf, now + wait

    def blank(self) -> None:
        self._renderer.clear()
        self._send(bytes(len(self._frame.rgb)))

    def _send(self, rgb: bytes) -> None:
        self._strip.write(rgb)
        self._sent = rgb

    def _retry_later(self, error: HardwareError, now: float) -> None:
        self._failing_since, self._resend_at = min(self._failing_since, now), now + RETRY_AFTER
        if now - self._failing_since >= GIVE_UP_AFTER:
            raise error
        if not self._warned:
            self._warned = True
            _log.warning("%s. Playing on, and trying again.", str(error).rstrip("."))


class _Renderer:
    """What each light should show: the scene, with touches over it."""

    def __init__(self) -> None:
        self.due = math.inf  # when a light next changes
        self._scene: dict[str, Paint] = {}
        self._touched_at: dict[str, float] = {}
        self._touched_until: dict[str, float] = {}
        self._stale: set[str] = set()
        self._changes_at: dict[str, float] = {}
        self._next_change = math.inf

    def show(self, scene: Scene) -> None:
        before, self._scene = self._scene, dict(scene)
        differing = [name for name, paint in scene.items() if before.pop(name, None) != paint]
        self.redraw(*differing, *before)

    def touch(self, key: str, now: float) -> None:
        if key not in self._touched_at:
            self._touched_at[key] = now
            self._touched_until[key] = math.inf
            self.redraw(key)

    def release(self, key: str, now: float) -> None:
        if key in self._touched_at:
            self._touched_until[key] = max(now, self._touched_at.pop(key) + SHORTEST_TOUCH)
            self.redraw(key)

    def clear(self) -> None:
        self.show({})
        self.redraw(*self._touched_until)
        self._touched_at.clear()
        self._touched_until.clear()

    def changes(self, now: float) -> dict[str, Colour]:
        """The lights that may look different since the last call."""
        stale, self._stale = self._stale, set()
        if now >= self._next_change:
            stale.update(name for name, at in self._changes_at.items() if now >= at)
        colours = {name: self._draw(name, now) for name in stale}
        self.due = self._next_change = min(self._changes_at.values(), default=math.inf)
        return colours

    def redraw(self, *names: str) -> None:
        if names:
            self._stale.update(names)
            self.due = -math.inf

    def _draw(self, name: str, now: float) -> Colour:
        colour, until = self._look(name, now)
        if until < math.inf:
            self._changes_at[name] = until
        else:
            self._changes_at.pop(name, None)
        return colour

    def _look(self, name: str, now: float) -> tuple[Colour, float]:
        touched_until = self._touched_until.get(name, -math.inf)
        if now < touched_until:
            return TOUCH, touched_until
        paint = self._scene.get(name, DARK)
        if isinstance(paint, tuple):
            return paint, math.inf
        return paint.at(now), paint.next_change(now)
