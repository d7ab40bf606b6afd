"""Practice's options, and the keys and lights that it needs."""

from dataclasses import dataclass

from beanboard.api import Options, die_face, layout

SCORE = layout.track("green")
ROW = layout.track("red")  # things to count
NEEDS = (
    *("dice", *layout.NUMBER_LINES[0], *SCORE, *ROW),
    *(pip for die in range(3) for pip in die_face(die, 0)),
)


@dataclass(frozen=True)
class PracticeOptions(Options):
    """How a game of Practice is set up."""

    players: int = 1
