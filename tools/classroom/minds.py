"""What a child thinks the answer is. A mind knows nothing of keys, lights or time."""

from dataclasses import dataclass, replace
from random import Random
from typing import Protocol

from beanrules import Step, Working


def just(number: int) -> Working:
    """A number that needs no working out."""
    return Working((Step(0, 1, number, number),))


class Mind(Protocol):
    @property
    def tries(self) -> int:
        """How many tries she makes by herself, before she follows the board's lights."""

    def work_out(self, right: Working, numbers: range, chance: Random) -> Working:
        """Her own working, which ends on one of `numbers`."""


@dataclass(frozen=True)
class Knows:
    tries: int = 2

    def work_out(self, right: Working, numbers: range, chance: Random) -> Working:
        return right


@dataclass(frozen=True)
class Slips:
    """A mind that is sometimes off by one, leaves a die out, or takes the wrong sign."""

    share: float = 1 / 3
    tries: int = 2

    def work_out(self, right: Working, numbers: range, chance: Random) -> Working:
        if chance.random() >= self.share:
            return right
        *before, last = right.steps
        start = last.result - last.sign * last.face

        def ending(sign: int, face: int) -> Working:
            step = replace(last, sign=sign, face=face, result=start + sign * face)
            return Working((*before, step))

        slips = [ending(last.sign, last.face + chance.choice((-1, 1)))]
        if before:
            slips += [Working(tuple(before)), ending(-last.sign, last.face)]
        return chance.choice([it for it in slips if it.result in numbers] or [right])


@dataclass(frozen=True)
class Guesses:
    """A mind that guesses, and ignores the dice."""

    tries: int = 6

    def work_out(self, right: Working, numbers: range, chance: Random) -> Working:
        return just(chance.choice(numbers))
