"""The six levels of JELLY BEANS, and what wins each. `moves.py` has their moves."""

from enum import StrEnum
from typing import NoReturn

from beanrules.errors import MalformedError

LINE = range(1, 13)
FACES = range(1, 7)
SHORT_GOAL = 10


class Level(StrEnum):
    """A level of JELLY BEANS."""

    COUNTING_1 = "counting-1"
    COUNTING_2 = "counting-2"
    ADD_SUBTRACT_1 = "add-subtract-1"
    ADD_SUBTRACT_2 = "add-subtract-2"
    CRITICAL_THINKING = "critical-thinking"
    PROBLEM_SOLVING = "problem-solving"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise MalformedError(f"unknown level {value!r}; the levels are {', '.join(cls)}")

    @property
    def dice(self) -> int:
        """How many dice a turn rolls."""
        if self is Level.COUNTING_1:
            return 1
        return 3 if self in (Level.ADD_SUBTRACT_2, Level.PROBLEM_SOLVING) else 2

    @property
    def spaces(self) -> range:
        """The spaces in play."""
        return FACES if self is Level.COUNTING_1 else LINE

    @property
    def has_short(self) -> bool:
        """Whether ten beans may win. It is the two-dice levels that wait long for 11 and 12."""
        return self.dice == 2


def beans_to_win(level: Level, short: bool) -> int:
    """The goal of a fill level."""
    return SHORT_GOAL if short else len(level.spaces)
