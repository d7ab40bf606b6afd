"""The computer's choice of move in JELLY BEANS."""

import random
from collections import Counter
from itertools import product

from beanrules.errors import IllegalError, MalformedError
from beanrules.jellybeans import JellyBeansState
from beanrules.levels import FACES
from beanrules.moves import workings
from beanrules.setups import STRENGTHS
from beanrules.tables import GAMES, turns_left
from beanrules.workings import Move


def choose(game: JellyBeansState, strength: str, chance: random.Random) -> Move:
    """Gentle takes any legal move, and clever the one that leaves the fewest expected turns."""
    if strength not in STRENGTHS:
        raise MalformedError(f"strength must be 'gentle' or 'clever', not {strength!r}")
    moves = game.moves()
    if not moves:
        raise IllegalError("there is no move to choose")
    if strength == "gentle" or len(moves) == 1:
        return chance.choice(moves)
    level, filled = game.level_in_play, game.filled[game.turn]
    short = game.short and level.has_short
    if (level, short) in GAMES:
        return min(moves, key=lambda move: turns_left(level, short, filled | move.spaces))
    # Only stars give a choice in the counting levels: buy the space that the dice make least often.
    rolls = product(FACES, repeat=level.dice)
    made = Counter(way.result for roll in rolls for way in workings(level, roll))
    return min(moves, key=lambda move: made[min(move.spaces)])
