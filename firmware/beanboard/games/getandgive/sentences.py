"""What the board says and shows of the rules and the score, and every way to fill in its words."""

from collections.abc import Sequence
from itertools import product

from beanboard.api import Beat, Blanks, Effect, Line, layout, paint
from beanboard.games.getandgive.groups import Group, can_be_asked
from beanboard.games.getandgive.lights import Lights, Painter, dice, faces_of, shared, square_key
from beanboard.games.getandgive.questions import COMPANY
from beanrules.getandgive import (
    ALONE,
    COLOURS,
    GOAL,
    PIECES,
    SHORT_GOAL,
    SQUARES,
    GetAndGiveState,
    Score,
    crowding,
)

_COUNTED_CHIP = 0.4  # seconds
_MOST_CHIPS_TOLD = 20
_EXAMPLE_SQUARE = "g6"


def example(painter: Painter) -> list[Beat]:
    """One square fills up, and the first colour's chip comes, stays and goes."""
    blank: Lights = dict.fromkeys(layout.GRID, paint.DARK) | dice([], paint.WHITE)
    blank |= painter.tracks([0] * len(painter.names), None)
    first, second, third = map(painter.colour, range(len(COMPANY)))
    chip = painter.to_the_goal(0)[:1]
    alone = blank | dice([1], paint.WHITE) | {_EXAMPLE_SQUARE: first}
    paired = blank | dice([2], paint.WHITE) | {_EXAMPLE_SQUARE: shared([first, second])}
    crowded = blank | dice([3], paint.WHITE) | {_EXAMPLE_SQUARE: shared([first, second, third])}
    return [
        Beat(Line("watch-me"), blank),
        Beat(Line("all-alone"), alone | paint.sparkle(chip, first), effect=Effect.CHIP),
        Beat(Line("all-paired"), paired | dict.fromkeys(chip, first), effect=Effect.BEAN),
        Beat(Line("all-crowded"), crowded | paint.wiggle(chip, first), effect=Effect.BEAN),
        Beat(None, crowded, 2 * _COUNTED_CHIP, Effect.GIVE),
    ]


def goal(painter: Painter) -> Beat:
    return Beat(Line("goal", painter.goal), sparkling(painter, range(len(painter.names))))


def sparkling(painter: Painter, players: Sequence[int]) -> Lights:
    lights: Lights = {}
    for player in players:
        lights |= paint.sparkle(painter.to_the_goal(player), painter.colour(player))
    return lights


def three_kinds(painter: Painter, chips: Sequence[int]) -> list[Beat]:
    nobody, company = painter.tracks(chips, None), crowding(painter.placed)
    return [
        Beat(Line(f"all-{name}"), nobody | painter.only(squares) | dice([kind], paint.WHITE))
        for kind, name in COMPANY.items()
        if (squares := [square for square, its in company.items() if its == kind])
    ]


def spotlight(painter: Painter, chips: Sequence[int], player: int, faces: Sequence[int]) -> Lights:
    """Her pieces and her track, over everything that the scene shows of whoever is next."""
    lights = painter.tracks(chips, player) | dice(faces, painter.colour(player))
    return lights | painter.only(painter.placed[player]) | {"plus": paint.DARK, "minus": paint.DARK}


def counted_piece(lights: Lights, group: Group, square: int, line: Line | None = None) -> Beat:
    effect = Effect.CHIP if group.company == ALONE else Effect.GIVE
    return Beat(line, lights | {square_key(square): paint.WHITE}, _COUNTED_CHIP, effect)


def counted_group(lights: Lights, group: Group, line: Line) -> Beat:
    """All the pieces of a group, counted at once."""
    whitened = dict.fromkeys(map(square_key, group.squares), paint.WHITE)
    return counted_piece(lights | whitened, group, group.squares[0], line)


def outcome(
    painter: Painter, state: GetAndGiveState, chips: Sequence[int], player: int
) -> list[Beat]:
    """Her sum, and what she holds now. `chips` are everybody's, with hers counted."""
    (get, back), had = state.rounds[-1][player], state.chips_at(len(state.past))[player]
    left, has = get - back, chips[player]

    def beat(line: Line, faces: Sequence[int]) -> Beat:
        return Beat(line, spotlight(painter, chips, player, faces))

    if not (get or back):
        phrase = "only-pairs" if state.placed[player] else "no-pieces"
        return [beat(Line(phrase, painter.names[player]), [])]
    beats = []
    if get and back and left > 0:
        beats.append(beat(Line("left", get, back, left), [get, back, left]))
    elif get and back:
        beats.append(beat(Line("more-to-give" if left else "none-left", get, back), [get, back]))
    if left > 0 and had in layout.SPACES:
        beats.append(beat(Line("plus", had, left, has), faces_of(has)))
    elif left < 0 and not had:
        beats.append(beat(Line("none-to-give"), []))
    elif left and had:  # or she has just heard it
        beats.append(beat(_chips_line(has), faces_of(has)))
    return beats


def _chips_line(chips: int) -> Line:
    return Line("chips", chips) if chips <= _MOST_CHIPS_TOLD else Line("many-chips")


def blanks() -> Blanks:
    counts = range(1, max(PIECES.values()) + 1)
    sums = [Score(get, back) for get, back in product(counts, counts) if get + back in counts]
    asked = [score for score in sums if can_be_asked(score)]
    to_a_colour = ("close-eyes", "place", "press-alone", "press-crowded", "only-pairs", "no-pieces")
    return {
        **dict.fromkeys(to_a_colour, tuple(product(COLOURS))),
        **dict.fromkeys(("gets", "gives-back"), tuple(product(COLOURS, counts))),
        **dict.fromkeys(("find", "takes"), tuple(product(COLOURS, SQUARES))),
        "how-many-left": asked,
        "left": [(get, back, get - back) for get, back in asked],
        "none-left": [score for score in sums if score.get == score.give_back],
        "more-to-give": [score for score in sums if score.get < score.give_back],
        "goal": product((SHORT_GOAL, GOAL)),
        "i-take": product(range(1, len(COLOURS))),
        "pick-squares": product(sorted(PIECES.values())),
        "chips": product(range(_MOST_CHIPS_TOLD + 1)),
        "more": product(counts[:-1]),
    }
