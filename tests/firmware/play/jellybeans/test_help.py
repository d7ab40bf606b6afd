import pytest

from beanboard.testing import Bench
from support.boards import beans, rolled
from support.children import blinking, tap
from support.words import names, phrases


def helped(board, key="help"):
    board.said.clear()
    tap(board, key)
    return names(board.said)


def follow(board):
    """The keys that blink, one after another, until the bean drops."""
    pressed = []
    while not beans(board):
        (key,) = blinking(board)
        pressed.append(int(key[1:]))
        tap(board, key)
    return pressed


def test_help_is_a_hint_then_counting_together_then_a_blink():
    with rolled("add-subtract-1", [4, 6]) as board:
        assert (helped(board), blinking(board)) == (["start-on_6", "count-plus_4"], [])
        assert (helped(board), blinking(board)) == (["count-with-me", "start-on_6"], ["a6"])
        assert (helped(board), blinking(board)) == (["press-blinking"], ["a10"])


@pytest.mark.parametrize(
    ("level", "dice", "wrong", "count"),
    [
        ("counting-1", [3], 5, [1, 2, 3]),
        ("counting-2", [6, 5], 9, list(range(1, 12))),
        ("add-subtract-1", [6, 3], 11, [6, 7, 8, 9]),
        ("add-subtract-1", [6, 5], 3, [6, 5, 4, 3, 2, 1]),
        ("add-subtract-2", [6, 5, 4], 12, [6, 7, 8, 9, 10, 11, 10, 9, 8, 7]),
    ],
)
def test_after_two_misses_she_does_the_counting(level, dice, wrong, count):
    with rolled(level, dice) as board:
        tap(board, f"a{wrong}", f"a{wrong}")
        assert phrases(board.said).count("number") == 2
        assert follow(board) == count
        assert [it["help"] for it in board.answers] == [0, 1, 2]


def test_the_right_key_is_taken_in_the_middle_of_help():
    with rolled("counting-2", [6, 5]) as board:
        tap(board, "a9", "a9", "a11")
        assert beans(board) == [11]


def test_help_follows_the_operation_that_her_answer_was_nearest_to():
    with rolled("add-subtract-1", [6, 2]) as board:
        board.press("a5")
        assert helped(board, "dice")[1:] == ["start-on_6", "count-minus_2"]


def test_a_hint_never_leads_to_a_full_space():
    with rolled("add-subtract-1", [6, 2], after=[([3, 1], [4])]) as board:
        board.press("a5")
        assert helped(board, "dice")[-1] == "count-plus_2"
        assert helped(board, "minus") == ["try-adding"]


def test_a_sign_asks_for_a_hint_in_that_direction_and_counts_as_help():
    with rolled("add-subtract-1", [6, 4]) as board:
        assert helped(board, "minus") == ["start-on_6", "count-minus_4"]
        tap(board, "help", "help")
        assert blinking(board) == ["a2"]


def test_zero_falls_off_the_line():
    with rolled("add-subtract-1", [2, 2]) as board:
        assert helped(board, "minus") == ["zero-falls-off", "try-adding"]


@pytest.mark.parametrize("level", ["counting-1", "counting-2"])
def test_with_the_sound_off_a_miss_has_a_sign_and_leaves_a_hint_in_light(level):
    with rolled(level, [3, 2][: int(level[-1])]) as board:
        board.press("a6")
        board.advance(0.8)
        red, green, blue = board.light("a6")
        assert blue > red > green
        board.settle()
        assert min(board.light("a1")) > 10 > min(board.light("a2"))


def test_critical_thinking_blinks_what_is_left_to_change():
    with rolled("critical-thinking", [6, 4]) as board:
        assert helped(board) == ["dice-make_10", "more-beans"]
        tap(board, "a7", "a12", "help")
        assert blinking(board) == ["a1", "a2", "a12"]


def test_problem_solving_says_which_dice_to_try_and_leads_back_from_a_dead_end():
    with rolled("problem-solving", [2, 3, 6]) as board:
        assert helped(board) == ["try-dice_3_2"]
        tap(board, "help")
        assert blinking(board) == ["die2"]
        tap(board, "die1", "plus", "die3")
        assert blinking(board) == ["undo"]


def test_a_level_explains_itself_and_help_before_a_roll_repeats_that():
    with Bench() as board:
        board.start("add-subtract-1", players=1)
        assert names(board.said)[-2:] == helped(board) == ["how-add-subtract-1", "roll"]


def test_show_me_is_each_players_own_choice_and_counts_as_help():
    with Bench(dice=[6, 1, 6, 4, 5, 2]) as board:
        tap(board, "a3", "dice", "a11", "dice", "dice", "dice", "dice")
        assert blinking(board) == ["a2", "a10"]
        tap(board, "a2", "dice")
        assert (beans(board), blinking(board), board.answers[0]["help"]) == ([2], [], 3)
