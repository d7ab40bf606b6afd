"""Saves that a release made in the middle of each of its games open whole, and play on."""

import shutil
from pathlib import Path

import pytest

from beanboard.testing import Bench
from support.children import tap
from support.planners import place_all

SAMPLES = Path(__file__).with_name("released") / "mid-game"  # made by 57c77a8


@pytest.fixture
def opened(tmp_path):
    return lambda name: Bench(shutil.copytree(SAMPLES / name, tmp_path / "card"))


def standing(board):
    board.settle()
    status = board.status()
    return tuple(status[name] for name in ("game", "phase", "turn", "dice", "filled", "chips"))


def test_jelly_beans_in_teams_with_stars_and_two_levels(opened):
    with opened("jelly-beans") as board:
        assert standing(board) == ("counting-2", "move", 0, [5, 6], [[7], [2]], [0, 0])
        red, green, _ = board.light("b2")
        assert red > green == 0
        tap(board, "a11")
        assert [(it["player"], it["right"]) for it in board.answers] == [(2, True)]
        tap(board, "dice")
        assert (board.status()["filled"], len(board.status()["dice"])) == ([[7, 11], [2]], 1)


def test_the_race_one_step_into_a_move(opened):
    with opened("race") as board:
        assert standing(board) == ("race", "move", 1, [3], [[1], []], [])
        tap(board, "b2", "b3")
        assert board.status()["filled"] == [[1], [3]]
        assert [it["right"] for it in board.answers] == [True]


def test_get_and_give_with_plans_still_secret(opened):
    with opened("get-and-give-placing") as board:
        assert standing(board) == ("get-and-give", "place", 2, [6, 5], [[1], [6], []], [0, 0, 0])
        place_all(board)
        assert board.status()["filled"] == [list(range(n, n + 5)) for n in (1, 6, 11)]


def test_get_and_give_with_one_piece_counted_and_options_that_it_ignored(opened):
    placed = [[1, 2, 3, 4, 5], [1, 2, 8, 9, 10], [1, 12, 13, 14, 15]]
    with opened("get-and-give-scoring") as board:
        assert standing(board) == ("get-and-give", "score", 0, [], placed, [1, 0, 0])
        tap(board, "g3", "g5", "g1", "g2")
        assert (board.status()["turn"], board.status()["chips"]) == (1, [2, 0, 0])


def test_practice_at_its_fourth_question(opened):
    with opened("practice") as board:
        assert standing(board) == ("practice", "move", 0, [], [[]], [3])
        question = board.question()
        assert (question["skill"], sorted(question["numbers"])) == ("compare", [2, 12])
        tap(board, "a12")
        assert board.status()["chips"] == [4]


def test_choices_for_jelly_beans_that_f84410d_kept_with_get_and_give_still_hold(opened):
    with opened("../format-1/get-and-give-after-choices") as board:
        assert standing(board)[:2] == ("get-and-give", "plan")
        board.press("menu", hold=2.2)
        board.settle()
        tap(board, "a1", "dice", "dice")
        assert board.status()["game"] == "counting-1"
        red, green, blue = board.light("a1")
        assert green > blue >= red == 0
