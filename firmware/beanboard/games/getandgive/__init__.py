"""GET & GIVE on the board. The rules themselves are in `beanrules`."""

from collections.abc import Sequence
from pathlib import Path

from beanboard.engine.drawing.icons import path, ring, square
from beanboard.engine.gamekit.options import Picture
from beanboard.engine.gamekit.spec import GameSpec
from beanboard.games.getandgive import choices, telling
from beanboard.games.getandgive.rounds import GetAndGive


def _sheets() -> Sequence[object]:
    from beanboard.games.getandgive.sheets import SHEETS

    return SHEETS


_ICON = path(square(12, 12, 20), "M 12 2 L 12 22 M 2 12 L 22 12", ring(7, 7, 2), ring(17, 17, 2))

SPEC = GameSpec(
    name="get-and-give",
    place=7,
    picture=Picture(_ICON, "Get & Give"),
    game=GetAndGive,
    options=choices.GetAndGiveOptions,
    fit=choices.fit,
    choices=choices.choices,
    needs=choices.needs,
    words=Path(__file__).parent,
    blanks=telling.blanks,
    sheets=_sheets,
)
