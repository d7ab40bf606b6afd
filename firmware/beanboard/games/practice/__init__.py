"""Practice: ten questions for one child, chosen from what she knows."""

from dataclasses import replace
from pathlib import Path

from beanboard.engine.drawing.icons import dots, path, ring
from beanboard.engine.gamekit.options import Picture
from beanboard.engine.gamekit.spec import GameSpec
from beanboard.engine.layout import NUMBER_LINES, die_face, track
from beanboard.games.practice import exercises, lesson

_TARGET = path(ring(12, 12, 10), ring(12, 12, 5.5), dots((12, 12)))
_NEEDS = (
    *("dice", *NUMBER_LINES[0], *track(lesson.SCORE_TRACK), *exercises.ROW),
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
