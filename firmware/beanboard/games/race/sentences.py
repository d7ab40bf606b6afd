"""The values that the blanks in the Race's sentences can take."""

from itertools import product

from beanboard.api import Blanks

_WIDEST_LEAD = 8  # 11 in four turns, against 3 in three


def blanks() -> Blanks:
    return {"spaces-ahead": product(range(1, _WIDEST_LEAD + 1))}
