"""Double taps, taps out of turn, undo and sleep."""

import pytest

from beanboard.testing import Bench
from support.children import DARK, tap
from support.planners import APART, place_all, plan, plan_all
from support.words import phrases, words


@pytest.fixture
def board():
    with Bench() as board:
        yield board


def tap_every(board, seconds, *keys):
    for key in keys:
        board.press(key)
        board.advance(seconds - 0.115)


@pytest.mark.parametrize("players", [1, 3])
@pytest.mark.parametrize("wait", [0.2, 1, 2.5])
def test_one_press_of_undo_takes_a_piece_off(board, players, wait):
    board.start("get-and-give", players=players, plans="paper")
    board.press("g7")
    board.advance(wait)
    tap(board, "undo")
    assert (board.status()["turn"], board.status()["filled"]) == (0, [[], [], []])
    tap(board, "g8")
    assert board.status()["filled"][0] == [8]


def test_the_board_plays_on_by_itself_and_then_it_is_too_late(board):
    board.start("get-and-give", players=1, plans="paper")
    board.press("g7")
    board.advance(12)
    assert board.light("undo") == DARK
    tap(board, "undo")
    assert [len(own) for own in board.status()["filled"]] == [1, 1, 1]


def test_a_second_go_is_not_recorded_and_a_miss_by_the_next_child_ends_the_chance(board):
    board.start("get-and-give", players=3)
    plan_all(board, APART)
    tap(board, "g1")
    assert board.light("undo") != DARK
    tap(board, "undo", "g1", "g16", "undo", "g6")
    assert board.status()["filled"] == [[1], [6], []]
    assert [(it["skill"], it["given"]) for it in board.answers] == [
        ("numerals", [square]) for square in (1, 16, 6)
    ]


@pytest.mark.parametrize("scoring", ["board", "children"])
def test_the_last_piece_of_a_round_comes_off_too(board, scoring):
    board.start("get-and-give", players=5, plans="paper", scoring=scoring)
    tap(board, *(f"g{square}" for square in range(16, 2, -1)))
    tap_every(board, 2.5, "g16")
    tap(board, "undo")
    status = board.status()
    assert (status["phase"], status["turn"], status["chips"]) == ("place", 4, [0] * 5)


def test_a_plan_that_is_taken_back_is_not_shown(board):
    board.start("get-and-give", players=3)
    plan(board, APART[0])
    tap(board, "undo")
    assert (board.status()["turn"], board.status()["dice"]) == (0, [5])
    assert board.light("g1") == board.light("g16")
    plan(board, APART[1])
    tap(board, "g1", "undo", "undo")
    assert board.status()["turn"] == 1


@pytest.mark.parametrize(
    ("squares", "seconds", "placed"),
    [
        ((1, 2, 3, 4), 1, 4),
        ((5, 5), 0.2, 5),
        ((5, 5), 1, 5),
        ((5, 5), 2, 5),
        ((5, 6, 7, 8, 9, 10, 11), 1, 5),
        ((5, 9, 13, 16), 0.3, 16),
    ],
)
def test_a_run_of_taps_places_one_piece_and_then_the_next_child_is_called(
    board, squares, seconds, placed
):
    board.start("get-and-give", players=3, plans="paper")
    tap_every(board, seconds, *(f"g{square}" for square in squares))
    board.settle()
    assert board.status()["filled"] == [[placed], [], []]
    assert "yellow" in board.said[-1].lower()


@pytest.mark.parametrize("square", [1, 9])
def test_a_double_tap_is_one_answer_right_or_wrong(board, square):
    board.start("get-and-give", players=3)
    plan_all(board, [(9, 1, 2, 3, 4) if square == 9 else APART[1], *APART[1:]])
    tap_every(board, 1, "g9", "g9")
    board.settle()
    assert [it["right"] for it in board.answers] == [square == 9]
    assert board.status()["turn"] == (square == 9)


def test_jumping_from_key_to_key_uses_one_try_and_is_on_record(board):
    board.start("get-and-give", players=3)
    plan_all(board, APART)
    tap_every(board, 0.3, "g9", "g13", "g16")
    board.settle()
    assert (board.status()["turn"], [it["right"] for it in board.answers]) == (0, [False] * 3)
    tap(board, "g9")
    assert (board.status()["turn"], board.status()["filled"]) == (1, [[], [], []])


def test_a_double_tap_picks_a_square_once(board):
    board.start("get-and-give", players=3)
    tap_every(board, 0.3, "g5", "g5")
    assert board.status()["dice"] == [4]


@pytest.mark.parametrize("seconds", [0.2, 1, 2])
def test_a_double_tap_on_the_last_lone_piece_is_no_miss(board, seconds):
    board.start("get-and-give", players=3, scoring="children")
    plan_all(board, [APART[0], APART[1], (6, 7, 8, 9, 11)])
    place_all(board)
    tap(board, "g1", "g2", "g3", "g4")
    tap_every(board, seconds, "g5", "g5")
    board.settle()
    assert [it["right"] for it in board.answers if it["skill"] == "count-6"] == [True] * 5
    assert board.said[-1] == words("press-alone", "yellow")


def test_a_plan_in_the_making_is_never_shown_after_sleep(board):
    board.start("get-and-give", players=3)
    tap(board, "g1", "g2")
    board.advance(601)
    assert board.status()["phase"] == "asleep"
    board.said.clear()
    board.close("help")
    for _ in range(40):
        board.advance(0.05)
        assert board.light("g1") == board.light("g2") == board.light("g16")
    board.open("help")
    board.settle()
    assert phrases(board.said)[-2:] == ["close-eyes", "pick-squares"]
    assert board.status()["dice"] == [5]
