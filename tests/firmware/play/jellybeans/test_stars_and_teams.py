import pytest

from beanboard.testing import Bench
from beanrules.ladder import next_number, ways
from support.boards import beans, rolled
from support.children import DARK, LEVELS, follow_the_lights, space, tap
from support.words import names, phrases

THREE_IS_FULL = [([3], [3])]


def test_a_right_answer_to_a_roll_that_fills_nothing_is_a_star_and_three_buy_any_space():
    with rolled("counting-1", [3] * 3, after=THREE_IS_FULL, stars=True) as board:
        tap(board, "dice", "a5")
        assert (board.status()["phase"], board.status()["chips"]) == ("move", [0])
        tap(board, "a3", "dice", "a3")
        assert [min(board.light(f"blue{chip}")) > 60 for chip in (1, 2, 3)] == [True, True, False]
        tap(board, "dice", "a3", "a3")
        assert (board.status()["chips"], beans(board)) == ([3], [3])
        for number in range(1, 7):
            board.press(f"a{number}")
            board.advance(2)
        board.settle()
        assert (board.status()["chips"], beans(board), len(board.answers)) == ([0], [3, 6], 5)
        tap(board, "undo", "a6", "a5")
        assert beans(board) == [3, 5]


def test_in_problem_solving_stars_buy_the_next_number_and_end_the_turn():
    with rolled("problem-solving", [2, 4, 6] * 3, stars=True) as board:
        assert not ways(next_number(0), [2, 4, 6])
        tap(board, "a12", "dice", "a10", "dice", "a8", "a3")
        assert beans(board) == []
        tap(board, "a1")
        assert (beans(board), board.status()["phase"]) == ([1], "roll")


def test_a_third_star_outlives_the_plug(tmp_path):
    with Bench(tmp_path, dice=[3] * 4) as board:
        board.start("counting-1", players=1, stars=True)
        tap(board, *["dice", "a3"] * 4)
    with Bench(tmp_path) as board:
        tap(board, "a6")
        assert beans(board) == [3, 6]


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS[1:])
def test_a_game_with_stars_against_the_board_can_be_played_by_the_lights_alone(level):
    with Bench(seed=2) as board:
        board.start(level, players=1, computers=1, strength="clever", stars=True)
        follow_the_lights(board)
        assert "my-star" in phrases(board.said)


@pytest.mark.parametrize(("players", "order"), [(3, [0, 1, 2, 1, 0, 1]), (5, [0, 1, 2, 3, 4, 1])])
def test_team_mates_take_turns_and_each_is_called_and_shown(players, order):
    with Bench(dice=[6, 1, 2, 2, 3, 3, 4, 4]) as board:
        board.start("counting-1", players=players)
        tap(board, "dice", "dice")
        for turn, player in enumerate(order):
            assert names(board.said)[-1] == f"team-turn_{player + 1}"
            assert [n for n in range(5) if board.light(f"g{n + 1}") != DARK] == [player]
            tap(board, "dice", space(turn % 2, 2 + turn // 2))
        assert [it["player"] for it in board.answers] == order
        assert board.status()["filled"] == [[2, 3, 4]] * 2


def play_counting(board, slips):
    """`slips` says whether a line's nth answer begins with a miss."""
    answered = [0, 0]
    while (status := board.status())["phase"] != "won":
        if status["phase"] != "move":
            tap(board, "dice")
            continue
        line, (face,) = status["turn"], status["dice"]
        if slips(line, answered[line]):
            tap(board, space(line, 6 if face < 4 else 2))
        answered[line] += 1
        tap(board, space(line, face))


def test_the_next_level_is_offered_to_each_child_by_her_own_answers():
    with Bench(seed=1) as board:
        board.start("counting-1")
        play_counting(board, lambda line, nth: line == 0 and nth % 3 == 0)
        assert names(board.said)[-1] == "ready-next_yellow"
        tap(board, "plus")
        dice_of = {}
        while len(dice_of) < 2:
            tap(board, "dice")
            if (status := board.status())["phase"] == "move":
                line, dice = status["turn"], status["dice"]
                dice_of[line] = len(dice)
                tap(board, space(line, sum(dice)))
        assert dice_of == {0: 1, 1: 2}


@pytest.mark.parametrize(("every", "game"), [(99, "counting-2"), (3, "counting-1")])
def test_plus_starts_the_next_level_only_once_it_is_earned(every, game):
    with Bench() as board:
        board.start("counting-1", players=1)
        play_counting(board, lambda _, nth: nth % every == every - 1)
        tap(board, "plus")
        assert board.status()["game"] == game


def test_each_line_may_have_a_level_of_its_own(tmp_path):
    with Bench(tmp_path, dice=[6, 1, 4, 6, 2]) as board:
        board.start("counting-1", levels=("counting-1", "add-subtract-1"), short=True)
        tap(board, "dice", "dice", "dice", "a4")
    with Bench(tmp_path, dice=[6, 2]) as board:
        board.settle()
        tap(board, "dice", "b4")
        assert board.status()["filled"] == [[4], [4]]
