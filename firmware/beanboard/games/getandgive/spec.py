"""The declaration of GET & GIVE."""

from collections.abc import Sequence
from pathlib import Path

from beanboard.api import Blanks, Game, GameSpec, GameTools, Picture, icons
from beanboard.games.getandgive import options


def _game(tools: GameTools, chosen: options.GetAndGiveOptions) -> Game[options.GetAndGiveOptions]:
    from beanboard.games.getandgive.play import GetAndGive

    return GetAndGive(tools, chosen)


def _blanks() -> Blanks:
    from beanboard.games.getandgive.sentences import blanks

    return blanks()


def _sheets() -> Sequence[object]:
    from beanboard.games.getandgive.sheets import SHEETS

    return SHEETS


_ICON = icons.path(
    icons.square(12, 12, 20),
    "M 12 2 L 12 22 M 2 12 L 22 12",
    icons.ring(7, 7, 2),
    icons.ring(17, 17, 2),
)

SPEC = GameSpec(
    name="get-and-give",
    place=7,
    picture=Picture(_ICON, "Get & Give"),
    game=_game,
    options=options.GetAndGiveOptions,
    fit=options.fit,
    choices=options.choices,
    needs=options.needs,
    words=Path(__file__).parent,
    blanks=_blanks,
    sheets=_sheets,
)
