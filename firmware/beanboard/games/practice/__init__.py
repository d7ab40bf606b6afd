"""Practice: ten questions for one child, chosen from what she knows."""

from beanboard.games.practice.spec import SPEC

__all__ = ["SPEC"]
