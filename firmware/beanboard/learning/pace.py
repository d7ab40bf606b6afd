"""How fast a child counts, learnt from the times of her keys, and how long to wait for her."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import islice, pairwise

_MOST_EXTRA_WAIT, _MOST_WAIT = 4.0, 30.0  # she is waited for twice her pace, within these
_QUICKEST_STEP = 0.1  # seconds. Anything quicker is two keys under one finger.
_NEW_WEIGHT = 0.5
_MOST_SLOWING = 8.0  # seconds, so that looking out of the window once is not taken for her pace
_COUNTS_THAT_MATTER = 100  # each weighs half as much as the next, so earlier ones leave no trace

Keys = Sequence[tuple[str, float]]  # of one try, each with its time


def pace_after(pace: float, keys: Keys) -> float:
    """Her pace, once she has given an answer with these keys.

    It follows the longest step of each count, since that is the one which must be waited for.
    """
    longest = min(_longest_step(keys), pace + _MOST_SLOWING)
    if longest < _QUICKEST_STEP:
        return pace
    return pace + _NEW_WEIGHT * (longest - pace) if pace else longest


def pace_of(latest_first: Iterable[Keys]) -> float:
    """Her pace after all these tries. Only the latest are read, so a long record is quick."""
    counts = (keys for keys in latest_first if _longest_step(keys) >= _QUICKEST_STEP)
    return reduce(pace_after, reversed(list(islice(counts, _COUNTS_THAT_MATTER))), 0.0)


def wait_for(pace: float) -> float:
    """How long after one key it is plain that a child of this pace will press no other."""
    return min(pace + min(pace, _MOST_EXTRA_WAIT), _MOST_WAIT)


def _longest_step(keys: Keys) -> float:
    steps = (then - at for (key, at), (to, then) in pairwise(keys) if _is_a_step(key, to))
    return max(steps, default=0.0)


@lru_cache(maxsize=4096)
def _is_a_step(key: str, to: str) -> bool:
    """Whether two keys, such as `a4` and `a5`, are neighbouring numbers of one kind."""
    is_numbered = key[:1] == to[:1] and key[1:].isdecimal() and to[1:].isdecimal()
    return is_numbered and abs(int(key[1:]) - int(to[1:])) == 1
