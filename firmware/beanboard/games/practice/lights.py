"""Practice's lights, drawn from its view."""

from beanboard.api import COLOURS, Breathe, Scene, die_face
from beanboard.api.layout import FACES, KEY_OF_SIGN, NUMBER_LINES, space_keys
from beanboard.api.paint import GLOW, WHITE, Paint, dim
from beanboard.games.practice.options import ROW, SCORE
from beanboard.games.practice.view import PracticeView, Shown

COLOUR = "blue"  # of the line that she answers on


def lights_of(view: PracticeView) -> Scene:
    green = COLOURS["green"]
    scene: dict[str, Paint] = dict.fromkeys(SCORE, dim(green, GLOW))
    scene |= dict.fromkeys(SCORE[: view.done], green)
    if view.done < view.questions:
        scene |= dict.fromkeys(NUMBER_LINES[0], Breathe(dim(COLOURS[COLOUR], 1.3 * GLOW)))
        scene["help"] = dim(WHITE, GLOW)
    return scene | question_lights(view.shown) if view.shown else scene


def question_lights(shown: Shown) -> dict[str, Paint]:
    """A question in lights, which are all that she needs with the sound off."""
    lights: dict[str, Paint] = {}
    for die, face in enumerate(shown.dice):
        if abs(face) in FACES:  # a bigger number to take from is only marked on the line
            lights |= die_face(die, abs(face), WHITE if face > 0 else COLOURS["orange"])
    if shown.sign:
        lights[KEY_OF_SIGN[shown.sign]] = WHITE
    if shown.has_ten_places:
        lights |= dict.fromkeys(ROW, dim(WHITE, GLOW))
    lights |= dict.fromkeys(ROW[: shown.row], COLOURS["red"])
    return lights | dict.fromkeys(space_keys(0, shown.marked), COLOURS["yellow"])
