"""The board's service, which tells the twin when its keypad has read the contacts."""

from collections import deque
from collections.abc import Callable
from typing import Any

from beanboard.platforms.service import Service


class TwinService(Service):
    """The service in the twin, which can tell when its keypad has read a contact."""

    def __init__(self, *given: Any, **named: Any) -> None:
        self._rounds = 0
        self._asked: deque[tuple[int, Callable[[], object]]] = deque()
        super().__init__(*given, **named)

    def when_read(self, call: Callable[[], object]) -> None:
        """Calls on the loop's thread, once the keypad has made up its mind. Safe from any."""
        # The round in hand may have scanned already, and the next may skip its scan for want of
        # an edge.
        self._asked.append((self._rounds + 3, call))
        self._keys.wake()

    def step(self) -> float:
        next_round = super().step()
        self._rounds += 1
        if self._asked and not self._keys.busy:
            while self._asked and self._asked[0][0] <= self._rounds:
                self._asked.popleft()[1]()
            self._keys.wake()
        return next_round
