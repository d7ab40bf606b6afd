"""Keys on a screen. They never bounce, so only the rules for a deliberate press apply."""

import math
from collections import deque
from collections.abc import Sequence

from beanboard.engine.platform import KeyEvent

from .presses import Presses

SHORTEST_TOUCH = 0.06  # a trackpad's tap takes no time, and a run of those would be flicker
_WHILE_HELD = 0.05  # between polls


class Touchscreen:
    """A screen's keys, which are told of each touch."""

    def __init__(self) -> None:
        self._presses = Presses()
        self._moves: deque[tuple[str, bool]] = deque()
        self._down_at: dict[str, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._moves) or self._presses.deadline < math.inf

    @property
    def is_idle(self) -> bool:
        return not self.busy and not self._down_at

    def move(self, key: str, *, is_down: bool) -> None:
        self._moves.append((key, is_down))

    def poll(self, now: float) -> Sequence[KeyEvent]:
        presses = self._presses
        events = list(presses.due_presses(now))
        while now >= self._next_move():
            key, is_down = self._moves.popleft()
            if is_down and key not in self._down_at:
                self._down_at[key] = now
                events += presses.move([key], [], now)
            elif not is_down and self._down_at.pop(key, None) is not None:
                events += presses.move([], [key], now)
        events += presses.holds_and_stuck_keys(now, lambda *_: True)
        return [*events, *presses.mended(now)]

    def next_poll(self, now: float, *, is_asleep: bool) -> float:
        held = now + _WHILE_HELD if self._down_at else math.inf
        return min(held, self._next_move(), self._presses.deadline, self._presses.next_mend)

    def wait(self, until: float, *, is_asleep: bool) -> None:
        """Does nothing: a browser does the waiting."""

    def wake(self) -> None:
        """Does nothing: there is no wait to end."""

    def _next_move(self) -> float:
        if not self._moves:
            return math.inf
        key, is_down = self._moves[0]
        return -math.inf if is_down else self._down_at.get(key, -math.inf) + SHORTEST_TOUCH
