"""The big button's short rest after a roll."""

import math

from beanboard.engine.timing import DICE_GUARD


class DiceGuard:
    """Keeps a child who drums on `dice` from taking anybody's turn."""

    def __init__(self) -> None:
        self.drummed = 0  # presses running that it has kept out
        self._until = self._touched_at = -math.inf

    def arm(self, now: float) -> None:
        self._until = now + DICE_GUARD

    def blocks(self, now: float) -> bool:
        return now < self._until

    def touched(self, now: float) -> None:
        self._touched_at = now
        self.drummed = self.drummed + 1 if self.blocks(now) else 0
        if self.blocks(now):
            self.arm(now)

    def released(self, now: float) -> None:
        """Starts the rest again, if the guard was up while the key was down."""
        if self._until > self._touched_at:
            self.arm(now)
