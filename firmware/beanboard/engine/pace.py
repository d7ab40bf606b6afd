"""How fast a child counts, learnt from the times of her keys, and how long to wait for her."""

from collections.abc import Sequence
from itertools import pairwise

from beanboard.engine.layout import GRID, LINES
from beanboard.engine.timing import MOST_EXTRA_WAIT, MOST_WAIT, ONE_FINGER

_NEW_WEIGHT = 0.5
_MOST_SLOWING = 8.0  # seconds, so that looking out of the window once is not taken for her pace
_STEPS = frozenset(
    step for keys in (*LINES, GRID) for pair in pairwise(keys) for step in (pair, pair[::-1])
)


def pace_after(pace: float, keys: Sequence[tuple[str, float]]) -> float:
    """Her pace, once she has given an answer with these keys.

    It follows the longest step of each count, since that is the one which must be waited for.
    """
    steps = (then - at for (key, at), (to, then) in pairwise(keys) if (key, to) in _STEPS)
    longest = min(max(steps, default=0.0), pace + _MOST_SLOWING)
    if longest < 2 * ONE_FINGER:
        return pace
    return pace + _NEW_WEIGHT * (longest - pace) if pace else longest


def wait_for(pace: float) -> float:
    """How long after one key it is plain that a child of this pace will press no other."""
    return min(pace + min(pace, MOST_EXTRA_WAIT), MOST_WAIT)
