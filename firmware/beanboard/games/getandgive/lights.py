"""The lights of GET & GIVE: its view as colours, and the patterns of a move.

Colour is never the only sign. A player's track has its own place on the board, and while it is
her turn that track and her lone pieces breathe together. A shared square beats once for each piece.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from beanboard.api import COLOURS, Breathe, Scene, die_face, layout, paint
from beanboard.games.getandgive.view import GetAndGiveView
from beanrules.getandgive import SQUARES, Phase

Lights = dict[str, paint.Paint]

EMPTY = paint.dim(paint.WHITE, 0.15)  # a square that can be pressed
_WAITING = 0.8  # of a colour, for those whose turn it is not: any dimmer, and orange is brown
_BETWEEN_BEATS = paint.dim(paint.WHITE, paint.GLOW)
_SHARED_SQUARE = 0.22  # seconds for each half of a beat
_ROLL_CALL = 1.2  # seconds for each player
_REST_STEPS = 3
_MOST_PIPS = 6
_SIDE = math.isqrt(len(SQUARES))


def scene(view: GetAndGiveView) -> Scene:
    painter = Painter([player.colour for player in view.players], view.goal, view.placed)
    turn, colour = view.turn, painter.colour(view.turn)
    lights = painter.tracks(view.chips, turn) | dice(view.dice, colour)
    if view.phase == Phase.WON:
        return lights | dict.fromkeys(layout.GRID, colour) | {"dice": Breathe(colour)}
    if view.can_undo:
        lights["undo"] = paint.dim(paint.WHITE, paint.GLOW)
    if view.asked:
        lights["help"] = paint.dim(paint.WHITE, paint.GLOW)
    if view.phase == Phase.PLAN:
        lights |= (
            dict.fromkeys(layout.GRID, EMPTY) if view.picks_left else {"dice": Breathe(colour)}
        )
        return lights | {square_key(square): colour for square in view.picks}
    if view.phase == Phase.PLACE:
        return lights | dict.fromkeys(layout.GRID, EMPTY) | painter.pieces(turn)
    if view.is_scored:
        lights = painter.tracks(view.chips, None) | painter.roll_call(view.chips)
        return lights | {"dice": Breathe(paint.WHITE)}
    if view.take_away:
        return lights | dict.fromkeys(layout.GRID, EMPTY) | {"minus": colour}
    if view.to_press:
        sign = "plus" if view.to_press == "alone" else "minus"
        return lights | painter.only(view.placed[turn], turn) | {sign: colour}
    return lights | painter.pieces(turn)


def square_key(square: int) -> str:
    return f"g{square}"


class Painter(NamedTuple):
    """Draws the tracks and the placed pieces, in the colours that the players chose."""

    names: Sequence[str]
    goal: int
    placed: Sequence[Sequence[int]]

    def colour(self, player: int) -> paint.Colour:
        return COLOURS[self.names[player]]

    def to_the_goal(self, player: int) -> list[str]:
        return layout.track(self.names[player])[: self.goal]

    def tracks(self, chips: Iterable[int], turn: int | None) -> Lights:
        lights: Lights = {}
        for player, count in enumerate(chips):
            lights |= self._track(player, count, has_turn=player == turn)
        return lights

    def pieces(self, turn: int | None) -> Lights:
        lights: Lights = {}
        for square, players in self._owners().items():
            colours = [self.colour(player) for player in players]
            if len(players) > 1:
                lights[square_key(square)] = shared(colours)
            elif players == [turn]:
                lights[square_key(square)] = Breathe(colours[0])
            else:
                lights[square_key(square)] = paint.dim(colours[0], 1 if turn is None else _WAITING)
        return lights

    def only(self, squares: Collection[int], turn: int | None = None) -> Lights:
        """The grid with just these squares lit, and all the pieces on them."""
        shown = self.pieces(turn)
        return {
            key: shown[key] if square in squares else paint.DARK
            for key, square in layout.GRID.items()
        }

    def roll_call(self, held: Sequence[int]) -> Lights:
        """The lights between rounds: each player's lone pieces and track brighten in turn."""
        lights = self.pieces(None)
        seats = range(len(self.names))
        for square, (player, *others) in self._owners().items():
            if not others:
                shades = (
                    paint.dim(self.colour(player), 1 if it == player else _WAITING) for it in seats
                )
                lights[square_key(square)] = paint.ColourSequence(tuple(shades), _ROLL_CALL)
        for player, chips in enumerate(held):
            glow = tuple(
                paint.dim(self.colour(player), paint.GLOW if it == player else 0) for it in seats
            )
            lights |= dict.fromkeys(
                self.to_the_goal(player)[chips:], paint.ColourSequence(glow, _ROLL_CALL)
            )
        return lights

    def landing(self, player: int, square: int) -> Lights:
        """The piece lands with a splash on the empty squares around it."""
        taken, colour = self._owners(), self.colour(player)
        around = (it for it in SQUARES if it not in taken and _are_neighbours(it, square))
        splash: Lights = {square_key(it): paint.Fade(colour, EMPTY, 0) for it in around}
        return splash | {square_key(square): paint.Fade(paint.WHITE, colour, 0)}

    def _owners(self) -> dict[int, list[int]]:
        placed = self.placed
        found = {square: [p for p, own in enumerate(placed) if square in own] for square in SQUARES}
        return {square: players for square, players in found.items() if players}

    def _track(self, player: int, chips: int, *, has_turn: bool) -> Lights:
        """One player's chips. Past ten they start again in white, and past twenty they breathe."""
        colour, goal, row = self.colour(player), self.goal, layout.track(self.names[player])
        laps: list[paint.Paint] = [colour, paint.WHITE, Breathe(paint.WHITE)]
        if chips > layout.TRACK_LENGTH:
            laps[0] = paint.dim(colour, _WAITING)
        lights: Lights = {}
        for place, light in enumerate(row):
            if place < chips:
                lights[light] = laps[(chips - 1 - place) // layout.TRACK_LENGTH % len(laps)]
            else:
                lights[light] = (
                    Breathe(paint.dim(colour, 0.4)) if has_turn and place < goal else paint.DARK
                )
        if (
            has_turn and goal <= chips <= layout.TRACK_LENGTH
        ):  # no empty place is left to show the turn
            lights |= dict.fromkeys(row[:chips], Breathe(colour))
        elif has_turn and chips > layout.TRACK_LENGTH:
            lights[row[-1]] = Breathe(paint.WHITE if chips % layout.TRACK_LENGTH == 0 else colour)
        return lights


def shared(colours: Iterable[paint.Colour]) -> paint.ColourSequence:
    """A beat in each piece's colour, and a rest. A blend would be somebody else's colour."""
    beats = [shade for colour in colours for shade in (colour, _BETWEEN_BEATS)]
    return paint.ColourSequence((*beats, *[_BETWEEN_BEATS] * _REST_STEPS), _SHARED_SQUARE)


def dice(faces: Sequence[int], colour: paint.Colour) -> Lights:
    """Every die, so that those with no face are dark."""
    lights: Lights = {}
    for die in range(len(layout.DIE_KEYS)):
        lights |= die_face(die, faces[die] if die < len(faces) else 0, colour)
    return lights


def faces_of(number: int) -> list[int]:
    """The dice that show a number: sixes first, so that 14 is 6, 6 and 2."""
    return [min(_MOST_PIPS, left) for left in range(number, 0, -_MOST_PIPS)]


def _are_neighbours(one: int, other: int) -> bool:
    return math.dist(divmod(one - 1, _SIDE), divmod(other - 1, _SIDE)) == 1
