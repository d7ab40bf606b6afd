"""The real clock, and one for tests."""

import time
from contextlib import suppress
from threading import Lock

# The kernel oversleeps by about this much, so shorter waits spin.
_SHORTEST_SLEEP = 100e-6
_LONGEST_PLAIN_SLEEP = 0.03  # a poll's sleep is not worth waking, and a plain one costs less


class RealClock:
    now = staticmethod(time.perf_counter)

    def __init__(self) -> None:
        self._alarm = Lock()  # unlike an Event, it can be released in a signal handler
        self._alarm.acquire()

    def sleep(self, seconds: float) -> None:
        if seconds > _LONGEST_PLAIN_SLEEP:
            self._alarm.acquire(timeout=seconds)
            return
        if seconds > _SHORTEST_SLEEP:
            time.sleep(seconds)
            return
        end = self.now() + seconds
        while self.now() < end:
            pass

    def wake(self) -> None:
        with suppress(RuntimeError):  # it is awake already
            self._alarm.release()


class VirtualClock:
    """Time that passes only when somebody sleeps."""

    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        if seconds > 0:
            self._now += seconds

    def wake(self) -> None:
        """No sleep here takes any time."""
