"""Answers in full, as the register is given them."""

from contextlib import contextmanager
from unittest.mock import patch

from beanboard.engine.known_children import KnownChildren


@contextmanager
def noting():
    answers, note = [], KnownChildren.note

    def spy(register, game, answer):
        answers.append(answer)
        return note(register, game, answer)

    with patch.object(KnownChildren, "note", spy):
        yield answers


def told(answers):
    return [(it.skill, *it.given, it.right, it.help, it.is_first) for it in answers]
