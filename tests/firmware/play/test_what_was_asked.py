"""An answer goes to the skill that was asked for, once, and earns only what it shows."""

import pytest

from beanboard.engine.saved_state import SavedState
from beanboard.testing import Bench
from support import walk_race
from support.answers import noting, told
from support.boards import beans, rolled
from support.children import DARK, tap
from support.walk import Walker
from support.words import names, phrases

SEVEN_IS_FULL = [([5, 2], [7])]


@pytest.fixture
def noted():
    with noting() as answers:
        yield answers


def count(board, *numbers):
    for number in numbers:
        board.press(f"a{number}")
        board.advance(0.4)
    tap(board, "dice")


def test_after_a_full_sum_the_subtraction_is_a_question_of_its_own(noted):
    with rolled("add-subtract-1", [5, 2], after=SEVEN_IS_FULL, children=[4]) as board:
        tap(board, "a7", "a9", "a11", "a3")
        assert told(noted[1:]) == [
            ("add-12", 7, True, 0, True),
            ("subtract", 9, False, 0, True),
            ("subtract", 11, False, 1, False),
            ("subtract", 3, True, 2, False),
        ]
        assert (beans(board), board.progress(4)["subtract"]) == ([3, 7], "learning")


def test_the_full_sum_earns_only_once(noted):
    with rolled("add-subtract-1", [5, 2], after=SEVEN_IS_FULL) as board:
        tap(board, "a7", "a7", "a7", "a3")
        assert told(noted[1:]) == [("add-12", 7, True, 0, True), ("subtract", 3, True, 0, True)]
        assert phrases(board.said).count("try-subtracting") == 3


@pytest.mark.parametrize(
    ("first", "subtractions"),
    [("a9", [(9, False, 0, True), (3, True, 1, False)]), ("help", [(3, True, 1, True)])],
)
def test_the_full_sum_wipes_out_no_miss_and_no_help(noted, first, subtractions):
    with rolled("add-subtract-1", [5, 2], after=SEVEN_IS_FULL) as board:
        tap(board, first, "a7", "a3")
        assert told(noted[1:]) == [("subtract", *it) for it in subtractions]


def test_leaving_a_full_sum_for_the_open_answer_is_no_miss(noted):
    with rolled("add-subtract-1", [5, 2], after=SEVEN_IS_FULL) as board:
        count(board, 7, 3)
        assert told(noted[1:]) == [("subtract", 3, True, 0, True)]


@pytest.mark.parametrize(
    ("level", "after", "options", "keys", "taps", "skill"),
    [
        ("add-subtract-1", [([4, 1], [3])], {}, [], [4], "add-12"),
        ("add-subtract-1", [], {"first": "subtract"}, [], [9], "subtract"),
        ("add-subtract-1", [], {}, [], [2, 3, 4], "add-12"),
        ("add-subtract-1", [], {}, [], [4], "subtract"),
        ("add-subtract-1", [], {}, ["minus"], [9], "subtract"),
        ("add-subtract-1", SEVEN_IS_FULL, {}, [], [5, 6], "add-12"),
        ("counting-2", SEVEN_IS_FULL, {}, [], [8], "count-12"),
        ("counting-2", SEVEN_IS_FULL, {}, ["a7"], [8], "count-6"),
    ],
)
def test_a_miss_goes_to_what_she_counted_or_was_asked(level, after, options, keys, taps, skill):
    with rolled(level, [5, 2], after=after, **options) as board:
        tap(board, *keys)
        count(board, *taps)
        assert (board.answers[-1]["skill"], board.answers[-1]["right"]) == (skill, False)


def test_help_is_for_the_question_that_is_open():
    with rolled("add-subtract-1", [3, 5], after=[([4, 4], [8])]) as board:
        tap(board, "a8", "a3")
        board.advance(30)
        assert "count-minus_3" in names(board.said)
        assert "count-plus" not in phrases(board.said)


@pytest.mark.parametrize(
    ("picks", "state"), [(["a6", "a4"], "new"), (["a10"], "new"), (["a3", "a7"], "learning")]
)
def test_only_a_split_shows_splitting(picks, state):
    with Bench(dice=[6, 4] * 8) as board:
        for _ in range(8):
            board.start("critical-thinking", players=1, children=[4])
            tap(board, "dice", *picks, "dice")
        assert {skill for skill, it in board.progress(4).items() if it != "new"} <= {"split"}
        assert board.progress(4)["split"] == state


def test_the_last_empty_space_shows_nothing(noted):
    sums = [([n // 2, n - n // 2], [n]) for n in range(2, 13)]
    with rolled("add-subtract-1", [4, 3], after=sums) as board:
        tap(board, "a1")
        assert (board.status()["phase"], noted[0].chance, noted[-1].chance) == ("won", 1 / 12, 1)


@pytest.mark.parametrize(("tried", "chance"), [([], 0), (["die3", "minus", "die1"], 1)])
def test_trying_sums_until_one_lands_on_the_lit_space_shows_nothing(noted, tried, chance):
    with rolled("problem-solving", [2, 3, 6]) as board:
        tap(board, *tried, "die2", "minus", "die1", "a1")
        assert [(it.skill, it.right, it.chance) for it in noted] == [("subtract", True, chance)]


@pytest.mark.parametrize(
    ("level", "dice", "after", "keys", "reminder"),
    [
        ("critical-thinking", [6, 4], [], ["a3", "a7"], "finish-picking"),
        ("critical-thinking", [6, 4], [], ["a3", "a8"], "finish-picking"),
        ("problem-solving", [2, 3, 6], [], ["die2", "minus", "die1"], "claim_1"),
        ("counting-2", [5, 2], SEVEN_IS_FULL, ["a5"], "other-die"),
        ("add-subtract-1", [5, 2], SEVEN_IS_FULL, ["a7"], "try-subtracting"),
    ],
)
def test_a_wait_in_mid_move_brings_what_is_left_to_do(level, dice, after, keys, reminder):
    with rolled(level, dice, after=after) as board:
        tap(board, *keys)
        board.said.clear()
        board.advance(9)
        assert names(board.said) == [reminder]


@pytest.mark.parametrize(
    ("children", "call", "square"), [([], "team-turn_3", 3), ([1, 2, 23], "turn_whale", 7)]
)
def test_a_team_mate_is_shown_all_her_turn_and_named_in_reminders(children, call, square):
    with Bench(dice=[6, 1, 2, 2, 3]) as board:
        board.start("counting-1", players=3, children=children)
        tap(board, "dice", "dice", "dice", "a2", "dice", "b2")
        for reminder, key in (("time-to-roll", "dice"), ("need-help", "a3")):
            board.said.clear()
            board.advance(12)
            assert names(board.said) == [call, reminder]
            assert [n for n in range(1, 17) if board.light(f"g{n}") != DARK] == [square]
            tap(board, key)
        tap(board, "undo", "a3")
        assert names(board.said)[-2:] == ["undone", call]


def in_practice(skill, numbers):
    walker = Walker()
    progress = {"done": 0, "exercise": {"skill": skill, "numbers": numbers}}
    progress |= {"help": 0, "is_answered": False}
    walker.boot(SavedState({}, 60, 60, False, {"game": "practice"}, progress))
    walker.wait()
    return walker


@pytest.mark.parametrize(("numbers", "chance"), [((3, 6), 1 / 2), ((2, 5), 1 / 12)])
def test_an_answer_that_is_one_of_two_lit_spaces_is_easy_to_guess(noted, numbers, chance):
    in_practice("missing-addend", numbers).press("a3")
    walker = Walker()
    walk_race.jump(walker, numbers[::-1], asking="subtract")
    walker.press("a3")
    assert [(it.right, it.chance) for it in noted] == [(True, chance)] * 2


@pytest.mark.parametrize(("numbers", "hint"), [((1, 8), "hint-smaller"), ((8, 1), "hint-bigger")])
def test_the_hint_for_comparing_rests_on_counting(numbers, hint):
    walker = in_practice("compare", numbers)
    walker.press("help")
    assert hint in walker.heard
