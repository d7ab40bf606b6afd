"""The Race on the board. The rules themselves are in `beanrules`."""

from dataclasses import replace
from itertools import product
from pathlib import Path

from beanboard.engine.drawing.icons import path, square
from beanboard.engine.gamekit.options import BOARD_PLAYS, Choice, Options, Picture, players_choice
from beanboard.engine.gamekit.spec import GameSpec
from beanboard.engine.layout import NUMBER_LINES, die_face
from beanboard.engine.scripts.cues import Line
from beanboard.games.race.course import Race
from beanrules.race import PLAYERS

_CHEQUERED_FLAG = path(
    "M 4 23 L 4 2 L 22 2 L 22 14 L 4 14 M 4 8 L 22 8 M 10 2 L 10 14 M 16 2 L 16 14",
    *(square(x, y, size) for x, y in ((7, 5), (19, 5), (13, 11)) for size in (1.5, 3.5)),
)
_WIDEST_LEAD = 8  # 11 in four turns, against 3 in three


def _fit(options: Options) -> Options:
    players = min(options.players, PLAYERS[-1])
    return replace(
        options, players=players, computers=min(options.computers, PLAYERS[-1] - players)
    )


def _choices(options: Options) -> list[Choice[Options]]:
    offered = [players_choice(options, replace(options, players=n, computers=0)) for n in PLAYERS]
    offer = Line("race-me")
    if options.computers:
        alone = replace(options, computers=0)
        board = Choice(BOARD_PLAYS, True, alone, Line("i-take-none"), "b6", summary=offer)
    else:
        board = Choice(BOARD_PLAYS, False, replace(options, players=1, computers=1), offer, "b6")
    return [*offered, board]


def _needs(options: Options) -> list[str]:
    lines = NUMBER_LINES[: options.players + options.computers]
    return ["dice", *die_face(0, 0), *(key for line in lines for key in line)]


SPEC = GameSpec(
    name="race",
    place=9,
    picture=Picture(_CHEQUERED_FLAG, "Race"),
    game=Race,
    fit=_fit,
    choices=_choices,
    needs=_needs,
    words=Path(__file__).parent,
    blanks=lambda: {"spaces-ahead": product(range(1, _WIDEST_LEAD + 1))},
)
