"""Whole games by children who are no mathematicians."""

import re

import pytest

from beanboard.testing import Bench
from support.children import LEVELS, Counter, Mathematician, blinking, follow_the_lights, tap
from support.monkey import press_at_random
from support.planners import APART, plan_all
from support.words import phrases, words

SHORT = {"counting-2", "add-subtract-1", "critical-thinking"}


def check_arithmetic(said):
    checked = 0
    for sentence in said:
        numbers = [int(number) for number in re.findall(r"\d+", sentence)]
        if " also makes " in sentence:
            assert sum(numbers[:-1]) == numbers[-1], sentence
        elif re.match(r"\d+ (plus|minus) \d", sentence):
            start, step, result = numbers[:3]
            assert start + (step if "plus" in sentence else -step) == result >= 0, sentence
            checked += 1
    return checked


@pytest.mark.long
@pytest.mark.parametrize("level", LEVELS)
def test_a_child_who_only_follows_the_lights_finishes_in_silence(level, tmp_path):
    (tmp_path / "s.toml").write_text("volume = 0")
    with Bench(config=tmp_path / "s.toml", seed=3) as board:
        board.start(level, players=1, short=level in SHORT)
        follow_the_lights(board)
        assert board.status()["winner"] == 0
        assert phrases(board.said)[-1] == "same-again"


@pytest.mark.parametrize("level", LEVELS)
def test_a_child_who_counts_along_the_line_every_two_seconds_finishes_without_help(level):
    with Bench(seed=4) as board:
        board.start(level, players=1, short=level in SHORT)
        assert Counter(board).play_to_the_end()["winner"] == 0
        assert all(answer["right"] for answer in board.answers)
        assert check_arithmetic(board.said) or level.startswith("counting")


@pytest.mark.parametrize("scoring", ["board", "children"])
def test_get_and_give_is_played_to_its_end_by_the_lights_alone(scoring):
    with Bench() as board:
        board.start("get-and-give", players=3, short=True, scoring=scoring)
        plan_all(board, [APART[0], APART[1], APART[1]])
        assert blinking(board) == []
        follow_the_lights(board)
        assert board.status()["winner"] == 0


@pytest.mark.long
@pytest.mark.parametrize("strength", ["gentle", "clever"])
@pytest.mark.parametrize("level", LEVELS)
def test_the_computer_plays_every_level_and_says_true_workings(level, strength):
    with Bench(seed=5) as board:
        board.start(level, players=1, computers=1, strength=strength, short=level in SHORT)
        child = Mathematician(board)
        while (status := board.status())["phase"] != "won":
            assert status["turn"] == 0
            child.move(status) if status["phase"] == "move" else tap(board, "dice")
            board.settle()
        assert words("my-turn") in board.said
        assert status["filled"][1] or status["winner"] == 1
        assert check_arithmetic(board.said) or level.startswith("counting")


@pytest.mark.long
def test_random_presses_break_no_rule_and_always_leave_something_to_press():
    games = set()
    for seed, game in enumerate([*LEVELS, "get-and-give", "practice", None]):
        with Bench(seed=seed) as board:
            if game:
                board.start(game, players=1, computers=seed % 2 * (game != "practice"))
            games |= press_at_random(board, 250, seed)
            check_arithmetic(board.said)
    assert games >= {*LEVELS, "get-and-give", "practice", None}
