"""Colours, animations, and the patterns of light that games share."""

from beanboard.engine.drawing.paint import (
    DARK,
    DROP,
    WHITE,
    Colour,
    ColourSequence,
    Fade,
    Paint,
    blink,
    colour_at,
    dim,
    mix,
)
from beanboard.engine.layout import GLOW
from beanboard.engine.scripts.shows import miss, sparkle, sweep, wiggle

__all__ = [
    "DARK",
    "DROP",
    "GLOW",
    "WHITE",
    "Colour",
    "ColourSequence",
    "Fade",
    "Paint",
    "blink",
    "colour_at",
    "dim",
    "miss",
    "mix",
    "sparkle",
    "sweep",
    "wiggle",
]
