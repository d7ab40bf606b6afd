"""The lights of JELLY BEANS: its view as colours, and the patterns of a move."""

from collections.abc import Collection, Iterable, Sequence

from beanboard.api import COLOURS, Breathe, Scene, asking, die_face, layout, paint
from beanboard.games.jellybeans.options import star_lights
from beanboard.games.jellybeans.view import (
    BuildingView,
    BuyingView,
    JellyBeansView,
    PickingView,
    PointingView,
    QuestionView,
)
from beanrules import Level
from beanrules.jellybeans import Phase

Lights = dict[str, paint.Paint]

FAINT = paint.dim(paint.WHITE, paint.GLOW)
_HOP = 0.04  # seconds on each space
_TALLY = (*layout.track("green"), *layout.track("orange"))  # her running total, for the sound off


def scene(view: JellyBeansView) -> Scene:
    lights, colour = _position(view) | {"help": FAINT}, _colour(view)
    if view.is_teams and view.phase != Phase.WON:
        number = view.players[view.turn].child or view.turn + 1  # a guest has her place instead
        lights[layout.key_and_presses(number)[0]] = colour
    if view.can_undo:
        lights["undo"] = FAINT
    if view.undo_offer:
        lights |= dict.fromkeys(layout.space_keys(*view.undo_offer), paint.blink(paint.WHITE))
        lights.setdefault("dice", Breathe(colour))
    if view.question and view.asked:
        lights |= _question(view.question, view.asked.help)
    return lights


def sweep(view: JellyBeansView) -> Lights:
    """The side in turn brightens, and settles."""
    spaces = view.sides[view.side].level.spaces
    return paint.sweep(view.side, spaces, _colour(view), _position(view))


def hop(after: JellyBeansView, side: int, spaces: Collection[int]) -> Lights:
    """A bean hops along its side to its space, and lands with a splash."""
    settled, colour, last = _position(after), COLOURS[after.sides[side].colour], max(spaces)
    lights: Lights = {}
    for key, space in layout.NUMBER_LINES[side].items():
        still = paint.colour_at(settled.get(key, paint.DARK), 0)
        if space in spaces:
            lights[key] = paint.Fade(paint.WHITE, still, space * _HOP)
        elif space < last:
            trail = paint.mix(colour, paint.WHITE, 0.5), paint.mix(still, colour, 0.5)
            lights[key] = paint.ColourSequence((*[still] * space, *trail, still), _HOP, loop=False)
        elif space <= last + 2:
            splash = paint.mix(still, paint.WHITE, paint.GLOW)
            lights[key] = paint.ColourSequence((*[still] * space, splash, still), _HOP, loop=False)
    return lights


def only_these(dice: Sequence[int], wanted: Iterable[int]) -> Lights:
    """Picks out some of the dice, by dimming the others."""
    others = set(range(len(dice))).difference(wanted)
    return {pip: FAINT for die in others for pip in layout.pips(die, dice[die])}


def _colour(view: JellyBeansView) -> paint.Colour:
    return COLOURS[view.sides[view.side].colour]


def _position(view: JellyBeansView) -> Lights:
    """The beans, stars and dice. The side in turn glows, and breathes while she is asked."""
    level, colour = view.sides[view.side].level, _colour(view)
    is_childs = view.phase == Phase.WON or not view.players[view.turn].is_board
    is_asking = view.phase == Phase.MOVE and is_childs
    glow = (
        Breathe(paint.dim(colour, 1.3 * paint.GLOW)) if is_asking else paint.dim(colour, paint.GLOW)
    )
    lights = _dice(view) | dict.fromkeys(layout.space_keys(view.side, level.spaces), glow)
    for number, side in enumerate(view.sides):
        lights |= dict.fromkeys(layout.space_keys(number, side.beans), COLOURS[side.colour])
        if side.stars is not None:
            stars = star_lights(side.colour)
            lights |= dict.fromkeys(stars, paint.dim(COLOURS[side.colour], paint.GLOW))
            lights |= dict.fromkeys(stars[: side.stars], paint.WHITE)
    if is_asking and level in (Level.ADD_SUBTRACT_1, Level.ADD_SUBTRACT_2):
        lights |= dict.fromkeys(layout.SIGN_OF, FAINT)
    if view.phase != Phase.MOVE and is_childs:
        lights["dice"] = Breathe(colour)
    return lights | _trophy(view) if view.phase == Phase.WON else lights


def _dice(view: JellyBeansView) -> Lights:
    lights: Lights = {}
    is_roll_off = not any(side.rolls for side in view.sides)
    shade = paint.WHITE if view.phase == Phase.MOVE else paint.dim(paint.WHITE, 0.45)
    for die, face in enumerate(view.dice):
        lights |= die_face(die, face, COLOURS[view.sides[die].colour] if is_roll_off else shade)
    return lights


def _trophy(view: JellyBeansView) -> Lights:
    """The chip tracks count a lone player's rolls, or else fill with the winner's colour."""
    chips, colour = [chip for name in COLOURS for chip in layout.track(name)], _colour(view)
    shown = chips[: view.sides[0].rolls] if len(view.sides) == 1 else chips
    lights: Lights = {
        chip: paint.dim(colour, 0.7) if chip in shown else paint.DARK for chip in chips
    }
    if view.sides[view.side].level is Level.PROBLEM_SOLVING:  # the winner's side is empty again
        lights |= dict.fromkeys(layout.NUMBER_LINES[view.side], colour)
    return lights


def _question(question: QuestionView, step: int) -> Lights:
    match question:
        case PointingView():
            return _pointing(question)
        case PickingView():
            return _picking(question, step)
        case BuildingView():
            return _building(question)
        case BuyingView(side=side, spaces=spaces):
            return dict.fromkeys(
                layout.space_keys(side, spaces), Breathe(paint.dim(paint.WHITE, 0.6))
            )


def _white(side: int, spaces: Iterable[int]) -> Lights:
    return dict.fromkeys(layout.space_keys(side, spaces), paint.WHITE)


def _pointing(question: PointingView) -> Lights:
    lights = _white(question.side, question.kept)
    if question.hinted_die is not None:
        lights |= only_these(question.dice, [question.hinted_die])
    if question.hinted_sign:
        lights[layout.KEY_OF_SIGN[question.hinted_sign]] = paint.WHITE
    return lights


def _picking(question: PickingView, step: int) -> Lights:
    lights = _white(question.side, question.picks)
    if step >= asking.HINT:
        lights |= dict.fromkeys(_TALLY[: sum(question.dice)], paint.dim(paint.WHITE, 0.4))
        lights |= dict.fromkeys(_TALLY[: sum(question.picks)], paint.WHITE)
    return lights | {"dice": Breathe(paint.WHITE)} if question.picks else lights


def _building(question: BuildingView) -> Lights:
    side, steps = question.side, question.steps
    unused = set(range(len(question.dice))) - {step.die for step in steps}
    lights: Lights = {layout.space_key(side, question.target): paint.dim(paint.WHITE, 0.6)}
    if question.sign:
        lights[layout.KEY_OF_SIGN[question.sign]] = paint.WHITE
    elif steps:
        lights |= dict.fromkeys(layout.SIGN_OF, paint.WHITE if unused else FAINT)
    lights |= {layout.DIE_KEYS[die]: paint.WHITE for die in unused}
    if question.hinted_dice:
        lights |= only_these(question.dice, question.hinted_dice)
    for step in steps:
        lights |= die_face(step.die, step.face, FAINT)
    return lights | _white(side, (last.result for last in steps[-1:]))
