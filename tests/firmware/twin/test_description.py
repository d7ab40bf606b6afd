import re

import pytest

from beanboard.board import load_board
from beanboard.engine.drawing import icons
from beanboard.engine.gamekit.catalogue import Catalogue
from beanboard.lights.limits import gamma_table
from beanboard.platforms.page.updates import screen_table
from support.words import GAMES


@pytest.mark.parametrize("brightness", [20, 60, 100])
def test_the_screen_shows_the_colour_that_the_game_asked_for(brightness):
    asked = bytes([0, 77, 122, 212, 255])
    shown = asked.translate(gamma_table(brightness)).translate(screen_table(brightness))
    assert list(shown) == pytest.approx(list(asked), abs=5)


def test_a_board_with_no_brightness_is_dark():
    assert screen_table(0)[gamma_table(0)[255]] == 0


def outlines():
    board = load_board("full")
    legend = Catalogue(GAMES, board.keys, board.lights).legend()
    return {it.caption: it.outline for each in legend.values() for it in each} | dict(icons.ICONS)


def test_every_menu_choice_and_control_has_a_picture_of_its_own():
    assert {"dice", "plus", "minus", "help", "undo", "menu", "Short"} <= outlines().keys()
    assert len(set(outlines().values())) == len(outlines())


def test_the_pictures_need_only_lines_and_curves():
    point = r" -?[\d.]+ -?[\d.]+"
    command = rf"(?:[ML]{point}|C(?:{point}){{3}}|Z)"
    for name, path in outlines().items():
        assert re.fullmatch(rf"{command}(?: {command})*", path), name
