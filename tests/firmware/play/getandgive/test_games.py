import random

import pytest

from beanboard.testing import Bench
from beanrules import score_round
from beanrules.getandgive import COLOURS, random_plan
from support.children import DARK, tap
from support.planners import APART, chips_shown, plan_all, play_round, track_shown, watch
from support.words import words

RED_AHEAD = [APART[0], APART[1], APART[1]]


@pytest.mark.parametrize(
    "children", [1, 2, 3, *(pytest.param(n, marks=pytest.mark.long) for n in (4, 5))]
)
def test_a_whole_game_for_any_number_of_children(children):
    seats, chance = max(3, children), random.Random(children)
    with Bench() as board:
        board.start("get-and-give", players=children)
        chips, status = [0] * seats, board.status()
        while status["phase"] != "won":
            plans = [random_plan(seats, chance) for _ in range(children)]
            status = play_round(board, plans)
            assert status["filled"][:children] == [sorted(plan) for plan in plans]
            scores = score_round(status["filled"])
            chips = [
                max(0, had + get - back) for had, (get, back) in zip(chips, scores, strict=True)
            ]
            assert status["chips"] == chips
        assert chips[status["winner"]] == max(chips) >= 10
        losers = [(COLOURS[p], count) for p, count in enumerate(chips) if count < 10]
        assert [(colour, chips_shown(board, colour)) for colour, _ in losers] == losers


def test_the_floor_at_zero_a_tie_and_more_than_ten_chips():
    with Bench() as board:
        board.start("get-and-give", players=3)
        assert play_round(board, [APART[0]] * 3)["chips"] == [0, 0, 0]
        assert "No chip to give." in board.said
        play_round(board, APART)
        status = play_round(board, APART)
        assert (status["phase"], status["chips"]) == ("score", [10, 10, 10])
        assert board.said[-2] == "It's a tie! We play another round."
        status = play_round(board, [(1, 2, 3, 6, 7), APART[1], APART[1]])
        assert (status["winner"], status["chips"]) == (0, [11, 8, 8])
        assert [blue > 0 for _, _, blue in track_shown(board, "red")] == [True] + [False] * 9
        assert DARK not in track_shown(board, "red")


def test_the_short_game_ends_at_five_and_dice_plays_again():
    with Bench() as board:
        board.start("get-and-give", players=3, short=True)
        assert play_round(board, RED_AHEAD)["winner"] == 0
        tap(board, "dice")
        assert (board.status()["phase"], board.status()["chips"]) == ("plan", [0, 0, 0])


def test_who_plans_first_moves_on_each_round():
    with Bench() as board:
        board.start("get-and-give", players=3)
        play_round(board, APART)
        tap(board, "dice")
        assert board.status()["turn"] == 1
        assert board.said[-1] == words("turn", "yellow")


def test_scoring_shows_the_three_kinds_then_counts_each_colours_chips():
    with Bench() as board:
        board.start("get-and-give", players=3)
        play_round(board, [(1, 2, 3, 4, 5), (3, 4, 5, 6, 7), (5, 6, 7, 8, 9)])
        start = board.said.index("All alone? You get a chip!")
        assert board.said[start + 1 : -1] == [
            "Two together? Nothing happens.",
            "Three or more? Give a chip back.",
            *("Red gets 2.", "2, give back 1. That leaves 1."),
            *("Yellow gives back 1.", "No chip to give."),
            *("Blue gets 2.", "2, give back 1. That leaves 1."),
        ]
        tap(board, "dice")
        plan_all(board, APART)
        while len(board.status()["filled"][0]) < 4 or board.status()["turn"]:
            tap(board, f"g{sum(board.status()['dice'])}")
        tap(board, "help", "g5")  # on the last piece, or the scoring would be brief
        assert board.said[-6:-4] == ["Yellow gets 5.", "Blue gets 5."]
        assert board.said[-3:-1] == ["Red gets 5.", "1 plus 5 is 6."]


def test_between_rounds_each_players_pieces_brighten_in_time_with_her_track():
    with Bench() as board:
        board.start("get-and-give", players=3)
        play_round(board, APART)
        called = set()
        for _ in range(40):
            watch(board, "g1", 0.1)
            bright = [max(board.light(f"g{plan[0]}")) > 100 for plan in APART]
            assert bright == [board.light(f"{colour}10") != DARK for colour in COLOURS[:3]]
            called.add(bright.index(True))
        assert called == {0, 1, 2}


def test_the_menu_sets_up_a_game_and_the_board_takes_more_colours_if_asked():
    with Bench() as board:
        tap(board, "a7", "dice", "b2", "b6", "b6", "b9")
        assert board.said[-2:] == ["I'll play 3 colours.", "Plan on paper."]
        tap(board, "dice")
        status = board.status()
        assert (status["game"], status["phase"], status["chips"]) == (
            "get-and-give",
            "place",
            [0] * 5,
        )
        board.press("menu", hold=2.1)
        tap(board, "a1", "dice", "dice")
        assert board.status()["phase"] == "roll-off"


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("get-and-give", {"players": 4, "computers": 2}, "3 to 5, not 6"),
        ("get-and-give", {"first": "add"}, "option first"),
        ("get-and-give", {"plans": "sand"}, "'paper'"),
        ("counting-1", {"plans": "paper"}, "option plans"),
    ],
)
def test_options_that_do_not_fit_name_their_cause(game, options, cause):
    with Bench() as board, pytest.raises(ValueError, match=cause):
        board.start(game, **options)
