"""JELLY BEANS on paper: how to play."""

from itertools import product
from pathlib import Path

from beanboard.api import icons, paper


def _card(page: paper.Page) -> None:
    paper.how_to_card(
        page,
        paper.worded(page, _glowing_line, "glow"),
        paper.worded(page, paper.big_button, "roll"),
        paper.worded(page, _dots, "dots"),
        paper.worded(page, _counting, "count"),
        paper.worded(page, _full_space, "full"),
        paper.worded(page, _full_line, "win"),
    )


def _glowing_line(page: paper.Page, x: float, y: float) -> None:
    _keys(page, x, y - 7)
    for ray in range(-6, 7):
        page.line(x + ray * 5.8, y - 15, x + ray * 6.4, y - 18.5)
        page.line(x + ray * 5.8, y + 1, x + ray * 6.4, y + 4.5)
    _keys(page, x, y + 15)


def _dots(page: paper.Page, x: float, y: float) -> None:
    _die_showing_four(page, x - 22, y, 28)
    page.icon(x + 4, y, paper.ARROW, 14)
    page.text(x + 25, y, "4", 26, bold=True)


def _counting(page: paper.Page, x: float, y: float) -> None:
    _keys(page, x, y - 2, lit=(4,))
    for hop in range(3):
        page.icon(x - 26 + hop * 13, y - 12, "M 2 18 C 5 4 19 4 22 18 L 17 15", 13)
    paper.finger(page, x + 7, y + 4)


def _full_space(page: paper.Page, x: float, y: float) -> None:
    _die_showing_four(page, x - 29, y, 18)
    paper.key(page, x - 9, y, 4, 14, lit=True)
    page.icon(x + 9, y, paper.ARROW, 14)
    page.icon(x + 29, y, icons.CHILDREN[1], 26)


def _full_line(page: paper.Page, x: float, y: float) -> None:
    page.icon(x, y - 8, paper.CUP, 24)
    _keys(page, x, y + 13, lit=range(1, 7))


def _keys(page: paper.Page, x: float, y: float, lit: range | tuple[int, ...] = ()) -> None:
    for number in range(1, 7):
        paper.key(page, x + (number - 3.5) * 13, y, number, 11, lit=number in lit)


def _die_showing_four(page: paper.Page, x: float, y: float, size: float) -> None:
    paper.tile(page, x, y, size, paper.WHITE)
    for right, down in product((-1, 1), repeat=2):
        page.disc(x + right * size / 4, y + down * size / 4, size / 12, fill=paper.BLACK)


SHEETS: tuple[paper.Sheet, ...] = (
    paper.Sheet("jelly-beans-card", "How to play JELLY BEANS", _card, words=Path(__file__).parent),
)
