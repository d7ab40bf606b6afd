"""The keys as the service sees them: poll, and get events."""

import logging
import math
from collections.abc import Sequence
from contextlib import suppress

from gpiozero import Factory

from beanboard.board import Board
from beanboard.engine.platform import Clock, KeyEvent
from beanboard.errors import HardwareError

from .presses import Debouncer, Presses
from .scanner import Scanner, pin_errors

POLL = 0.0047  # the kernel oversleeps, and a round must come every 5 ms
POLL_ASLEEP = 0.025  # still catches a press of 30 ms
RETRY_AFTER = 5e-3
GIVE_UP_AFTER = 2.0

log = logging.getLogger(__name__)


class Keypad:
    def __init__(self, board: Board, pins: Factory, clock: Clock) -> None:
        self.urgent_at = math.inf  # when a debounce or a press needs the next poll
        self._clock = clock
        self._scanner = Scanner(board, pins, clock)
        self._presses = Presses()
        self._contacts: Debouncer | None = None  # until the first good reading
        self._idle = False
        self._failing_since = math.inf
        self._warned = False
        self._news: list[KeyEvent] = []  # for the next poll
        self._news = list(self.poll(clock.now()))

    @property
    def is_idle(self) -> bool:
        return self._idle

    @property
    def busy(self) -> bool:
        return self.urgent_at < math.inf

    def poll(self, now: float) -> Sequence[KeyEvent]:
        self._polled_at = now
        try:
            if self._scanner.any_closed():
                closed = self._scanner.closed_keys()
            elif self._idle:
                return ()
            else:
                closed = set()
        except pin_errors() as error:
            return self._retry_later(error, now)
        self._failing_since = math.inf
        return self._take(closed, now)

    def next_poll(self, now: float, *, is_asleep: bool) -> float:
        next_poll = now + (POLL_ASLEEP if is_asleep else POLL)
        return next_poll if next_poll < self.urgent_at else self.urgent_at

    def wait(self, until: float, *, is_asleep: bool) -> None:
        clock, every = self._clock, POLL_ASLEEP if is_asleep else POLL
        clock.sleep(self.next_poll(self._polled_at, is_asleep=is_asleep) - clock.now())
        if self._idle and (seconds := until - clock.now()) > 0:
            with suppress(*pin_errors()):  # the next poll meets it too
                self._scanner.wait_for_any(math.ceil(seconds / every), every)

    def stop_waiting(self) -> None:
        """For good. Safe from any thread."""
        self._scanner.may_wait = False

    def close(self) -> None:
        self._scanner.close()

    def _take(self, closed: set[str], now: float) -> list[KeyEvent]:
        contacts = self._contacts = self._contacts or self._first_reading(closed)
        presses, ended = self._presses, self._clock.now()
        down, up = contacts.sample(closed, now, ended)
        news, self._news = self._news, []
        events = [
            *news,
            *presses.move(down, up, ended),
            *presses.due_presses(now),
            *presses.holds_and_stuck_keys(now, contacts.is_steady),
            *presses.mended(ended),
        ]
        self.urgent_at = min(contacts.deadline, presses.deadline)
        self._idle = not contacts.down and not self.busy and presses.next_mend == math.inf
        return events

    def _first_reading(self, closed: set[str]) -> Debouncer:
        self._news = [self._presses.set_aside(key) for key in sorted(closed)]
        return Debouncer(closed)

    def _retry_later(self, error: Exception, now: float) -> list[KeyEvent]:
        self._idle = False
        self._failing_since = min(self._failing_since, now)
        if now - self._failing_since >= GIVE_UP_AFTER:
            raise HardwareError(f"The keys have stopped answering: {error}") from error
        if not self._warned:
            self._warned = True
            log.warning("Cannot read the keys, and will keep trying: %s", error)
        self.urgent_at = max(self.urgent_at, now + RETRY_AFTER)
        return list(self._presses.due_presses(now))
