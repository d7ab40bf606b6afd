"""Which question comes next: about three that she can do, to one that she may not."""

import math
import random
from collections.abc import Collection

from beanboard.games.practice.exercises import FACTS, Exercise
from beanboard.learning.knowledge import NEW, SECURE, Fact, Knowledge
from beanboard.learning.ranges import part_of

_AIM = 0.76
_LIKELY = 0.2  # the rating from which she is expected to get it right
_UNSURE_FIRST, _MISSED_FIRST = 3, 3  # how much sooner such a skill comes round


def next_exercise(
    knowledge: Knowledge, lately: Collection[Fact], chance: random.Random, *, is_last: bool
) -> Exercise:
    """`lately` are the questions just asked, which do not come again yet. The last is easy."""
    if is_last:
        skill = max(FACTS, key=lambda it: knowledge.rating(it).odds)
    else:
        skill = _next_skill(knowledge)
    odds, facts = knowledge.rating(skill).odds, FACTS[skill]
    missed = [it for its, it in knowledge.missed if its == skill and it in facts and not is_last]
    in_reach = facts[: len(facts) // 2 + 1] if is_last or odds < _LIKELY else facts
    if not is_last and odds >= _LIKELY:
        unshown = [it for it in facts if not part_of(skill, it) & knowledge.rating(skill).shown]
        in_reach = [it for it in unshown if (skill, it) not in lately] or in_reach
    missed, fresh = (
        [it for it in some if (skill, it) not in lately] for some in (missed, in_reach)
    )
    is_due = knowledge.rating(skill).questions % 2 or odds >= _LIKELY  # or it would be every time
    numbers = missed[0] if missed and is_due else chance.choice(fresh or facts)
    may_vary = skill == "add-6" or (knowledge.rating(skill).state == SECURE and not is_last)
    return Exercise(skill, numbers, may_vary and chance.random() < 0.5)


def _next_skill(knowledge: Knowledge) -> str:
    likely = [skill for skill in FACTS if knowledge.rating(skill).odds >= _LIKELY]
    unlikely = [skill for skill in FACTS if skill not in likely]
    missed = {skill for skill, _ in knowledge.missed}

    def waited(skill: str) -> int:
        return knowledge.questions - knowledge.rating(skill).asked_at + 1

    def need_to_confirm(skill: str) -> float:
        is_sure = knowledge.rating(skill).state == SECURE
        return (
            waited(skill)
            * (1 if is_sure else _UNSURE_FIRST)
            * (_MISSED_FIRST if skill in missed else 1)
        )

    def promise(skill: str) -> float:
        """Easier skills are tried more often, and so is one that she has just got right."""
        return (
            waited(skill) * math.exp(2 * knowledge.rating(skill).odds) / (4 + unlikely.index(skill))
        )

    if likely and (knowledge.recently_right < _AIM or not unlikely):
        return max(likely, key=need_to_confirm)
    tried = [skill for skill in unlikely if knowledge.rating(skill).state != NEW]
    # Once a few have proved hard, new skills take turns with going back to those.
    is_time_to_go_back = len(tried) > 1 and knowledge.rating(min(tried, key=waited)).questions == 1
    if len(tried) < len(unlikely) and not is_time_to_go_back:
        return next(skill for skill in unlikely if skill not in tried)
    return max(tried, key=promise)
