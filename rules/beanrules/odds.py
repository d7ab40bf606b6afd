"""How many turns a solitaire game takes on average, worked out exactly from the engine's moves.

Every move leads nearer the goal, so positions are solved from the goal backwards. A lost turn
leaves the position as it was, so E = (all rolls + the playable rolls' E after) / playable rolls.
"""

from collections import Counter
from collections.abc import Callable, Iterable
from itertools import combinations, product

from beanrules.arguments import check_first, check_short
from beanrules.errors import MalformedError
from beanrules.ladder import FINISH, climb
from beanrules.levels import FACES, Level, beans_to_win
from beanrules.moves import Roll, open_moves

_STRATEGIES: dict[str, Callable[[list[float]], float]] = {
    "best": min,
    "random": lambda turns: sum(turns) / len(turns),
}


def expected_turns(
    level: Level | str, strategy: str = "best", *, short: bool = False, first: str | None = None
) -> float:
    """The turns that a game takes from an empty line, playing "best" or "random" moves."""
    if Level(level) is not Level.PROBLEM_SOLVING:
        return fill_table(level, strategy, short=short, first=first)[frozenset()]
    _check(Level.PROBLEM_SOLVING, strategy, short, first)
    return ladder_table()[0]


def fill_table(
    level: Level | str, strategy: str = "best", *, short: bool = False, first: str | None = None
) -> dict[frozenset[int], float]:
    """The turns still to come, for every set of filled spaces. Slow: work it out once."""
    level = Level(level)
    if level is Level.PROBLEM_SOLVING:
        raise MalformedError(f"{level} takes its numbers in order: use ladder_table()")
    _check(level, strategy, short, first)
    choose, rolls, goal = _STRATEGIES[strategy], _rolls(level), beans_to_win(level, short)
    table: dict[frozenset[int], float] = {}

    def after(dice: Roll, line: frozenset[int]) -> float | None:
        moves = open_moves(level, dice, line, first)
        return choose([table[line | move.spaces] for move in moves]) if moves else None

    for line in _fullest_first(level):
        table[line] = 0.0 if len(line) >= goal else _solve(rolls, [after(d, line) for d in rolls])
    return table


def ladder_table() -> dict[int, float]:
    """The turns still to come, for every step of problem-solving."""
    rolls = _rolls(Level.PROBLEM_SOLVING)
    ends = [[climb(step, dice) for step in range(FINISH)] for dice in rolls]
    table = {FINISH: 0.0}
    for step in reversed(range(FINISH)):
        table[step] = _solve(rolls, [table[e[step]] if e[step] > step else None for e in ends])
    return table


def _check(level: Level, strategy: str, short: bool, first: str | None) -> None:
    if strategy not in tuple(_STRATEGIES):
        raise MalformedError(f"strategy must be 'best' or 'random', not {strategy!r}")
    check_short(level, short)
    check_first(level, first)


def _rolls(level: Level) -> Counter[Roll]:
    """Each roll, whatever its order, and in how many ways it comes up."""
    return Counter(tuple(sorted(dice)) for dice in product(FACES, repeat=level.dice))


def _fullest_first(level: Level) -> Iterable[frozenset[int]]:
    for count in reversed(range(len(level.spaces) + 1)):
        yield from map(frozenset, combinations(level.spaces, count))


def _solve(rolls: Counter[Roll], after: list[float | None]) -> float:
    """The turns still to come from one position.

    `after` has the turns that are left once each roll is played, or None if it cannot be.
    """
    playable = [
        (n, left) for n, left in zip(rolls.values(), after, strict=True) if left is not None
    ]
    return (rolls.total() + sum(n * left for n, left in playable)) / sum(n for n, _ in playable)
