"""What a child knows: a rating for each skill. It is pure, and docs/children.md explains it.

A rating is the log of the odds that she knows the skill. Only her first answer to a question
moves it, by how much likelier that answer is from a child who knows than from one who guesses.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from beanboard.engine.pace import pace_after

SKILLS = (
    "numerals",
    "count-6",
    "count-12",
    "compare",
    "add-6",
    "add-12",
    "subtract",
    "make-ten",
    "missing-addend",
    "three-dice",
    "split",
)
NEW, LEARNING, SECURE = "new", "learning", "secure"

START, SECURE_FROM, LOWEST, HIGHEST = -1.0, 4.5, -3.0, 7.5  # the limits let her learn and forget
_RIGHT_IF_KNOWN = 0.9
_LEAST_CHANCE = 0.25  # a child who half knows guesses better than a die would
_RECENT_WEIGHT = 0.1
_MISSED_KEPT = 12

Fact = tuple[str, tuple[int, ...]]  # a skill, and the numbers in one of its questions


@dataclass(frozen=True)
class Answer:
    player: int
    child: int | None
    skill: str
    given: tuple[int, ...]
    right: bool
    help: int  # the steps of it that she had before
    numbers: tuple[int, ...] = ()  # in the question. One that is taken away is negative.
    expected: int | None = None  # the right answer that she was nearest to
    is_first: bool = True  # to its question
    chance: float = 0.0  # of guessing right. At 1 the answer tells nothing.
    keys: tuple[tuple[str, float], ...] = ()  # of this try, in seconds from when it was asked

    @property
    def is_unaided(self) -> bool:
        return self.right and not self.help


class Rating(NamedTuple):
    odds: float = START
    questions: int = 0
    asked_at: int = 0  # by her count of questions

    @property
    def state(self) -> str:
        return SECURE if self.odds >= SECURE_FROM else LEARNING if self.questions else NEW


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
        return self.ratings.get(skill, Rating())

    def progress(self) -> dict[str, str]:
        return {skill: self.rating(skill).state for skill in SKILLS}

    def after(self, answer: Answer) -> Self:
        return replace(self._rated(answer), pace=pace_after(self.pace, answer.keys))

    def _rated(self, answer: Answer) -> Self:
        if not answer.is_first or answer.skill not in SKILLS or answer.chance >= _RIGHT_IF_KNOWN:
            return self
        before, questions = self.rating(answer.skill), self.questions + 1
        odds = next_odds(before.odds, answer.chance, is_unaided=answer.is_unaided)
        fact = (answer.skill, answer.numbers)
        missed = tuple(each for each in self.missed if each != fact)
        return replace(
            self,
            ratings={**self.ratings, answer.skill: Rating(odds, before.questions + 1, questions)},
            questions=questions,
            recently_right=self.recently_right
            + _RECENT_WEIGHT * (answer.is_unaided - self.recently_right),
            missed=missed if answer.is_unaided else (*missed, fact)[-_MISSED_KEPT:],
        )

    @classmethod
    def from_json(cls, content: Mapping[str, Any]) -> Self:
        """Raises if it is not what `asdict` and JSON made of one."""
        ratings = content["ratings"].items()
        return cls(
            {skill: Rating(float(odds), int(n), int(at)) for skill, (odds, n, at) in ratings},
            int(content["games"]),
            int(content["questions"]),
            float(content["recently_right"]),
            tuple((str(skill), tuple(map(int, numbers))) for skill, numbers in content["missed"]),
            float(content.get("pace", 0.0)),
        )


def next_odds(odds: float, chance: float, *, is_unaided: bool) -> float:
    chance = max(chance, _LEAST_CHANCE)
    likelier = _RIGHT_IF_KNOWN / chance if is_unaided else (1 - _RIGHT_IF_KNOWN) / (1 - chance)
    return min(HIGHEST, max(LOWEST, odds + math.log(likelier)))
