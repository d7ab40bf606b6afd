"""Practice's question: a step's words, on its mechanic, for the judge to ask."""

from collections.abc import Sequence

from beanboard.api import Beat, Line, Question, Talk
from beanboard.api.asking import COUNT_TOGETHER, HINT, SHOW, Verdict, Wrong
from beanboard.api.counting import Route
from beanboard.api.layout import NUMBER_LINES
from beanboard.api.learning import Course, Exercise, Wording
from beanboard.games.practice.lights import question_lights
from beanboard.games.practice.on_the_board import on_the_board

GLIMPSE = 1.0  # seconds


class Asking(Question):
    """One exercise, while it is being asked."""

    def __init__(self, exercise: Exercise, course: Course) -> None:
        step, numbers = course.step(exercise.skill), exercise.numbers
        if step.mechanic is None or numbers not in step.all_questions:
            raise ValueError(f"{numbers} is no question of {step.name}")
        self.exercise, self.board = exercise, on_the_board(step.mechanic, numbers)
        self.numbers, self.expected = numbers, self.board.answer
        self.shown, self._routes = self.board.shown(), self.board.routes()
        self._hint, self._brought_by = step.hint, course.brought_by.get(step.name)
        variation = step.variation if exercise.is_varied else None
        self.is_a_glimpse = variation is not None and variation.is_a_glimpse
        prompt: Talk = self._lines(variation.ask if variation else step.ask)
        if self.is_a_glimpse:
            prompt = [*prompt, Beat(lights=question_lights(self.shown), seconds=GLIMPSE)]
        super().__init__(0, step.name, NUMBER_LINES[0], [self.board.answer], prompt)

    @property
    def chance(self) -> float:
        """A child who only presses a lit space has few to guess from."""
        lit = self.shown.marked
        return 1 / len(lit) if self.board.answer in lit else super().chance

    @property
    def identity(self) -> str:
        return f"{self.skill} {self.numbers}"

    def reminder(self) -> Talk:
        return self.prompt

    def routes(self) -> Sequence[Route]:
        return self._routes

    def verdict(self, number: int) -> Verdict:
        if number == self.board.answer:
            return super().verdict(number)
        return Wrong(self.board.miss(number, was_counting=len(self.path) > 1), given=[number])

    def help(self, step: int) -> Talk:
        if step == HINT:
            return self._lines(self._hint) if self._hint else self.board.hint()
        return super().help(SHOW if self.shows_answer(step) else step)

    def shows_answer(self, step: int) -> bool:
        return step >= (SHOW if self._routes else COUNT_TOGETHER)

    def _lines(self, wording: Wording) -> list[Line]:
        """A step that another game has brought speaks from that game's table."""
        table = f"{self._brought_by}/" if self._brought_by else ""
        return [Line(table + name, *blanks) for name, *blanks in wording(self.exercise.numbers)]
