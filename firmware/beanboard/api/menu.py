"""Ready-made choices for the menu's second page, and a check for an option."""

from beanboard.engine.gamekit.options import (
    BOARD_PLAYS,
    length_choices,
    players_choice,
    require_one_of,
    toggle,
)

__all__ = ["BOARD_PLAYS", "length_choices", "players_choice", "require_one_of", "toggle"]
