"""The names of the board's keys and lights."""

from beanboard.engine.children import key_and_presses
from beanboard.engine.layout import (
    DIE_KEYS,
    FACES,
    GRID,
    KEY_OF_SIGN,
    KEYS,
    NUMBER_LINES,
    SIGN_OF,
    SPACES,
    TRACK_LENGTH,
    pips,
    space_key,
    space_keys,
    track,
)

__all__ = [
    "DIE_KEYS",
    "FACES",
    "GRID",
    "KEYS",
    "KEY_OF_SIGN",
    "NUMBER_LINES",
    "SIGN_OF",
    "SPACES",
    "TRACK_LENGTH",
    "key_and_presses",
    "pips",
    "space_key",
    "space_keys",
    "track",
]
