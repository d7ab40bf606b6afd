"""The order in which a round is counted, and how far the counting has got."""

from typing import NamedTuple

from beanrules.getandgive import ALONE, CROWDED, GetAndGiveState, Score, chips_after, crowding


class Group(NamedTuple):
    """One player's lone pieces, or her crowded ones."""

    player: int
    company: int
    squares: list[int]


def groups(state: GetAndGiveState) -> list[Group]:
    """Every group of a round, in the order in which they are counted."""
    company = crowding(state.placed)
    return [
        Group(player, kind, squares)
        for player in state.order
        for kind in (ALONE, CROWDED)
        if (squares := [square for square in state.placed[player] if company[square] == kind])
    ]


def group_in_hand(state: GetAndGiveState, counted: list[int]) -> Group | None:
    """The first group that is not finished, with the squares that are left of it."""
    for group in groups(state):
        if len(counted) < len(group.squares):
            return group._replace(squares=[it for it in group.squares if it not in counted])
        counted = counted[len(group.squares) :]
    return None


def scores_so_far(state: GetAndGiveState, counted: int) -> list[Score]:
    pieces = [(it.player, it.company) for it in groups(state) for _ in it.squares][:counted]
    return [
        Score(pieces.count((player, ALONE)), pieces.count((player, CROWDED)))
        for player in range(state.players)
    ]


def counted_by_each(state: GetAndGiveState, counted: list[int]) -> tuple[tuple[int, ...], ...]:
    """The squares that have been counted, player by player."""
    owners = [group.player for group in groups(state) for _ in group.squares] if counted else []
    pieces = list(zip(owners, counted, strict=False))
    return tuple(
        tuple(it for owner, it in pieces if owner == player) for player in range(state.players)
    )


def chips_with(state: GetAndGiveState, scores: list[Score]) -> tuple[int, ...]:
    return tuple(map(chips_after, state.chips_at(len(state.past)), scores))


def colours_counted(state: GetAndGiveState, counted: list[int]) -> int:
    """How many players come before the next piece to count."""
    group = group_in_hand(state, counted)
    return state.order.index(group.player) if group else state.players


def can_be_asked(score: Score) -> bool:
    """Whether there is something to take away, and a key for what is left."""
    return score.get > score.give_back > 0
