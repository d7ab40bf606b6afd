"""The easier and the harder part of each skill's range. To be secure she must show both."""

from collections.abc import Callable, Sequence
from functools import lru_cache

EASIER, HARDER = 1, 2  # bits, so that what she has shown is one number
WHOLE = EASIER | HARDER

_IS_HARDER: dict[str, Callable[[Sequence[int]], bool]] = {
    "numerals": lambda numbers: numbers[0] > 6,
    "count-6": lambda numbers: sum(numbers) > 4,
    "count-12": lambda numbers: sum(numbers) > 8,
    "compare": lambda numbers: abs(numbers[0] - numbers[-1]) < 3,
    "add-6": lambda numbers: sum(numbers) > 4,
    "add-12": lambda numbers: sum(numbers) > 8,
    "subtract": lambda numbers: min(numbers) < -2,
    "make-ten": lambda numbers: numbers[0] < 6,
    "missing-addend": lambda numbers: numbers[-1] - numbers[0] > 3,
    "three-dice": lambda numbers: sum(map(abs, numbers)) > 9,
    "split": lambda numbers: sum(numbers) > 6,
}


@lru_cache(maxsize=4096)
def part_of(skill: str, numbers: tuple[int, ...]) -> int:
    """A question that does not give its numbers stands for the whole range."""
    if not numbers:
        return WHOLE
    return HARDER if _IS_HARDER[skill](numbers) else EASIER
