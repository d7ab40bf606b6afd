"""The ways to play the Race, and their keys in the menu."""

from dataclasses import replace

from beanboard.api import Choice, Line, Options, die_face, layout, menu
from beanrules.setups import RACE_PLAYERS as PLAYERS


def fit(options: Options) -> Options:
    players = min(options.players, PLAYERS[-1])
    return replace(
        options, players=players, computers=min(options.computers, PLAYERS[-1] - players)
    )


def choices(options: Options) -> list[Choice[Options]]:
    offered = [
        menu.players_choice(options, replace(options, players=n, computers=0)) for n in PLAYERS
    ]
    offer = Line("race-me")
    if options.computers:
        alone = replace(options, computers=0)
        board = Choice(menu.BOARD_PLAYS, True, alone, Line("i-take-none"), "b6", summary=offer)
    else:
        board = Choice(
            menu.BOARD_PLAYS, False, replace(options, players=1, computers=1), offer, "b6"
        )
    return [*offered, board]


def needs(options: Options) -> list[str]:
    sides = layout.NUMBER_LINES[: options.players + options.computers]
    return ["dice", *die_face(0, 0), *(key for side in sides for key in side)]
