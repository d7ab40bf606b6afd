"""Shapes and shared outlines, for a `Picture`."""

from beanboard.engine.drawing.icons import (
    CHILDREN,
    EYE,
    PALETTE,
    ROBOT,
    dots,
    minus,
    path,
    plus,
    ring,
    square,
)

__all__ = ["CHILDREN", "EYE", "PALETTE", "ROBOT", "dots", "minus", "path", "plus", "ring", "square"]
