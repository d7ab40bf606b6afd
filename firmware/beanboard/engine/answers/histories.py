"""The help and the misses of questions that were interrupted, so that asking again loses none."""

from collections.abc import Mapping

from beanboard.engine.answers.question import HISTORY, Question

Histories = Mapping[str, Mapping[str, int]]  # by each question's identity


def recall(histories: Histories, question: Question) -> None:
    """Gives the question all that it had when it was last asked."""
    for name, value in histories.get(question.identity, {}).items():
        if name in HISTORY:
            setattr(question, name, max(value, getattr(question, name)))


def including(histories: Histories, question: Question) -> Histories:
    history = {name: value for name in HISTORY if (value := getattr(question, name))}
    return {**histories, question.identity: history} if history else histories


def without(histories: Histories, question: Question) -> Histories:
    return {name: it for name, it in histories.items() if name != question.identity}
