"""The one judge of answers: it reads the finger, helps, and records. Games only ask questions.

Each miss, and each press of `help`, brings the next step of help:

    HINT             a word on how to begin, and a light where the count begins
    COUNT_TOGETHER   each key of the count blinks in turn, and she presses it
    SHOW             the right key blinks

When that key is broken, or has blinked in vain, `dice` stands in for it.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from beanboard.engine import shows
from beanboard.engine.cues import Effect, Line
from beanboard.engine.finger import Finger, Route
from beanboard.engine.layout import GLOW
from beanboard.engine.paint import WHITE, Breathe, Paint, Scene, blink, dim
from beanboard.engine.question import (
    COUNT_TOGETHER,
    HINT,
    SHOW,
    Hinted,
    Question,
    Right,
    RightButNoMove,
    Verdict,
    Withdrawn,
    Wrong,
)
from beanboard.engine.script import Beat, Script, Talk, Wait
from beanboard.engine.skills import Answer
from beanboard.engine.timing import IN_VAIN


class Judge:
    def __init__(
        self,
        question: Question,
        now: Callable[[], float],
        record: Callable[[Answer], None],
        broken: set[str],
        pace: Callable[[], float],
    ) -> None:
        self._pace = pace
        self.question = question
        self._now, self._record, self._broken = now, record, broken
        self._shown_at = math.inf  # when the answer began to blink
        self._finger = Finger()

    def listen(self) -> Script[Answer]:
        question, talk, key = self.question, self.question.opening(), ""
        while True:
            rest = self._finger.due - self._now()
            if question.help_had and question.shows_answer(self._help):
                self._shown_at = min(self._shown_at, self._now())
            if self._is_known() and not self._finger.path:
                talk = (*talk, Line("poorly-answer"))
            elif key == "help" and self._stood_in_for():
                talk = [Line("poorly-answer-maybe")]
            is_shown = self._shown_at < math.inf and question.right_keys() != ["dice"]
            reminder = [Line("poorly-answer-maybe")] if is_shown else question.reminder()
            key = yield Wait(*talk, seconds=rest, reminder=reminder)
            if key in question.right_keys():
                self._shown_at = math.inf  # it works
            verdict = yield from self._read(key)
            answer, talk = self._note(verdict), verdict.talk
            if isinstance(verdict, Right | Withdrawn) or question.misses > question.misses_allowed:
                return answer
            if isinstance(verdict, Wrong):
                talk = self._after_a_miss(verdict)

    def lights(self) -> Scene:
        question, finger = self.question, self._finger
        lights: dict[str, Paint] = dict(question.lights(self._help))
        lights |= dict.fromkeys(finger.used_lights, dim(WHITE, GLOW))
        under_finger = question.keys_of([finger.on])
        if self._stood_in_for():
            lights["dice"] = Breathe(WHITE)
        if question.shows_answer(self._help):
            right = question.right_keys()
            if not any(key in right for key in under_finger):
                lights |= dict.fromkeys(right, blink(WHITE))
        elif self._guide and finger.is_on(self._guide):
            ahead = [it for it in self._guide[len(finger.path) :] if self._works(it.number)][:1]
            lights |= dict.fromkeys(question.keys_of([it.number for it in ahead]), blink(WHITE))
        elif question.help_had == HINT and not finger.path:
            lights |= self._hint_lights()
        held: Paint = Breathe(WHITE) if finger.is_provisional else WHITE
        return lights | dict.fromkeys(under_finger, held)

    @property
    def wants_dice(self) -> bool:
        return "dice" in self.question.right_keys()

    @property
    def _help(self) -> int:
        return SHOW if self.question.is_shown else self.question.help_had

    @property
    def _routes(self) -> Sequence[Route]:
        return self.question.routes() if self.question.keys else ()

    @property
    def _guide(self) -> Route:
        return self._routes[0] if self.question.help_had == COUNT_TOGETHER and self._routes else ()

    def _hint_lights(self) -> dict[str, Paint]:
        route = self._routes[0] if self._routes else ()
        start = self.question.keys_of([route[0].number]) if len(route) > 1 else []
        counted = [light for stop in route if len(stop.uses) == 1 for light in stop.uses]
        return shows.one_by_one(counted) | dict.fromkeys(start, Breathe(WHITE))

    def _after_a_miss(self, verdict: Verdict) -> Talk:
        """Once the answer blinks and she has been told so, more words would only nag."""
        question = self.question
        sign = shows.miss(question.keys_of(verdict.given) or ["help"])
        if question.misses > SHOW:
            return _beginning_with((), Effect.MISS, sign)
        why = verdict.talk if question.misses <= (1 if question.keys else 2) else ()
        return _beginning_with((*why, *question.help(self.question.help_had)), Effect.MISS, sign)

    def _read(self, key: str) -> Script[Verdict]:
        question, finger = self.question, self._finger
        if key == "dice" and (finger.is_standing or not finger.path) and self._stood_in_for():
            return (yield from self._stand_in())
        if key in question.keys:
            return self._tap(question.keys[key])
        if not key and finger.is_standing:
            finger.due = math.inf
            return Verdict(finger.next_step)
        if key in ("", "dice") and finger.path:
            question.near(number := self._lift())
            return question.verdict(number)
        if key == "help":
            self._lift()
            self.question.help_had = min(SHOW, self.question.help_had + 1)
            return Verdict(*_beginning_with(question.help(self.question.help_had), Effect.HINT))
        if key == "undo" and (self._lift() or question.take_back()):
            return Verdict()
        verdict = yield from question.press(key)
        if verdict.talk:
            self._lift()
        return verdict

    def _works(self, number: int) -> bool:
        return self._broken.isdisjoint(self.question.keys_of([number]))

    def _is_known(self) -> bool:
        """Whether she cannot go on without a key that is known to be broken."""
        if not self._broken:
            return False
        question = self.question
        others = () if question.shows_answer(self._help) else question.other_ways()
        needed = {*question.right_keys(), *others} - {"dice"}
        return bool(needed) and needed <= self._broken

    def _stood_in_for(self) -> str:
        """The key that `dice` stands in for just now, if any."""
        if not (self._now() >= self._shown_at + IN_VAIN or self._is_known()):
            return ""
        return min((key for key in self.question.right_keys() if key != "dice"), default="")

    def _stand_in(self) -> Script[Verdict]:
        """It tells nothing of what she knows, so it is not recorded."""
        question, key = self.question, self._stood_in_for()
        question.is_recorded = False
        self._lift()
        self._broken.add(key)
        self._shown_at = math.inf
        if key in question.keys:
            return question.verdict(question.keys[key])
        return (yield from self._read(key))

    def _tap(self, number: int) -> Verdict:
        question, last = self.question, self._finger.on
        if last and abs(number - last) == 2 and not self._works(between := (number + last) // 2):
            self._finger.tap(between, self._now(), self._routes)  # she counted it, to no effect
        if self._finger.is_a_jump(number):
            was_counting = self._finger.is_counting
            left = self._lift()
            if not (question.keeps(left) or (was_counting and left in question.right)):
                question.near(left)
                self._note(Wrong(given=[left]))
        finger, guide = self._finger, self._guide
        is_new = number != finger.on
        finger.tap(number, self._now(), self._routes)
        is_led, taps = bool(guide) and finger.is_on(guide), len(finger.path)
        is_right = number in question.right
        if is_led and taps < len(guide):  # she is following the light, however slowly
            is_right = taps == 1 and question.is_ended_by(number)
        finger.rest(is_right=is_right, guide=guide)
        next_step = guide[taps - 1].next_step if is_led and is_new else None
        return Verdict(Line("number", number), *([next_step] if next_step else []))

    def _lift(self) -> int:
        """Gives the number that she was on, or 0."""
        self.question.path, self._finger = self._finger.path, Finger()
        return self.question.path[-1] if self.question.path else 0

    def _note(self, verdict: Verdict) -> Answer:
        question, right = self.question, isinstance(verdict, Right | RightButNoMove)
        answer = Answer(
            question.player,
            None,
            question.skill,
            verdict.given,
            right,
            self._help,
            numbers=tuple(question.numbers),
            expected=question.expected,
            is_first=not question.is_answered,
            chance=1.0 if question.is_shown else question.chance,
        )
        if question.is_recorded and (right or isinstance(verdict, Wrong)):
            question.is_answered = True
            self._record(answer)
        if isinstance(verdict, Wrong):
            question.misses += 1
            self.question.help_had = min(SHOW, self.question.help_had + 1)
        elif isinstance(verdict, Hinted):
            self.question.help_had = max(HINT, self.question.help_had)
        return answer


def _beginning_with(talk: Talk, effect: Effect, lights: Scene | None = None) -> Talk:
    first = talk[0] if talk else Beat(seconds=0.5)
    beat = Beat(first) if isinstance(first, Line) else first
    return (replace(beat, effect=effect, lights={**beat.lights, **(lights or {})}), *talk[1:])
