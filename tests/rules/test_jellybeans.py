import json
from dataclasses import asdict, replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beanrules import Level, climb, legal_moves
from beanrules.errors import IllegalError, MalformedError
from beanrules.jellybeans import JellyBeansState, Phase

VERSIONS = [
    *((level, {}) for level in Level),
    *((level, {"short": True}) for level in Level if level.has_short),
    *((Level.ADD_SUBTRACT_1, {"first": first}) for first in ("add", "subtract")),
]


def take_turn(game, chance):
    dice = [chance.randint(1, 6) for _ in range(game.dice_needed)]
    game = game.roll(dice)
    if game.phase is Phase.MOVE and not game.moves():
        return game.pass_turn()
    while game.phase is Phase.MOVE:
        game = game.play(chance.choice(game.moves()))
    return game


def check_turn(before, after):
    me = before.turn
    assert after.rolls[me] == before.rolls[me] + 1
    assert after.turn == (me if after.phase is Phase.WON else (me + 1) % after.players)
    assert all(after.filled[p] == before.filled[p] for p in range(after.players) if p != me)
    if after.level is Level.PROBLEM_SOLVING:
        assert after.steps[me] == climb(before.steps[me], after.dice)
    else:
        line = before.filled[me]
        moves = legal_moves(after.level, after.dice, line, first=after.first)
        assert after.filled[me] in ([line | move.spaces for move in moves] or [line])


@pytest.mark.parametrize(("level", "options"), VERSIONS)
@settings(derandomize=True, database=None, deadline=None, max_examples=6)
@given(players=st.integers(1, 2), seed=st.integers(0, 2**32))
def test_a_whole_game_keeps_the_rules_and_can_be_saved_on_any_turn(level, options, players, seed):
    game, chance = JellyBeansState.new(level, players, **options), Random(seed)
    while game.phase is Phase.ROLL_OFF:
        game = take_turn(game, chance)
    while game.phase is not Phase.WON:
        before, game = game, take_turn(game, chance)
        check_turn(before, game)
        assert JellyBeansState(**json.loads(json.dumps(asdict(game), default=sorted))) == game
        assert max(game.rolls) < 1000
    if level is Level.PROBLEM_SOLVING:
        assert (game.steps[game.winner], game.filled[game.winner]) == (24, set())
    else:
        goal = 10 if game.short else len(level.spaces)
        assert len(before.filled[game.winner]) < goal <= len(game.filled[game.winner])


@pytest.mark.parametrize(("faces", "starter"), [((5, 2), 0), ((2, 5), 1)])
def test_the_higher_die_starts(faces, starter):
    game = JellyBeansState.new("add-subtract-2").roll(faces[:1]).roll(faces[1:])
    assert (game.phase, game.turn, game.dice, game.rolls) == ("roll", starter, faces, (0, 0))


def test_a_tie_is_rolled_again():
    game = JellyBeansState.new("counting-1").roll([3]).roll([3])
    assert (game.phase, game.turn, game.dice) == ("roll-off", 0, (3, 3))
    assert game.roll([4]).dice == (4,)


def test_a_short_game_is_won_by_passing_ten():
    game = replace(JellyBeansState.new("counting-2", 1, short=True), filled=[range(3, 12)]).roll(
        [1, 2]
    )
    assert game.play(game.moves()[0]).winner == 0


@pytest.mark.parametrize(
    ("act", "cause"),
    [
        (lambda game: game.roll([1]), "cannot roll"),
        (lambda game: game.pass_turn(), "must be"),
        (lambda game: game.play(legal_moves("counting-1", [4], [])[0]), "no such move"),
        (lambda game: game.play(game.moves()[0]).pass_turn(), "cannot pass"),
        (lambda game: game.play(game.moves()[0]).play(game.moves()[0]), "cannot play"),
    ],
)
def test_breaking_the_rules_is_illegal(act, cause):
    with pytest.raises(IllegalError, match=cause):
        act(JellyBeansState.new("counting-1", 1).roll([3]))


def test_playing_what_is_no_move_is_malformed():
    with pytest.raises(MalformedError, match="one of moves"):
        JellyBeansState.new("counting-1", 1).roll([3]).play({3})


@pytest.mark.parametrize("players", [0, 3, True, 2.0])
def test_a_game_has_one_or_two_players(players):
    with pytest.raises(MalformedError, match="players"):
        JellyBeansState.new("counting-1", players)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"short": True}, "no short version"),
        ({"short": 0}, "True or False"),
        ({"first": "add"}, "first belongs"),
        ({"phase": "nap"}, "unknown phase"),
        ({"phase": "roll-off"}, "not begun"),
        ({"phase": "won"}, "winner None"),
        ({"phase": "won", "winner": 0}, "at the goal"),
        ({"winner": 0}, "winner 0"),
        ({"turn": 2}, "turn must"),
        ({"dice": (1, 2)}, "do not fit"),
        ({"filled": [[7], []]}, "not 7"),
        ({"filled": [range(1, 7), []]}, "at the goal"),
        ({"steps": (1, 0)}, "stay at 0"),
        ({"rolls": (1,)}, "one entry a player"),
        ({"rolls": (5, 0)}, "alternate"),
        ({"level": "problem-solving", "steps": (2, 0)}, "do not match"),
    ],
)
def test_an_impossible_game_cannot_be_built(change, cause):
    game = JellyBeansState.new("counting-1").roll([5]).roll([2]).roll([3])
    with pytest.raises(MalformedError, match=cause):
        replace(game, **change)
