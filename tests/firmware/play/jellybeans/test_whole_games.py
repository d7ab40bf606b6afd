import pytest

from beanboard.testing import Bench
from support.children import LEVELS, Mathematician, beans_shown, tap
from support.words import words

FULL_LINE = list(range(1, 13))


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize("level", LEVELS)
def test_every_level_is_played_to_a_win_that_the_pixels_show(level, players):
    with Bench(seed=players) as board:
        board.start(level, players=players)
        status = Mathematician(board).play_to_the_end()
        winner = status["winner"]
        goal = FULL_LINE[:6] if level == "counting-1" else FULL_LINE
        assert beans_shown(board, winner) == goal
        assert status["filled"][winner] == ([] if level == "problem-solving" else goal)
        if players == 2:
            assert beans_shown(board, 1 - winner) == status["filled"][1 - winner]
            assert words("wins", ["blue", "yellow"][winner]) in board.said


@pytest.mark.parametrize("level", ["counting-2", "add-subtract-1", "critical-thinking"])
def test_ten_beans_win_the_short_game(level):
    with Bench() as board:
        board.start(level, players=1, short=True)
        Mathematician(board).play_to_the_end()
        assert 10 <= len(beans_shown(board, 0)) < 12


def test_the_result_of_solitaire_is_the_number_of_rolls_and_dice_plays_again():
    with Bench(dice=[1, 2, 3, 3, 4, 5, 6]) as board:
        board.start("counting-1", players=1)
        Mathematician(board).play_to_the_end()
        assert words("won-in", 7) in board.said
        assert [any(board.light(f"red{chip}")) for chip in (7, 8)] == [True, False]
        tap(board, "dice")
        assert (board.status()["phase"], board.status()["filled"]) == ("roll", [[]])


def test_a_win_is_a_celebration_all_over_the_board():
    with Bench(dice=[1, 2, 3, 4, 5, 6]) as board:
        board.start("counting-1", players=1)
        for number in range(1, 6):
            tap(board, "dice", f"a{number}")
        tap(board, "dice")
        board.press("a6")
        seen = set()
        for _ in range(20):
            board.advance(0.3)
            seen.add(board.light("g1"))
        assert len(seen) >= 5
