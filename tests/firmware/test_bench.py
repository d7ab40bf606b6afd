import pytest

from beanboard.testing import Bench
from support.boards import beans, rolled
from support.children import DARK, tap
from support.words import words


def test_every_key_is_answered_by_light_within_twelve_milliseconds():
    keys = [f"{line}{n}" for line in "ab" for n in range(1, 13)] + [f"g{n}" for n in range(1, 17)]
    keys += ["dice", "die1", "die2", "die3", "plus", "minus", "help", "undo", "menu"]
    with rolled("add-subtract-1", [6, 4]) as board:
        for key in keys:
            board.close(key)
            board.advance(0.012)
            assert board.light(key) == (153, 153, 153), key
            board.open(key)
            board.advance(0.2)


def test_quick_chattering_presses_each_count_once_even_during_an_animation():
    with rolled("critical-thinking", [6, 4]) as board:
        tap(board, "a12")  # `dice` now breathes, so frames keep the bus busy
        for _ in range(16):
            for move in (board.close, board.open, board.close, board.open, board.close):
                move("a1")
                board.advance(0.002)
            board.advance(0.02)
            board.open("a1")
            board.advance(0.095)
        assert board.said[1:] == [words("number", 1)] * 16


def test_a_stuck_key_does_not_stop_the_game(caplog):
    with Bench(dice=[2]) as board:
        board.close("a1")
        board.advance(11)
        board.start("counting-1", players=1)
        tap(board, "dice", "a2")
        assert beans(board) == [2]
        assert caplog.text.count("a1") == 1


def test_the_pixels_go_dark_on_exit_and_on_a_crash():
    with pytest.raises(ZeroDivisionError), Bench() as board:
        board.settle()
        assert set(board.pixels()) != {DARK}
        raise ZeroDivisionError
    assert board.pixels() == [DARK] * 120


def test_both_pixel_drivers_show_the_same_game(tmp_path):
    shown = []
    for driver in ("neopixel_spi", "neopixel"):
        (tmp_path / "s.toml").write_text(f'pixels = "{driver}"')
        with Bench(config=tmp_path / "s.toml", dice=[4]) as board:
            board.start("counting-1", players=1)
            tap(board, "dice")
            shown.append(board.pixels())
    assert shown[0] == shown[1] != [DARK] * 120


def test_the_seed_decides_the_dice():
    def rolls(seed):
        with Bench(seed=seed) as board:
            board.start("add-subtract-2", players=1)
            tap(board, "dice")
            return tuple(board.status()["dice"])

    assert rolls(1) == rolls(1) != rolls(2)


def test_mistakes_in_a_test_are_named():
    with pytest.raises(ValueError, match="1 to 6, not 7"):
        Bench(dice=[7])
    with Bench() as board:
        for call in (board.press, board.light):
            with pytest.raises(ValueError, match="c1"):
                call("c1")
        with pytest.raises(ValueError, match="forward"):
            board.advance(-1)
