"""Slow counts, pauses, interruptions and two keys under one finger, in every game."""

from contextlib import contextmanager

import pytest

from beanboard.engine.known_children import KnownChildren
from beanboard.learning.pace import pace_after
from beanboard.testing import Bench
from support.boards import beans, rolled
from support.children import blinking, tap
from support.planners import APART, place_all, plan_all
from support.words import phrases

A_PRESS = 0.115


@pytest.fixture
def answers(monkeypatch):
    """Every answer whole, as the record is given it."""
    noted, note = [], KnownChildren.note
    monkeypatch.setattr(
        KnownChildren, "note", lambda self, game, it: (noted.append(it), note(self, game, it))[1]
    )
    return noted


def count(board, numbers, gaps, line="a"):
    """She stays on the last key."""
    for number, gap in zip(numbers, [*gaps, A_PRESS], strict=True):
        board.press(f"{line}{number}")
        board.advance(gap - A_PRESS)


def together(board, first, second):
    board.close(first)
    board.advance(0.02)
    board.close(second)
    board.advance(0.1)
    board.open(first)
    board.open(second)
    board.advance(0.05)


def judged(board):
    return [(it["given"], it["right"], it["help"]) for it in board.answers]


def prompts(board):
    return sum(it in ("keep-counting", "count-plus", "step-on") for it in phrases(board.said))


@contextmanager
def finding_nine():
    with Bench() as board:
        board.start("get-and-give", players=3)
        plan_all(board, [(9, 1, 2, 3, 4), *APART[1:]])
        board.said.clear()
        yield board


@pytest.mark.parametrize(
    ("level", "dice", "taps", "gaps"),
    [
        ("add-subtract-1", [5, 3], [5, 6, 7, 8], [6, 6, 6]),
        ("counting-1", [6], [1, 2, 3, 4, 5, 6], [6] * 5),
        ("counting-1", [6], [1, 2, 3, 4, 5, 6], [1, 1, 6, 1, 6]),
        ("add-subtract-1", [4, 2], [1, 2, 3, 4, 5, 6], [6] * 5),
        ("add-subtract-1", [6, 4], [6, 5, 4, 3, 2], [0.5, 13.5, 0.5, 13.5]),
        ("add-subtract-1", [4, 4], [4, 5, 6, 7, 8], [1, 5, 1, 1]),
    ],
)
def test_a_count_that_goes_on_after_a_prompt_is_right_and_earns_nothing(
    answers, level, dice, taps, gaps
):
    with rolled(level, dice) as board:
        count(board, taps, gaps)
        board.settle()
        assert (beans(board), judged(board)) == (taps[-1:], [(taps[-1:], True, 0)])
        assert answers[0].chance == 1


@pytest.mark.parametrize("pause", [2.6, 3.9])
def test_a_shorter_pause_is_neither_prompted_nor_held_against_her(answers, pause):
    with rolled("add-subtract-1", [4, 4]) as board:
        count(board, [4, 5, 6, 7, 8], [1, pause, 1, 1])
        assert prompts(board) == 0
        board.settle()
        assert (judged(board), answers[0].chance < 0.5) == ([([8], True, 0)], True)


def test_stopping_short_is_prompted_after_four_seconds_and_is_one_miss_after_ten_more():
    with rolled("counting-1", [6]) as board:
        count(board, [1, 2, 3], [0.5, 0.5])
        board.advance(3.8)
        assert prompts(board) == 0
        board.advance(0.3)
        assert prompts(board) == 1
        board.advance(9.7)
        assert board.answers == []
        board.advance(0.3)
        assert judged(board) == [([3], False, 0)]
        count(board, [4, 5, 6], [1, 1])
        board.settle()
        assert judged(board)[1:] == [([6], True, 1)]


def test_a_slow_count_goes_on_past_a_right_answer_whose_space_is_full():
    with rolled("add-subtract-1", [6, 5], after=[([3, 2], [1])]) as board:
        count(board, range(1, 12), [6] * 10)
        board.settle()
        assert (beans(board), all(it["right"] for it in board.answers)) == ([1, 11], True)


def test_a_count_goes_on_after_help():
    with rolled("counting-1", [6]) as board:
        count(board, [1, 2, 3], [1, 1])
        tap(board, "help")
        count(board, [4, 5, 6], [1, 1])
        board.settle()
        assert judged(board) == [([6], True, 1)]


def test_a_slow_count_along_the_grid_costs_no_try():
    with finding_nine() as board:
        count(board, range(1, 10), [1, 1, 6, 1, 6, 9, 1, 1], "g")
        board.settle()
        assert (beans(board), judged(board)) == ([9], [([9], True, 0)])


def test_a_child_who_is_always_slow_is_prompted_in_her_first_count_alone(answers):
    with Bench(dice=[3, 4, 5]) as board:
        board.start("counting-1", players=1)
        for die in (3, 4, 5):
            tap(board, "dice")
            count(board, range(1, die + 1), [6] * (die - 1))
            board.settle()
        assert (prompts(board), [it.chance < 1 for it in answers]) == (1, [False, True, True])


def test_stepping_and_waiting_for_the_prompt_earns_nothing_even_on_one(answers):
    dice = [3, 1, 6, 2, 5, 4]
    with Bench(dice=dice) as board:
        board.start("counting-1", players=1)
        for die in dice:
            tap(board, "dice")
            for number in range(1, die + 1):
                board.press(f"a{number}")
                heard = len(board.said)
                while len(board.said) == heard:
                    board.advance(0.5)
            board.settle()
        assert [(it.right, it.chance) for it in answers] == [(True, 1)] * 6
        assert (board.status()["phase"], board.light("plus")) == ("won", (0, 0, 0))


@pytest.mark.parametrize("gap", [3.5, 6, 12, 25])
def test_stepping_steadily_until_the_bean_drops_earns_nothing(answers, gap):
    with Bench(dice=[5, 3]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice")
        count(board, range(1, 6), [gap] * 4)
        board.settle()
        tap(board, "dice")
        count(board, range(1, 7), [gap] * 5)
        board.settle()
        assert not any(it.is_unaided and it.chance < 1 for it in answers[1:])
        assert len(answers) > 1


def test_a_prompt_lasts_through_undo_and_a_restart(answers, tmp_path):
    with Bench(tmp_path, dice=[2]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", "a1", "undo")
    with Bench(tmp_path) as board:
        board.settle()
        tap(board, "a2")
        assert (beans(board), answers[0].chance) == ([2], 1)


def test_a_restart_neither_buys_nor_costs_a_try_and_the_next_piece_starts_clean(tmp_path):
    with Bench(tmp_path) as board:
        board.start("get-and-give", players=3)
        plan_all(board, APART)
        count(board, [9, 16], [0.3], "g")
        board.settle()
    with Bench(tmp_path) as board:
        board.settle()
        tap(board, "g13", "g6", "g11", "g2")
        assert board.status()["filled"] == [[2], [6], [11]]
        assert judged(board)[-1] == ([2], True, 0)


@pytest.mark.parametrize(
    ("before", "keys", "after"),
    [
        (0, [("a1", 2), ("a2", 3), ("a3", 9), ("dice", 30)], 6),
        (6, [("g5", 2), ("g4", 4)], 4),
        (1, [("a1", 0), ("a2", 600)], 5),
        (1, [("help", 0), ("a2", 9), ("a7", 20), ("b8", 30)], 1),
        (6, [("a7", 1), ("a8", 1.02)], 6),
    ],
)
def test_her_pace_is_learnt_from_the_steps_of_a_count_alone(before, keys, after):
    assert pace_after(before, keys) == after


def test_each_try_has_its_own_keys_timed_from_the_question(answers):
    with rolled("counting-1", [3]) as board:
        board.advance(2)
        count(board, [6, 1, 2, 3], [0.5, 1, 1.5])
        tap(board, "dice")
    keys, times = zip(*answers[0].keys, *answers[1].keys, strict=True)
    assert (len(answers[0].keys), keys) == (1, ("a6", "a1", "a2", "a3", "dice"))
    assert 2 < times[0] < 4  # the board was still talking when it asked
    assert [at - times[0] for at in times[:4]] == pytest.approx([0, 0.5, 1.5, 3], abs=0.021)
    assert list(times) == [round(at, 2) for at in times]


def test_picks_are_kept_as_keys_too(answers):
    with rolled("critical-thinking", [4, 3]) as board:
        tap(board, "a2", "a5", "dice")
    assert [key for key, _ in answers[0].keys] == ["a2", "a5", "dice"]


@pytest.mark.parametrize("key", ["help", "plus", "minus", "menu", "die1", "g3"])
@pytest.mark.parametrize("number", [7, 11])
def test_no_other_key_takes_her_answer_from_her_or_lets_her_off_it(key, number):
    with rolled("add-subtract-1", [5, 2]) as board:
        board.press(f"a{number}")
        board.advance(0.4)
        tap(board, key)
        assert judged(board) == [([number], number == 7, 0)]
        assert blinking(board) == []


def test_help_after_the_right_square_leaves_her_answer_standing():
    with finding_nine() as board:
        board.press("g9")
        tap(board, "help")
        assert (beans(board), judged(board)) == ([9], [([9], True, 0)])


@pytest.mark.parametrize("pair", [("a7", "a8"), ("a8", "a7"), ("a6", "a7"), ("a7", "a6")])
def test_two_keys_under_one_finger_are_the_right_one_and_earn_nothing(answers, pair):
    with rolled("add-subtract-1", [5, 2]) as board:
        together(board, *pair)
        board.settle()
        assert (beans(board), judged(board), answers[0].chance) == ([7], [([7], True, 0)], 1)
        assert [key for key, _ in answers[0].keys] == list(pair)


@pytest.mark.parametrize("pair", [("a10", "a11"), ("a11", "a10")])
def test_two_wrong_keys_under_one_finger_are_one_wrong_answer(answers, pair):
    with rolled("add-subtract-1", [5, 2]) as board:
        together(board, *pair)
        board.settle()
        assert (judged(board), answers[0].chance < 1) == ([([10], False, 0)], True)


@pytest.mark.parametrize("pair", [("a3", "a4"), ("a4", "a3"), ("a2", "a3"), ("a3", "a2")])
def test_two_keys_under_one_finger_are_the_next_step_of_a_count(pair):
    with rolled("counting-1", [5]) as board:
        count(board, [1, 2], [1])
        board.advance(1)
        together(board, *pair)
        board.advance(1)
        count(board, [4, 5], [1])
        board.settle()
        assert judged(board) == [([5], True, 0)]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("beside", ["g10", "g5", "g14"])
def test_two_squares_under_one_finger(order, beside):
    with finding_nine() as board:
        together(board, *["g9", beside][::order])
        board.settle()
        assert (beans(board), judged(board)) == ([9], [([9], True, 0)])


@pytest.mark.parametrize("order", [1, -1])
def test_two_keys_under_one_finger_where_a_press_is_judged_at_once(order):
    with Bench(dice=[1]) as board:
        board.start("race", players=1)
        tap(board, "dice")
        together(board, *["a1", "a2"][::order])
        board.settle()
        assert judged(board) == [([1], True, 0)]
        board.start("get-and-give", players=3, scoring="children")
        plan_all(board, APART)
        place_all(board)
        board.answers.clear()
        together(board, *["g5", "g6"][::order])
        board.settle()
        assert judged(board) == [([5], True, 0)]


@pytest.mark.parametrize(("squares", "gap"), [([1, 6], 2), ([1, 6], 8), ([6, 16], 0.3)])
@pytest.mark.parametrize("then", [9, 13])
def test_a_try_is_used_up_only_by_a_miss_that_she_was_told_of(squares, gap, then):
    with finding_nine() as board:
        count(board, squares, [gap], "g")
        board.settle()
        assert phrases(board.said)[-2:] == ["not-yet", "find"]
        assert "g9" in blinking(board)
        tap(board, f"g{then}")
        assert (board.status()["turn"], beans(board)) == (1, [9] if then == 9 else [])


@pytest.mark.parametrize("own", [1, 7])
@pytest.mark.parametrize("wait", [0.2, 5])
def test_after_her_own_piece_is_refused_undo_still_takes_back_the_last_childs(own, wait):
    with Bench() as board:
        board.start("get-and-give", players=3, plans="paper")
        tap(board, f"g{own}", "g10", "g11")
        board.said.clear()
        board.press(f"g{own}")
        board.advance(wait)
        assert (prompts(board), "own-piece" in phrases(board.said)) == (0, wait == 5)
        assert board.light("undo") != (0, 0, 0)
        tap(board, "undo")
        assert (board.status()["turn"], board.status()["filled"]) == (2, [[own], [10], []])
