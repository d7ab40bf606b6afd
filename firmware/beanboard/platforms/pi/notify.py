"""Tells systemd that the service is ready, and that its loop still turns. See sd_notify(3)."""

import math
import os
from contextlib import suppress

_FEEDS_A_TIMEOUT = 4


def notify(state: str) -> None:
    """Sends systemd a message. It never blocks, and does nothing outside systemd."""
    if address := os.environ.get("NOTIFY_SOCKET"):
        import socket

        abstract = "\0" + address[1:]
        with suppress(OSError), socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line:
            line.sendto(
                state.encode(), socket.MSG_DONTWAIT, abstract if address[0] == "@" else address
            )


def seconds_between_feeds() -> float:
    microseconds, pid = os.environ.get("WATCHDOG_USEC", ""), str(os.getpid())
    if not microseconds.isdecimal() or os.environ.get("WATCHDOG_PID", pid) != pid:
        return math.inf
    return int(microseconds) / 1e6 / _FEEDS_A_TIMEOUT or math.inf
