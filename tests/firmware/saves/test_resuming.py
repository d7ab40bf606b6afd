"""The plug is pulled: the next board gets a copy of the folder, and no clean stop."""

import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

from beanboard.testing import Bench
from support.children import DARK, LEVELS, Mathematician, beans_shown, face_shown, tap
from support.planners import APART, place_all, plan, plan_all, play_round
from support.words import phrases, words

RELEASED = Path(__file__).with_name("released")


@pytest.fixture
def card(tmp_path):
    return tmp_path / "card"


@contextmanager
def rebooted(card, **options):
    copy = shutil.copytree(card, card.with_name("copy"))
    with Bench(copy, seed=99, **options) as board:
        yield board
    shutil.rmtree(copy)


@pytest.mark.parametrize("level", LEVELS)
def test_jelly_beans_comes_back_after_every_roll_and_move(card, level):
    with Bench(card, seed=1) as board:
        board.start(level, players=2)
        child = Mathematician(board)
        for _ in range(10):
            status = board.status()
            child.move(status) if status["phase"] == "move" else board.press("dice")
            board.settle()
            with rebooted(card) as again:
                again.settle()
                assert again.status() == board.status()


def test_a_pulled_plug_buys_no_new_roll_even_while_the_dice_tumble(card):
    with Bench(card, dice=[6, 4]) as board:
        board.start("add-subtract-1", players=1, first="subtract", colours=("red", "green"))
        board.press("dice")
        with rebooted(card) as again:
            again.settle()
            assert phrases(again.said) == ["welcome-back", "ask-add-subtract-1"]
            assert [face_shown(again, die) for die in (1, 2)] == [6, 4]
            tap(again, "a10", "a2")
            assert beans_shown(again, 0) == [2]
            assert again.light("a2") == (153, 0, 0)


def test_the_computer_goes_on_with_the_roll_that_it_had(card):
    with Bench(card, dice=[1, 6, 5]) as board:
        board.start("counting-1", players=1, computers=1)
        board.press("dice")
        while board.status()["phase"] != "move":
            board.advance(0.1)
        with rebooted(card) as again:
            again.settle()
            assert again.status()["filled"] == [[], [5]]


def test_the_turns_lost_toward_a_lucky_roll_are_kept(card):
    with Bench(card, dice=[1, 1] * 7) as board:
        board.start("counting-2", players=1, lucky_roll=True)
        tap(board, "dice", "a2", "dice", "a1", *["dice"] * 5)
        with rebooted(card) as again:
            again.settle()
            tap(again, "dice")
            assert words("lucky") in again.said


def test_plans_come_back_and_stay_secret(tmp_path):
    seen = []
    for number, first_plan in enumerate(APART[:2]):
        card = tmp_path / f"card{number}"
        with Bench(card) as board:
            board.start("get-and-give", players=3)
            plan(board, first_plan)
            tap(board, "g16")
            with rebooted(card) as again:
                again.settle()
                seen.append((again.status(), again.pixels(), list(again.said)))
                assert again.light("g16") == again.light("g1")
                plan_all(again, [None, APART[2], APART[2]])
                place_all(again)
                assert again.status()["filled"][0] == list(first_plan)
    assert seen[0] == seen[1]
    assert "Yellow's turn to plan. Everyone else, close your eyes." in seen[0][2]


@pytest.mark.parametrize("scoring", ["board", "children"])
def test_chips_are_neither_lost_nor_counted_twice(card, scoring):
    with Bench(card) as board:
        board.start("get-and-give", players=3, scoring=scoring)
        play_round(board, [APART[0], APART[1], APART[1]])
        for square in APART[0]:
            tap(board, f"g{square}")
            with rebooted(card) as again:
                again.settle()
                assert again.status() == board.status()
        assert board.status()["chips"] == [5, 0, 0]


def test_a_finished_game_gives_the_menu_and_two_presses_play_it_again(card):
    with Bench(card) as board:
        board.start("counting-2", players=1, short=True)
        Mathematician(board).play_to_the_end()
        with rebooted(card) as again:
            assert again.status()["phase"] == "menu"
            tap(again, "dice", "dice")
            assert (again.status()["game"], again.status()["filled"]) == ("counting-2", [[]])


def test_a_game_left_for_the_menu_still_resumes(card):
    with Bench(card, dice=[3]) as board:
        board.start("counting-1", players=1)
        tap(board, "dice", "a3")
        board.press("menu", hold=2.2)
        with rebooted(card) as again:
            assert again.status()["filled"] == [[3]]


def test_the_menus_choices_are_kept(card):
    with Bench(card) as board:
        tap(board, "a4", "dice", "b1")
        with rebooted(card) as again:
            tap(again, "dice", "dice")
            assert (again.status()["game"], again.status()["filled"]) == ("add-subtract-2", [[]])


@pytest.mark.parametrize(("file", "lit"), [("", 3), ("brightness = 50", 3), ("volume = 70", 6)])
def test_a_volume_chosen_on_the_board_holds_until_the_file_changes_it(card, tmp_path, file, lit):
    (tmp_path / "s.toml").write_text(file)
    with Bench(card) as board:
        tap(board, "minus", "minus")
        with rebooted(card, config=tmp_path / "s.toml") as again:
            again.press("minus")
            assert sum(again.light(f"red{chip}") != DARK for chip in range(1, 11)) == lit


@pytest.mark.parametrize(("file", "said"), [("", "I'll give"), ("lucky_roll = true", "No lucky")])
def test_a_changed_lucky_roll_in_the_file_overrules_the_menus(card, tmp_path, file, said):
    (tmp_path / "s.toml").write_text(file)
    with Bench(card) as board:
        tap(board, "a2")
        with rebooted(card, config=tmp_path / "s.toml") as again:
            tap(again, "dice", "b8")
            assert again.said[-1].startswith(said)


def test_format_1_of_jelly_beans_opens_whole(card):
    shutil.copytree(RELEASED / "format-1/jelly-beans", card)
    with Bench(card) as board:
        board.settle()
        status = board.status()
        assert (status["game"], status["turn"], status["dice"]) == ("add-subtract-1", 1, [5, 3])
        tap(board, "b2", "b8")
        assert board.status()["filled"] == [[10], [8]]
        assert words("right-but-add") in board.said
        assert board.light("a10") == (153, 0, 0)


def test_format_1_of_get_and_give_opens_whole(card):
    shutil.copytree(RELEASED / "format-1/get-and-give", card)
    with Bench(card) as board:
        board.settle()
        status = board.status()
        assert (status["phase"], status["turn"], status["chips"]) == ("plan", 2, [5, 5, 5])
        status = play_round(board, [APART[0], None, APART[0]])
        assert (status["filled"][1], status["chips"]) == ([11, 12, 13, 14, 15], [5, 10, 5])
        assert status["winner"] == 1
