"""For a game that teaches: steps, what a child knows, and what she gets next.

docs/adding-a-step.md has an example.
"""

from beanboard.learning import slips
from beanboard.learning.answer import Answer
from beanboard.learning.choosing import Exercise, Practising, what_next
from beanboard.learning.course import Course
from beanboard.learning.knowledge import Fact, Knowledge
from beanboard.learning.mechanics import (
    COMPARE,
    COUNT,
    FILL_TEN,
    FIND,
    MISSING_PART,
    SUM,
    Mechanic,
    Numbers,
)
from beanboard.learning.step import Step, Variation, Wording, blanks_of
from beanboard.learning.steps import STEPS

__all__ = [
    "COMPARE",
    "COUNT",
    "FILL_TEN",
    "FIND",
    "MISSING_PART",
    "STEPS",
    "SUM",
    "Answer",
    "Course",
    "Exercise",
    "Fact",
    "Knowledge",
    "Mechanic",
    "Numbers",
    "Practising",
    "Step",
    "Variation",
    "Wording",
    "blanks_of",
    "slips",
    "what_next",
]
