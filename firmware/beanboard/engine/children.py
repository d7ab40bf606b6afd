"""The children whom the board knows: a number and an animal each, and never a name."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Protocol

from beanboard.engine.cues import Line
from beanboard.engine.layout import GRID
from beanboard.engine.skills import Answer, Knowledge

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


def after_pressing(key: str, chosen: Sequence[int]) -> tuple[int, ...]:
    """A square's presses give its first child, then its second, then both, then neither."""
    first, second = GRID[key], GRID[key] + len(GRID)
    rounds: list[tuple[int, ...]] = [(), (first,), (second,), (first, second)]
    here = tuple(child for child in (first, second) if child in chosen)
    others = (child for child in chosen if child not in here)
    return (*others, *rounds[(rounds.index(here) + 1) % len(rounds)])


class Record(Protocol):
    """Where answers are kept. Only `load` may block."""

    def load(self) -> Mapping[int, Knowledge]: ...

    def note(self, game: str, answer: Answer, knowledge: Knowledge) -> None:
        """`knowledge` is the child's, after this answer."""

    def forget(self, child: int) -> None: ...


class Register:
    """What is known of each child, kept up to date with her answers."""

    def __init__(self, record: Record | None) -> None:
        self.known = dict(record.load()) if record else {}
        self.guest = Knowledge()  # only until the menu opens again
        self._record = record

    def of(self, child: int | None) -> Knowledge:
        return self.guest if child is None else self.known.get(child, Knowledge())

    def begin_a_game(self, children: Iterable[int]) -> None:
        for child in children:
            self.known[child] = replace(self.of(child), games=self.of(child).games + 1)

    def note(self, game: str, answer: Answer) -> None:
        if answer.child is None:
            self.guest = self.guest.after(answer)
        else:
            knowledge = self.known[answer.child] = self.of(answer.child).after(answer)
            if self._record:
                self._record.note(game, answer, knowledge)

    def forget(self, child: int) -> None:
        self.known.pop(child, None)
        if self._record:
            self._record.forget(child)
