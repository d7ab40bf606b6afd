"""Finds a board by its name or its path, and loads it."""

import tomllib
from dataclasses import replace
from functools import cache
from pathlib import Path

from beanboard.board.model import Board, Key, Light, board_of
from beanboard.errors import BadFileError
from beanboard.files.spelling import nearest

SHIPPED_BOARDS = {path.stem: path for path in sorted(Path(__file__).parent.glob("*.toml"))}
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
    """A shipped board, which the tests check so that a start need not."""
    fields = tomllib.loads(SHIPPED_BOARDS[name].read_text("utf-8"))
    del fields["format"]
    for field, kind in (("keys", Key), ("lights", Light)):
        fields[field] = [
            kind(**{"label": it["name"]} | it | {"x": float(it["x"]), "y": float(it["y"])})
            for it in fields.get(field, ())
        ]
    return board_of(**fields)
