"""What the board shows of a working: as a hint, as its own move, and as an example turn."""

from collections.abc import Sequence
from dataclasses import replace

from beanboard.api import Beat, Effect, Line, Talk, counting, die_face, layout, paint, tumble
from beanboard.games.jellybeans import sentences
from beanboard.games.jellybeans.lights import FAINT, only_these
from beanrules import Level, Step, Working, legal_moves
from beanrules.jellybeans import JellyBeansState
from beanrules.ladder import ways

COUNTING = (Level.COUNTING_1, Level.COUNTING_2)

_BRISK_START, _BRISK_HOP = 0.6, 0.2  # seconds, in the board's own working
_GLIMPSE = 0.4
_EXAMPLE_DICE = {
    Level.COUNTING_1: (3,),
    Level.COUNTING_2: (3, 2),
    Level.ADD_SUBTRACT_1: (5, 3),
    Level.ADD_SUBTRACT_2: (4, 3, 2),
    Level.CRITICAL_THINKING: (3, 2),
    Level.PROBLEM_SOLVING: (5, 4, 2),
}


def hint(state: JellyBeansState, working: Working) -> list[Beat]:
    """A hint: where to begin, and never the answer."""
    level, (first, *rest) = state.level_in_play, working.steps
    if not rest:
        phrase = "hint-dots" if level is Level.COUNTING_1 else "hint-this-die"
        return [Beat(Line(phrase), these_dice(state.dice, working.steps))]
    if level in COUNTING:
        return [Beat(Line("hint-both-dice"))]
    counts = [
        Beat(
            counting.count_line(counting.Term(step.die, step.sign, step.face)),
            _toward(state.dice, step),
        )
        for step in rest
    ]
    if len(counts) == 2 and counts[0].line == counts[1].line:
        counts[1] = replace(counts[1], line=Line("and-again"))
    return [Beat(Line("start-on", first.face), these_dice(state.dice, [first])), *counts]


def glimpse(state: JellyBeansState, working: Working) -> Beat:
    """The dice that the computer uses, for a child who needs no working shown."""
    return Beat(lights=these_dice(state.dice, working.steps), seconds=_GLIMPSE)


def brisk_working(state: JellyBeansState, working: Working) -> list[Beat]:
    """The computer's working, by light alone: it is said once the bean has dropped."""
    if state.level_in_play is Level.PROBLEM_SOLVING or len(working.steps) == 1:
        return [Beat(lights=these_dice(state.dice, working.steps), seconds=_BRISK_START)]
    beats: list[Beat] = []
    used: dict[str, paint.Paint] = {}
    for stop in counting.counting_on(sentences.terms(working)):
        used |= dict.fromkeys(stop.uses, FAINT)
        lights = used | dict.fromkeys(layout.space_keys(state.turn, [stop.number]), paint.WHITE)
        beats.append(Beat(lights=lights, seconds=_BRISK_HOP if beats else _BRISK_START))
    return beats


def example(level: Level, colour: paint.Colour) -> Talk:
    """One turn on the top line, in which the keys light as if a finger were on them."""
    dice = _EXAMPLE_DICE[level]
    shown: dict[str, paint.Paint] = {"dice": paint.dim(colour, paint.GLOW)}
    beats = [Beat(Line("watch-me"), {"dice": paint.WHITE}), *tumble(range(len(dice)))]
    for die, face in enumerate(dice):
        shown |= die_face(die, face)

    def press(key: str, line: Line) -> None:
        beats.append(Beat(line, shown | {key: paint.WHITE}))

    if level is Level.PROBLEM_SOLVING:
        spaces, working = [1], ways(1, dice)[0]
        first, second = working.steps
        beats.append(Beat(Line("make", 1), dict(shown)))
        press(layout.DIE_KEYS[first.die], Line("number", first.face))
        press("minus", Line("say-minus"))
        press(layout.DIE_KEYS[second.die], Line("number", second.face))
        ending = sentences.working_lines(level, working)
    elif level is Level.CRITICAL_THINKING:
        move = legal_moves(level, dice, [])[-1]
        spaces, ending = sorted(move.spaces), [sentences.split_line(move)]
        beats.append(Beat(sentences.working_lines(level, move.workings[0])[0], dict(shown)))
        for space in spaces:
            shown[layout.space_key(0, space)] = paint.WHITE
            press(layout.space_key(0, space), Line("number", space))
        press("dice", Line("hand-in"))
    else:
        moves = legal_moves(level, dice, [])
        working = next(
            it for it in moves if level is not Level.ADD_SUBTRACT_2 or 5 in it.spaces
        ).workings[0]
        spaces, ending = [working.result], sentences.working_lines(level, working)
        way = counting.counting_all if level in COUNTING else counting.counting_on
        for stop in way(sentences.terms(working)):
            shown |= dict.fromkeys(stop.uses, FAINT)
            press(layout.space_key(0, stop.number), Line("number", stop.number))
            if stop.next_step:
                press(layout.space_key(0, stop.number), stop.next_step)
    beans = shown | paint.sparkle(layout.space_keys(0, spaces), colour)
    told = (Beat(line, beans, effect=None if n else Effect.BEAN) for n, line in enumerate(ending))
    return [*beats, *told, Line("now-you")]


def these_dice(dice: Sequence[int], steps: Sequence[Step]) -> dict[str, paint.Paint]:
    return only_these(dice, (step.die for step in steps))


def _toward(dice: Sequence[int], step: Step) -> dict[str, paint.Paint]:
    return these_dice(dice, [step]) | {layout.KEY_OF_SIGN[step.sign]: paint.WHITE}
