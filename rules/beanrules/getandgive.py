"""GET & GIVE: scoring a round, and a whole game as a value.

PLAN --plan, for each player--> PLACE --place, for each piece--> SCORE --next_round--> PLAN
                                                             '-> WON
"""

import random
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple, Self

from beanrules.arguments import items, whole
from beanrules.errors import IllegalError, MalformedError
from beanrules.setups import GET_AND_GIVE_COLOURS, GET_AND_GIVE_PLAYERS

COLOURS = GET_AND_GIVE_COLOURS
SQUARES = range(1, 17)
PIECES = {3: 5, 4: 4, 5: 3}  # for each player, by the number of players
PLAYERS = GET_AND_GIVE_PLAYERS
GOAL, SHORT_GOAL = 10, 5
ALONE, PAIRED, CROWDED = 1, 2, 3

Plan = tuple[int, ...]
ON_PAPER: Plan = ()


class Score(NamedTuple):
    """One player's chips in one round."""

    get: int
    give_back: int


class Phase(StrEnum):
    """The stages of a round."""

    PLAN = "plan"
    PLACE = "place"
    SCORE = "score"
    WON = "won"


def score_round(placed: Iterable[Iterable[int]]) -> tuple[Score, ...]:
    """Each player's GET and GIVE BACK, from each player's squares."""
    players = items(placed, "placed")
    most = PIECES[whole(len(players), PLAYERS, "the number of players")]
    squares = [_different_squares(own, most) for own in players]
    company = crowding(squares)
    counts = (Counter(company[square] for square in own) for own in squares)
    return tuple(Score(count[ALONE], count[CROWDED]) for count in counts)


def crowding(placed: Iterable[Iterable[int]]) -> dict[int, int]:
    """ALONE, PAIRED or CROWDED, for each square that holds a piece."""
    pieces = Counter(square for own in placed for square in own)
    return {square: min(count, CROWDED) for square, count in pieces.items()}


def chips_after(chips: int, score: Score) -> int:
    return max(0, chips + score.get - score.give_back)


def random_plan(players: int, chance: random.Random) -> Plan:
    """A plan made by chance. It is given nobody's plan, so it can depend on none."""
    return tuple(chance.sample(SQUARES, PIECES[whole(players, PLAYERS, "players")]))


@dataclass(frozen=True)
class GetAndGiveState:
    """One position in a game of GET & GIVE.

    The constructor takes lists too, as a save holds them, and refuses what cannot be.
    """

    short: bool
    plans: tuple[Plan | None, ...]  # None until the player has planned
    placings: tuple[int | None, ...]  # this round's, in turn; None is a piece that stayed off
    past: tuple[tuple[Score, ...], ...]  # the rounds before this one

    def __post_init__(self) -> None:
        plans = items(self.plans, "plans")
        players = whole(len(plans), PLAYERS, "players")
        checked = {
            "plans": tuple(None if plan is None else _plan(plan, players) for plan in plans),
            "placings": items(self.placings, "placings"),
            "past": tuple(_scores(scores, players) for scores in items(self.past, "past")),
        }
        for field, value in checked.items():
            object.__setattr__(self, field, value)
        if not isinstance(self.short, bool):
            raise MalformedError(f"short must be True or False, not {self.short!r}")
        self._check_placings()

    @classmethod
    def new(cls, players: int, *, short: bool = False) -> Self:
        return cls(short, (None,) * whole(players, PLAYERS, "players"), (), ())

    @property
    def players(self) -> int:
        return len(self.plans)

    @property
    def pieces(self) -> int:
        return PIECES[self.players]

    @property
    def goal(self) -> int:
        return SHORT_GOAL if self.short else GOAL

    @property
    def order(self) -> list[int]:
        """The players, from the one who plans and places first this round."""
        return [(len(self.past) + seat) % self.players for seat in range(self.players)]

    @property
    def phase(self) -> Phase:
        if None in self.plans:
            return Phase.PLAN
        if not self._is_placed:
            return Phase.PLACE
        return Phase.SCORE if self.winner is None else Phase.WON

    @property
    def turn(self) -> int:
        waiting = [player for player in self.order if self.plans[player] is None]
        return waiting[0] if waiting else self.order[len(self.placings) % self.players]

    @property
    def placed(self) -> tuple[tuple[int, ...], ...]:
        """Each player's pieces on the board."""
        return tuple(
            tuple(square for square in self._placings_of(player) if square is not None)
            for player in range(self.players)
        )

    @property
    def planned_square(self) -> int | None:
        """Where the next piece belongs, unless its plan is on paper."""
        self._require(Phase.PLACE, "place")
        plan = self.plans[self.turn]
        return plan[len(self.placings) // self.players] if plan else None

    @property
    def rounds(self) -> tuple[tuple[Score, ...], ...]:
        """The scores of every finished round, this one too once it is placed."""
        return (*self.past, score_round(self.placed)) if self._is_placed else self.past

    @property
    def chips(self) -> tuple[int, ...]:
        return self.chips_at(len(self.rounds))

    def chips_at(self, rounds_played: int) -> tuple[int, ...]:
        chips = (0,) * self.players
        for scores in self.rounds[:rounds_played]:
            chips = tuple(map(chips_after, chips, scores))
        return chips

    @property
    def winner(self) -> int | None:
        chips = self.chips
        most = max(chips)
        return chips.index(most) if most >= self.goal and chips.count(most) == 1 else None

    def plan(self, player: int, squares: Iterable[int]) -> Self:
        """Hand in one square for each piece, in the order of placing."""
        plan = _different_squares(squares, self.pieces)
        if len(plan) < self.pieces:
            raise MalformedError(f"a plan needs {self.pieces} squares, not {len(plan)}")
        return self._with_plan(player, plan)

    def plan_on_paper(self, player: int) -> Self:
        """Notes that a player's plan is on paper.

        The only error that can then be caught is a piece on the player's own piece.
        """
        return self._with_plan(player, ON_PAPER)

    def accepts(self, square: int) -> bool:
        """Whether placing the next piece there is no error."""
        square = whole(square, SQUARES, "a square")
        return self.planned_square in (None, square) and square not in self.placed[self.turn]

    def place(self, square: int) -> Self:
        """Places the next piece. An error loses the turn: the piece stays off the board."""
        return replace(self, placings=(*self.placings, square if self.accepts(square) else None))

    def next_round(self) -> Self:
        self._require(Phase.SCORE, "start the next round")
        return replace(self, plans=(None,) * self.players, placings=(), past=self.rounds)

    @property
    def _is_placed(self) -> bool:
        return len(self.placings) == self.players * self.pieces

    def _placings_of(self, player: int) -> tuple[int | None, ...]:
        return self.placings[self.order.index(player) :: self.players]

    def _require(self, phase: Phase, action: str) -> None:
        if self.phase is not phase:
            raise IllegalError(f"cannot {action} in the phase '{self.phase}'")

    def _with_plan(self, player: int, plan: Plan) -> Self:
        if self.plans[whole(player, range(self.players), "player")] is not None:
            raise IllegalError(f"player {player} has planned already")
        return replace(self, plans=(*self.plans[:player], plan, *self.plans[player + 1 :]))

    def _check_placings(self) -> None:
        if self.placings and None in self.plans:
            raise MalformedError("pieces are placed, but not everyone has planned")
        if len(self.placings) > self.players * self.pieces:
            raise MalformedError("more pieces are placed than there are")
        for player, plan in enumerate(self.plans):
            _different_squares(self.placed[player], self.pieces)
            pairs = zip(self._placings_of(player), plan or (), strict=False)
            if any(square not in (None, planned) for square, planned in pairs):
                raise MalformedError(f"player {player} has a piece where none was planned")


Game = GetAndGiveState  # its name in the first release


def _different_squares(squares: Iterable[int], most: int) -> tuple[int, ...]:
    checked = tuple(whole(square, SQUARES, "a square") for square in items(squares, "squares"))
    if len(checked) > most:
        raise MalformedError(f"a player has {most} pieces, not {len(checked)}")
    if twice := [square for square, count in Counter(checked).items() if count > 1]:
        raise MalformedError(f"a player's pieces need different squares, but {twice[0]} is twice")
    return checked


def _plan(squares: Iterable[int], players: int) -> Plan:
    plan = _different_squares(squares, PIECES[players])
    if len(plan) not in (len(ON_PAPER), PIECES[players]):
        raise MalformedError(f"a plan needs {PIECES[players]} squares, not {len(plan)}")
    return plan


def _scores(scores: Iterable[Iterable[int]], players: int) -> tuple[Score, ...]:
    pairs = [items(score, "a score") for score in items(scores, "a round")]
    if [len(pair) for pair in pairs] != [2] * players:
        raise MalformedError("a round has one GET and one GIVE BACK for each player")
    pieces = range(PIECES[players] + 1)
    return tuple(Score(*(whole(count, pieces, "a score") for count in pair)) for pair in pairs)
