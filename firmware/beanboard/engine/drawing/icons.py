"""Pictures for children who cannot read: the shapes that they are made of, and the shared ones.

Each is SVG path data on a `BOX` by `BOX` square, to be stroked `STROKE` wide in one colour, with
round caps and joins and no fill. Only the absolute commands M, L, C and Z appear, so that anything
which can draw a Bézier curve can draw them.
"""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache

BOX = 24
STROKE = 1.6

_KAPPA = 0.5523  # how far a control point reaches in a quarter circle


def commands(outline: str) -> Iterator[tuple[str, list[tuple[float, float]]]]:
    """Each command of such a path, with its points measured from the middle of the box."""
    for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
        values = [float(number) - BOX / 2 for number in numbers.split()]
        yield command, list(zip(values[::2], values[1::2], strict=True))


def path(*parts: str | float) -> str:
    return " ".join(map(_word, parts))


@lru_cache(maxsize=1024)  # every game draws its pictures at each start, from few different numbers
def _word(part: str | float) -> str:
    return part if isinstance(part, str) else f"{round(part, 2):g}"


def ring(x: float, y: float, r: float) -> str:
    k = r * _KAPPA
    return path(
        path("M", x + r, y),
        path("C", x + r, y + k, x + k, y + r, x, y + r),
        path("C", x - k, y + r, x - r, y + k, x - r, y),
        path("C", x - r, y - k, x - k, y - r, x, y - r),
        path("C", x + k, y - r, x + r, y - k, x + r, y, "Z"),
    )


def dots(*centres: tuple[float, float]) -> str:
    """Small rings, each plugged by a line of almost no length."""
    return path(*(path(ring(x, y, 0.6), minus(x, y, 0.01)) for x, y in centres))


def square(x: float, y: float, size: float) -> str:
    left, top, right, foot, r = x - size / 2, y - size / 2, x + size / 2, y + size / 2, size / 4
    return path(
        path("M", left + r, top, "L", right - r, top, "C", right, top, right, top, right, top + r),
        path("L", right, foot - r, "C", right, foot, right, foot, right - r, foot),
        path("L", left + r, foot, "C", left, foot, left, foot, left, foot - r),
        path("L", left, top + r, "C", left, top, left, top, left + r, top, "Z"),
    )


def minus(x: float, y: float, r: float) -> str:
    return path("M", x - r, y, "L", x + r, y)


def plus(x: float, y: float, r: float) -> str:
    return path(minus(x, y, r), "M", x, y - r, "L", x, y + r)


def _children(size: float, *heads: tuple[float, float]) -> str:
    return path(*(_child(x, y, size) for x, y in heads))


def _child(x: float, y: float, r: float) -> str:
    side, neck, foot = 1.45 * r, y + 1.2 * r, y + 3.6 * r
    body = path("M", x - side, foot, "C", x - side, neck, x + side, neck, x + side, foot, "Z")
    return path(ring(x, y, r), body)


ROBOT = path(square(12, 15, 15), "M 12 7.5 L 12 4 M 2 13 L 2 17 M 22 13 L 22 17")
GENTLE_ROBOT = path(ROBOT, dots((12, 3), (9, 13), (15, 13)), "M 9 17.5 C 10 20 14 20 15 17.5")
EYE = path("M 1.5 12 C 7 3 17 3 22.5 12 C 17 21 7 21 1.5 12 Z", ring(12, 12, 3.4), dots((12, 12)))
SCISSORS = path(ring(6, 18.5, 3), ring(18, 18.5, 3), "M 8 16 L 18 2 M 16 16 L 6 2")
FLAG = "M 1.5 21.5 C 8 21.5 3 15 10 15 C 15 15 13 19 17 17 L 17 2.5 L 23 5.5 L 17 8.5"
PALETTE = path(
    "M 12 2 C -1 2 -2 22 11 22 C 16 22 10 15.5 17 15.5 C 25 15.5 24 2 12 2 Z",
    dots((6.5, 14), (7.5, 8.5), (12.5, 6), (17.3, 9)),
)
CHILDREN = {
    1: _children(4, (12, 6.5)),
    2: _children(3, (6, 8), (18, 8)),
    3: _children(2, (12, 3), (6, 15), (18, 15)),
    4: _children(2, (6.5, 3), (17.5, 3), (6.5, 15), (17.5, 15)),
    5: _children(1.9, (8, 3), (16, 3), (3.7, 15), (12, 15), (20.3, 15)),
}

# On the control keys, by each key's name
ICONS: Mapping[str, str] = {
    "dice": path(
        square(12, 12, 19),
        dots((7.5, 7.5), (16.5, 7.5), (12, 12)),
        dots((7.5, 16.5), (16.5, 16.5)),
    ),
    "plus": plus(12, 12, 8),
    "minus": minus(12, 12, 8),
    "help": path("M 7 8 C 7 1.5 17 1.5 17 7.5 C 17 12 12 11 12 15.5", dots((12, 20.5))),
    "undo": "M 9 4 L 4 9 L 9 14 M 4 9 L 14 9 C 22 9 22 20 14 20 L 9 20",
    "menu": "M 2.5 12 L 12 3 L 21.5 12 M 5 10 L 5 21 L 10 21 L 10 15 L 14 15 L 14 21 L 19 21"
    " L 19 10",
}
