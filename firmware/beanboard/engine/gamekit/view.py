"""A view: what is on the table and what has just happened, as plain frozen data.

A game adds its own fields to `View`. Its lights are one drawing of that, and a screen is another.
`dataclasses.asdict` makes it ready for JSON. It holds only what anybody at the table may know.
"""

from dataclasses import dataclass

from beanboard.engine.children import animal
from beanboard.engine.scripts.cues import Line

_HAPPENINGS_KEPT = 12  # more than one press can bring


@dataclass(frozen=True)
class Player:
    """One who takes turns: a child, a guest or the board."""

    colour: str
    child: int | None = None
    is_board: bool = False

    @property
    def name(self) -> str:
        """What the board calls her: a child by her animal, and a guest by her colour."""
        return animal(self.child) if self.child else self.colour


@dataclass(frozen=True)
class Happening:
    """One thing that has happened, such as "rolled", with the numbers that go with it.

    `serial` only rises, from game to game too, so a screen acts on those above the last it saw.
    """

    serial: int
    what: str
    player: int
    numbers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Asked:
    """The open question. It gives the answer away only where the lights do."""

    player: int
    prompt: tuple[Line, ...]
    help: int  # the steps of it that are showing, 0 to 3
    shown: tuple[str, ...]  # the right keys, once help has them blink


@dataclass(frozen=True, kw_only=True)
class View:
    """What every game's view holds."""

    game: str
    phase: str
    players: tuple[Player, ...]
    turn: int  # a place in `players`
    asked: Asked | None
    happened: tuple[Happening, ...]  # the latest few, oldest first


class Happenings:
    """The latest happenings of the game in progress."""

    def __init__(self) -> None:
        self.latest: tuple[Happening, ...] = ()
        self._serial = 0

    def add(self, what: str, player: int, *numbers: int) -> None:
        self._serial += 1
        self.latest = (*self.latest, Happening(self._serial, what, player, numbers))[
            -_HAPPENINGS_KEPT:
        ]

    def clear(self) -> None:
        self.latest = ()
