"""How fast a child counts, learnt from the times of her keys, and how long to wait for her."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

_MOST_EXTRA_WAIT, _MOST_WAIT = 4.0, 30.0  # she is waited for twice her pace, within these
_QUICKEST_STEP = 0.1  # seconds. Anything quicker is two keys under one finger.
_NEW_WEIGHT = 0.5
_MOST_SLOWING = 8.0  # seconds, so that looking out of the window once is not taken for her pace


def pace_after(pace: float, keys: Sequence[tuple[str, float]]) -> float:
    """Her pace, once she has given an answer with these keys.

    It follows the longest step of each count, since that is the one which must be waited for.
    """
    steps = (then - at for (key, at), (to, then) in pairwise(keys) if _is_a_step(key, to))
    longest = min(max(steps, default=0.0), pace + _MOST_SLOWING)
    if longest < _QUICKEST_STEP:
        return pace
    return pace + _NEW_WEIGHT * (longest - pace) if pace else longest


def wait_for(pace: float) -> float:
    """How long after one key it is plain that a child of this pace will press no other."""
    return min(pace + min(pace, _MOST_EXTRA_WAIT), _MOST_WAIT)


@lru_cache(maxsize=4096)
def _is_a_step(key: str, to: str) -> bool:
    """Whether two keys, such as `a4` and `a5`, are neighbouring numbers of one kind."""
    is_numbered = key[:1] == to[:1] and key[1:].isdecimal() and to[1:].isdecimal()
    return is_numbered and abs(int(key[1:]) - int(to[1:])) == 1
