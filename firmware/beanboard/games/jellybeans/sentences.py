"""Which sentences tell a working, a move or a lost turn."""

from itertools import combinations, pairwise, product

from beanboard.api import COLOURS, Blanks, Line, counting
from beanboard.games.jellybeans.options import MOST_PLAYERS
from beanrules import Level, Move, Step, Working
from beanrules.jellybeans import JellyBeansState
from beanrules.ladder import every_way, next_number
from beanrules.levels import FACES, LINE
from beanrules.moves import workings
from beanrules.workings import Kind

MOST_ROLLS_TOLD = 100
_FEWEST_ROLLS = 4
_ALWAYS_THE_FACES = ((1, 2), (5, 6))  # no other roll has their total


def blanks() -> Blanks:
    """Every way in which each of this game's phrases can be filled in."""
    rolls = [(larger, smaller) for larger in FACES for smaller in FACES if larger >= smaller]
    splits = {
        f"split-{count}": [
            (*parts, sum(parts))
            for parts in combinations(LINE, count)
            if sum(parts) in LINE and parts not in _ALWAYS_THE_FACES
        ]
        for count in (2, 3, 4)
    }
    of_a_space = (
        "make",
        "cannot-make",
        "we-need",
        "yes-full",
        "is-full",
        "buy-next",
        "take-off",
        "claim",
    )
    return {
        **splits,
        **dict.fromkeys(of_a_space, tuple(product(LINE))),
        "won-in": product(range(_FEWEST_ROLLS, MOST_ROLLS_TOLD + 1)),
        **dict.fromkeys(("ready-next", "team-wins"), tuple(product(COLOURS))),
        "teams": product(range(3, MOST_PLAYERS + 1)),
        "team-turn": product(range(1, MOST_PLAYERS + 1)),
        "try-dice": rolls,
        "that-makes": product(range(1, sum(LINE) + 1)),
        "dice-make": product(LINE[1:]),
        "need-more": product(LINE[:-1]),
    }


def step_line(start: int, step: Step) -> Line:
    return Line("plus" if step.sign > 0 else "minus", start, step.face, step.result)


def working_lines(level: Level, working: Working) -> list[Line]:
    if len(working.steps) == 1:
        return [Line("dots", working.result)]
    if level is Level.COUNTING_2:
        return [Line("altogether", working.result)]
    return [step_line(before.result, step) for before, step in pairwise(working.steps)]


def split_line(move: Move) -> Line:
    parts = sorted(move.spaces)
    return Line(f"split-{len(parts)}", *parts, sum(parts))


def move_lines(level: Level, move: Move, working: Working) -> list[Line]:
    if move.kind is Kind.FACES and len(move.spaces) > 1:
        return [Line("each-die")]
    return [split_line(move)] if move.kind is Kind.SPLIT else working_lines(level, working)


def target(state: JellyBeansState, player: int | None = None) -> int:
    """The number to make next in problem-solving, for the player whose turn it is by default."""
    return next_number(state.steps[state.turn if player is None else player])


def question(state: JellyBeansState) -> Line:
    level = state.level_in_play
    if level in (Level.CRITICAL_THINKING, Level.PROBLEM_SOLVING) and not state.moves():
        return Line("for-a-star")
    return Line("make", target(state)) if level is Level.PROBLEM_SOLVING else Line(f"ask-{level}")


def fair_workings(state: JellyBeansState) -> list[Working]:
    """The workings that give a right answer on the line, whether or not its space is full."""
    level, dice = state.level_in_play, state.dice
    if level is Level.PROBLEM_SOLVING:
        found = sorted(every_way(dice), key=lambda way: len(way.steps) != 2)
    elif level is Level.COUNTING_2 and sum(dice) not in state.filled[state.turn]:
        found = list(workings(level, dice)[:1])  # a face will do only once the total is full
    else:
        found = list(workings(level, dice))
    return [working for working in found if working.result in LINE]


def terms(working: Working) -> tuple[counting.Term, ...]:
    return tuple(counting.Term(step.die, step.sign, step.face) for step in working.steps)


def skill_of(working: Working, level: Level) -> str:
    if len(working.steps) == 1:
        return "count-6"
    if len(working.steps) == 3:
        return "three-dice"
    if level is Level.COUNTING_2:
        return "count-12"
    if working.steps[-1].sign < 0:
        return "subtract"
    return "add-6" if working.result <= 6 else "add-12"


def solitaire_result(rolls: int) -> Line:
    return Line("won-in", rolls) if rolls <= MOST_ROLLS_TOLD else Line("won-at-last")
