"""Secure means shown across the skill's range."""

import random

import pytest

from beanboard.learning.answer import Answer
from beanboard.learning.choosing import Practising, what_next
from beanboard.learning.course import BUILT_IN
from beanboard.learning.knowledge import Knowledge
from beanboard.learning.step import EASIER, HARDER
from beanboard.testing import Bench
from support.pupils import count_six

FACTS = {step.name: step.all_questions for step in BUILT_IN.practised}
QUESTIONS = FACTS | {"split": FACTS["add-6"] + FACTS["add-12"]}


def after(knowledge, skill, numbers, *, right=True):
    return knowledge.after(Answer(0, 7, skill, (1,), right, 0, numbers), BUILT_IN)


def test_ten_small_dice_are_not_enough_and_a_six_then_is():
    with Bench(dice=[1, 2, 3, 4, 1, 1, 1, 2, 2, 2, 6]) as board:
        count_six(board, 7, 10)
        assert board.progress(7)["count-6"] == "learning"
        count_six(board, 7, 1)
        assert board.progress(7)["count-6"] == "secure"


@pytest.mark.parametrize("part", [EASIER, HARDER])
@pytest.mark.parametrize("skill", BUILT_IN.names)
def test_one_part_of_a_range_is_never_enough_and_practice_asks_for_the_other(skill, part):
    knowledge, chance = Knowledge(), random.Random(0)
    part_of = BUILT_IN.step(skill).part_of
    for numbers in [it for it in QUESTIONS[skill] if part_of(it) == part] * 9:
        knowledge = after(knowledge, skill, numbers)
    assert knowledge.progress(BUILT_IN)[skill] == "learning"
    while skill in FACTS and knowledge.rating(skill).state != "secure":
        asked = what_next(BUILT_IN, knowledge, practising=Practising(chance)).exercise
        assert asked.skill != skill or part_of(asked.numbers) != part
        assert knowledge.rating(asked.skill).questions < 9999
        knowledge = after(knowledge, asked.skill, asked.numbers)


def test_a_lucky_six_does_not_stand_once_she_has_missed_one():
    knowledge = after(after(Knowledge(), "count-6", (6,)), "count-6", (5,), right=False)
    for _ in range(9):
        knowledge = after(knowledge, "count-6", (2,))
    assert knowledge.progress(BUILT_IN)["count-6"] == "learning"
