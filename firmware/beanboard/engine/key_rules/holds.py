"""What holding keys down means: leaving a game, or opening the grown-up's page."""

import math

from beanboard.engine.platform import KeyEvent, Stroke
from beanboard.engine.timing import GROWN_UPS_HOLD


class Holds:
    """Watches for held keys. The grown-up's hold is of `help` and `second_key`."""

    def __init__(self, second_key: str) -> None:
        self._grown_ups_keys = frozenset({"help", second_key})
        self._touched: set[str] = set()
        self.grown_ups_at = math.inf  # when their two keys will have been held long enough
        self._down: set[str] = set()
        self._spent: set[str] = set()  # down for another reason than to leave
        self._held: set[str] = set()

    def was_let_go(self, key: str) -> bool:
        """Whether a key has been pressed and is up again, as one under a hand is not."""
        return key in self._touched and key not in self._down

    def spend(self, key: str) -> None:
        if key in self._down:
            self._spent.add(key)

    def take(self, event: KeyEvent, now: float) -> str:
        """The key by which she asks to leave, if she does.

        `menu` leaves while it is held. Any other counts on release, so a stuck one never does.
        """
        stroke, key = event
        if stroke is Stroke.TOUCH:
            self._down.add(key)
            self._touched.add(key)
            if key in self._grown_ups_keys and self._down >= self._grown_ups_keys:
                self.grown_ups_at = now + GROWN_UPS_HOLD
                self._spent |= self._grown_ups_keys
        elif stroke is Stroke.HOLD and key not in self._spent:
            if key == "menu":
                return key
            self._held.add(key)
        elif stroke in (Stroke.RELEASE, Stroke.BROKEN):
            was_held = key in self._held and key not in self._spent and stroke is Stroke.RELEASE
            for keys in (self._down, self._spent, self._held):
                keys.discard(key)
            if key in self._grown_ups_keys:
                self.grown_ups_at = math.inf
            return key if was_held else ""
        return ""
