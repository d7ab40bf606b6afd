"""Lets the loop sleep in the kernel until a contact closes."""

import math
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from select import select


class Edges:
    """Waits for a pin to change. A change between two waits ends the second at once."""

    def __init__(self) -> None:
        self._woken, self._waker = socket.socketpair()  # Windows can select on nothing else
        self._waker.setblocking(False)
        self._readers: dict[int, Callable[[], object]] = {}
        self.watch(self._woken.fileno(), partial(self._woken.recv, 4096))

    def watch(self, descriptor: int, read_all: Callable[[], object]) -> None:
        self._readers[descriptor] = read_all

    def ignore(self, descriptor: int) -> None:
        self._readers.pop(descriptor, None)

    def wait(self, seconds: float) -> bool:
        """Sleeps, and says whether it was woken. It uses up the edges, so read the levels next."""
        ready = select(self._readers, (), (), None if seconds == math.inf else seconds)[0]
        for descriptor in ready:
            self._readers[descriptor]()
        return bool(ready)

    def wake(self) -> None:
        """Ends the wait. It is safe from any thread, and from a signal handler."""
        with suppress(OSError):  # it has been woken enough, or closed
            self._waker.send(b"!")

    def close(self) -> None:
        self._woken.close()
        self._waker.close()
