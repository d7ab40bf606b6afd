"""Practice's play: ten questions, with help, and a chip for each."""

from collections import deque
from typing import Any

from beanboard.api import (
    COLOURS,
    Announce,
    Beat,
    Effect,
    Game,
    GameTools,
    Line,
    Progress,
    Scene,
    Script,
    Status,
    Talk,
    celebration,
)
from beanboard.api.asking import SHOW
from beanboard.api.layout import space_key
from beanboard.api.learning import COMPARE, Exercise, Fact, Practising, what_next
from beanboard.api.paint import WHITE, sparkle
from beanboard.games.practice.lights import COLOUR, lights_of, question_lights
from beanboard.games.practice.options import SCORE, PracticeOptions
from beanboard.games.practice.questions import GLIMPSE, Asking
from beanboard.games.practice.view import PracticeView, Shown

QUESTIONS = 10


class Practice(Game[PracticeOptions]):
    """A game of Practice in progress."""

    def __init__(self, table: GameTools, options: PracticeOptions) -> None:
        if (options.players, options.computers) != (1, 0):
            raise ValueError("practice is for one child: players must be 1, and computers 0")
        super().__init__(table, options)
        self._done = 0
        self._lately: deque[Fact] = deque(maxlen=3)
        self._asking = self._choose()

    def play(self) -> Script[None]:
        happenings = self.table.happenings
        while self._done < QUESTIONS:
            question = self._asking
            happenings.add("asked", 0)
            yield from self.table.ask(question)
            happenings.add("answered", 0, question.board.answer)
            self._done += 1
            if self._done < QUESTIONS:
                self._asking = self._choose()
            # It cannot be skipped, or a double tap would answer a question that she has not heard.
            yield Announce(*self._well_done(question))
        happenings.add("won", 0)
        yield Announce(celebration(Line("practice-done")))

    def example(self) -> Talk:
        shown = question_lights(Shown(dice=(2,)))
        return [
            Line("watch-me"),
            Beat(Line("how-many-dots"), shown),
            *(Beat(Line("number", n), shown | {space_key(0, n): WHITE}) for n in (1, 2)),
            Beat(Line("now-you"), shown | sparkle(["a2"], COLOURS[COLOUR]), effect=Effect.BEAN),
        ]

    def question(self) -> dict[str, Any] | None:
        if self.is_over:
            return None
        asking = self._asking
        numbers = [abs(number) for number in asking.numbers]
        if self.table.course.step(asking.skill).mechanic is COMPARE:
            numbers.sort()  # their order would give the answer away
        return {"skill": asking.skill, "numbers": numbers, "answer": asking.board.answer}

    def view(self) -> PracticeView:
        asked, asking = self.table.asked(), self._asking
        return PracticeView(
            game=self.options.game,
            phase=self._phase,
            players=self.players_in([COLOUR]),
            turn=0,
            asked=asked,
            happened=self.table.happenings.latest,
            done=self._done,
            questions=QUESTIONS,
            step=asking.skill if asked else None,
            shown=asking.shown if asked and (asked.help or not asking.is_a_glimpse) else None,
        )

    def scene(self) -> Scene:
        return lights_of(self.view())

    def status(self) -> Status:
        winner = 0 if self._done == QUESTIONS else None
        return Status(self._phase, filled=[[]], chips=[self._done], winner=winner)

    def progress(self) -> Progress:
        asking = self._asking
        tried = {"help": asking.help_had, "is_answered": asking.is_answered}
        return {"done": self._done, "exercise": asking.exercise, **tried}

    def restore(self, progress: Progress) -> None:
        if progress["done"] not in range(QUESTIONS + 1) or progress["help"] not in range(SHOW + 1):
            raise ValueError("this is no game of Practice")
        self._done, saved = int(progress["done"]), progress["exercise"]
        exercise = Exercise(**{**saved, "numbers": tuple(saved["numbers"])})
        if self.table.course.get(exercise.skill):  # or its game has gone, and she gets another
            self._asking = Asking(exercise, self.table.course)
            self._asking.help_had = int(progress["help"])
            self._asking.is_answered = bool(progress["is_answered"])

    @property
    def _phase(self) -> str:
        return "won" if self._done == QUESTIONS else "move"

    def _choose(self) -> Asking:
        table = self.table
        practising = Practising(table.chance, self._lately, is_last=self._done == QUESTIONS - 1)
        knowledge = table.knowledge(self.options.child(0))
        exercise = what_next(table.course, knowledge, practising=practising).exercise
        assert exercise is not None
        self._lately.append((exercise.skill, exercise.numbers))
        return Asking(exercise, table.course)

    def _well_done(self, question: Asking) -> Talk:
        was_jabbed = question.misses > 0 and len(question.path) < 2
        lines = [*([] if was_jabbed else [Line("yes")]), *question.board.working()]
        cheered = [space_key(0, question.board.answer), SCORE[self._done - 1]]
        lights = question_lights(question.shown) | sparkle(cheered, COLOURS[COLOUR])
        first = Beat(lines[0] if lines else None, lights, GLIMPSE, Effect.BEAN)
        return [first, *(Beat(line, lights) for line in lines[1:])]
