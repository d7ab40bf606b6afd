import pytest

from beanboard.testing import Bench
from support.children import DARK, LEVELS, Mathematician, beans_shown, tap
from support.words import names, phrases, words


def test_two_presses_of_dice_start_counting_for_two():
    with Bench() as board:
        board.settle()
        assert board.status()["phase"] == "menu"
        board.press("dice")
        board.press("dice")
        status = board.status()
        assert (status["game"], status["phase"]) == ("counting-1", "roll-off")


@pytest.mark.parametrize(("number", "level"), list(enumerate(LEVELS, 1)))
def test_each_level_is_a_lit_key_that_says_what_it_is(number, level):
    with Bench() as board:
        board.settle()
        assert board.light(f"a{number}") != DARK
        tap(board, f"a{number}")
        assert phrases(board.said)[1:3] == [level, f"how-{level}"]
        tap(board, "dice", "b1", "dice")
        assert (board.status()["game"], board.status()["filled"]) == (level, [[]])


@pytest.mark.parametrize(
    ("toggles", "is_short"), [([], True), (["a8"], True), (["a7"], False), (["a7", "a8"], True)]
)
def test_the_short_version_is_offered_first(toggles, is_short):
    with Bench() as board:
        tap(board, "a5", "dice", "b1", *toggles, "dice")
        Mathematician(board).play_to_the_end()
        assert (len(beans_shown(board, 0)) < 12) == is_short


def test_only_the_choices_that_a_level_has_are_lit():
    with Bench() as board:
        tap(board, "a1", "dice")
        assert board.light("a8") == board.light("a9") == DARK
        tap(board, "undo", "a3", "dice")
        assert DARK not in (board.light("a8"), board.light("a9"), board.light("a10"))


def test_subtract_first_is_chosen_in_the_menu():
    with Bench(dice=[6, 4]) as board:
        tap(board, "a3", "dice", "b1", "a9", "a10", "dice", "dice", "a10")
        assert phrases(board.said)[-1] == "right-but-subtract"


def test_each_player_chooses_a_colour_that_the_other_does_not_have():
    with Bench(dice=[6, 1, 3]) as board:
        tap(board, "dice", "a12", "a12", "a12", "a12", "a12", "a12", "a12")
        assert words("you-are", "yellow") not in board.said
        assert board.said[-1] == words("you-are", "red")
        tap(board, "dice", "dice", "dice", "dice", "a3")
        red, green, blue = board.light("a3")
        assert red > 0 == green == blue


def test_leaving_a_game_takes_a_hold_and_it_can_be_resumed():
    with Bench(dice=[4, 2]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", "a4", "dice")
        playing = board.status()
        board.press("menu", hold=1.99)
        board.advance(3)
        assert board.status() == playing
        board.press("menu", hold=2.1)
        assert board.status()["phase"] == "menu"
        tap(board, "a3", "undo")
        assert board.status() == playing
        tap(board, "a2")
        assert board.status()["filled"] == [[2, 4]]


def test_after_a_win_the_menu_opens_at_a_press_and_offers_the_same_game():
    with Bench() as board:
        board.start("counting-2", players=1, short=True)
        Mathematician(board).play_to_the_end()
        tap(board, "menu")
        assert board.status()["phase"] == "menu"
        tap(board, "dice", "dice")
        assert (board.status()["game"], board.status()["filled"]) == ("counting-2", [[]])


def test_the_second_page_says_what_is_chosen_and_that_it_can_be_changed():
    with Bench() as board:
        tap(board, "a3", "dice", "b6", "a6")
        board.said.clear()
        tap(board, "help")
        expected = ["one-child", "play-gentle", "short-line", "stars-on", "change-it", "ready"]
        assert phrases(board.said) == expected


def test_one_player_means_alone():
    with Bench() as board:
        tap(board, "dice", "b6", "b1", "dice")
        assert board.status()["filled"] == [[]]


def test_choices_outlive_going_back_other_games_and_the_plug(tmp_path):
    with Bench(tmp_path) as board:
        tap(board, "a3", "dice", "a7", "a9", "a6", "b3", "undo", "a1", "dice", "undo", "a7")
    with Bench(tmp_path) as board:
        tap(board, "a3", "dice")
        assert {"teams_3", "long-line", "stars-on", "add-first"} < set(names(board.said))


@pytest.mark.parametrize("number", range(1, 8))
def test_a_game_shows_an_example_turn_the_first_time_and_spends_no_dice(tmp_path, number):
    for is_first in (True, False):
        with Bench(tmp_path, dice=[6, 6, 6]) as board:
            board.press("menu", hold=2.2)
            tap(board, f"a{number}", "dice", "b1", "dice")
            assert ("watch-me" in phrases(board.said)) == is_first
            assert (board.answers, any(board.status()["filled"])) == ([], False)
            if number < 7:
                tap(board, "dice")
                assert set(board.status()["dice"]) == {6}
