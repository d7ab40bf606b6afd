"""The view of GET & GIVE: the pieces on their squares, the chips, and how far the count has got.

It never holds a plan that has been handed in. A square of one shows only when its piece is due.

Its happenings are "planned", "placed" (the square), "stayed-off", "got" and "gave-back" (the
square of the piece that was counted), "scored" (GET, GIVE BACK), "new-round", "undone" and "won".
"""

from dataclasses import dataclass

from beanboard.api import View


@dataclass(frozen=True, kw_only=True)
class GetAndGiveView(View):
    """GET & GIVE as anybody at the table sees it."""

    goal: int
    chips: tuple[int, ...]  # each player's, as far as they have been counted
    placed: tuple[tuple[int, ...], ...]  # each player's squares
    dice: tuple[int, ...]
    can_undo: bool

    # Planning
    picks: tuple[int, ...]  # of the plan in the making. They are sorted, as its order is secret.
    picks_left: int

    # Placing
    square_to_find: int | None  # None with plans on paper

    # Scoring
    counted: tuple[tuple[int, ...], ...]  # each player's squares
    to_press: str | None  # "alone" or "crowded", while she counts her own pieces
    take_away: tuple[int, int] | None  # GET and GIVE BACK, while she is asked what is left
    is_scored: bool
