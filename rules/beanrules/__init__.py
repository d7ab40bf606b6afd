"""The rules of the games: immutable states and pure functions. The caller rolls the dice."""

from typing import TYPE_CHECKING

from beanrules.ladder import climb
from beanrules.levels import Level
from beanrules.moves import legal_moves
from beanrules.workings import Move, Step, Working

if TYPE_CHECKING:
    from beanrules.getandgive import score_round
else:

    def __getattr__(name):
        """GET & GIVE's rules are loaded at first use, since no other game needs them."""
        if name != "score_round":
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from beanrules.getandgive import score_round

        return score_round


__all__ = ["Level", "Move", "Step", "Working", "climb", "legal_moves", "score_round"]
