"""How fast a child counts, learnt from the times of her keys."""

from collections.abc import Sequence
from itertools import pairwise

_NEW_WEIGHT = 0.5


def pace_after(pace: float, keys: Sequence[tuple[str, float]]) -> float:
    """Her pace in seconds to a key, once she has given an answer with these keys."""
    gaps = [later - earlier for (_, earlier), (_, later) in pairwise(keys)]
    if not gaps:
        return pace
    return pace + _NEW_WEIGHT * (max(gaps) - pace) if pace else max(gaps)
