from beanboard.testing import Bench
from support.boards import beans, rolled
from support.children import DARK, tap
from support.words import phrases


def test_a_long_wait_brings_three_reminders_and_no_more():
    with rolled("counting-1", [4]) as board:
        board.advance(6)
        assert board.said == []
        board.advance(400)
        assert phrases(board.said) == ["need-help"] * 3


def test_the_board_sleeps_in_silence_and_the_waking_press_makes_no_move():
    with rolled("counting-1", [4]) as board:
        playing = board.status()
        board.advance(590)
        assert board.status() == playing
        board.said.clear()
        board.advance(20)
        assert (board.status()["phase"], set(board.pixels()), board.said) == ("asleep", {DARK}, [])
        board.press("a4", hold=0.03)
        board.settle()
        assert board.status() == playing
        tap(board, "a4")
        assert beans(board) == [4]


def test_a_hold_of_menu_that_wakes_the_board_does_not_leave_the_game(tmp_path):
    (tmp_path / "s.toml").write_text("sleep_minutes = 0.5")
    with Bench(config=tmp_path / "s.toml") as board:
        board.start("counting-1", players=1)
        board.advance(31)
        assert board.status()["phase"] == "asleep"
        board.press("menu", hold=3)
        assert board.status()["phase"] == "roll"


def test_the_volume_has_a_floor_a_cap_and_a_sample_at_each_step():
    def meter(key):
        board.press(key)
        return sum(board.light(f"red{chip}") != DARK for chip in range(1, 11))

    with Bench() as board:
        assert [meter("plus") for _ in range(3)] == [7, 8, 8]
        assert [meter("minus") for _ in range(7)] == [7, 6, 5, 4, 3, 2, 2]
        assert phrases(board.said)[1:3] == ["this-loud", "loudest"]
        assert len(board.said) == 11
