"""Turns chattering contacts into deliberate presses: not noise, a palm or a stuck key."""

import logging
import math
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Iterator, Set
from dataclasses import dataclass

from beanboard.engine.platform import KeyEvent, Stroke

CONFIRM = 1.05e-3  # longer than a noise spike
RELEASE = 20e-3  # longer than a contact chatters

PRESS_AFTER = 0.05
HOLD_AFTER = 2.0
STUCK_AFTER = 10.0
PALM = 3  # keys that go down together
RESTING_AFTER = 0.3  # a key that has been down so long is under a hand, and no part of a palm
_BRIEF = 0.055
# A key flickers when it closes so many times running, so soon after the last time and so briefly
# (by the debouncer's clock, which adds RELEASE). No child keeps any of these up.
FLICKERS = ((20, 0.25, math.inf), (20, 5.0, _BRIEF), (600, 1.0, math.inf))
QUIET = 2.0  # at least, before a key that flickered is taken back

log = logging.getLogger(__name__)


class Debouncer:
    """Turns samples of the contacts into keys that are plainly down or up."""

    def __init__(self, down: Set[str]) -> None:
        self.down = set(down)
        self._decide_at: dict[str, float] = {}  # contacts that disagree with `down`
        self._steady_at: dict[str, float] = {}  # keys that are down, but were lately seen open

    @property
    def deadline(self) -> float:
        """When the next sample can decide something."""
        return min(self._decide_at.values(), default=math.inf)

    def sample(self, closed: Set[str], began: float, ended: float) -> tuple[list[str], list[str]]:
        """The keys that went down, and those that came up.

        Waits run from the end of one scan to the start of another, so a slow scan shortens none.
        """
        self._decide_at = {
            key: self._decide_at.get(key, ended + (CONFIRM if key in closed else RELEASE))
            for key in closed ^ self.down
        }
        for key in self.down - closed:
            self._steady_at[key] = ended + RELEASE
        changed = sorted(key for key, at in self._decide_at.items() if began >= at)
        for key in changed:
            del self._decide_at[key]
        self.down.symmetric_difference_update(changed)
        return [k for k in changed if k in closed], [k for k in changed if k not in closed]

    def is_steady(self, key: str, now: float) -> bool:
        """Whether a key was closed at the last sample, and is not being let go."""
        return key in self.down and now >= self._steady_at.get(key, -math.inf)


@dataclass(eq=False, repr=False)
class _Touch:
    """One key that is down."""

    key: str
    since: float
    deliberate: bool = True
    held: bool = False


class _Closings:
    """How long one key has kept up each kind of flicker."""

    def __init__(self) -> None:
        self.is_flickering = False
        self.quiet_at = math.inf
        self._down_at = -math.inf
        self._gap = math.inf
        self._runs = [0] * len(FLICKERS)

    def down(self, now: float) -> None:
        self._gap, self._down_at, self.quiet_at = now - self._down_at, now, math.inf

    def excuse_briefness(self) -> None:
        """Forgives this key's brief taps, since a quick finger has tapped another too."""
        self._runs[1] = 0

    def up(self, now: float) -> bool:
        """Whether it was closed only briefly."""
        for kind, (times, soon, briefly) in enumerate(FLICKERS):
            is_kept_up = self._gap < soon and now - self._down_at < briefly
            self._runs[kind] = self._runs[kind] + 1 if is_kept_up else 0
            self.is_flickering |= self._runs[kind] >= times
        self.quiet_at = now + max(QUIET, 3 * min(self._gap, 5.0)) if self.is_flickering else now
        return now - self._down_at < _BRIEF


class Presses:
    """Turns keys going down and up into touches, presses, holds and faults."""

    def __init__(self) -> None:
        self._down: dict[str, _Touch] = {}  # a key that is set aside is not here
        self._waiting: deque[_Touch] = deque()  # for their PRESS, up or down
        self._reported: set[str] = set()
        self._closings: defaultdict[str, _Closings] = defaultdict(_Closings)
        self._aside: set[str] = set()
        self.next_mend = math.inf

    @property
    def deadline(self) -> float:
        return self._waiting[0].since + PRESS_AFTER if self._waiting else math.inf

    def set_aside(self, key: str) -> KeyEvent:
        if key not in self._reported:
            self._reported.add(key)
            log.warning("Key %s is stuck or flickers, and is set aside until it is quiet.", key)
        self._aside.add(key)
        return KeyEvent(Stroke.BROKEN, key)

    def mended(self, now: float) -> Iterator[KeyEvent]:
        for key in sorted(self._aside):
            if now >= self._closings[key].quiet_at:
                self._aside.remove(key)
                del self._closings[key]
                yield KeyEvent(Stroke.MENDED, key)
        self.next_mend = min((self._closings[it].quiet_at for it in self._aside), default=math.inf)

    def move(self, down: Iterable[str], up: Iterable[str], now: float) -> Iterator[KeyEvent]:
        for key in up:
            if self._closings[key].up(now) and key not in self._aside:
                for other in self._closings.keys() - {key}:
                    self._closings[other].excuse_briefness()
            if self._down.pop(key, None):
                yield KeyEvent(Stroke.RELEASE, key)
            if self._closings[key].is_flickering and key not in self._aside:
                self._waiting = deque(touch for touch in self._waiting if touch.key != key)
                yield self.set_aside(key)
        for key in down:
            self._closings[key].down(now)
            if key not in self._aside:
                self._down[key] = _Touch(key, now)
                self._waiting.append(self._down[key])
                yield KeyEvent(Stroke.TOUCH, key)
        landing = [touch for touch in self._down.values() if now - touch.since < RESTING_AFTER]
        if len(landing) >= PALM:
            for touch in (*landing, *self._waiting):
                touch.deliberate = False

    def due_presses(self, now: float) -> Iterator[KeyEvent]:
        while now >= self.deadline:
            touch = self._waiting.popleft()
            if touch.deliberate:
                yield KeyEvent(Stroke.PRESS, touch.key)

    def holds_and_stuck_keys(
        self, now: float, is_steady: Callable[[str, float], bool]
    ) -> Iterator[KeyEvent]:
        for key, touch in list(self._down.items()):
            age = now - touch.since
            if age >= STUCK_AFTER:
                del self._down[key]
                yield self.set_aside(key)
                yield KeyEvent(Stroke.RELEASE, key)
            elif age >= HOLD_AFTER and touch.deliberate and not touch.held and is_steady(key, now):
                touch.held = True
                yield KeyEvent(Stroke.HOLD, key)
