"""The names of the keys and lights, and how a die's face is drawn."""

from collections.abc import Iterable
from functools import cache

from beanboard.engine.drawing.paint import COLOURS, DARK, WHITE, Paint

GLOW = 0.3  # of a colour: "this key is in play", and clearly no bean
RAINBOW = tuple(COLOURS[name] for name in ("red", "orange", "yellow", "green", "blue"))
FACES = range(1, 7)
SPACES = range(1, 13)
TRACK_LENGTH = 10

NUMBER_LINES = tuple({f"{letter}{space}": space for space in SPACES} for letter in "ab")
GRID = {f"g{square}": square for square in range(1, 17)}
DIE_KEYS = ("die1", "die2", "die3")
SIGN_OF = {"plus": 1, "minus": -1}
KEY_OF_SIGN = {sign: key for key, sign in SIGN_OF.items()}
KEYS = (
    *NUMBER_LINES[0],
    *NUMBER_LINES[1],
    *GRID,
    "dice",
    *DIE_KEYS,
    *SIGN_OF,
    "help",
    "undo",
    "menu",
)

# Pips 1 to 3 are the left column, 4 the centre and 5 to 7 the right column.
_PIPS = {
    0: (),
    1: (4,),
    2: (1, 7),
    3: (1, 4, 7),
    4: (1, 3, 5, 7),
    5: (1, 3, 4, 5, 7),
    6: (1, 2, 3, 5, 6, 7),
}


def space_key(side: int, space: int) -> str:
    return f"{'ab'[side]}{space}"


_KEYS_OF_SPACES = [{space: space_key(side, space) for space in SPACES} for side in range(2)]


def space_keys(side: int, spaces: Iterable[int]) -> list[str]:
    """The keys of these spaces on side 0 or 1. A number that falls off the line has none."""
    keys = _KEYS_OF_SPACES[side]
    return [keys[space] for space in spaces if space in keys]


def pips(die: int, face: int) -> list[str]:
    """The lights of one face. Dice are numbered from 0."""
    return [f"pip{die + 1}-{pip}" for pip in _PIPS[face]]


def die_face(die: int, face: int, paint: Paint = WHITE) -> dict[str, Paint]:
    """The whole die, dark pips too, so that it covers whatever showed before."""
    return {light: paint if is_lit else DARK for light, is_lit in _pips_lit(die, face)}


@cache
def _pips_lit(die: int, face: int) -> list[tuple[str, bool]]:
    return [(f"pip{die + 1}-{pip}", pip in _PIPS[face]) for pip in range(1, 8)]


def track(colour: str) -> list[str]:
    return [f"{colour}{chip}" for chip in range(1, TRACK_LENGTH + 1)]
