"""How the Race looks."""

from collections.abc import Sequence
from dataclasses import replace

from beanboard.engine.drawing import shows
from beanboard.engine.drawing.paint import COLOURS, WHITE, Breathe, Paint, dim
from beanboard.engine.layout import GLOW, NUMBER_LINES, die_face, pips, space_keys
from beanboard.engine.scripts.cues import Line
from beanboard.engine.scripts.steps import Beat
from beanrules.race import STEPS

COLOUR_NAMES = ("blue", "yellow")
COLOUR = tuple(COLOURS[name] for name in COLOUR_NAMES)


def lines(spaces: Sequence[int], turn: int, *, is_asking: bool = False) -> dict[str, Paint]:
    """The line that has the turn glows, and breathes while it waits for her finger."""
    glow = Breathe(dim(COLOUR[turn], 1.3 * GLOW)) if is_asking else dim(COLOUR[turn], GLOW)
    scene: dict[str, Paint] = dict.fromkeys(NUMBER_LINES[turn], glow)
    for line, space in enumerate(spaces):
        scene |= dict.fromkeys(space_keys(line, [space]), COLOUR[line])
    return scene


def die(face: int, steps_taken: int) -> dict[str, Paint]:
    return die_face(0, face) | dict.fromkeys(pips(0, face)[:steps_taken], dim(WHITE, GLOW))


def tumble() -> list[Beat]:
    """With only the faces that this die has."""
    beats = zip(shows.tumble([0]), STEPS, strict=False)
    return [replace(beat, lights=die_face(0, face, dim(WHITE, 0.7))) for beat, face in beats]


def steps(line: int, path: range, face: int) -> list[Beat]:
    """The board makes a move as she would, saying each space."""
    return [
        Beat(Line("number", space), lines([0] * line + [space], line) | die(face, taken))
        for taken, space in enumerate(path, 1)
    ]
