"""The goal, the example, the sums, the colours and the words."""

import shutil
from collections import Counter

import pytest

from beanboard.testing import Bench
from support.children import DARK, face_shown, tap
from support.planners import APART, chips_shown, place_all, plan_all, play_round, watch
from support.words import phrases, words

THREE_LESS_ONE = [(1, 2, 3, 4, 5), (4, 5, 6, 7, 8), (5, 6, 7, 8, 9)]


def sorted_by_red(board):
    board.start("get-and-give", players=3, scoring="children")
    plan_all(board, THREE_LESS_ONE)
    place_all(board)
    tap(board, "g1", "g2", "g3", "g5")


def test_the_first_game_opens_with_an_example_and_the_goal():
    with Bench() as board:
        tap(board, "a7", "dice")
        board.said.clear()
        board.press("dice")
        assert len(set(watch(board, "g6", 11))) >= 4
        assert phrases(board.said)[:5] == [
            *("watch-me", "all-alone", "all-paired", "all-crowded", "how-get-and-give")
        ]
        board.settle()
        assert words("goal", 5) in board.said
        assert board.status()["filled"] == [[], [], []]


def test_a_child_answers_her_sum_before_the_board_says_or_shows_it():
    with Bench() as board:
        sorted_by_red(board)
        assert board.said[-1] == words("how-many-left", 3, 1)
        assert [face_shown(board, die) for die in (1, 2, 3)] == [3, 1, 0]
        assert chips_shown(board, "red") == board.status()["chips"][0] == 3
        tap(board, "g4")
        assert words("left", 3, 1, 2) not in board.said
        tap(board, "g3")  # where counting back starts
        tap(board, "g2")
        assert words("left", 3, 1, 2) in board.said
        assert board.status()["chips"] == [2, 0, 0]
        sums = [(it["given"], it["right"]) for it in board.answers if it["skill"] == "subtract"]
        assert sums == [([4], False), ([2], True)]


def test_a_pulled_plug_neither_skips_a_sum_nor_asks_it_twice(tmp_path):
    with Bench(tmp_path / "card") as board:
        sorted_by_red(board)
        for copy in ("asked", "answered"):
            with Bench(shutil.copytree(tmp_path / "card", tmp_path / copy)) as again:
                again.settle()
                assert (again.status(), again.said[-1]) == (board.status(), board.said[-1])
            tap(board, "g2")


@pytest.mark.parametrize(
    ("plans", "keys", "told"),
    [
        ([APART[0], APART[0], APART[1]], [], ("only-pairs", "red")),
        ([APART[0], (2, 3, 4, 5, 6), (5, 6, 7, 8, 9)], ["g1", "g5"], ("none-left", 1, 1)),
        ([APART[0], (2, 3, 4, 5, 6), (4, 5, 7, 8, 9)], ["g1", "g4", "g5"], ("more-to-give", 1, 2)),
    ],
)
def test_a_result_with_no_key_is_told_and_not_asked(plans, keys, told):
    with Bench() as board:
        board.start("get-and-give", players=3, scoring="children")
        plan_all(board, plans)
        place_all(board)
        tap(board, *keys)
        assert words(*told) in board.said
        assert board.status()["turn"] > board.status()["chips"][0] == 0


def test_children_choose_colours_and_each_has_the_track_of_hers():
    with Bench() as board:
        tap(board, "a7", "dice", "b3", "a12", "a12", "a12", "b12")
        assert board.said[-2:] == [words("you-are", "green"), words("you-are", "yellow")]
        tap(board, "dice")
        assert words("close-eyes", "green") in board.said
        play_round(board, [APART[0], APART[1], APART[1]])
        assert words("wins", "green") in board.said
        assert [board.light(f"green{n}") != DARK for n in range(1, 11)] == [True] * 5 + [False] * 5
        assert board.light("red1") == DARK


@pytest.mark.parametrize("colours", ["red", ["red", "red"], ["pink"]])
def test_colours_that_cannot_be_are_refused(colours):
    with Bench() as board, pytest.raises(ValueError, match="seat_colours"):
        board.start("get-and-give", seat_colours=colours)


@pytest.mark.parametrize("plans", ["board", "paper"])
def test_no_sentence_is_heard_in_over_a_quarter_of_turns_and_the_board_is_never_still(plans):
    with Bench() as board:
        board.start("get-and-give", players=3, plans=plans)
        plan_all(board, APART)
        for squares in zip(*APART, strict=True):
            for colour, square in zip(("red", "yellow", "blue"), squares, strict=True):
                assert len(set(watch(board, f"{colour}1", 0.8))) > 1
                tap(board, f"g{square}")
        assert max(Counter(board.said).values()) <= 15 / 4


def test_an_option_of_jelly_beans_is_refused_by_name():
    with Bench() as board, pytest.raises(ValueError, match="does not take the option colours"):
        board.start("get-and-give", colours=("green", "orange"))
