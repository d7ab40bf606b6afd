import random
from collections import Counter
from statistics import mean

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from beanrules import score_round
from beanrules.getandgive import PIECES, GetAndGiveState, Phase, chips_after, random_plan

APART = [(1, 2, 3, 4, 5), (6, 7, 8, 9, 10), (11, 12, 13, 14, 15)]


def play_round(game, plans):
    for player, plan in enumerate(plans):
        game = game.plan(player, plan)
    while game.phase is Phase.PLACE:
        game = game.place(game.planned_square)
    return game


@st.composite
def boards(draw):
    players = draw(st.sampled_from(list(PIECES)))
    own = st.lists(st.integers(1, 16), unique=True, max_size=PIECES[players])
    return draw(st.lists(own, min_size=players, max_size=players))


def test_alone_gets_paired_is_nothing_and_crowded_gives_back():
    assert score_round([[1, 2, 3, 9], [2, 3], [3, 4], [3]]) == ((2, 1), (0, 1), (1, 1), (0, 1))


@settings(derandomize=True, max_examples=150)
@given(boards())
def test_each_piece_scores_by_its_company_whatever_the_seating(placed):
    for player, (get, give_back) in enumerate(score_round(placed)):
        others = [sum(square in own for own in placed) - 1 for square in placed[player]]
        assert (get, give_back) == (others.count(0), sum(count >= 2 for count in others))
    assert score_round(placed[::-1]) == score_round(placed)[::-1]


@pytest.mark.parametrize(
    ("placed", "cause"),
    [
        ([[1], [2]], "players"),
        ([[1, 1], [], []], "1 is twice"),
        ([[17], [], []], "1 to 16, not 17"),
        ([[1, 2, 3, 4], [], [], [], []], "3 pieces, not 4"),
        ([1, 2, 3], "iterable"),
    ],
)
def test_a_board_that_cannot_be_names_its_cause(placed, cause):
    with pytest.raises(ValueError, match=cause):
        score_round(placed)


@pytest.mark.parametrize(
    ("plan", "cause"),
    [
        ([], "needs 5 squares, not 0"),
        ([1, 2, 3, 4], "needs 5 squares, not 4"),
        ([1, 2, 3, 4, 5, 6], "5 pieces, not 6"),
        ([1, 2, 3, 4, 4], "4 is twice"),
        ([0, 2, 3, 4, 5], "not 0"),
    ],
)
def test_an_illegal_plan_names_its_cause(plan, cause):
    with pytest.raises(ValueError, match=cause):
        GetAndGiveState.new(3).plan(0, plan)


def test_things_happen_in_their_order():
    game = GetAndGiveState.new(3).plan(0, APART[0])
    for early in (lambda: game.plan(0, APART[1]), lambda: game.place(1), game.next_round):
        with pytest.raises(ValueError, match=r"already|phase 'plan'"):
            early()


def test_an_error_loses_the_piece_which_then_crowds_nobody():
    game = GetAndGiveState.new(3).plan(0, APART[0]).plan(1, APART[0]).plan(2, APART[1]).place(16)
    assert (game.turn, game.placed) == (1, ((), (), ()))
    assert play_round(game, []).rounds == (((0, 0), (1, 0), (5, 0)),)


def test_on_paper_only_a_piece_on_ones_own_is_an_error():
    game = GetAndGiveState.new(3).plan_on_paper(0).plan_on_paper(1).plan_on_paper(2)
    for square in (7, 7, 7, 7, 8):
        game = game.place(square)
    assert game.placed == ((7,), (7, 8), (7,))


def test_chips_never_go_below_zero_and_the_first_player_moves_on():
    game = play_round(GetAndGiveState.new(3), [APART[0]] * 3)
    assert (game.rounds, game.chips) == ((((0, 5),) * 3,), (0, 0, 0))
    assert game.next_round().turn == 1
    assert play_round(game.next_round(), APART).chips == (5, 5, 5)


def test_a_shared_lead_at_ten_is_played_on_until_one_has_most():
    game = play_round(play_round(GetAndGiveState.new(3), APART).next_round(), APART)
    assert (game.chips, game.phase) == ((10, 10, 10), Phase.SCORE)
    game = play_round(game.next_round(), [APART[0], APART[1], APART[0]])
    assert (game.chips, game.phase, game.winner) == ((10, 15, 10), Phase.WON, 1)


@pytest.mark.parametrize(("short", "winner"), [(True, 1), (False, None)])
def test_five_chips_win_only_the_short_game(short, winner):
    assert (
        play_round(GetAndGiveState.new(3, short=short), [APART[0], APART[1], APART[0]]).winner
        == winner
    )


@pytest.mark.parametrize(
    ("plans", "placings", "past", "cause"),
    [
        ([None] * 3, [1], [], "not everyone"),
        (APART, [2], [], "none was planned"),
        ([()] * 3, [None] * 16, [], "more pieces"),
        ([[1], None, None], [], [], "needs 5"),
        (APART, [], [[(1, 0)]], "each player"),
    ],
)
def test_a_game_that_cannot_be_is_refused(plans, placings, past, cause):
    with pytest.raises(ValueError, match=cause):
        GetAndGiveState(False, plans, placings, past)


@pytest.mark.parametrize(("players", "expected"), [(3, 5.1), (4, 7.0), (5, 8.2)])
def test_random_games_last_as_long_as_the_manual_says(players, expected):
    chance, lengths, ties = random.Random(players), [], Counter()
    for number in range(1500):
        past, chips = [], [0] * players
        while max(chips) < 10 or GetAndGiveState(False, [None] * players, [], past).winner is None:
            ties[number] |= max(chips) >= 10
            past.append(score_round(random_plan(players, chance) for _ in range(players)))
            chips = list(map(chips_after, chips, past[-1]))
        lengths.append(len(past))
    assert mean(lengths) == pytest.approx(expected, abs=0.15)
    assert 0.07 < mean(ties.values()) < 0.17
