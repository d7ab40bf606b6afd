"""When a round of GET & GIVE may be told in few words."""

from beanboard.api import GameTools
from beanboard.games.getandgive.position import Position


def begin_a_round(table: GameTools, position: Position) -> None:
    """A round has several parts to learn, so one that anybody begins unsure is told in full."""
    position.is_round_known = table.fluency.knows(*range(position.options.players))


def is_brief(table: GameTools, position: Position) -> bool:
    """Whether every child still knows the game. They all follow every part of a round."""
    return position.is_round_known and table.fluency.knows(*range(position.options.players))
