"""The mechanics: the few kinds of question that all steps are built on.

A mechanic says what a question's numbers mean. Practice knows how to show each on the board.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import accumulate

Numbers = tuple[int, ...]  # those in a question. One that is taken away is negative.

MINUS = "\N{MINUS SIGN}"

_FACES, _ROW, _LINE = range(1, 7), range(1, 11), range(1, 13)


@dataclass(frozen=True, eq=False)
class Mechanic:
    """One kind of question."""

    name: str
    answer: Callable[[Numbers], int]
    can_show: Callable[[Numbers], bool]
    written: Callable[[Numbers, int], str] = lambda _numbers, _answer: ""  # as in "4 + ? = 7"

    def can_ask(self, numbers: Numbers) -> bool:
        return bool(numbers) and self.can_show(numbers) and self.answer(numbers) in _LINE


def _are_dice(numbers: Numbers) -> bool:
    return len(numbers) <= 3 and all(it in _FACES for it in numbers)


def _is_a_sum(numbers: Numbers) -> bool:
    first, *rest = numbers
    if len(rest) == 1 and rest[0] < 0:  # a number to take from is shown on the line
        return first in _ROW and -rest[0] in _FACES
    dice = (*numbers[:-1], abs(numbers[-1]))
    return bool(rest) and _are_dice(dice) and all(it in _LINE for it in accumulate(numbers))


def _written_sum(numbers: Numbers, _answer: int) -> str:
    rest = "".join(f" {MINUS if it < 0 else '+'} {abs(it)}" for it in numbers[1:])
    return f"{numbers[0]}{rest}" if rest else ""


def _written_gap(numbers: Numbers, answer: int) -> str:
    return f"{numbers[0]} + ? = {numbers[0] + answer}"


# (7,): she finds the numeral 7.
FIND = Mechanic("find", sum, lambda it: len(it) == 1)
# (4, 5): she counts the dots on these dice. One number above six is a row of lights.
COUNT = Mechanic(
    "count", sum, lambda it: _are_dice(it) or (len(it) == 1 and it[0] in _ROW), _written_sum
)
# (3, 9): she picks the first of the two, which is the less here.
COMPARE = Mechanic(
    "compare",
    lambda it: it[0],
    lambda it: len(it) == 2 and it[0] != it[1] and it[1] in _LINE,
)
# (5, 3, -2): she adds two or three numbers, of which the last may be taken away.
SUM = Mechanic("sum", sum, _is_a_sum, _written_sum)
# (7,): she counts the empty places in a row of ten with 7 filled.
FILL_TEN = Mechanic(
    "fill-ten", lambda it: 10 - it[0], lambda it: len(it) == 1 and it[0] in _ROW, _written_gap
)
# (4, 7): she finds what goes with 4 to make 7.
MISSING_PART = Mechanic(
    "missing-part",
    lambda it: it[1] - it[0],
    lambda it: len(it) == 2 and it[0] in _FACES and it[1] in _LINE and it[1] - it[0] in _FACES,
    _written_gap,
)
