"""What a page needs to draw the board, and to colour it."""

from dataclasses import asdict
from operator import attrgetter

from beanboard.board import Board
from beanboard.engine import icons
from beanboard.lights.limits import GAMMA


def describe(board: Board) -> dict[str, object]:
    keys = board.keys
    return {
        "width": board.width,
        "height": board.height,
        "rows": board.rows,
        "columns": board.columns,
        "keys": [asdict(key) for key in sorted(keys.values(), key=attrgetter("y", "x"))],
        "lights": [asdict(light) for light in board.lights.values() if light.name not in keys],
        "icons": {"box": icons.BOX, "stroke": icons.STROKE, "paths": dict(icons.ICONS)},
    }


def screen_table(brightness: int) -> bytes:
    """For `bytes.translate`: undoes brightness and gamma, since a screen applies its own."""
    brightest = max(1, round(255 * brightness / 100))
    return bytes(round(255 * min(1, wire / brightest) ** (1 / GAMMA)) for wire in range(256))
