"""How a game of JELLY BEANS looks."""

from collections.abc import Sequence

from beanboard.engine.drawing.paint import COLOURS, DARK, WHITE, Breathe, Colour, Paint, dim
from beanboard.engine.layout import GLOW, SIGN_OF, SPACES, die_face, space_keys, track
from beanrules import Level
from beanrules.jellybeans import STARS_TO_BUY, JellyBeansState, Phase


def position(
    state: JellyBeansState, colours: Sequence[str], *, is_computers: bool
) -> dict[str, Paint]:
    """The line that has the turn glows, and breathes while it waits for an answer."""
    level, colour = state.level_in_play, COLOURS[colours[state.turn]]
    is_asking = state.phase is Phase.MOVE and not is_computers
    glow: Paint = Breathe(dim(colour, 1.3 * GLOW)) if is_asking else dim(colour, GLOW)
    scene = _dice(state, colours)
    scene |= dict.fromkeys(space_keys(state.turn, level.spaces), glow)
    for line, beans in enumerate(state.filled):
        scene |= dict.fromkeys(space_keys(line, beans), COLOURS[colours[line]])
    for name, count in zip(colours, state.stars, strict=False):
        scene |= dict.fromkeys(star_lights(name), dim(COLOURS[name], GLOW))
        scene |= dict.fromkeys(star_lights(name)[:count], WHITE)
    if is_asking and level in (Level.ADD_SUBTRACT_1, Level.ADD_SUBTRACT_2):
        scene |= dict.fromkeys(SIGN_OF, dim(WHITE, GLOW))
    if state.phase is not Phase.MOVE and not is_computers:
        scene["dice"] = Breathe(colour)
    return scene | _trophy(state, colour) if state.phase is Phase.WON else scene


def star_lights(colour: str) -> list[str]:
    return track(colour)[:STARS_TO_BUY]


def _dice(state: JellyBeansState, colours: Sequence[str]) -> dict[str, Paint]:
    scene: dict[str, Paint] = {}
    is_roll_off = not any(state.rolls)
    for die, face in enumerate(state.dice):
        spent = WHITE if state.phase is Phase.MOVE else dim(WHITE, 0.45)
        scene |= die_face(die, face, COLOURS[colours[die]] if is_roll_off else spent)
    return scene


def _trophy(state: JellyBeansState, colour: Colour) -> dict[str, Paint]:
    """The chip tracks count a lone player's rolls, or else fill with the winner's colour."""
    chips = [chip for name in COLOURS for chip in track(name)]
    shown = chips[: state.rolls[0]] if state.players == 1 else chips
    scene: dict[str, Paint] = {chip: dim(colour, 0.7) if chip in shown else DARK for chip in chips}
    if state.level_in_play is Level.PROBLEM_SOLVING:  # the winner's line is empty again
        scene |= dict.fromkeys(space_keys(state.turn, SPACES), colour)
    return scene
