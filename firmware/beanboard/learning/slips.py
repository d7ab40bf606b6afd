"""The usual slips: kinds of wrong answer. A step lists those that its questions invite."""

from collections.abc import Callable
from typing import NamedTuple

from beanboard.learning.mechanics import Numbers


class Miss(NamedTuple):
    """A wrong answer to a question with these numbers."""

    numbers: Numbers
    expected: int
    given: int

    @property
    def off(self) -> int:
        return self.given - self.expected

    @property
    def past(self) -> int:
        """How far she went beyond the answer, in the direction of her count."""
        return -self.off if self.is_a_sum and self.numbers[-1] < 0 else self.off

    @property
    def is_a_sum(self) -> bool:
        return len(self.numbers) > 1

    @property
    def has_the_wrong_sign(self) -> bool:
        return self.is_a_sum and self.given == abs(self.expected - 2 * self.numbers[-1])


class Slip(NamedTuple):
    """A kind of wrong answer. The report words it with the message `slip-<name>`."""

    name: str
    fits: Callable[[Miss], bool]


TOO_FAR = Slip("far", lambda it: it.past == 1)
TOO_SHORT = Slip("short", lambda it: it.past == -1)
NEIGHBOUR = Slip("neighbour", lambda it: abs(it.off) == 1)
SIX_FOR_NINE = Slip("six-nine", lambda it: {it.given, it.expected} == {6, 9})
THE_OTHER_ONE = Slip("other-one", lambda it: it.given in it.numbers)
TOTAL_OFF_BY_ONE = Slip("total", lambda it: abs(it.off) == 1)

OF_COUNTING = (TOO_FAR, TOO_SHORT)
OF_SUMS = (
    *OF_COUNTING,
    Slip("adds", lambda it: it.has_the_wrong_sign and it.numbers[-1] < 0),
    Slip("takes", lambda it: it.has_the_wrong_sign),
    Slip("two-dice", lambda it: len(it.numbers) > 2 and it.given == sum(it.numbers[:2])),
    Slip("one-die", lambda it: it.is_a_sum and it.given in map(abs, it.numbers)),
)
OF_MISSING_PARTS = (
    *OF_COUNTING,
    Slip("adds-both", lambda it: it.is_a_sum and it.given == sum(it.numbers)),
    Slip("repeats", lambda it: it.given in it.numbers),
)
ONE_AWAY = (*OF_COUNTING, NEIGHBOUR)  # told as one slip where none of them stands out
USUAL = {*OF_SUMS, *OF_MISSING_PARTS, NEIGHBOUR, SIX_FOR_NINE, THE_OTHER_ONE, TOTAL_OFF_BY_ONE}
