"""The children whom the board knows: a number and an animal each, and never a name."""

from collections.abc import Sequence

from beanboard.engine.layout import GRID
from beanboard.engine.scripts.cues import Line

# Child 1 is the cat. The order is part of every record and printed card, so it never changes.
ANIMALS = (
    *("cat", "dog", "fish", "rabbit", "piglet", "duck", "frog", "mouse"),
    *("lion", "elephant", "monkey", "owl", "turtle", "snake", "butterfly", "bear"),
    *("fox", "cow", "sheep", "horse", "chicken", "penguin", "whale", "octopus"),
    *("tiger", "giraffe", "panda", "crab", "snail", "spider", "ladybird", "dinosaur"),
)
CHILDREN = range(1, len(ANIMALS) + 1)


def animal(child: int) -> str:
    return ANIMALS[child - 1]


def call(child: int) -> Line:
    return Line("child", animal(child))


def named_in(line: Line) -> int | None:
    return next((ANIMALS.index(it) + 1 for it in line.blanks if it in ANIMALS), None)


def key_and_presses(child: int) -> tuple[str, int]:
    """How she says who she is: one press of her square for 1 to 16, and two for 17 to 32."""
    presses, square = divmod(child - 1, len(GRID))
    return f"g{square + 1}", presses + 1


def of_square(key: str) -> tuple[int, int]:
    """The two children who share a square."""
    return GRID[key], GRID[key] + len(GRID)


def after_pressing(key: str, chosen: Sequence[int]) -> tuple[int, ...]:
    """A square's presses give its first child, then its second, then both, then neither."""
    first, second = of_square(key)
    rounds: list[tuple[int, ...]] = [(), (first,), (second,), (first, second)]
    here = tuple(child for child in (first, second) if child in chosen)
    others = (child for child in chosen if child not in here)
    return (*others, *rounds[(rounds.index(here) + 1) % len(rounds)])
