"""How a child gets what she thinks on to the keys. Hands know nothing of right and wrong."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from beanboard.engine.layout import GRID, NUMBER_LINES
from beanrules import Working
from tools.classroom.watching import WatchedBench

PACES = (0.5, 1.0, 1.5, 2.0, 2.5)  # seconds a tap
_SECOND_TAP = 0.1  # after the first has lifted
SLOW_PACE = 6.0
_LONGEST_REST, _LONGEST_COUNT_REST = 6.0, 31.0
_PROMPTS = ("keep-counting", "count-plus", "count-minus", "step-on", "step-back")

Path = Callable[[Working], list[int]]  # the numbers that she taps, in order


def straight(working: Working) -> list[int]:
    return [working.result]


def from_one(working: Working) -> list[int]:
    return [
        step.result - step.sign * left
        for step in working.steps
        for left in reversed(range(step.face))
    ]


def from_the_die(working: Working) -> list[int]:
    return _standing(working, dice_in_her_head=1)


def from_the_subtotal(working: Working) -> list[int]:
    return _standing(working, dice_in_her_head=2)


def after_the_die(working: Working) -> list[int]:
    return _standing(working, dice_in_her_head=1, steps_on=1)


def after_the_subtotal(working: Working) -> list[int]:
    return _standing(working, dice_in_her_head=2, steps_on=1)


def _standing(working: Working, dice_in_her_head: int, steps_on: int = 0) -> list[int]:
    """The number that she starts her count from.

    The last die is always counted, so a lone die is counted from 1.
    """
    skipped = sum(step.face for step in working.steps[:-1][:dice_in_her_head])
    return from_one(working)[max(0, skipped - 1 + steps_on) :]


@dataclass(frozen=True)
class Hands:
    path: Path = straight
    paces: Sequence[float] = PACES[:1]  # she keeps to one of them for each answer
    pauses: Sequence[float] = ()  # she stops for one of them, somewhere in each count
    reach: float = 1.0  # for the big button
    think: float = 4.0
    doubles: float = 0.0  # the share of her presses that land twice
    asks_for_help: float = 0.0  # the share of her questions
    waits_for_the_verdict: bool = True

    def press(self, board: WatchedBench, key: str, chance: Random) -> None:
        board.press(key)
        if chance.random() < self.doubles:
            board.advance(_SECOND_TAP)
            board.press(key)

    def reach_for(self, board: WatchedBench, key: str, chance: Random) -> None:
        board.advance(self.reach)
        self.press(board, key, chance)
        board.hear_out()

    def get_ready(self, board: WatchedBench, chance: Random) -> None:
        board.advance(self.think)
        if chance.random() < self.asks_for_help:
            self.press(board, "help", chance)
            board.hear_out()

    def point(self, board: WatchedBench, keys: Sequence[str], chance: Random) -> None:
        """Taps at a steady pace, and stays on the last key. She stops if a bean drops."""
        pace, before = chance.choice(self.paces), board.status()
        pause = {chance.randrange(len(keys)): chance.choice(self.pauses)} if self.pauses else {}
        for taps, key in enumerate(keys, 1):
            next_at = board.seconds + pause.get(taps, pace)
            self.press(board, key, chance)
            if taps < len(keys) or not self.waits_for_the_verdict:
                board.advance(max(0.0, next_at - board.seconds))
            if board.status() != before:
                break
        if self.waits_for_the_verdict and board.status() == before:
            board.rest(_LONGEST_COUNT_REST if keys[1:] else _LONGEST_REST)
        if self.waits_for_the_verdict or board.status() != before:
            board.hear_out()

    def pick(self, board: WatchedBench, key: str, chance: Random) -> None:
        """Presses a key that acts at once. The board may talk while her hand moves on."""
        before = board.status()
        self.press(board, key, chance)
        if board.status() == before:
            board.advance(self.paces[0])
        board.hear_out()

    def follow_the_lights(self, board: WatchedBench, chance: Random) -> None:
        """One press: of a blinking key, or else of `help`."""
        before, keys = board.status(), board.blinking()
        if board.status() == before and not keys:  # her finger may be on the answer
            board.hear_out()
            keys = board.blinking() if board.status() == before else []
        if board.status() == before:
            self.press(board, chance.choice(keys or ["help"]), chance)
        if board.status() != before or not keys:
            board.hear_out()


class SteppingHands(Hands):
    """Hands that take one step and wait.

    Whatever she thinks, she starts on 1, and takes a step each time that she is prompted.
    """

    def point(self, board: WatchedBench, keys: Sequence[str], chance: Random) -> None:
        before = board.status()
        for key in next(it for it in (*NUMBER_LINES, GRID) if keys[-1] in it):
            self.press(board, key, chance)
            board.rest(_LONGEST_COUNT_REST)
            if board.status() != before or board.meaning(board.said[-1]).phrase not in _PROMPTS:
                break
        board.hear_out()
