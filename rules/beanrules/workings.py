"""A move, and the arithmetic that a child does to find it."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True, slots=True)
class Step:
    """Count one die (by its index in the roll) to the right (+1) or left (-1), up to `result`."""

    die: int
    sign: int
    face: int
    result: int


@dataclass(frozen=True, slots=True)
class Working:
    """A walk along the line. The first step counts up from nothing; none ends below zero."""

    steps: tuple[Step, ...]

    @property
    def result(self) -> int:
        return self.steps[-1].result

    def __str__(self) -> str:
        first, *rest = self.steps
        terms = "".join(f" {'+' if step.sign > 0 else '-'} {step.face}" for step in rest)
        return f"{first.face}{terms} = {self.result}" if rest else str(first.face)


class Kind(StrEnum):
    """The ways in which a move can use a roll."""

    FACES = "faces"  # one single-step working for each space
    ANSWER = "answer"  # one space, with every working that gives it, simplest first
    SPLIT = "split"  # several spaces that add up to the total, which is the one working
    STAR = "star"  # one space, bought with stars, with no working


@dataclass(frozen=True, slots=True)
class Move:
    """The spaces that a roll lets her fill, and the ways of working them out."""

    spaces: frozenset[int]
    workings: tuple[Working, ...]
    kind: Kind


Plan = tuple[Sequence[int], Sequence[int]]
"""Which dice to take in which order, and the sign of each after the first."""


def work_out(dice: Sequence[int], plans: Iterable[Plan]) -> tuple[Working, ...]:
    """The working of each plan that stays at or above zero."""
    walks = (tuple(_walk(dice, order, signs)) for order, signs in plans)
    return tuple(Working(steps) for steps in walks if all(step.result >= 0 for step in steps))


def largest_first(dice: Sequence[int]) -> list[int]:
    """The dice's indices, from the largest face down."""
    return sorted(range(len(dice)), key=lambda die: -dice[die])


def _walk(dice: Sequence[int], order: Sequence[int], signs: Sequence[int]) -> Iterator[Step]:
    result = 0
    for die, sign in zip(order, (+1, *signs), strict=True):
        result += sign * dice[die]
        yield Step(die, sign, dice[die], result)
