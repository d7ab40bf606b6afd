"""A whole game of JELLY BEANS, as a value.

ROLL_OFF --roll, roll--> ROLL --roll--> MOVE --play--> WON
                          ^-play, pass_turn, earn_star-'
"""

import sys
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NoReturn, Self, TypeVar

from beanrules import ladder
from beanrules.arguments import (
    check_first,
    check_short,
    checked_faces,
    checked_line,
    checked_roll,
    items,
    whole,
)
from beanrules.errors import IllegalError, MalformedError
from beanrules.levels import Level, beans_to_win
from beanrules.moves import open_moves
from beanrules.setups import STARS_TO_BUY
from beanrules.workings import Kind, Move

T = TypeVar("T")

_PLAYERS = range(1, 3)
_COUNTS = range(sys.maxsize)


class Phase(StrEnum):
    """What a game is waiting for."""

    ROLL_OFF = "roll-off"
    ROLL = "roll"
    MOVE = "move"
    WON = "won"

    @classmethod
    def _missing_(cls, value: object) -> NoReturn:
        raise MalformedError(f"unknown phase {value!r}; the phases are {', '.join(cls)}")


@dataclass(frozen=True)
class JellyBeansState:
    """One position in a game of JELLY BEANS.

    `filled`, `steps` and `rolls` have one entry a player; steps stay 0 on the fill levels.

    `dice` are the faces last rolled, and stay when the turn ends. The constructor takes names
    and lists too, as a save holds them, and raises MalformedError if they contradict each other.
    """

    level: Level
    short: bool
    first: str | None
    filled: tuple[frozenset[int], ...]
    steps: tuple[int, ...]
    phase: Phase
    turn: int
    dice: tuple[int, ...]
    winner: int | None
    rolls: tuple[int, ...]
    stars: tuple[int, ...] = ()  # one entry a player, or none under the printed rules
    second_level: Level | None = None  # where the second player has a level of her own

    def __post_init__(self) -> None:
        for field, value in _checked_fields(self).items():
            object.__setattr__(self, field, value)
        for check in (_check_options, _check_players, _check_lines, _check_dice, _check_winner):
            check(self)

    @classmethod
    def new(
        cls,
        level: Level | str,
        players: int = 2,
        *,
        short: bool = False,
        first: str | None = None,
        stars: bool = False,
        second_level: Level | str | None = None,
    ) -> Self:
        """A new game. With two levels, `short` and `first` hold for whichever has them."""
        players = whole(players, _PLAYERS, "players")
        return cls(
            level=Level(level),
            short=short,
            first=first,
            filled=(frozenset(),) * players,
            steps=(0,) * players,
            phase=Phase.ROLL if players == 1 else Phase.ROLL_OFF,
            turn=0,
            dice=(),
            winner=None,
            rolls=(0,) * players,
            stars=(0,) * players if stars else (),
            second_level=None if second_level is None else Level(second_level),
        )

    def level_of(self, player: int) -> Level:
        return self.second_level if player and self.second_level else self.level

    @property
    def level_in_play(self) -> Level:
        return self.level_of(self.turn)

    @property
    def is_buying(self) -> bool:
        """Whether the player has just earned her third star, and must spend all three."""
        return bool(self.stars) and self.stars[self.turn] == STARS_TO_BUY

    @property
    def players(self) -> int:
        return len(self.filled)

    @property
    def dice_needed(self) -> int:
        """How many faces the next roll takes."""
        return 1 if self.phase is Phase.ROLL_OFF else self.level_in_play.dice

    def roll(self, faces: Iterable[int]) -> Self:
        """Takes a roll. Outside the roll-off it always enters MOVE, even with none to make."""
        dice = checked_roll(faces, self.dice_needed)
        if self.phase is Phase.ROLL_OFF:
            return self._roll_off(dice[0])
        self._require(Phase.ROLL, "roll")
        rolls = self._with_own(self.rolls, self.rolls[self.turn] + 1)
        return replace(self, phase=Phase.MOVE, dice=dice, rolls=rolls)

    def moves(self) -> tuple[Move, ...]:
        """What the player may do now. In problem-solving a move is one number."""
        if self.phase is not Phase.MOVE:
            return ()
        level, filled = self.level_in_play, self.filled[self.turn]
        if self.is_buying:
            is_ladder = level is Level.PROBLEM_SOLVING
            spaces = (
                {ladder.next_number(self.steps[self.turn])}
                if is_ladder
                else {*level.spaces} - filled
            )
            return tuple(Move(frozenset({space}), (), Kind.STAR) for space in sorted(spaces))
        if level is Level.PROBLEM_SOLVING:
            return _ladder_moves(self.steps[self.turn], self.dice)
        return open_moves(
            level, self.dice, filled, self.first if level is Level.ADD_SUBTRACT_1 else None
        )

    def play(self, move: Move) -> Self:
        if not isinstance(move, Move):
            raise MalformedError(f"play takes one of moves(), not {move!r}")
        self._require(Phase.MOVE, "play")
        if move not in self.moves():
            raise IllegalError(f"the roll {self.dice} offers no such move on {set(move.spaces)}")
        paid = replace(self, stars=self._with_own(self.stars, 0)) if self.is_buying else self
        if self.level_in_play is Level.PROBLEM_SOLVING:
            return paid._take_step(may_go_on=not self.is_buying)
        return paid._fill(move.spaces)

    def pass_turn(self) -> Self:
        self._require_a_lost_roll("pass")
        if self.stars:
            raise IllegalError("with stars, a roll that fills nothing earns one")
        return self._end_turn()

    def earn_star(self) -> Self:
        """Gives a star for a roll that fills nothing. The third keeps the turn, to buy."""
        self._require_a_lost_roll("earn a star")
        if not self.stars:
            raise IllegalError("this game is played without stars")
        game = replace(self, stars=self._with_own(self.stars, self.stars[self.turn] + 1))
        return game if game.is_buying else game._end_turn()

    def _require_a_lost_roll(self, action: str) -> None:
        self._require(Phase.MOVE, action)
        if self.moves():
            raise IllegalError(f"the roll {self.dice} can be played, so it must be")

    def _require(self, phase: Phase, action: str) -> None:
        if self.phase is not phase:
            raise IllegalError(f"cannot {action} in the phase '{self.phase}'")

    def _with_own(self, values: tuple[T, ...], own: T) -> tuple[T, ...]:
        return (*values[: self.turn], own, *values[self.turn + 1 :])

    def _roll_off(self, face: int) -> Self:
        if self.turn == 0:
            return replace(self, dice=(face,), turn=1)
        other = self.dice[0]
        phase = Phase.ROLL_OFF if face == other else Phase.ROLL
        return replace(self, dice=(other, face), phase=phase, turn=int(face > other))

    def _fill(self, spaces: frozenset[int]) -> Self:
        line = self.filled[self.turn] | spaces
        filled = self._with_own(self.filled, line)
        if _wins(self, self.turn, line, step=0):
            return replace(self, filled=filled, phase=Phase.WON, winner=self.turn)
        return replace(self, filled=filled)._end_turn()

    def _take_step(self, *, may_go_on: bool) -> Self:
        step = self.steps[self.turn] + 1
        line = ladder.beans_at(step)
        steps, filled = self._with_own(self.steps, step), self._with_own(self.filled, line)
        if _wins(self, self.turn, line, step):
            return replace(self, steps=steps, filled=filled, phase=Phase.WON, winner=self.turn)
        game = replace(self, steps=steps, filled=filled)
        return game if may_go_on and step != ladder.TOP and game.moves() else game._end_turn()

    def _end_turn(self) -> Self:
        return replace(self, phase=Phase.ROLL, turn=(self.turn + 1) % self.players)


Game = JellyBeansState  # its name in the first release


def _ladder_moves(step: int, dice: tuple[int, ...]) -> tuple[Move, ...]:
    number = ladder.next_number(step)
    ways = ladder.ways(number, dice)
    return (Move(frozenset({number}), ways, Kind.ANSWER),) if ways else ()


def _wins(game: JellyBeansState, player: int, line: frozenset[int], step: int) -> bool:
    level = game.level_of(player)
    if level is Level.PROBLEM_SOLVING:
        return step == ladder.FINISH
    return len(line) >= beans_to_win(level, game.short and level.has_short)


def _checked_fields(game: JellyBeansState) -> dict[str, object]:
    level = Level(game.level)
    second = None if game.second_level is None else Level(game.second_level)
    lines = enumerate(items(game.filled, "filled"))
    stars = range(STARS_TO_BUY + 1)
    return {
        "level": level,
        "second_level": second,
        "phase": Phase(game.phase),
        "filled": tuple(checked_line(second if p and second else level, it) for p, it in lines),
        "steps": tuple(whole(step, ladder.STEPS, "step") for step in items(game.steps, "steps")),
        "rolls": tuple(whole(count, _COUNTS, "rolls") for count in items(game.rolls, "rolls")),
        "stars": tuple(whole(count, stars, "stars") for count in items(game.stars, "stars")),
        "dice": checked_faces(game.dice),
    }


def _check_options(game: JellyBeansState) -> None:
    levels = (game.level, game.level_of(1))
    check_short(max(levels, key=lambda level: level.has_short), game.short)
    check_first(max(levels, key=lambda level: level is Level.ADD_SUBTRACT_1), game.first)


def _check_players(game: JellyBeansState) -> None:
    whole(game.players, _PLAYERS, "players")
    whole(game.turn, range(game.players), "turn")
    if not len(game.steps) == len(game.rolls) == game.players:
        raise MalformedError("filled, steps and rolls must each have one entry a player")
    if game.second_level and game.players == 1:
        raise MalformedError("a second level needs a second player")
    if len(game.stars) not in (0, game.players):
        raise MalformedError("stars must have one entry a player, or none")
    if game.stars.count(STARS_TO_BUY) != (game.is_buying and game.phase is Phase.MOVE):
        raise MalformedError("a third star is spent at once")
    if max(game.rolls) - min(game.rolls) > 1:
        raise MalformedError(f"turns alternate, so rolls cannot be {game.rolls}")


def _check_lines(game: JellyBeansState) -> None:
    for player, (line, step) in enumerate(zip(game.filled, game.steps, strict=True)):
        if (level := game.level_of(player)) is not Level.PROBLEM_SOLVING:
            if step:
                raise MalformedError(f"steps must stay at 0 in {level}")
        elif line != ladder.beans_at(step):
            raise MalformedError(f"the filled spaces do not match the steps {game.steps}")
    if game.phase is Phase.ROLL_OFF and (game.players == 1 or any(game.filled + game.rolls)):
        raise MalformedError("a roll-off needs two players who have not begun")


def _check_dice(game: JellyBeansState) -> None:
    if not _dice_fit(game):
        raise MalformedError(
            f"the dice {game.dice} do not fit player {game.turn}'s '{game.phase}' in {game.level}"
        )


def _dice_fit(game: JellyBeansState) -> bool:
    count, different = len(game.dice), len(set(game.dice))
    if game.phase is Phase.ROLL_OFF:
        return count == 1 if game.turn == 1 else (count, different) in ((0, 0), (2, 1))
    if game.phase is Phase.ROLL and not any(game.rolls):
        return count == 0 or count == different == game.players == 2
    roller = (game.turn - (game.phase is Phase.ROLL)) % game.players
    return count == game.level_of(roller).dice


def _check_winner(game: JellyBeansState) -> None:
    won = game.phase is Phase.WON
    if game.winner is not None:
        whole(game.winner, range(game.players), "winner")
    if game.winner != (game.turn if won else None):
        raise MalformedError(f"winner {game.winner} does not fit turn {game.turn}'s '{game.phase}'")
    home = [p for p in range(game.players) if _wins(game, p, game.filled[p], game.steps[p])]
    if home != ([game.winner] if won else []):
        raise MalformedError(f"the players at the goal are {home}, but the winner is {game.winner}")
