"""Printable sheets, and the pictures that they share."""

from beanboard.languages.labels import label
from beanboard.printing import Sheet
from beanboard.printing.drawing import (
    ARROW,
    CUP,
    big_button,
    button,
    finger,
    how_to_card,
    key,
    tile,
    worded,
)
from beanboard.printing.page import BLACK, HEIGHT, PALE, THICK, THIN, WHITE, WIDTH, Page

__all__ = [
    "ARROW",
    "BLACK",
    "CUP",
    "HEIGHT",
    "PALE",
    "THICK",
    "THIN",
    "WHITE",
    "WIDTH",
    "Page",
    "Sheet",
    "big_button",
    "button",
    "finger",
    "how_to_card",
    "key",
    "label",
    "tile",
    "worded",
]
