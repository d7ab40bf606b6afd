"""JELLY BEANS on the board, as six games. The rules themselves are in `beanrules`."""

from beanboard.games.jellybeans.spec import (
    ADD_SUBTRACT_1,
    ADD_SUBTRACT_2,
    COUNTING_1,
    COUNTING_2,
    CRITICAL_THINKING,
    PROBLEM_SOLVING,
)

__all__ = [
    "ADD_SUBTRACT_1",
    "ADD_SUBTRACT_2",
    "COUNTING_1",
    "COUNTING_2",
    "CRITICAL_THINKING",
    "PROBLEM_SOLVING",
]
