"""Colours and animations: what a game may ask a light to show.

Colours are as the eye sees them; gamma and the limits come later, in `lights`.
"""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol

Colour = tuple[int, int, int]

DARK: Colour = (0, 0, 0)
TOUCH: Colour = (255, 255, 255)  # kept for a finger on a key, so that a touch always shows
WHITE: Colour = (205, 200, 185)
# To a child who confuses red and green, red, orange and yellow differ in lightness, and green by
# the blue in it.
COLOURS: Mapping[str, Colour] = {
    "red": (255, 0, 0),
    "yellow": (255, 226, 0),
    "blue": (0, 120, 255),
    "green": (0, 255, 110),
    "orange": (255, 146, 0),
}

FRAME = 1 / 25
BREATH = 2.4
BREATH_FRAME = 1 / 12  # a breath is slow, and runs all the while the board waits
BLINK = 0.4
DROP = 0.5


class Animation(Protocol):
    """A colour that changes with time."""

    def at(self, now: float) -> Colour: ...

    def next_change(self, now: float) -> float:
        """When to ask again: infinity once it has come to rest."""


Paint = Colour | Animation
Scene = Mapping[str, Paint]  # by light name; a light that is left out is dark


def colour_at(paint: Paint, now: float) -> Colour:
    return paint if isinstance(paint, tuple) else paint.at(now)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    (red, green, blue), (to_red, to_green, to_blue) = start, end
    return (
        round(red + (to_red - red) * share),
        round(green + (to_green - green) * share),
        round(blue + (to_blue - blue) * share),
    )


@lru_cache(maxsize=256)  # every scene asks for the same few shades
def dim(colour: Colour, share: float) -> Colour:
    return mix(DARK, colour, share)


@dataclass(frozen=True)
class Breathe:
    """Swells and fades, and is never dark."""

    colour: Colour

    def at(self, now: float) -> Colour:
        return mix(DARK, self.colour, 0.75 + 0.25 * math.cos(now * math.tau / BREATH))

    def next_change(self, now: float) -> float:
        return now + BREATH_FRAME


@dataclass(frozen=True)
class ColourSequence:
    """One colour after another from `start`; it loops, or else stays on the last."""

    colours: tuple[Colour, ...]
    seconds_each: float
    start: float = 0.0
    loop: bool = True

    def at(self, now: float) -> Colour:
        step, count = self._step(now), len(self.colours)
        return self.colours[step % count if self.loop else min(step, count - 1)]

    def next_change(self, now: float) -> float:
        step = self._step(now) + 1
        if not self.loop and step >= len(self.colours):
            return math.inf
        return self.start + step * self.seconds_each

    def _step(self, now: float) -> int:
        # The nudge keeps rounding from landing a step's first instant in the step before.
        return max(0, int((now - self.start) / self.seconds_each + 1e-6))


@dataclass(frozen=True)
class Fade:
    """Goes from one colour to another, and stays there."""

    first: Colour
    last: Colour
    start: float
    seconds: float = DROP

    def at(self, now: float) -> Colour:
        return mix(self.first, self.last, min(1.0, max(0.0, (now - self.start) / self.seconds)))

    def next_change(self, now: float) -> float:
        return now + FRAME if now < self.start + self.seconds else math.inf


@dataclass(frozen=True)
class Delayed:
    """An animation whose time counts from `start`."""

    animation: Animation
    start: float

    def at(self, now: float) -> Colour:
        return self.animation.at(now - self.start)

    def next_change(self, now: float) -> float:
        return self.start + self.animation.next_change(now - self.start)


def blink(colour: Colour) -> ColourSequence:
    """Says "press me". Nothing else on the board goes fully on and off in a loop."""
    return ColourSequence((colour, DARK), BLINK)
