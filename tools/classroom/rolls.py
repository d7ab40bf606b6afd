"""Counting on every roll of a level: each way to each right answer, on an empty line."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import cycle, product
from random import Random
from typing import NamedTuple

from beanrules import Level, Working, legal_moves
from beanrules.levels import FACES
from tools.classroom.children import COUNTERS, Child
from tools.classroom.hands import PACES
from tools.classroom.jellybeans import JellyBeansPlayers
from tools.classroom.watching import WatchedBench

COUNTED_LEVELS = (Level.COUNTING_1, Level.COUNTING_2, Level.ADD_SUBTRACT_1, Level.ADD_SUBTRACT_2)


class Count(NamedTuple):
    level: Level
    dice: tuple[int, ...]
    way: Working
    child: Child  # with a single pace


def every_count(level: Level) -> Iterator[Count]:
    """Every count to try, with its pace.

    At every pace. Three dice have so many counts that those take the paces in turn.
    """
    in_turn = cycle(PACES)
    for dice in product(FACES, repeat=level.dice):
        by_taps = {
            tuple(child.hands.path(way)): (way, child)
            for move in legal_moves(level, dice, [])
            for way in move.workings
            for child in COUNTERS
        }
        for way, child in by_taps.values():
            for pace in PACES if level.dice < 3 else [next(in_turn)]:
                hands = replace(child.hands, paces=(pace,))
                yield Count(level, dice, way, replace(child, hands=hands))


def miscounts(counts: Sequence[Count]) -> list[str]:
    """The counts that brought a miss, or did not put the bean on her answer."""
    faults = []
    with WatchedBench(dice=[face for count in counts for face in count.dice]) as board:
        for level, dice, way, child in counts:
            board.start(level, players=1)
            board.press("dice")
            board.hear_out()
            board.answers.clear()
            JellyBeansPlayers(board, [child], Random(0)).point([way])
            (beans,), misses = board.status()["filled"], [not it["right"] for it in board.answers]
            if beans != [way.result] or any(misses):
                faults.append(
                    f"{level}, dice {dice}, {way}: taps {child.hands.path(way)}, "
                    f"{child.hands.paces[0]} s apart, gave beans {beans} and {sum(misses)} misses"
                )
    return faults
