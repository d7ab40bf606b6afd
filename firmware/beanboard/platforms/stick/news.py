"""How the stick's unit has the service speak: a real-time signal for each phrase.

A signal carries nothing but its number, and needs no opening in the service's sandbox.
"""

import signal
from collections.abc import Callable
from enum import Enum


class News(Enum):
    """What the board can say about a stick. Signals that wait together come in this order."""

    GONE = "stick-gone"  # not said: the board only stops waiting for a grown-up
    BUSY = "stick-busy"
    DONE = "stick-done"
    FULL = "stick-full"
    LOCKED = "stick-locked"
    PULLED = "stick-pulled"
    FAILED = "stick-failed"
    ASK = "stick-ask"


def signals() -> dict[News, int]:
    """The real-time signal for each piece of news. Windows and macOS have none."""
    first = getattr(signal, "SIGRTMIN", None)
    return {} if first is None else {news: first + place for place, news in enumerate(News)}


def on_stick_news(announce: Callable[[str], None]) -> None:
    phrases = {number: news.value for news, number in signals().items()}
    for number in phrases:
        signal.signal(number, lambda caught, _: announce(phrases[caught]))
