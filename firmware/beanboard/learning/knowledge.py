"""What a child knows: a rating for each step. docs/children.md explains it.

A rating is the log of the odds that she knows the step. Only her first answer to a question
moves it, by how much likelier that answer is from a child who knows than from one who guesses.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple, Self

from beanboard.learning.answer import Answer
from beanboard.learning.course import Course
from beanboard.learning.mechanics import Numbers
from beanboard.learning.pace import pace_after
from beanboard.learning.step import WHOLE, Step

RULES = 1  # raise it when the same answers give other knowledge: records then work it out again
NEW, LEARNING, SECURE = "new", "learning", "secure"

START, SECURE_FROM, LOWEST, HIGHEST = -1.0, 4.5, -3.0, 7.5  # the limits let her learn and forget
_NEARLY_SECURE = 4.0  # as far as she gets on one part of the range
_RIGHT_IF_KNOWN = 0.9
_LEAST_CHANCE = 0.25  # a child who half knows guesses better than a die would
_RECENT_WEIGHT = 0.1
_MISSED_KEPT = 12

Fact = tuple[str, Numbers]  # a step's name, and the numbers in one of its questions


class Rating(NamedTuple):
    """How well a child knows one step."""

    odds: float = START
    questions: int = 0
    asked_at: int = 0  # by her count of questions
    shown: int = 0  # the parts of the range in which her latest first answer was right

    @property
    def state(self) -> str:
        return SECURE if self.odds >= SECURE_FROM else LEARNING if self.questions else NEW


_UNRATED = Rating()


@dataclass(frozen=True)
class Knowledge:
    """All that play needs to know of one child, so that her long record is never read for it."""

    ratings: Mapping[str, Rating] = field(default_factory=dict)
    games: int = 0  # the Pi has no clock, so time is counted in games
    questions: int = 0
    recently_right: float = 0.75  # a running share of her first answers
    missed: tuple[Fact, ...] = ()  # and not yet got right since, oldest first
    pace: float = 0.0  # her usual seconds between the keys of a count, or 0 if it is not known

    def rating(self, skill: str) -> Rating:
        return self.ratings.get(skill, _UNRATED)

    def progress(self, course: Course) -> dict[str, str]:
        return {name: self.rating(name).state for name in course.names}

    def after(self, answer: Answer, course: Course, *, begins_a_game: bool = False) -> "Knowledge":
        """What she knows once she has given this answer. Only a step of the course is rated."""
        learner = Learner(self)
        learner.games += begins_a_game or not self.games
        learner.pace = pace_after(self.pace, answer.keys)
        if (step := course.get(answer.skill)) and tells(answer.chance, answer.is_first):
            learner.rate(step, answer.numbers, answer.chance, answer.is_unaided)
        return learner.knowledge()

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Self:
        """Reads what `asdict` and JSON made of one. Raises for anything else."""
        ratings = content["ratings"].items()
        return cls(
            {skill: Rating(float(odds), *map(int, rest)) for skill, (odds, *rest) in ratings},
            int(content["games"]),
            int(content["questions"]),
            float(content["recently_right"]),
            tuple((str(skill), tuple(map(int, numbers))) for skill, numbers in content["missed"]),
            float(content.get("pace", 0.0)),
        )


class Learner:
    """Knowledge that is changed in place, so that a long record is quick to go over."""

    def __init__(self, before: Knowledge) -> None:
        self._ratings: dict[str, tuple[float, int, int, int]] = dict(before.ratings)
        self.games = before.games
        self._questions, self._recently_right = before.questions, before.recently_right
        self._missed, self.pace = dict.fromkeys(before.missed), before.pace

    def rate(
        self,
        step: Step,
        numbers: Numbers,
        chance: float,
        is_unaided: bool,
        *,
        needs_range: bool = True,
    ) -> float:
        """Rates an answer that `tells`, and gives her new odds."""
        skill, part = step.name, _part_of(step, numbers)
        before, questions, _, shown = self._ratings.get(skill, _UNRATED)
        odds = next_odds(before, chance, is_unaided=is_unaided)
        shown = shown | part if is_unaided else shown & ~part
        if needs_range and shown != WHOLE and before < SECURE_FROM:
            odds = min(odds, max(before, _NEARLY_SECURE))
        self._questions += 1
        self._ratings[skill] = (odds, questions + 1, self._questions, shown)
        self._recently_right += _RECENT_WEIGHT * (is_unaided - self._recently_right)
        self._missed.pop((skill, numbers), None)
        if not is_unaided:
            self._missed[skill, numbers] = None
            if len(self._missed) > _MISSED_KEPT:
                del self._missed[next(iter(self._missed))]
        return odds

    def credit(self, skill: str, odds: float) -> None:
        """Gives her a rating that she earned by answers which are no longer there."""
        before, questions, asked_at, shown = self._ratings.get(skill) or Rating(odds)
        self._ratings[skill] = (max(odds, before), max(1, questions), asked_at, shown)

    def knowledge(self) -> Knowledge:
        return Knowledge(
            {skill: Rating(*it) for skill, it in self._ratings.items()},
            self.games,
            self._questions,
            self._recently_right,
            tuple(self._missed),
            self.pace,
        )


def tells(chance: float, is_first: bool) -> bool:
    """Whether an answer says anything of what she knows."""
    return is_first and chance < _RIGHT_IF_KNOWN


def next_odds(odds: float, chance: float, *, is_unaided: bool) -> float:
    odds += _evidence(chance, is_unaided)
    return HIGHEST if odds > HIGHEST else LOWEST if odds < LOWEST else odds


_part_of = lru_cache(maxsize=4096)(Step.part_of)


@lru_cache(maxsize=256)
def _evidence(chance: float, is_unaided: bool) -> float:
    chance = max(chance, _LEAST_CHANCE)
    likelier = _RIGHT_IF_KNOWN / chance if is_unaided else (1 - _RIGHT_IF_KNOWN) / (1 - chance)
    return math.log(likelier)
