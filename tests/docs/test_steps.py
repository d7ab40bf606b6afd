"""The built-in steps' declarations, and the manual's table of them."""

from pathlib import Path

import pytest

from beanboard import learning
from beanboard.games import installed_games
from beanboard.languages import Words
from beanboard.learning.course import BUILT_IN
from beanboard.learning.slips import USUAL

MANUAL = Path(__file__).parents[2] / "docs/children.md"
WORDS = Words(Path(learning.__file__).with_name("written"))


def row_of(step):
    needs = ", ".join(f"`{name}`" for name in step.needs)
    questions = len(step.all_questions) if step.mechanic else "None"
    cells = (f"`{step.name}`", WORDS(f"meaning-{step.name}"), needs, questions)
    return f"| {' | '.join(map(str, cells))} | {', '.join(step.standards)} |"


def test_the_manual_has_the_steps_as_they_are_declared():
    section = MANUAL.read_text("utf-8").partition("## Skills")[2].partition("\n## ")[0]
    rows = [line for line in section.splitlines() if line.startswith("| `")]
    assert rows == [row_of(step) for step in BUILT_IN]


@pytest.mark.parametrize("step", list(BUILT_IN), ids=lambda it: it.name)
def test_a_built_in_step_is_sound_and_has_its_words(step):
    step.check()
    assert set(step.slips) <= USUAL
    assert all(map(WORDS.has, [f"skill-{step.name}", *(f"slip-{it.name}" for it in step.slips)]))


def test_the_games_teach_only_declared_steps():
    assert {name for game in installed_games() for name in game.skills} <= set(BUILT_IN.names)
