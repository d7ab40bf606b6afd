"""Answering by pressing the space: the counting and the add-and-subtract levels, and any star."""

from collections.abc import Sequence

from beanboard.engine import counting
from beanboard.engine.cues import Line
from beanboard.engine.finger import Route
from beanboard.engine.layout import KEY_OF_SIGN, SIGN_OF
from beanboard.engine.paint import WHITE, Paint
from beanboard.engine.question import (
    COUNT_TOGETHER,
    HINT,
    Hinted,
    Right,
    RightButNoMove,
    Verdict,
    Withdrawn,
    Wrong,
    name_the_miss,
)
from beanboard.engine.script import Script, Talk
from beanboard.games.jellybeans import sentences, teaching
from beanboard.games.jellybeans.asking import RollQuestion
from beanrules import Level, Working
from beanrules.jellybeans import JellyBeansState


class Pointing(RollQuestion):
    def __init__(self, state: JellyBeansState) -> None:
        self._workings = sentences.fair_workings(state)
        super().__init__(state, "", {working.result for working in self._workings})
        self._useful = [way for move in self.moves for way in move.workings] or self._workings
        self._lesson = self._useful[0]  # the working that help teaches
        self._kept: set[int] = set()  # the first of two faces

    def routes(self) -> Sequence[Route]:
        lesson = self._lesson
        is_counting_all = self.level in teaching.COUNTING or len(lesson.steps) == 1
        taught = (
            counting.counting_all(sentences.terms(lesson))
            if is_counting_all
            else counting.counting_on(sentences.terms(lesson))
        )
        if self._kept:
            return [taught]
        others = (
            route
            for working in (lesson, *self._workings)
            for route in counting.routes(sentences.terms(working))
        )
        return [taught, *others]

    def near(self, number: int) -> None:
        def distance(working: Working) -> tuple[int, bool]:
            return abs(working.result - number), working != self._lesson

        self.way = min(self._workings, key=distance)
        self.is_about(self.way)
        if number not in self.right:
            self._lesson = min(self._left_to_find(), key=distance)

    def is_ended_by(self, number: int) -> bool:
        return (
            bool(self.move_filling(self._kept | {number})) if self.moves else number in self.right
        )

    def keeps(self, number: int) -> bool:
        is_half = any(number in move.spaces and len(move.spaces) > 1 for move in self.moves)
        if is_half:
            self._kept = {number}
            self._lesson = self._left_to_find()[0]
        return is_half

    def verdict(self, number: int) -> Verdict:
        for spaces in (self._kept | {number}, set(self.path)):  # two faces may be neighbours
            if number in spaces and (move := self.move_filling(spaces)):
                self.made = move
                return Right(given=sorted(spaces))
        if self.keeps(number):
            return Verdict(Line("other-die"))
        if number not in self.right:
            return Wrong(self._name_the_miss(number), given=[number])
        if not self.moves:
            return Right(given=[number])
        return RightButNoMove(*self._why_no_move(number), given=[number])

    def press(self, key: str) -> Script[Verdict]:
        if key in SIGN_OF and self.level in (Level.ADD_SUBTRACT_1, Level.ADD_SUBTRACT_2):
            return self._turn_toward(SIGN_OF[key])
        if key == "dice" and not self.moves and not self.state.stars:
            return Withdrawn()
        return (yield from super().press(key))

    def take_back(self) -> bool:
        had_any, self._kept = bool(self._kept), set()
        return had_any

    def help(self, step: int) -> Talk:
        if step == HINT:
            return teaching.hint(self.state, self._lesson)
        start = self.routes()[0][0]
        is_counting_on = step == COUNT_TOGETHER and start.next_step is not None
        return [*super().help(step), *([Line("start-on", start.number)] if is_counting_on else [])]

    def right_keys(self) -> list[str]:
        shown = self._left_to_find() if self.is_shown else [self._lesson]
        return self.keys_of({working.result for working in shown})

    def other_ways(self) -> list[str]:
        return self.keys_of({working.result for working in self._left_to_find()})

    def lights(self, step: int) -> dict[str, Paint]:
        lights: dict[str, Paint] = {self.key(space): WHITE for space in self._kept}
        if step and len(self._lesson.steps) == 1:
            lights |= teaching.these_dice(self.state.dice, self._lesson.steps)
        elif step and self.level not in teaching.COUNTING:
            lights[KEY_OF_SIGN[self._lesson.steps[-1].sign]] = WHITE
        return lights

    def _left_to_find(self) -> list[Working]:
        return [working for working in self._useful if working.result not in self._kept]

    def _turn_toward(self, sign: int) -> Verdict:
        """A hint in the direction that she asks for, if that leads to a move."""
        if asked := [way for way in self._useful if way.steps[-1].sign == sign]:
            self._lesson = asked[0]
            return Hinted(*teaching.hint(self.state, self._lesson))
        is_zero = self.level is Level.ADD_SUBTRACT_1 and sign < 0 and len({*self.state.dice}) == 1
        advice = Line("try-adding" if sign < 0 else "try-subtracting")
        return Verdict(*([Line("zero-falls-off")] if is_zero else []), advice)

    def _name_the_miss(self, number: int) -> Line:
        dice, lesson = self.state.dice, self._lesson
        is_off_by_one = abs(number - lesson.result) == 1
        was_counted = len(self.path) > 1 and self.path[0] != 1
        if len(lesson.steps) > 1 and not (is_off_by_one and was_counted):
            if len(dice) == 2 and number in dice:
                return Line("total-first")
            if len(dice) == 3 and (number in dice or sum(dice) - number in dice):
                return Line("one-more-die")
        return name_the_miss(number, lesson.result, lesson.steps[-1].sign if was_counted else 1)

    def _why_no_move(self, space: int) -> list[Line]:
        is_total = space == sum(self.state.dice)
        if space not in self.filled:
            return [Line(f"right-but-{self.state.first}")]
        if self.level is Level.COUNTING_2:
            advice = "try-each-die" if is_total else "try-other-die"
        elif self.level is Level.ADD_SUBTRACT_1:
            advice = "try-subtracting" if is_total else "try-adding"
        else:
            advice = "try-another-way"
        return [Line("yes-full", space), Line(advice)]
