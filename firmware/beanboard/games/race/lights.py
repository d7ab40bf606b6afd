"""The lights of the Race: its view as colours, and the beats of a move."""

from collections.abc import Sequence
from dataclasses import replace

from beanboard.api import (
    COLOURS,
    Beat,
    Breathe,
    Effect,
    Line,
    Scene,
    Talk,
    asking,
    die_face,
    layout,
    paint,
    tumble,
)
from beanboard.games.race.view import LeadView, RaceView, SteppingView
from beanrules.race import STEPS

COLOUR_NAMES = ("blue", "yellow")
COLOUR = tuple(COLOURS[name] for name in COLOUR_NAMES)


def scene(view: RaceView) -> Scene:
    turn, faint = view.turn, paint.dim(paint.WHITE, paint.GLOW)
    lights = tracks(view.spaces, turn, is_asking=view.is_childs_move)
    if view.phase == "won":
        return lights | dict.fromkeys(layout.NUMBER_LINES[turn], COLOUR[turn])
    lights |= die(view.face, view.steps_taken) | {"help": faint}
    if view.undo_offer or (view.phase == "roll" and not view.players[turn].is_board):
        lights["dice"] = Breathe(COLOUR[turn])
    if view.can_undo:
        lights["undo"] = faint
    if view.undo_offer:
        lights[layout.space_key(*view.undo_offer)] = paint.blink(paint.WHITE)
    if view.question and view.asked:
        lights |= question(view.question, view.asked.help)
    return lights


def question(shown: SteppingView | LeadView, step: int) -> Scene:
    """A question's own lights, at this step of help."""
    if isinstance(shown, SteppingView):
        start = layout.space_key(shown.side, shown.at or 1)
        return {start: Breathe(paint.WHITE)} if step == asking.HINT else {}
    rival = 1 - shown.side
    lights: dict[str, paint.Paint] = {
        layout.space_key(rival, shown.rivals_space): paint.dim(COLOUR[rival], 0.45),
        layout.space_key(shown.side, shown.rivals_space): COLOUR[rival],
    }
    if shown.kind == "who-is-ahead":
        return lights | {"plus": Breathe(paint.WHITE) if step else paint.WHITE}
    behind, ahead = sorted((shown.own_space, shown.rivals_space))
    between = layout.space_keys(rival, range(behind + 1, ahead + 1)) if step else []
    return lights | dict.fromkeys(["minus", *between], paint.WHITE)


def example() -> Talk:
    """One turn, in which the board counts on from 3."""
    standing, path = tracks([3], 0), range(4, 6)
    landed = tracks([path[-1]], 0) | die(len(path), len(path))
    return [
        Beat(Line("watch-me"), standing | {"dice": paint.WHITE}),
        *(replace(beat, lights={**standing, **beat.lights}) for beat in tumbling()),
        Beat(Line("start-on", 3), standing | die(len(path), 0)),
        Beat(Line("count-plus", len(path)), standing | die(len(path), 0)),
        *steps(0, path, len(path)),
        Beat(Line("now-you"), landed | paint.sparkle(["a5"], COLOUR[0]), effect=Effect.BEAN),
    ]


def tracks(spaces: Sequence[int], turn: int, *, is_asking: bool = False) -> dict[str, paint.Paint]:
    """The runners on their sides. The side in turn glows, and breathes while she is asked."""
    glow = (
        Breathe(paint.dim(COLOUR[turn], 1.3 * paint.GLOW))
        if is_asking
        else paint.dim(COLOUR[turn], paint.GLOW)
    )
    lights: dict[str, paint.Paint] = dict.fromkeys(layout.NUMBER_LINES[turn], glow)
    for side, space in enumerate(spaces):
        lights |= dict.fromkeys(layout.space_keys(side, [space]), COLOUR[side])
    return lights


def die(face: int, steps_taken: int) -> dict[str, paint.Paint]:
    return die_face(0, face) | dict.fromkeys(
        layout.pips(0, face)[:steps_taken], paint.dim(paint.WHITE, paint.GLOW)
    )


def tumbling() -> list[Beat]:
    """The beats of a roll, with only the faces that this die has."""
    beats = zip(tumble([0]), STEPS, strict=False)
    return [
        replace(beat, lights=die_face(0, face, paint.dim(paint.WHITE, 0.7))) for beat, face in beats
    ]


def steps(side: int, path: range, face: int) -> list[Beat]:
    """The beats of a move that the board makes as she would, saying each space."""
    return [
        Beat(Line("number", space), tracks([0] * side + [space], side) | die(face, taken))
        for taken, space in enumerate(path, 1)
    ]
