import pytest

from beanboard.testing import Bench
from support.boards import beans, rolled
from support.children import blinking, tap
from support.words import phrases, words


def test_a_move_is_taken_back_by_its_owner_and_the_dice_stay():
    with Bench(dice=[5, 2, 6, 4, 1, 1]) as board:
        board.start("add-subtract-1", players=2)
        tap(board, "dice", "dice", "dice", "a10", "undo")
        assert (beans(board), blinking(board)) == ([10], ["a10"])
        tap(board, "a10")
        status = board.status()
        assert (beans(board), status["turn"], status["dice"]) == ([], 0, [6, 4])
        tap(board, "dice", "a2")
        assert beans(board) == [2]


def test_the_next_roll_ends_the_chance_to_undo():
    with rolled("add-subtract-1", [5, 2], after=[([6, 4], [10])]) as board:
        tap(board, "undo", "a10")
        assert (beans(board), phrases(board.said)[0]) == ([10], "nothing-to-undo")


@pytest.mark.parametrize(("key", "filled"), [("a3", [[], []]), ("dice", [[3], [4]])])
def test_undo_holds_the_computers_roll_back_until_the_child_decides(key, filled):
    with Bench(dice=[5, 2, 3, 4]) as board:
        board.start("counting-1", players=1, computers=1)
        tap(board, "dice", "dice")
        board.press("a3")
        board.advance(0.8)
        tap(board, "undo")
        assert board.status()["dice"] == [3]
        tap(board, key)
        assert board.status()["filled"] == filled


def test_the_board_plays_on_if_she_does_not_take_the_move_back_after_all():
    with Bench(dice=[5, 2, 3, 4]) as board:
        board.start("counting-1", players=1, computers=1)
        tap(board, "dice", "dice")
        board.press("a3")
        while "my-turn" not in phrases(board.said[-1:]):
            board.advance(0.1)
        tap(board, "undo")
        assert (blinking(board), board.light("dice") != (0, 0, 0)) == (["a3"], True)
        board.advance(15)
        assert board.status()["filled"] == [[3], [4]]


def test_a_move_that_is_taken_back_is_one_answer():
    with rolled("add-subtract-1", [6, 4]) as board:
        tap(board, "a10", "undo", "a10", "a2")
        assert (beans(board), len(board.answers)) == ([2], 1)


def test_undo_takes_back_a_provisional_pick():
    with rolled("critical-thinking", [6, 4]) as board:
        tap(board, "a10", "a3", "undo", "dice")
        assert beans(board) == [10]
    with rolled("counting-2", [5, 2], after=[([6, 1], [7])]) as board:
        tap(board, "a5", "undo", "a2")
        assert beans(board) == [7]
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, "die2", "plus", "die3", "undo", "minus", "die1", "a1")
        assert beans(board) == [1]


@pytest.mark.parametrize("lucky", [False, True])
def test_a_lucky_roll_comes_after_five_lost_turns_and_only_if_it_is_switched_on(lucky, tmp_path):
    (tmp_path / "s.toml").write_text(f"lucky_roll = {str(lucky).lower()}")
    with Bench(config=tmp_path / "s.toml", dice=[3] * 9 + [5]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", "a3", *["dice", "dice"] * 5)
        assert words("lucky") not in board.said
        tap(board, "dice")
        assert board.status()["dice"] == [5 if lucky else 3]
        assert (words("lucky") in board.said) == lucky


@pytest.mark.parametrize(("key", "taken"), [("b7", {10}), ("b6", {2, 10})])
def test_the_menu_seats_a_computer_of_either_strength(key, taken):
    first_beans = set()
    for seed in range(6):
        with Bench(dice=[1, 6, 6, 4], seed=seed) as board:
            tap(board, "a3", "dice", key, "dice", "dice")
            assert words("i-go-first") in board.said
            first_beans.update(beans(board, 1))
    assert first_beans == taken
