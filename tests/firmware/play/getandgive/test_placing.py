from contextlib import contextmanager
from itertools import groupby

import pytest

from beanboard.testing import Bench
from support.children import DARK, face_shown, tap
from support.planners import APART, place_all, plan_all, watch


@contextmanager
def planned(squares, config=None, **options):
    with Bench(config=config) as board:
        board.start("get-and-give", players=3, **options)
        plan_all(board, squares)
        yield board


def test_the_pips_show_the_square_and_help_makes_it_blink():
    with planned([(14, 1, 2, 3, 4), *APART[1:]]) as board:
        assert [face_shown(board, die) for die in (1, 2, 3)] == [6, 6, 2]
        assert set(watch(board, "g14", 1)) == {board.light("g15")}
        tap(board, "help")
        assert DARK in watch(board, "g14", 1)


def test_a_miss_gets_one_more_try_and_then_the_piece_stays_off():
    with planned(APART) as board:
        tap(board, "g9")
        assert board.status()["turn"] == 0
        assert DARK in watch(board, "g1", 1)
        tap(board, "g9")
        assert (board.status()["turn"], board.status()["filled"]) == (1, [[], [], []])
        place_all(board)
        assert board.status()["chips"] == [4, 5, 5]


def test_the_printed_rule_gives_no_second_try(tmp_path):
    (tmp_path / "s.toml").write_text("placing_retries = 0")
    with planned(APART, tmp_path / "s.toml") as board:
        tap(board, "g9")
        assert board.said[-2:] == ["That piece stays off this round.", "Yellow, find 6."]


def test_a_child_may_count_along_the_grid():
    with planned([APART[1], APART[0], APART[2]]) as board:
        for square in range(1, 7):
            board.press(f"g{square}")
            board.advance(1.8)
        board.settle()
        assert board.status()["filled"] == [[6], [], []]


@pytest.mark.parametrize("pieces", [2, 3, 4, 5])
def test_a_shared_square_beats_once_for_each_piece_in_its_owners_colour(pieces):
    with Bench() as board:
        board.start("get-and-give", players=5, plans="paper")
        tap(board, *["g7"] * pieces)
        runs = [(light, len(list(run))) for light, run in groupby(watch(board, "g7", 7))]
        first, second, *_ = (at for at, (_, length) in enumerate(runs) if at and length > 5)
        beats = [light for light, _ in runs[first:second] if max(light) > 100]
        assert len(beats) == len(set(beats)) == pieces
        assert beats[0][1:] == (0, 0)
        assert DARK not in dict(runs)


def test_the_pieces_of_the_player_in_turn_breathe_and_the_others_are_still():
    with planned(APART) as board:
        tap(board, "g1", "g6", "g11")
        assert len(set(watch(board, "g1", 1))) > 3
        assert len(set(watch(board, "g6", 1))) == 1


def test_paper_plans_go_straight_to_placing_and_catch_only_ones_own_piece():
    with planned([], plans="paper") as board:
        assert (board.status()["phase"], board.said[-1]) == ("place", "Red, place a piece.")
        tap(board, "g7", "g7", "g3", "g7")
        assert board.said[-2] == "You have a piece there already."
        tap(board, "g7")
        assert (board.status()["turn"], board.status()["filled"]) == (1, [[7], [7], [3]])


def test_children_score_by_pressing_their_lone_pieces_and_then_their_crowded_ones():
    plans = [(1, 2, 3, 4, 5), (3, 4, 5, 6, 7), (5, 6, 7, 8, 9)]
    with planned(plans, scoring="children") as board:
        place_all(board)
        assert board.said[-1] == "Red, press your pieces that are alone."
        for key, answer in [
            ("g3", "That square has just two pieces."),
            ("g9", "You have no piece there."),
            ("g2", "1."),
            ("g2", "That piece is counted already."),
        ]:
            tap(board, key)
            assert board.said[-1] == answer
        assert DARK in watch(board, "g1", 1)
        tap(board, "g1")
        assert board.status()["chips"] == [2, 0, 0]
        tap(board, "g5", "g1", "g5", "g9", "g8", "g5", "g1")
        assert board.status()["chips"] == [1, 0, 1]
        assert board.said[-1] == "Press the big button for the next round."
