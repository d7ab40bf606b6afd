import pytest

from beanboard.testing import Bench
from support.children import DARK, tap


def level(folder, settings="", keys=(), has_a_card=True):
    """One boot, and the volume that the meter shows after its last press."""
    (folder / "s.toml").write_text(settings)
    with Bench(folder, config=folder / "s.toml") as board:
        board.listen().is_plugged_in = has_a_card
        board.advance(0.2)
        for key in keys:
            board.press(key)
        return 10 * sum(board.light(f"red{chip}") != DARK for chip in range(1, 11))


@pytest.mark.parametrize("settings", ["max_volume = 30", "max_volume = 30\nvolume = 90"])
def test_no_child_passes_the_ceiling(tmp_path, settings):
    assert level(tmp_path, "", ["plus"] * 3) == 80
    assert level(tmp_path, settings, ["plus"] * 6) == 30


def test_a_change_that_nobody_could_hear_is_not_made(tmp_path):
    level(tmp_path, "volume = 30", ["plus"] * 6, has_a_card=False)
    assert level(tmp_path, "volume = 30", ["plus"]) == 40


def test_a_change_in_the_file_holds_even_if_nobody_played_under_it(tmp_path):
    assert level(tmp_path, "volume = 40", ["plus"] * 4) == 80
    level(tmp_path, "volume = 20")
    assert level(tmp_path, "volume = 40", ["plus"]) == 50


def test_keys_that_cannot_change_the_volume_are_dark(tmp_path):
    (tmp_path / "s.toml").write_text("max_volume = 0")
    with Bench(config=tmp_path / "s.toml") as board:
        tap(board, "a2")
        assert board.light("plus") == DARK
