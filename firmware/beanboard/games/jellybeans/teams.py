"""Who plays on which side, and how each child is getting on."""

from dataclasses import replace
from typing import NamedTuple, Self

from beanboard.api import Line
from beanboard.games.jellybeans.options import SIDES, JellyBeansOptions, fit
from beanrules import Level
from beanrules.jellybeans import JellyBeansState, Phase

_FEWEST_ANSWERS = 3


class Tally(NamedTuple):
    """One child's questions in one game, and how many she got at once with no help."""

    asked: int = 0
    unaided: int = 0

    def after(self, *, is_unaided: bool) -> Self:
        return self._replace(asked=self.asked + 1, unaided=self.unaided + is_unaided)

    @property
    def is_ready_for_more(self) -> bool:
        return 6 * self.unaided >= 5 * self.asked

    @property
    def found_it_hard(self) -> bool:
        return 2 * self.unaided <= self.asked


def team(options: JellyBeansOptions, side: int) -> range:
    """The children on a side. They are dealt in turn, and the computer's side has none."""
    return range(side, options.players, SIDES)


def player(options: JellyBeansOptions, state: JellyBeansState) -> int:
    """The player in turn. Team-mates take their side's turns one after another."""
    mates = team(options, state.turn) or [state.turn]
    turns_had = state.rolls[state.turn] - (state.phase in (Phase.MOVE, Phase.WON))
    return mates[turns_had % len(mates)]


def _is_ready(mates: list[Tally]) -> bool:
    is_enough = sum(tally.asked for tally in mates) >= _FEWEST_ANSWERS
    return is_enough and all(tally.is_ready_for_more for tally in mates)


def next_game(
    options: JellyBeansOptions, tallies: list[Tally]
) -> tuple[JellyBeansOptions, Line] | None:
    """The game to offer next: each side goes up by its own answers, and the computer keeps up."""
    order, before = list(Level), options.side_levels[: options.players]
    after = [
        order[min(len(order) - 1, order.index(level) + 1)]
        if _is_ready([tallies[child] for child in team(options, side)])
        else level
        for side, level in enumerate(before)
    ]
    ready = [side for side, level in enumerate(after) if level is not before[side]]
    if not ready:
        return None
    levels = tuple(map(str, after)) if len(set(after)) > 1 else ()
    game = str(max(after, key=order.index))
    offer = fit(replace(options, game=game, levels=levels, short=True))
    if len(ready) == len(after):
        return offer, Line("try-next-level")
    return offer, Line("ready-next", options.colours[ready[0]])
