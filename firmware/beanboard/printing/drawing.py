"""What several games' sheets draw. Each picture is centred on its x and y."""

from collections.abc import Callable
from typing import NamedTuple

from beanboard.engine.drawing.icons import ICONS

from .page import BLACK, PALE, THICK, WHITE, WIDTH, Page

ARROW = "M 3 12 L 21 12 M 15 6 L 21 12 L 15 18"
_FINGER = (
    "M 8 15 L 8 3 C 8 0.5 11.5 0.5 11.5 3 L 11.5 10 C 12 8 15 8.5 15 10.5 C 16 9 18 9.5 18 11.5"
    " C 19 10.5 21 11 21 13 C 21 18 20 20 18.5 23 L 9.5 23 L 3.5 15 C 2.5 12.5 5 11.5 8 15 Z"
)
CUP = (
    "M 6 2 L 18 2 C 18 19 6 19 6 2 Z M 6 4 L 2 4 C 2 9 4 11 8 11 M 18 4 L 22 4 C 22 9 20 11 16 11"
    " M 12 15 L 12 19 M 7 22 L 8 19 L 16 19 L 17 22 Z"
)

_TOP, _GAP, _PANEL_HEIGHT = 14, 4, 69
_PANEL_WIDTH = (WIDTH - _GAP) / 2


class Panel(NamedTuple):
    """One numbered picture on a how-to-play card, with its words."""

    picture: Callable[[Page, float, float], None]
    heading: str
    words: str


def how_to_card(page: Page, *panels: Panel) -> None:
    """How to play, in up to six numbered pictures."""
    for index, panel in enumerate(panels):
        row, column = divmod(index, 2)
        left, top = column * (_PANEL_WIDTH + _GAP), _TOP + row * (_PANEL_HEIGHT + _GAP)
        _panel(page, left, top, index + 1, panel)
    _other_keys(page, 242)


def worded(
    page: Page, picture: Callable[[Page, float, float], None], name: str, **blanks: object
) -> Panel:
    """A panel with the sheet's messages `name-heading` and `name`."""
    return Panel(picture, page.words(f"{name}-heading", **blanks), page.words(name, **blanks))


def big_button(page: Page, x: float, y: float) -> None:
    button(page, x, y - 2, "dice", 34)
    finger(page, x + 12, y + 6)


def key(page: Page, x: float, y: float, number: int, size: float, *, lit: bool = False) -> None:
    tile(page, x, y, size, BLACK if lit else WHITE)
    page.text(x, y, str(number), size * 0.55, bold=True, ink=WHITE if lit else BLACK)


def button(page: Page, x: float, y: float, icon: str, size: float) -> None:
    page.disc(x, y, size / 2, fill=PALE, line=THICK)
    page.icon(x, y, ICONS[icon], size * 0.62)


def finger(page: Page, x: float, y: float, scale: float = 1) -> None:
    """A hand whose fingertip is on x and y."""
    page.icon(x + 1.5 * scale, y + 7.3 * scale, _FINGER, 16 * scale, fill=WHITE)


def tile(page: Page, x: float, y: float, size: float, fill: float) -> None:
    page.box(
        x - size / 2, y - size / 2, size, size, fill=fill, line=min(0.5, size / 18), corner=size / 8
    )


def _panel(page: Page, left: float, top: float, number: int, panel: Panel) -> None:
    middle = left + _PANEL_WIDTH / 2
    page.box(left, top, _PANEL_WIDTH, _PANEL_HEIGHT, corner=4)
    page.disc(left + 7, top + 7, 4.5, fill=BLACK)
    page.text(left + 7, top + 7, str(number), 6, bold=True, ink=WHITE)
    page.text(middle + 3, top + 7, panel.heading, 5.5, bold=True, room=_PANEL_WIDTH - 20)
    panel.picture(page, middle, top + 34)
    page.text(middle, top + 62.5, panel.words, 3.9, room=_PANEL_WIDTH - 4)


def _other_keys(page: Page, y: float) -> None:
    button(page, 14, y, "help", 17)
    page.text(54, y, page.shared_words("stuck"), 5, bold=True)
    button(page, 108, y, "menu", 17)
    page.text(148, y, page.shared_words("other-game"), 4.5)
