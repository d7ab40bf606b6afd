import random

import pytest

from beanrules import Level
from beanrules.errors import IllegalError, MalformedError
from beanrules.jellybeans import JellyBeansState, Phase
from beanrules.opponent import choose


@pytest.mark.parametrize("strength", ["gentle", "clever"])
@pytest.mark.parametrize("level", Level)
def test_no_drought_lasts_over_three_turns(level, strength):
    chance = random.Random(1)
    for other in Level:
        game, droughts = JellyBeansState.new(level, stars=True, second_level=other), [0, 0]
        while game.winner is None:
            if game.phase is not Phase.MOVE:
                game = game.roll(chance.choices(range(1, 7), k=game.dice_needed))
            elif game.moves():
                droughts[game.turn] = 0
                game = game.play(choose(game, strength, chance))
            else:
                droughts[game.turn] += 1
                game = game.earn_star()
            assert max(droughts) <= 3


def stuck(**options):
    game = JellyBeansState.new("counting-2", 1, **options).roll([1, 1])
    game = game.play(game.moves()[0]).roll([1, 1])
    return game.play(game.moves()[0]).roll([1, 1])


def test_the_third_star_keeps_the_turn_and_the_clever_board_buys_the_rarest_space():
    game = stuck(stars=True).earn_star().roll([1, 1]).earn_star().roll([1, 1]).earn_star()
    assert [min(move.spaces) for move in game.moves()] == list(range(3, 13))
    game = game.play(choose(game, "clever", random.Random(0)))
    assert (game.filled, game.stars, game.phase) == (({1, 2, 12},), (0,), Phase.ROLL)


def test_stars_are_earned_only_with_stars_on_and_then_nobody_passes():
    with pytest.raises(IllegalError, match="without stars"):
        stuck().earn_star()
    with pytest.raises(IllegalError, match="earns one"):
        stuck(stars=True).pass_turn()
    with pytest.raises(MalformedError, match="third star"):
        JellyBeansState(**vars(stuck(stars=True).earn_star()) | {"stars": [3]})
