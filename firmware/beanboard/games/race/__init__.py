"""The Race on the board. The rules themselves are in `beanrules`."""

from beanboard.games.race.spec import SPEC

__all__ = ["SPEC"]
