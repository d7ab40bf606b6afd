"""Practice's declaration."""

from dataclasses import replace
from pathlib import Path

from beanboard.api import GameSpec, Picture, die_face, layout, learning
from beanboard.api.icons import dots, path, ring
from beanboard.games.practice import lights, play

_TARGET = path(ring(12, 12, 10), ring(12, 12, 5.5), dots((12, 12)))
_NEEDS = (
    *("dice", *layout.NUMBER_LINES[0], *lights.SCORE, *lights.ROW),
    *(pip for die in range(3) for pip in die_face(die, 0)),
)

SPEC = GameSpec(
    name="practice",
    place=8,
    picture=Picture(_TARGET, "Practice"),
    game=play.Practice,
    options=play.PracticeOptions,
    fit=lambda options: replace(options, players=1, computers=0),
    needs=lambda _: _NEEDS,
    words=Path(__file__).parent,
    blanks=lambda: learning.blanks_of(learning.STEPS),
)
