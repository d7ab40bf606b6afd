"""Practice's declaration."""

from dataclasses import replace
from pathlib import Path

from beanboard.api import Game, GameSpec, GameTools, Picture, learning
from beanboard.api.icons import dots, path, ring
from beanboard.games.practice.options import NEEDS, PracticeOptions

_TARGET = path(ring(12, 12, 10), ring(12, 12, 5.5), dots((12, 12)))


def _game(tools: GameTools, chosen: PracticeOptions) -> Game[PracticeOptions]:
    from beanboard.games.practice.play import Practice

    return Practice(tools, chosen)


SPEC = GameSpec(
    name="practice",
    place=8,
    picture=Picture(_TARGET, "Practice"),
    game=_game,
    options=PracticeOptions,
    fit=lambda options: replace(options, players=1, computers=0),
    needs=lambda _: NEEDS,
    words=Path(__file__).parent,
    blanks=lambda: learning.blanks_of(learning.STEPS),
)
