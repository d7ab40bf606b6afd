"""For a subclass of `Question`: the steps of help, and what it makes of an answer."""

from beanboard.engine.answers.question import (
    COUNT_TOGETHER,
    HINT,
    SHOW,
    Hinted,
    Right,
    Verdict,
    Withdrawn,
    Wrong,
    name_the_miss,
)
from beanboard.learning.answer import Answer

__all__ = [
    "COUNT_TOGETHER",
    "HINT",
    "SHOW",
    "Answer",
    "Hinted",
    "Right",
    "Verdict",
    "Withdrawn",
    "Wrong",
    "name_the_miss",
]
