"""Writes `index/`, the shipped boards as they were read and checked, for a start to load."""

import json
from dataclasses import astuple

from beanboard.board.loading import INDEX, SHIPPED_BOARDS
from beanboard.board.reading import read_board
from beanboard.files.textfile import checksum


def index_of(name: str) -> str:
    """The text of a shipped board's index: JSON, under the checksum of its file."""
    path = SHIPPED_BOARDS[name]
    board = read_board(path)
    fields = vars(board) | {
        "keys": [astuple(key) for key in board.keys.values()],
        "lights": [astuple(it) for it in board.lights.values() if it.name not in board.keys],
    }
    del fields["pixel_count"]
    return json.dumps({checksum(path.read_text("utf-8")): fields}) + "\n"


if __name__ == "__main__":
    for each in SHIPPED_BOARDS:
        (INDEX / f"{each}.json").write_text(index_of(each), "utf-8")
