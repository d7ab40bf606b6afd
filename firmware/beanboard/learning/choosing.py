"""What a child gets next: her step, her question and her game. `what_next` alone decides."""

import math
import random
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from types import MappingProxyType
from typing import NamedTuple

from beanboard.learning.course import Course
from beanboard.learning.knowledge import NEW, SECURE, SECURE_FROM, Fact, Knowledge
from beanboard.learning.mechanics import Numbers
from beanboard.learning.step import Step

_AIM = 0.76
_LIKELY = 0.2  # the rating from which she is expected to get it right
_UNSURE_FIRST, _MISSED_FIRST = 3, 3  # how much sooner such a step comes round


@dataclass(frozen=True)
class Exercise:
    """One question of one step."""

    skill: str  # the step's name
    numbers: Numbers
    is_varied: bool = False  # asked in the step's second way, if it has one


class Practising(NamedTuple):
    """Where a game of Practice has got to."""

    chance: random.Random
    lately: Collection[Fact] = ()  # the questions just asked, which do not come again yet
    is_last: bool = False  # the last question is an easy one


class Next(NamedTuple):
    """What a child gets next."""

    step: Step
    exercise: Exercise | None  # while she is practising
    game: str | None  # if any of the games teaches anything


def what_next(
    course: Course,
    knowledge: Knowledge,
    *,
    games: Mapping[str, Sequence[str]] = MappingProxyType({}),
    practising: Practising | None = None,
) -> Next:
    """Chooses for one child. `games` gives the steps that each game teaches, easiest game first."""
    if practising and practising.is_last:
        step = max(course.practised, key=lambda it: knowledge.rating(it.name).odds)
    else:
        step = course.step(_next_step([it.name for it in course.practised], knowledge))
    exercise = _next_exercise(step, knowledge, practising) if practising else None
    return Next(step, exercise, _next_game(games, knowledge))


def _next_step(steps: Sequence[str], knowledge: Knowledge) -> str:
    """About three that she can do, to one that she may not."""
    likely = [step for step in steps if knowledge.rating(step).odds >= _LIKELY]
    unlikely = [step for step in steps if step not in likely]
    missed = {step for step, _ in knowledge.missed}

    def waited(step: str) -> int:
        return knowledge.questions - knowledge.rating(step).asked_at + 1

    def need_to_confirm(step: str) -> float:
        is_sure = knowledge.rating(step).state == SECURE
        return (
            waited(step)
            * (1 if is_sure else _UNSURE_FIRST)
            * (_MISSED_FIRST if step in missed else 1)
        )

    def promise(step: str) -> float:
        """Easier steps are tried more often, and so is one that she has just got right."""
        return waited(step) * math.exp(2 * knowledge.rating(step).odds) / (4 + unlikely.index(step))

    if likely and (knowledge.recently_right < _AIM or not unlikely):
        return max(likely, key=need_to_confirm)
    tried = [step for step in unlikely if knowledge.rating(step).state != NEW]
    # Once a few have proved hard, new steps take turns with going back to those.
    is_time_to_go_back = len(tried) > 1 and knowledge.rating(min(tried, key=waited)).questions == 1
    if len(tried) < len(unlikely) and not is_time_to_go_back:
        return next(step for step in unlikely if step not in tried)
    return max(tried, key=promise)


def _next_exercise(step: Step, knowledge: Knowledge, practising: Practising) -> Exercise:
    """One that she has missed, or else one in her reach, from a part that she has yet to show."""
    chance, lately, is_last = practising
    rating, questions = knowledge.rating(step.name), step.all_questions
    is_likely = rating.odds >= _LIKELY

    def fresh(some: Sequence[Numbers]) -> list[Numbers]:
        return [it for it in some if (step.name, it) not in lately]

    if is_likely and not is_last:
        unshown = [it for it in questions if not step.part_of(it) & rating.shown]
        in_reach = fresh(unshown) or fresh(questions)
    else:
        in_reach = fresh(questions[: len(questions) // 2 + 1])
    missed = fresh([it for name, it in knowledge.missed if name == step.name and it in questions])
    is_due = not is_last and (rating.questions % 2 or is_likely)  # or it would be every time
    numbers = missed[0] if missed and is_due else chance.choice(in_reach or questions)
    varies_at_once = step.variation is not None and not step.variation.waits_until_secure
    may_vary = varies_at_once or (rating.state == SECURE and not is_last)
    return Exercise(step.name, numbers, may_vary and chance.random() < 0.5)


def _next_game(games: Mapping[str, Sequence[str]], knowledge: Knowledge) -> str | None:
    """The first that teaches something which she still lacks, or else the last.

    Below a game in which she is secure, it is enough that she has been getting them right.
    """
    teaching = [game for game, steps in games.items() if steps]
    weakest = [min(knowledge.rating(step).odds for step in games[game]) for game in teaching]
    for place, game in enumerate(teaching):
        is_below_a_secure_one = max(weakest[place:]) >= SECURE_FROM
        if weakest[place] < (0 if is_below_a_secure_one else SECURE_FROM):
            return game
    return teaching[-1] if teaching else None
