"""What the board says once a bean has dropped: enough to teach, and no more."""

from beanboard.api import Line, asking
from beanboard.games.jellybeans import sentences
from beanboard.games.jellybeans.questions.roll import RollQuestion
from beanrules import Level, Move, Working

_ECHO_EVERY = 6
_LONG_WORKING_EVERY = 4
_WAY_PRAISED_EVERY = 5


def after_her_move(
    question: RollQuestion, answer: asking.Answer, move: Move, working: Working, count: int
) -> tuple[list[Line], bool]:
    """The lines, and whether she is to say the last too. `count` goes up with her answers."""
    level = question.level
    lines = sentences.move_lines(level, move, working)
    was_jabbed = question.misses > 0 and len(question.path) < 2
    if level is Level.PROBLEM_SOLVING:  # her working was said as she built it
        return ([Line("yes")] if count % 3 == 1 and not was_jabbed else []), False
    is_long = len(lines) > 1 or len(move.spaces) > 2
    every = _LONG_WORKING_EVERY if is_long else 2 if level is Level.CRITICAL_THINKING else 1
    if count % every and not answer.help:
        return [_praise(question, working, count)], False
    if _is_a_sum(lines) and count % _ECHO_EVERY == 0:
        return lines, True
    is_praised = not (was_jabbed or is_long) and (level is Level.COUNTING_1 or count % 2 == 1)
    return [*([_praise(question, working, count)] if is_praised else []), *lines], False


def once_she_knows(
    question: RollQuestion, move: Move, working: Working, count: int
) -> tuple[list[Line], bool]:
    """The same, for a child who knows the game. The bean's sound is her praise."""
    if (count + 1) % _ECHO_EVERY or question.level is Level.PROBLEM_SOLVING:
        return [], False
    lines = sentences.move_lines(question.level, move, working)
    return lines, _is_a_sum(lines)


def _is_a_sum(lines: list[Line]) -> bool:
    return len(lines) == 1 and lines[0].phrase in ("plus", "minus")


def _praise(question: RollQuestion, working: Working, count: int) -> Line:
    """A word of praise, which now and then names the way in which she did it."""
    if len(question.path) < 2 or count % _WAY_PRAISED_EVERY != 1:
        return Line("yes")
    if question.path[0] == 1:
        return Line("you-counted")
    return Line("you-counted-on" if working.steps[-1].sign > 0 else "you-counted-back")
