"""Reads a finger on the keys: as a start, a step of a count, or an answer."""

import math
from collections import deque
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from beanboard.engine.cues import Line
from beanboard.engine.timing import (
    LEAST_COUNT_REST,
    MOST_COUNT_REST,
    PROVISIONAL_REST,
    REST,
    STANDING_REST,
)

_TAPS_OF_PACE = 3  # so that one long stand on her start does not slow the whole count


class Stop(NamedTuple):
    """One tap of a count: its number, the lights that it uses up, and what comes next."""

    number: int
    uses: tuple[str, ...] = ()
    next_step: Line | None = None  # where a count may rest, as it may on a subtotal


Route = tuple[Stop, ...]  # a fair way of counting to a right answer


def count_from_one(number: int, lights: Sequence[str] = ()) -> Route:
    """Each tap uses up one of `lights`."""
    return tuple(Stop(n, tuple(lights[n - 1 : n])) for n in range(1, number + 1))


def count_from(start: Stop, sign: int, steps: int, lights: Sequence[str] = ()) -> Route:
    hops = range(1, steps + 1)
    return (start, *(Stop(start.number + sign * n, tuple(lights[n - 1 : n])) for n in hops))


def from_stop(route: Route, skipped: int) -> Route:
    """The same count, by a child who does its first taps in her head."""
    used = tuple(light for stop in route[: skipped + 1] for light in stop.uses)
    return (route[skipped]._replace(uses=used), *route[skipped + 1 :])


class Finger:
    """`path` is her present try: each tap next to the one before."""

    def __init__(self) -> None:
        self.path: list[int] = []
        self.due = math.inf  # when her rest is over
        self.is_standing = False  # where a count rests, so no miss however long she stays
        self.is_provisional = False
        self._tapped_at = 0.0
        self._gaps: deque[float] = deque(maxlen=_TAPS_OF_PACE)
        self._routes: list[Route] = []  # those that she has kept to
        self._kept_to: Route = ()  # as much of one as she followed

    @property
    def on(self) -> int | None:
        return self.path[-1] if self.path else None

    @property
    def is_counting(self) -> bool:
        return len(self.path) > 1 or any(len(route) > 1 for route in self._routes)

    @property
    def used_lights(self) -> list[str]:
        """None for an answer given straight, which must look the same whether right or wrong."""
        return [light for stop in self._kept_to for light in stop.uses] if self.is_counting else []

    @property
    def next_step(self) -> Line:
        return self._kept_to[-1].next_step or Line("keep-counting")

    def is_a_jump(self, number: int) -> bool:
        return bool(self.path) and abs(number - self.path[-1]) > 1

    def is_on(self, route: Route) -> bool:
        return [stop.number for stop in route[: len(self.path)]] == self.path

    def tap(self, number: int, now: float, routes: Iterable[Route]) -> None:
        if number != self.on:  # the same key twice running is one tap
            if self.path:
                self._gaps.append(now - self._tapped_at)
            self.path.append(number)
            self._routes = [route for route in routes if self.is_on(route)]
            if self._routes:
                self._kept_to = self._routes[0][: len(self.path)]
        elif len(self.path) == 1:
            return  # or tapping her answer again and again would put it off for ever
        self._tapped_at = now

    def rest(self, *, is_right: bool, guide: Route = ()) -> None:
        """Sets `due`. Until then nothing tells a right answer from a wrong one, but for a count."""
        taps = len(self.path)
        onward = [it for it in self._routes if len(it) > taps and it[-1].number != self.on]
        is_led = self.is_on(guide) and bool(guide)
        may_rest = taps == 1 or is_led or (taps > 1 and _is_subtotal(onward, taps))
        is_going_on = bool(onward) or (is_led and taps < len(guide))
        self.is_provisional = is_right and bool(onward)
        self.is_standing = not is_right and is_going_on and may_rest
        seconds = REST
        if self._gaps and not (is_led and taps == len(guide)):
            seconds = min(MOST_COUNT_REST, max(LEAST_COUNT_REST, 2 * max(self._gaps)))
        if self.is_provisional:
            seconds = max(seconds, PROVISIONAL_REST)
        elif self.is_standing:
            seconds = max(seconds, STANDING_REST)
        self.due = self._tapped_at + seconds


def _is_subtotal(routes: Iterable[Route], taps: int) -> bool:
    """Whether she has counted on to a place where the count takes up another die."""
    return any(it[taps - 1].next_step and any(s.next_step for s in it[: taps - 1]) for it in routes)
