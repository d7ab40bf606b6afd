import random
from collections import Counter
from itertools import combinations, combinations_with_replacement

import pytest

from beanrules import Level, legal_moves
from beanrules.jellybeans import JellyBeansState
from beanrules.odds import fill_table
from beanrules.opponent import choose
from beanrules.tables import GAMES, pack, path_of, turns_left

BEST = {
    ("add-subtract-1", False): 45.8254,
    ("add-subtract-1", True): 15.4664,
    ("add-subtract-2", False): 19.2075,
    ("critical-thinking", False): 44.4882,
    ("critical-thinking", True): 11.7430,
}


def holding(level, short, filled, dice):
    return JellyBeansState(level, short, None, [filled], [0], "move", 0, dice, None, [1])


@pytest.mark.parametrize(("level", "short"), GAMES)
def test_the_shipped_tables_are_current_and_clever_plays_by_them(level, short):
    table, chance = fill_table(level, short=short), random.Random(0)
    assert path_of(level, short).read_bytes() == pack(table)
    assert turns_left(level, short, []) == pytest.approx(BEST[level, short], abs=1e-4)
    for _ in range(400):
        filled = frozenset(chance.sample(range(1, 13), chance.randrange(10)))
        game = holding(level, short, filled, chance.choices(range(1, 7), k=level.dice))
        if game.moves():
            best = min(table[filled | move.spaces] for move in game.moves())
            assert table[filled | choose(game, "clever", chance).spaces] == pytest.approx(best)


def test_a_game_without_a_table_never_offers_a_choice():
    lines = [line for count in (0, 1, 2) for line in combinations(range(1, 13), count)]
    for dice in combinations_with_replacement(range(1, 7), 2):
        assert max(len(legal_moves(Level.COUNTING_2, dice, line)) for line in lines) == 1


def test_gentle_takes_each_legal_move_about_as_often():
    game, chance = holding("add-subtract-2", False, [], [1, 2, 6]), random.Random(0)
    taken = Counter(min(choose(game, "gentle", chance).spaces) for _ in range(900))
    assert taken == pytest.approx({5: 300, 7: 300, 9: 300}, abs=45)


def test_a_choice_that_cannot_be_made_names_its_cause():
    with pytest.raises(ValueError, match="'brutal'"):
        choose(holding("counting-1", False, [], [1]), "brutal", random.Random())
    with pytest.raises(ValueError, match="no move"):
        choose(holding("counting-1", False, [1], [1]), "clever", random.Random())
