"""Finds a board by its name or its path, and loads it."""

import json
from dataclasses import replace
from functools import cache
from pathlib import Path

from beanboard.board.model import Board, Key, Light, board_of
from beanboard.errors import BadFileError
from beanboard.files.spelling import nearest
from beanboard.files.textfile import checksum

SHIPPED_BOARDS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
INDEX = Path(__file__).with_name("index")
UNKNOWN_BOARD = "unknown"  # the full one, with no more current than every shipped board can take


def load_board(source: str | Path = "full") -> Board:
    """Loads a shipped board by its name, or any board by its path. Raises BadFileError."""
    if source == UNKNOWN_BOARD:
        least = min(_shipped(name).milliamps for name in SHIPPED_BOARDS)
        return replace(_shipped("full"), milliamps=least)
    if isinstance(source, str):
        if source in SHIPPED_BOARDS:
            return _shipped(source)
        if not source or (source.isidentifier() and not any(Path().glob(source))):
            hint = nearest(source, SHIPPED_BOARDS)
            raise BadFileError(f"{source!r} is no file or shipped board; {hint}")
    from beanboard.board.reading import read_board  # slow to import

    return read_board(Path(source))


@cache
def _shipped(name: str) -> Board:
    """A shipped board from its index, which is quick. If its file was edited, that is read."""
    path = SHIPPED_BOARDS[name]
    try:
        index = json.loads((INDEX / f"{name}.json").read_bytes())
        fields = index[checksum(path.read_text("utf-8"))]
    except (OSError, ValueError, KeyError):
        return load_board(path)
    keys = [Key(*each) for each in fields.pop("keys")]
    lights = [Light(*each) for each in fields.pop("lights")]
    return board_of(**fields, keys=keys, lights=lights)
