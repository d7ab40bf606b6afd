"""A game's declaration, which is all that the board knows of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from beanboard.engine.gamekit.game import Game
from beanboard.engine.gamekit.options import Choice, Options, OwnOptions, Picture
from beanboard.engine.gamekit.tools import GameTools
from beanboard.learning.course import BUILT_IN, Course
from beanboard.learning.step import Step, blanks_of

Blanks = Mapping[str, Iterable[tuple[int | str, ...]]]


def _as_they_are(options: OwnOptions) -> OwnOptions:
    return options


@dataclass(frozen=True, kw_only=True)
class GameSpec:
    """All that the board knows of a game. docs/adding-a-game.md explains each field."""

    name: str
    picture: Picture
    game: Callable[[GameTools, Any], Game[Any]]
    needs: Callable[[Any], Iterable[str]]
    words: Path
    blanks: Callable[[], Blanks] = dict
    options: type[Options] = Options
    fit: Callable[[Any], Options] = _as_they_are
    choices: Callable[[Any], Sequence[Choice[Any]]] = lambda _: ()
    place: int | None = None
    skills: tuple[str, ...] = ()  # the names of the steps that it teaches
    steps: tuple[Step, ...] = ()  # those that it adds to the course
    for_children: Callable[[Sequence[str]], Mapping[str, Any]] = lambda _: {}
    sheets: Callable[[], Sequence[Any]] = tuple

    def all_blanks(self) -> Blanks:
        """The ways of filling its phrases' blanks, with those of the steps that it brings."""
        own, steps = self.blanks(), blanks_of(self.steps)
        both = {it: dict.fromkeys([*own.get(it, ()), *ways]) for it, ways in steps.items()}
        return {**own, **both}


def course_of(specs: Iterable[GameSpec]) -> Course:
    """The built-in steps, and those that these games bring."""
    course = BUILT_IN
    for spec in specs:
        if spec.steps:
            course = course.including(spec.steps, spec.name)
    return course
