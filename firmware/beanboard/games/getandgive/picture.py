"""How a game of GET & GIVE looks.

Colour is never the only sign. A player's track has its own place on the board, and while it is
her turn that track and her lone pieces breathe together. A shared square beats once for each piece.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from beanboard.engine.drawing.paint import (
    COLOURS,
    DARK,
    WHITE,
    Breathe,
    Colour,
    Fade,
    Paint,
    Steps,
    dim,
)
from beanboard.engine.layout import DIE_KEYS, GLOW, GRID, TRACK_LENGTH, die_face, track
from beanboard.engine.timing import ROLL_CALL, SHARED_SQUARE
from beanrules.getandgive import SQUARES, GetAndGiveState

Lights = dict[str, Paint]

EMPTY = dim(WHITE, 0.15)  # a square that can be pressed
_WAITING = 0.8  # of a colour, for those whose turn it is not: any dimmer, and orange is brown
_BETWEEN_BEATS = dim(WHITE, GLOW)
_REST_STEPS = 3
_MOST_PIPS = 6
_SIDE = math.isqrt(len(SQUARES))


def square_key(square: int) -> str:
    return f"g{square}"


class Painter(NamedTuple):
    """One position, in the colours that its players chose."""

    state: GetAndGiveState
    names: Sequence[str]

    def colour(self, player: int) -> Colour:
        return COLOURS[self.names[player]]

    def to_the_goal(self, player: int) -> list[str]:
        return track(self.names[player])[: self.state.goal]

    def tracks(self, chips: Iterable[int], turn: int | None) -> Lights:
        scene: Lights = {}
        for player, count in enumerate(chips):
            scene |= self._track(player, count, has_turn=player == turn)
        return scene

    def pieces(self, turn: int | None) -> Lights:
        scene: Lights = {}
        for square, players in self._owners().items():
            colours = [self.colour(player) for player in players]
            if len(players) > 1:
                scene[square_key(square)] = shared(colours)
            elif players == [turn]:
                scene[square_key(square)] = Breathe(colours[0])
            else:
                scene[square_key(square)] = dim(colours[0], 1 if turn is None else _WAITING)
        return scene

    def only(self, squares: Collection[int], turn: int | None = None) -> Lights:
        """The grid with just these squares lit, and all the pieces on them."""
        shown = self.pieces(turn)
        return {key: shown[key] if square in squares else DARK for key, square in GRID.items()}

    def roll_call(self) -> Lights:
        """Between rounds each player's lone pieces brighten in turn, in time with her track."""
        state, scene = self.state, self.pieces(None)
        seats = range(state.players)
        for square, (player, *others) in self._owners().items():
            if not others:
                shades = (dim(self.colour(player), 1 if it == player else _WAITING) for it in seats)
                scene[square_key(square)] = Steps(tuple(shades), ROLL_CALL)
        for player, chips in enumerate(state.chips):
            glow = tuple(dim(self.colour(player), GLOW if it == player else 0) for it in seats)
            scene |= dict.fromkeys(self.to_the_goal(player)[chips:], Steps(glow, ROLL_CALL))
        return scene

    def landing(self, player: int, square: int) -> Lights:
        """The piece lands with a splash on the empty squares around it."""
        taken, colour = self._owners(), self.colour(player)
        around = (it for it in SQUARES if it not in taken and _are_neighbours(it, square))
        splash: Lights = {square_key(it): Fade(colour, EMPTY, 0) for it in around}
        return splash | {square_key(square): Fade(WHITE, colour, 0)}

    def _owners(self) -> dict[int, list[int]]:
        placed = self.state.placed
        found = {square: [p for p, own in enumerate(placed) if square in own] for square in SQUARES}
        return {square: players for square, players in found.items() if players}

    def _track(self, player: int, chips: int, *, has_turn: bool) -> Lights:
        """Past ten, the count starts again from the left in white, and past twenty it breathes."""
        colour, goal, row = self.colour(player), self.state.goal, track(self.names[player])
        laps: list[Paint] = [colour, WHITE, Breathe(WHITE)]
        if chips > TRACK_LENGTH:
            laps[0] = dim(colour, _WAITING)
        lights: Lights = {}
        for place, light in enumerate(row):
            if place < chips:
                lights[light] = laps[(chips - 1 - place) // TRACK_LENGTH % len(laps)]
            else:
                lights[light] = Breathe(dim(colour, 0.4)) if has_turn and place < goal else DARK
        if has_turn and goal <= chips <= TRACK_LENGTH:  # no empty place is left to show the turn
            lights |= dict.fromkeys(row[:chips], Breathe(colour))
        elif has_turn and chips > TRACK_LENGTH:
            lights[row[-1]] = Breathe(WHITE if chips % TRACK_LENGTH == 0 else colour)
        return lights


def shared(colours: Iterable[Colour]) -> Steps:
    """A beat in each piece's colour, and a rest. A blend would be somebody else's colour."""
    beats = [shade for colour in colours for shade in (colour, _BETWEEN_BEATS)]
    return Steps((*beats, *[_BETWEEN_BEATS] * _REST_STEPS), SHARED_SQUARE)


def dice(faces: Sequence[int], colour: Colour) -> Lights:
    """Every die, so that those with no face are dark."""
    scene: Lights = {}
    for die in range(len(DIE_KEYS)):
        scene |= die_face(die, faces[die] if die < len(faces) else 0, colour)
    return scene


def faces_of(number: int) -> list[int]:
    """Sixes first, so that 14 is 6, 6 and 2."""
    return [min(_MOST_PIPS, left) for left in range(number, 0, -_MOST_PIPS)]


def _are_neighbours(one: int, other: int) -> bool:
    return math.dist(divmod(one - 1, _SIDE), divmod(other - 1, _SIDE)) == 1
