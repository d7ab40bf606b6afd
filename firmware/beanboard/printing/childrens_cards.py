"""A card for each child: her animal, and what she presses to say who she is."""

from functools import partial
from pathlib import Path

from beanboard.engine.children import CHILDREN, animal, key_and_presses
from beanboard.engine.drawing.icons import SCISSORS
from beanboard.engine.layout import GRID
from beanboard.languages import Noun

from . import Sheet, animals
from .drawing import finger, key, tile
from .page import BLACK, WHITE, WIDTH, Page

_ACROSS, _DOWN = 2, 4
_TOP, _CARD_WIDTH, _CARD_HEIGHT = 15, WIDTH / _ACROSS, 59
_ANIMAL_SIZE, _SQUARE = 42, 5.6
_FILLS = {"paper": WHITE, "ink": BLACK, "none": None}


def _cards(children: range, page: Page) -> None:
    page.text(WIDTH / 2, 12, page.words("own-square"), 3.4)
    _cut_lines(page)
    for index, child in enumerate(children):
        row, column = divmod(index, _ACROSS)
        _card(page, column * _CARD_WIDTH, _TOP + row * _CARD_HEIGHT, child)


def _cut_lines(page: Page) -> None:
    page.icon(4, _TOP - 4, SCISSORS, 6)
    for row in range(_DOWN + 1):
        y = _TOP + row * _CARD_HEIGHT
        page.cut_line(0, y, WIDTH, y)
    for column in range(_ACROSS + 1):
        x = column * _CARD_WIDTH
        page.cut_line(x, _TOP, x, _TOP + _DOWN * _CARD_HEIGHT)


def _card(page: Page, left: float, top: float, child: int) -> None:
    for outline, fill in animals.outline(child):
        page.icon(left + 25, top + 25, outline, _ANIMAL_SIZE, fill=_FILLS[fill], pen=animals.LINE)
    who = page.words("child", number=child, animal=Noun(animal(child)))
    page.text(left + 69, top + 7.5, who, 6, bold=True, room=43)
    her_key, presses = key_and_presses(child)
    _grid(page, left + 50.5, top + 15, GRID[her_key])
    for press in range(presses):
        finger(page, left + 81.5, top + 28 - 6.5 * presses + 13 * press, 0.7)
    page.text(left + 69, top + 44, page.words("presses", times=presses), 4)
    page.text(left + 10, top + 53, page.words("name"), 3.4)
    page.line(left + 17, top + 54.5, left + _CARD_WIDTH - 5, top + 54.5)


def _grid(page: Page, left: float, top: float, hers: int) -> None:
    for square in GRID.values():
        row, column = divmod(square - 1, 4)
        x, y = left + 3 + column * 6, top + 3 + row * 6
        if square == hers:
            key(page, x, y, square, _SQUARE, lit=True)
        else:
            tile(page, x, y, _SQUARE - 0.6, WHITE)


def _sheet() -> Sheet:
    each = _ACROSS * _DOWN
    first, *more = (
        partial(_cards, CHILDREN[start : start + each]) for start in range(0, len(CHILDREN), each)
    )
    return Sheet(
        "childrens-cards",
        "Children's cards",
        first,
        more_pages=tuple(more),
        words=Path(__file__).parent,
    )


CHILDRENS_CARDS = _sheet()
