"""JELLY BEANS' sixth level, problem-solving: up the line from 1 to 12, and back down."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import permutations, product

from beanrules.arguments import checked_roll, whole
from beanrules.levels import LINE, Level
from beanrules.workings import Working, largest_first, work_out

TOP = len(LINE)
FINISH = 2 * TOP
STEPS = range(FINISH + 1)


def climb(step: int, dice: Iterable[int]) -> int:
    """The step on which a turn from `step` ends."""
    step = whole(step, STEPS, "step")
    makes = {working.result for working in _all_ways(_checked(dice))}
    last = TOP if step < TOP else FINISH
    while step < last and next_number(step) in makes:
        step += 1
    return step


def ways(number: int, dice: Iterable[int]) -> tuple[Working, ...]:
    """Every ordered way to make `number`: fewest dice, fewest subtractions, larger die first."""
    number = whole(number, LINE, "number")
    return tuple(working for working in _all_ways(_checked(dice)) if working.result == number)


def every_way(dice: Iterable[int]) -> tuple[Working, ...]:
    """Every ordered way to make any number, on the line or off it."""
    return _all_ways(_checked(dice))


def next_number(step: int) -> int:
    """The number to put on, or take off, from `step`. The finish has none."""
    step = whole(step, range(FINISH), "a step with a next number")
    return step + 1 if step < TOP else FINISH - step


def beans_at(step: int) -> frozenset[int]:
    """The spaces that hold a bean at `step`."""
    step = whole(step, STEPS, "step")
    return frozenset(LINE[: min(step, FINISH - step)])


def _checked(dice: Iterable[int]) -> tuple[int, ...]:
    return checked_roll(dice, Level.PROBLEM_SOLVING.dice)


@lru_cache(maxsize=8)  # one roll is asked about many times, but all 216 would hold megabytes
def _all_ways(dice: tuple[int, ...]) -> tuple[Working, ...]:
    plans = (
        (order, signs)
        for count in range(len(dice))
        for signs in product((+1, -1), repeat=count)
        for order in permutations(largest_first(dice), count + 1)
    )
    return work_out(dice, plans)
