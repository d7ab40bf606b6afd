"""The course of Practice: ask, help until she has it, light a chip, and stop at ten."""

from collections import deque
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from beanboard.engine.answers.finger import Route
from beanboard.engine.answers.question import (
    COUNT_TOGETHER,
    HINT,
    SHOW,
    Question,
    Verdict,
    Wrong,
    name_the_miss,
)
from beanboard.engine.drawing import shows
from beanboard.engine.drawing.paint import COLOURS, WHITE, Breathe, Paint, Scene, dim
from beanboard.engine.gamekit.game import Game, Progress, Status
from beanboard.engine.gamekit.options import Options
from beanboard.engine.gamekit.tools import GameTools
from beanboard.engine.layout import GLOW, NUMBER_LINES, space_key, track
from beanboard.engine.scripts.cues import Effect, Line
from beanboard.engine.scripts.steps import Announce, Beat, Script, Talk
from beanboard.games.practice.choosing import next_exercise
from beanboard.games.practice.exercises import Exercise
from beanboard.learning.knowledge import Fact

QUESTIONS = 10
SCORE_TRACK = "green"

_GLIMPSE = 1.0
_COLOUR = COLOURS["blue"]


@dataclass(frozen=True)
class PracticeOptions(Options):
    players: int = 1


class Asking(Question):
    def __init__(self, exercise: Exercise) -> None:
        prompt: Talk = exercise.question()
        if exercise.is_a_glimpse:
            prompt = [*prompt, Beat(lights=exercise.lights(), seconds=_GLIMPSE)]
        super().__init__(0, exercise.skill, NUMBER_LINES[0], [exercise.answer], prompt)
        self.numbers, self.expected = exercise.numbers, exercise.answer
        self._exercise, self._routes = exercise, exercise.routes()

    @property
    def chance(self) -> float:
        """A child who only presses a lit space has few to guess from."""
        lit = self._exercise.marked_spaces
        return 1 / len(lit) if self._exercise.answer in lit else super().chance

    @property
    def identity(self) -> str:
        return f"{self.skill} {self.numbers}"

    def reminder(self) -> Talk:
        return self.prompt

    def routes(self) -> Sequence[Route]:
        return self._routes

    def verdict(self, number: int) -> Verdict:
        exercise = self._exercise
        if number == exercise.answer:
            return super().verdict(number)
        if self.skill == "compare":
            return Wrong(Line("not-yet"), given=[number])
        direction = exercise.direction if len(self.path) > 1 else 1
        return Wrong(name_the_miss(number, exercise.answer, direction), given=[number])

    def help(self, step: int) -> Talk:
        if step == HINT:
            return self._exercise.hint()
        return super().help(SHOW if self.shows_answer(step) else step)

    def shows_answer(self, step: int) -> bool:
        return step >= (SHOW if self._routes else COUNT_TOGETHER)

    def lights(self, step: int) -> Scene:
        return self._exercise.lights() if step or not self._exercise.is_a_glimpse else {}


class Practice(Game[PracticeOptions]):
    def __init__(self, table: GameTools, options: PracticeOptions) -> None:
        if (options.players, options.computers) != (1, 0):
            raise ValueError("practice is for one child: players must be 1, and computers 0")
        super().__init__(table, options)
        self._done = 0
        self._lately: deque[Fact] = deque(maxlen=3)
        self._asking = Asking(exercise := self._choose())
        self._exercise = exercise

    def play(self) -> Script[None]:
        while self._done < QUESTIONS:
            answered, question = self._exercise, self._asking
            yield from self.table.ask(question)
            self._done += 1
            if self._done < QUESTIONS:
                self._exercise = self._choose()
                self._asking = Asking(self._exercise)
            # It cannot be skipped, or a double tap would answer a question that she has not heard.
            yield Announce(*self._well_done(answered, question))
        yield Announce(shows.celebration(Line("practice-done")))

    def example(self) -> Talk:
        exercise = Exercise("count-6", (2,))
        shown = exercise.lights()
        return [
            Line("watch-me"),
            Beat(exercise.question()[0], shown),
            *(Beat(Line("number", n), shown | {space_key(0, n): WHITE}) for n in (1, 2)),
            Beat(Line("now-you"), shown | shows.sparkle(["a2"], _COLOUR), effect=Effect.BEAN),
        ]

    def question(self) -> dict[str, Any] | None:
        if self.is_over:
            return None
        exercise = self._exercise
        numbers = [abs(number) for number in exercise.numbers]
        numbers = sorted(numbers) if exercise.skill == "compare" else numbers
        return {"skill": exercise.skill, "numbers": numbers, "answer": exercise.answer}

    def scene(self) -> Scene:
        chips, green = track(SCORE_TRACK), COLOURS[SCORE_TRACK]
        scene: dict[str, Paint] = dict.fromkeys(chips, dim(green, GLOW))
        scene |= dict.fromkeys(chips[: self._done], green)
        if not self.is_over:
            scene |= dict.fromkeys(NUMBER_LINES[0], Breathe(dim(_COLOUR, 1.3 * GLOW)))
            scene["help"] = dim(WHITE, GLOW)
        return scene

    def status(self) -> Status:
        winner = 0 if self._done == QUESTIONS else None
        phase = "move" if winner is None else "won"
        return Status(phase, filled=[[]], chips=[self._done], winner=winner)

    def progress(self) -> Progress:
        asking = self._asking
        tried = {"help": asking.help_had, "is_answered": asking.is_answered}
        return {"done": self._done, "exercise": self._exercise, **tried}

    def restore(self, progress: Progress) -> None:
        if progress["done"] not in range(QUESTIONS + 1) or progress["help"] not in range(SHOW + 1):
            raise ValueError("this is no game of Practice")
        self._done, self._exercise = int(progress["done"]), Exercise(**progress["exercise"])
        self._asking = Asking(self._exercise)
        self._asking.help_had = int(progress["help"])
        self._asking.is_answered = bool(progress["is_answered"])

    def _choose(self) -> Exercise:
        knowledge = self.table.knowledge(self.options.child(0))
        is_last = self._done == QUESTIONS - 1
        exercise = next_exercise(knowledge, self._lately, self.table.chance, is_last=is_last)
        self._lately.append((exercise.skill, exercise.numbers))
        return exercise

    def _well_done(self, exercise: Exercise, question: Question) -> Talk:
        was_jabbed = question.misses > 0 and len(question.path) < 2
        lines = [*([] if was_jabbed else [Line("yes")]), *exercise.working()]
        landed = space_key(0, exercise.answer)
        lights = exercise.lights() | shows.sparkle(
            [landed, track(SCORE_TRACK)[self._done - 1]], _COLOUR
        )
        first = Beat(lines[0] if lines else None, lights, _GLIMPSE, Effect.BEAN)
        return [first, *(Beat(line, lights) for line in lines[1:])]
