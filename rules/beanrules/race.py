"""The Race: count on by a die of 1 to 3. The first to reach or pass 12 wins."""

from dataclasses import dataclass, replace
from typing import Self

from beanrules.arguments import items, whole
from beanrules.errors import IllegalError, MalformedError
from beanrules.levels import FACES
from beanrules.setups import RACE_PLAYERS

FINISH = 12
STEPS = range(1, 4)
PLAYERS = RACE_PLAYERS

_TURNS = range(FINISH * PLAYERS[-1])


def steps_for(face: int) -> int:
    """An ordinary die as the Race's: 4, 5 and 6 stand for 1, 2 and 3, so it stays fair."""
    return STEPS[(whole(face, FACES, "a die's face") - 1) % len(STEPS)]


@dataclass(frozen=True)
class RaceState:
    """Player 0 begins. A space of 0 is before the line, and `die` is None until she rolls."""

    spaces: tuple[int, ...]
    turns: int = 0  # that have been played
    die: int | None = None

    def __post_init__(self) -> None:
        spaces = tuple(
            whole(it, range(FINISH + 1), "a space") for it in items(self.spaces, "spaces")
        )
        object.__setattr__(self, "spaces", spaces)
        whole(len(spaces), PLAYERS, "players")
        whole(self.turns, _TURNS, "turns")
        if self.die is not None:
            whole(self.die, STEPS, "the die")
        if spaces.count(FINISH) + (self.die is not None) > 1:
            raise MalformedError("a race stops when its first player finishes")

    @classmethod
    def new(cls, players: int = 2) -> Self:
        return cls((0,) * whole(players, PLAYERS, "players"))

    @property
    def winner(self) -> int | None:
        return self.spaces.index(FINISH) if FINISH in self.spaces else None

    @property
    def turn(self) -> int:
        return self.turns % len(self.spaces) if self.winner is None else self.winner

    @property
    def phase(self) -> str:
        return "won" if self.winner is not None else "roll" if self.die is None else "move"

    @property
    def path(self) -> range:
        """The spaces that this roll passes, and last the one where it lands."""
        start = self.spaces[self.turn]
        return range(start + 1, min(FINISH, start + (self.die or 0)) + 1)

    @property
    def lead(self) -> int:
        """By how many the leader is ahead: 0 when level, or alone."""
        return max(self.spaces) - min(self.spaces)

    def roll(self, die: int) -> Self:
        self._require("roll")
        return replace(self, die=whole(die, STEPS, "the die"))

    def move(self) -> Self:
        self._require("move")
        spaces = list(self.spaces)
        spaces[self.turn] = self.path[-1]
        return replace(self, spaces=tuple(spaces), turns=self.turns + 1, die=None)

    def _require(self, phase: str) -> None:
        if self.phase != phase:
            raise IllegalError(f"nobody may {phase} in the phase {self.phase!r}")
