"""What a roll may fill in JELLY BEANS, on the five levels that fill spaces in any order."""

from collections.abc import Iterable, Iterator
from functools import cache

from beanrules.arguments import check_first, checked_line, checked_roll
from beanrules.errors import MalformedError
from beanrules.levels import LINE, Level
from beanrules.workings import Kind, Move, Plan, Working, largest_first, work_out

Roll = tuple[int, ...]


def legal_moves(
    level: Level | str, dice: Iterable[int], filled: Iterable[int], *, first: str | None = None
) -> tuple[Move, ...]:
    """One move for each set of spaces that the roll may fill; none if the turn is lost.

    Answers come first (the sum before any other), then the faces, then splits, fewest parts first.
    """
    level = _fill_level(level)
    check_first(level, first)
    return open_moves(level, checked_roll(dice, level.dice), checked_line(level, filled), first)


def workings(level: Level | str, dice: Iterable[int]) -> tuple[Working, ...]:
    """Everything the level lets one work out from a roll, on the line or off it; the sum first."""
    level = _fill_level(level)
    return _workings(level, checked_roll(dice, level.dice))


def open_moves(
    level: Level, dice: Roll, filled: frozenset[int], first: str | None
) -> tuple[Move, ...]:
    """`legal_moves` for arguments that are already checked."""
    answers = _still_open(_answers(level, dice), filled)
    match level:
        case Level.COUNTING_1 | Level.COUNTING_2:
            return answers or _faces(level, dice, filled)
        case Level.CRITICAL_THINKING:
            return answers + _faces(level, dice, filled) + _still_open(_splits(dice), filled)
    if first is None:
        return answers
    return answers[:1] if first == "add" else answers[-1:]


def _fill_level(name: Level | str) -> Level:
    level = Level(name)
    if level is Level.PROBLEM_SOLVING:
        raise MalformedError(f"{level} takes its numbers in order: use climb()")
    return level


def _still_open(moves: tuple[Move, ...], filled: frozenset[int]) -> tuple[Move, ...]:
    return tuple([move for move in moves if filled.isdisjoint(move.spaces)])


@cache
def _workings(level: Level, dice: Roll) -> tuple[Working, ...]:
    return work_out(dice, _plans(level, dice))


def _plans(level: Level, dice: Roll) -> list[Plan]:
    order = largest_first(dice)
    match level:
        case Level.COUNTING_1:
            return [(order, ())]
        case Level.ADD_SUBTRACT_1:
            return [(order, (+1,)), (order, (-1,))]
        case Level.ADD_SUBTRACT_2:
            high, middle, low = order
            orders = ((high, middle, low), (high, low, middle), (middle, low, high))
            return [(each, (+1, sign)) for sign in (+1, -1) for each in orders]
    return [(order, (+1,)), *(((dice.index(face),), ()) for face in dict.fromkeys(dice))]


@cache
def _answers(level: Level, dice: Roll) -> tuple[Move, ...]:
    sums = [working for working in _workings(level, dice) if len(working.steps) > 1]
    return tuple(
        Move(frozenset({space}), tuple(it for it in sums if it.result == space), Kind.ANSWER)
        for space in dict.fromkeys(working.result for working in sums)
        if space in LINE
    )


def _faces(level: Level, dice: Roll, filled: frozenset[int]) -> tuple[Move, ...]:
    spaces = frozenset(dice) - filled
    return (_faces_move(level, dice, spaces),) if spaces else ()


@cache
def _faces_move(level: Level, dice: Roll, spaces: frozenset[int]) -> Move:
    faces = (working for working in _workings(level, dice) if len(working.steps) == 1)
    return Move(spaces, tuple(face for face in faces if face.result in spaces), Kind.FACES)


@cache
def _splits(dice: Roll) -> tuple[Move, ...]:
    total = _workings(Level.CRITICAL_THINKING, dice)[0]
    return tuple(
        Move(parts, (total,), Kind.SPLIT)
        for parts in sorted(_different_parts(total.result, 1), key=len)
        if len(parts) > 1 and parts != frozenset(dice)
    )


def _different_parts(total: int, smallest: int) -> Iterator[frozenset[int]]:
    if total == 0:
        yield frozenset()
    for part in range(smallest, total + 1):
        yield from (rest | {part} for rest in _different_parts(total - part, part + 1))
