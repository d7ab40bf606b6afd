"""What a page may ask for, and how its presses move the mock contacts."""

import json
from collections import deque
from collections.abc import Callable, Collection, Hashable, Iterable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

from beanboard.engine.children import CHILDREN

LONGEST = 1024  # bytes

# A trackpad's tap can last under 1 ms, which the firmware rightly takes for noise.
DWELL = 0.04
BOUNCES = 2
BOUNCE = 0.001
MOST_WAITING = 8  # moves of one contact; a flood of taps must not keep it busy for minutes

FAULTS = ("none", "bounce", "stick")

Later = Callable[[float, Callable[[], None]], object]


@dataclass(frozen=True)
class KeyMessage:
    key: str
    down: bool


@dataclass(frozen=True)
class FaultMessage:
    key: str
    fault: str


@dataclass(frozen=True)
class SettingMessage:
    name: str
    value: int
    child: int | None


@dataclass(frozen=True)
class ProbeMessage:
    """Asks for the pins and the current. The answer also shows that the server is alive."""


Message = KeyMessage | FaultMessage | SettingMessage | ProbeMessage


def parse(data: object, keys: Collection[str]) -> Message | None:
    """None for anything else, which is dropped."""
    match _decode(data):
        case {"type": "down" | "up" as move, "key": str(key)} if key in keys:
            return KeyMessage(key, down=move == "down")
        case {"type": "fault", "key": str(key), "fault": kind} if key in keys and kind in FAULTS:
            return FaultMessage(key, kind)
        case {
            "type": "set",
            "name": str(name),
            "value": int(value),
            "child": None | int() as child,
        }:
            return SettingMessage(name, value, child) if child in (None, *CHILDREN) else None
        case {"type": "probe"}:
            return ProbeMessage()
    return None


def _decode(data: object) -> object:
    if not isinstance(data, str) or len(data) > LONGEST or len(data.encode()) > LONGEST:
        return None
    try:
        return json.loads(data)
    except (ValueError, RecursionError):
        return None


class Contacts(Protocol):
    def close(self, key: str, /) -> None: ...

    def open(self, key: str, /) -> None: ...


class HeldKeys:
    """A key is down while any page holds it. Use from the thread on which `later` calls back."""

    def __init__(self, keys: Iterable[str], contacts: Contacts, later: Later) -> None:
        self._held = {key: _HeldKey(key, contacts, later) for key in keys}

    def hold(self, page: Hashable, key: str) -> None:
        self._held[key].holders.add(page)
        self._held[key].follow()

    def release(self, page: Hashable, key: str) -> None:
        self._held[key].holders.discard(page)
        self._held[key].follow()

    def release_all(self, page: Hashable) -> None:
        for key in self._held:
            self.release(page, key)

    def set_fault(self, key: str, fault: str) -> None:
        self._held[key].fault = fault
        self._held[key].follow()

    def faults(self) -> dict[str, str]:
        return {key: each.fault for key, each in self._held.items() if each.fault != "none"}

    def closed(self) -> list[str]:
        return sorted(key for key, each in self._held.items() if each.closed)


class _HeldKey:
    """Its contact moves no faster than a finger can."""

    def __init__(self, key: str, contacts: Contacts, later: Later) -> None:
        self.holders: set[Hashable] = set()
        self.fault = "none"
        self.closed = False
        self._key, self._contacts, self._later = key, contacts, later
        self._waiting: deque[bool] = deque()
        self._moving = False

    def follow(self) -> None:
        wanted = bool(self.holders) or self.fault == "stick"
        if wanted == (self._waiting[-1] if self._waiting else self.closed):
            return
        if len(self._waiting) == MOST_WAITING:
            self._waiting.pop()  # moves alternate, so the one before ends where we want
        else:
            self._waiting.append(wanted)
        if not self._moving:
            self._next_move()

    def _next_move(self) -> None:
        self._moving = bool(self._waiting)
        if self._moving:
            self.closed = self._waiting.popleft()
            self._touch(self.closed, 2 * BOUNCES if self.fault == "bounce" else 0)

    def _touch(self, closed: bool, flips_left: int) -> None:
        (self._contacts.close if closed else self._contacts.open)(self._key)
        if flips_left:
            self._later(BOUNCE, partial(self._touch, not closed, flips_left - 1))
        else:
            self._later(DWELL, self._next_move)
