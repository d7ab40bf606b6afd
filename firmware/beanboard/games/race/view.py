"""The view of the Race: two tracks, a die, and the open question.

Its happenings are "rolled" (the face), "moved" (from, to), "undone" and "won".
"""

from dataclasses import dataclass, field

from beanboard.api import View


@dataclass(frozen=True)
class SteppingView:
    """A move that she is stepping through. She has come as far as `at`."""

    side: int
    at: int
    kind: str = field(default="stepping", init=False)


@dataclass(frozen=True)
class LeadView:
    """A question about the lead. Both runners stand on her side while it is open."""

    kind: str  # "who-is-ahead" or "by-how-many"
    side: int
    own_space: int
    rivals_space: int


@dataclass(frozen=True, kw_only=True)
class RaceView(View):
    """The Race as anybody at the table sees it. A player's side is her place in `players`."""

    spaces: tuple[int, ...]  # where each runner stands: 0 before the first space
    face: int  # of the last roll, or 0
    steps_taken: int  # of that face
    question: SteppingView | LeadView | None
    is_childs_move: bool
    can_undo: bool
    undo_offer: tuple[int, int] | None  # the side and the space that would be taken back
