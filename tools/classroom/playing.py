"""What playing any game has in common: a child tries by herself, and then takes help."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from random import Random

from tools.classroom.children import Child
from tools.classroom.watching import WatchedBench

_MOST_LIGHTS_FOLLOWED = 80


class StuckError(Exception):
    """Neither her own tries nor the board's help moved the game on."""


class Players(ABC):
    """The children at one game. They go by `status`, `light` and `said`, never by `answers`."""

    def __init__(self, board: WatchedBench, children: Sequence[Child], chance: Random) -> None:
        self.board, self.children, self.chance = board, children, chance
        self.misplaced = 0  # beans that landed elsewhere, when her own answer was right

    @abstractmethod
    def act(self) -> None:
        """Does what the board is waiting for, and hears it out."""

    @property
    def child(self) -> Child:
        turn: int = self.board.status()["turn"]
        return self.children[turn % len(self.children)]

    def answer(self, one_try: Callable[[], None]) -> None:
        board, child, before = self.board, self.child, self.board.status()
        child.hands.get_ready(board, self.chance)
        for tries in range(child.mind.tries + _MOST_LIGHTS_FOLLOWED):
            if tries < child.mind.tries:
                one_try()
            else:
                child.hands.follow_the_lights(board, self.chance)
            if board.status() != before:
                return
        raise StuckError
