"""GET & GIVE on paper: the two forms to fill in, the playing board, and how to play."""

import math
from collections.abc import Container
from functools import partial
from pathlib import Path

from beanboard.api import icons, paper
from beanrules.getandgive import ALONE, COLOURS, CROWDED, GOAL, PAIRED, PIECES, SHORT_GOAL, SQUARES

_SIDE = math.isqrt(len(SQUARES))
_ROUNDS = 12  # enough for 19 games in 20 between five players, whose games are the longest
_MOST_PIECES = max(PIECES.values())
_PLAN_COLUMNS = 1 + _MOST_PIECES + 3
_PLAN_COLUMN, _PLAN_ROW = paper.WIDTH / _PLAN_COLUMNS, 13.9
_ROUND_COLUMN, _SCORE_ROW = 16, 10.5
_SCORE_HEADINGS = ("score-get", "score-give-back", "score-total", "score-held")
_COLOUR_COLUMN = (paper.HEIGHT - _ROUND_COLUMN) / len(COLOURS)
_SCORE_COLUMN = _COLOUR_COLUMN / len(_SCORE_HEADINGS)
_EXAMPLE_PLAN = (14, 2, 7, 9, 12)
_SHUT_EYE = (
    "M 2 9 C 7 17 17 17 22 9 M 5 12.5 L 3 16 M 9.5 15 L 8.5 19 M 14.5 15 L 15.5 19"
    " M 19 12.5 L 21 16"
)
_SHAPES = (
    "M 22 12 C 22 17.5 17.5 22 12 22 C 6.5 22 2 17.5 2 12 C 2 6.5 6.5 2 12 2"
    " C 17.5 2 22 6.5 22 12 Z",
    "M 12 2 L 23 21 L 1 21 Z",
    "M 3 3 L 21 3 L 21 21 L 3 21 Z",
    "M 12 1 L 21 12 L 12 23 L 3 12 Z",
    "M 12 1 L 15 8.5 L 23 9.2 L 17 14.6 L 19 22.5 L 12 18.2 L 5 22.5 L 7 14.6 L 1 9.2 L 9 8.5 Z",
)
_SHAPE_OF = dict(zip(COLOURS, _SHAPES, strict=True))
_PLACES = {
    ALONE: [(0.0, 0.0)],
    PAIRED: [(-0.22, 0.0), (0.22, 0.0)],
    CROWDED: [(-0.22, 0.21), (0.0, -0.21), (0.22, 0.21)],
}


def _plan_sheet(page: paper.Page) -> None:
    _colours_to_ring(page)
    page.text(paper.WIDTH / 2, 46, page.words("keep-secret"), 5)
    top = 84
    _plan_headings(page, top)
    for row in range(_ROUNDS):
        _plan_row(page, top + row * _PLAN_ROW, row + 1)


def _colours_to_ring(page: paper.Page) -> None:
    page.text(15, 28, page.words("ring-colour"), 5, bold=True)
    for column, colour in enumerate(COLOURS):
        x = 49 + column * 30
        _piece(page, x, 25, colour, 14)
        page.text(x, 37, _name(page, colour), 5)


def _plan_headings(page: paper.Page, foot: float) -> None:
    top = foot - 32
    for column in range(_PLAN_COLUMNS):
        page.box(column * _PLAN_COLUMN, top, _PLAN_COLUMN, foot - top, fill=paper.PALE)
    page.text(_PLAN_COLUMN / 2, top + 16, page.words("round"), 5, bold=True, room=_PLAN_COLUMN - 2)
    for piece in range(1, _MOST_PIECES + 1):
        x = (piece + 0.5) * _PLAN_COLUMN
        page.text(x, top + 4, page.words("piece", number=piece), 4, bold=True)
        _grid(page, x, top + 15, 3.7)
        page.text(x, top + 27.5, _who_uses(page, piece), 2.8)
    get, back, total = ((_MOST_PIECES + 1.5 + n) * _PLAN_COLUMN for n in range(3))
    for x, heading, company in ((get, "plan-get", ALONE), (back, "plan-give-back", CROWDED)):
        page.text(x, top + 6.5, page.words(heading), 4, bold=True, room=_PLAN_COLUMN - 2)
        _pieces_on_square(page, x, top + 21, company, 16)
    page.text(total, top + 6.5, page.words("plan-total"), 4, bold=True)
    page.text(total, top + 21, page.words("plan-sum"), 3)


def _plan_row(page: paper.Page, top: float, number: int) -> None:
    for column in range(_PLAN_COLUMNS):
        page.box(
            column * _PLAN_COLUMN, top, _PLAN_COLUMN, _PLAN_ROW, fill=None if column else paper.PALE
        )
    page.box(_PLAN_COLUMN, top, _MOST_PIECES * _PLAN_COLUMN, _PLAN_ROW, line=paper.THICK)
    page.text(_PLAN_COLUMN / 2, top + _PLAN_ROW / 2, str(number), 9, bold=True)


def _who_uses(page: paper.Page, piece: int) -> str:
    users = [players for players, pieces in PIECES.items() if pieces >= piece]
    return page.words("who-uses", count=len(users), **dict(zip("abc", users, strict=False)))


def _score_sheet(page: paper.Page) -> None:
    top = 35
    foot = top + _ROUNDS * _SCORE_ROW
    _round_numbers(page, top)
    page.text(_ROUND_COLUMN / 2, foot + 7.5, page.words("grand-total"), 4.5, bold=True)
    for column, colour in enumerate(COLOURS):
        left = _ROUND_COLUMN + column * _COLOUR_COLUMN
        _score_headings(page, left, top, colour)
        _score_boxes(page, left, top)
        page.box(left, 13, _COLOUR_COLUMN, foot - 13, line=paper.THICK)
        page.box(left, foot, _COLOUR_COLUMN, 15, line=paper.THICK)
    page.text(paper.HEIGHT / 2, 181, page.words("score-note"), 4)


def _round_numbers(page: paper.Page, top: float) -> None:
    page.text(
        _ROUND_COLUMN / 2, top - 5, page.words("round"), 4.5, bold=True, room=_ROUND_COLUMN - 1
    )
    for row in range(_ROUNDS):
        page.box(0, top + row * _SCORE_ROW, _ROUND_COLUMN, _SCORE_ROW, fill=paper.PALE)
        page.text(_ROUND_COLUMN / 2, top + (row + 0.5) * _SCORE_ROW, str(row + 1), 7, bold=True)


def _score_headings(page: paper.Page, left: float, foot: float, colour: str) -> None:
    _piece(page, left + 9, foot - 16, colour, 8.5)
    page.text(left + 28, foot - 16, _name(page, colour), 6, bold=True)
    for column, heading in enumerate(_SCORE_HEADINGS):
        page.box(left + column * _SCORE_COLUMN, foot - 10, _SCORE_COLUMN, 10, fill=paper.PALE)
        x = left + (column + 0.5) * _SCORE_COLUMN
        page.text(x, foot - 5, page.words(heading), 3, bold=True, room=_SCORE_COLUMN - 1)


def _score_boxes(page: paper.Page, left: float, top: float) -> None:
    for row in range(_ROUNDS):
        for column in range(len(_SCORE_HEADINGS)):
            x, y = left + column * _SCORE_COLUMN, top + row * _SCORE_ROW
            is_held = column == len(_SCORE_HEADINGS) - 1
            page.box(x, y, _SCORE_COLUMN, _SCORE_ROW, line=paper.THICK if is_held else paper.THIN)


def _playing_board(page: paper.Page) -> None:
    cell = paper.WIDTH / _SIDE
    for index, square in enumerate(SQUARES):
        row, column = divmod(index, _SIDE)
        left, top = column * cell, 14 + row * cell
        page.box(left, top, cell, cell, line=paper.THICK)
        page.text(left + 10, top + 9, str(square), 13, bold=True)
    _outcomes(page, paper.WIDTH / 2, 222, step=56, size=22)
    page.text(paper.WIDTH / 2, 249, page.words("play-to", goal=GOAL, short=SHORT_GOAL), 4.5)


def _card(page: paper.Page) -> None:
    plans: dict[str, int] = {}
    for blank, (players, pieces) in zip("abc", sorted(PIECES.items()), strict=True):
        plans |= {blank: pieces, f"{blank}-players": players}
    paper.how_to_card(
        page,
        paper.worded(page, _shut_eyes, "eyes"),
        paper.worded(page, _planning, "pick", **plans),
        paper.worded(page, _placing, "find"),
        paper.worded(page, _scoring, "look"),
        paper.worded(page, paper.big_button, "again"),
        paper.worded(page, _chips, "win", goal=GOAL, short=SHORT_GOAL),
    )


def _shut_eyes(page: paper.Page, x: float, y: float) -> None:
    for column, colour in enumerate(COLOURS[:3]):
        at = x + (column - 1) * 28
        page.disc(at, y - 6, 12, line=0.7)
        for side in (-5, 5):
            page.icon(at + side, y - 8, _SHUT_EYE if column else icons.EYE, 8)
        page.icon(at, y, "M 3 9 C 7 17 17 17 21 9", 9)
        _piece(page, at, y + 13, colour, 8)
        page.text(at, y + 20, _name(page, colour), 3.5)


def _planning(page: paper.Page, x: float, y: float) -> None:
    _grid(page, x - 19, y, 10, lit=_EXAMPLE_PLAN)
    page.icon(x + 9, y, paper.ARROW, 11)
    paper.button(page, x + 28, y, "dice", 22)


def _placing(page: paper.Page, x: float, y: float) -> None:
    page.box(x - 38, y - 18, 34, 24, corner=6)
    call = page.words("find-example", colour=_name(page, COLOURS[0]), square=_EXAMPLE_PLAN[0])
    page.text(x - 21, y - 6, call, 7, bold=True, room=30)
    _grid(page, x + 20, y - 7, 7.5, lit=(_EXAMPLE_PLAN[0],))
    paper.finger(page, x + 17.5, y + 7.5)


def _scoring(page: paper.Page, x: float, y: float) -> None:
    _outcomes(page, x, y, step=27, size=19)


def _chips(page: paper.Page, x: float, y: float) -> None:
    page.icon(x, y - 6, paper.CUP, 26)
    for chip in range(GOAL):
        page.disc(x + (chip - (GOAL - 1) / 2) * 8, y + 15, 3.1, fill=paper.BLACK)


def _name(page: paper.Page, colour: str) -> str:
    return paper.label(colour, page.words.language)


def _piece(page: paper.Page, x: float, y: float, colour: str, size: float) -> None:
    """Draws a piece as its colour's shape, since the print has no colour."""
    page.icon(x, y, _SHAPE_OF[colour], size, fill=paper.PALE)


def _pieces_on_square(page: paper.Page, x: float, y: float, pieces: int, size: float) -> None:
    """A square with so many pieces on it."""
    paper.tile(page, x, y, size, paper.WHITE)
    for colour, (right, down) in zip(COLOURS, _PLACES[pieces], strict=False):
        _piece(page, x + right * size, y + down * size, colour, size * 0.4)


def _outcomes(page: paper.Page, x: float, y: float, step: float, size: float) -> None:
    """The three ways in which a piece can score."""
    names = {ALONE: "alone", PAIRED: "paired", CROWDED: "crowded"}
    for column, (pieces, name) in enumerate(names.items(), -1):
        at = x + column * step
        page.text(at, y - size / 2 - 4.5, page.words(name), size * 0.19)
        _pieces_on_square(page, at, y, pieces, size)
        page.text(at, y + size / 2 + 5, page.words(f"{name}-result"), size * 0.21, bold=True)


def _grid(page: paper.Page, x: float, y: float, cell: float, lit: Container[int] = ()) -> None:
    for index, square in enumerate(SQUARES):
        down, right = ((place - (_SIDE - 1) / 2) * cell for place in divmod(index, _SIDE))
        paper.key(page, x + right, y + down, square, cell * 0.9, lit=square in lit)


_sheet = partial(paper.Sheet, words=Path(__file__).parent)

SHEETS: tuple[paper.Sheet, ...] = (
    _sheet("plan-sheet", "GET & GIVE plan sheet", _plan_sheet),
    _sheet("score-sheet", "GET & GIVE score sheet", _score_sheet, wide=True),
    _sheet("playing-board", "GET & GIVE playing board", _playing_board),
    _sheet("get-and-give-card", "How to play GET & GIVE", _card),
)
