"""Practice: ten questions for one child, chosen from what she knows."""

from dataclasses import replace
from pathlib import Path

from beanboard.engine.game import GameSpec
from beanboard.engine.icons import dots, path, ring
from beanboard.engine.layout import LINES, die_face, track
from beanboard.engine.options import Picture
from beanboard.games.practice import exercises, lesson

_TARGET = path(ring(12, 12, 10), ring(12, 12, 5.5), dots((12, 12)))
_NEEDS = (
    *("dice", *LINES[0], *track(lesson.SCORE_TRACK), *exercises.ROW),
    *(pip for die in range(3) for pip in die_face(die, 0)),
)

SPEC = GameSpec(
    name="practice",
    place=8,
    picture=Picture(_TARGET, "Practice"),
    game=lesson.Practice,
    options=lesson.PracticeOptions,
    fit=lambda options: replace(options, players=1, computers=0),
    needs=lambda _: _NEEDS,
    words=Path(__file__).parent,
    blanks=exercises.blanks,
)
