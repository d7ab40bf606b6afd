"""The one judge of answers: it reads the finger, helps, and records. Games only ask questions.

Each miss, and each press of `help`, brings the next step of help:

    HINT             a word on how to begin, and a light where the count begins
    COUNT_TOGETHER   each key of the count blinks in turn, and she presses it
    SHOW             the right key blinks

When that key is broken, or has blinked in vain, `dice` stands in for it.

A count that stops short is prompted. That is no step of help, but the answer then earns nothing.
"""

import math
from collections.abc import Callable, Sequence
from copy import copy
from dataclasses import replace

from beanboard.engine.answers.finger import Finger, Rest, Route
from beanboard.engine.answers.question import (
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
from beanboard.engine.answers.touches import Touches, in_order, neighbours
from beanboard.engine.drawing import shows
from beanboard.engine.drawing.paint import WHITE, Breathe, Paint, Scene, blink, dim
from beanboard.engine.layout import GLOW
from beanboard.engine.presses.broken_keys import BrokenKeys
from beanboard.engine.scripts.cues import Effect, Line
from beanboard.engine.scripts.steps import Beat, Script, Talk, Wait
from beanboard.engine.timing import BEFORE_A_PROMPT, IN_VAIN, ONE_FINGER
from beanboard.learning.answer import Answer


class Judge:
    def __init__(
        self,
        question: Question,
        now: Callable[[], float],
        record: Callable[[Answer], None],
        keys: BrokenKeys,
        pace: Callable[[], float],
    ) -> None:
        self._pace = pace
        self.question = question
        self._now, self._record, self._broken = now, record, keys.broken
        self._in_vain_after = IN_VAIN if keys.can_die else math.inf
        self._shown_at = math.inf  # when the answer began to blink
        self._finger = Finger()
        self._broken_off = Finger()  # her last count, which she may take up again
        self._touches = Touches(now)
        self._last_tap = ("", -math.inf, Finger())  # its key, its time, and her finger before it
        self._misses_told = 0

    def follow(self, earlier: "Judge") -> None:
        """Her count may go on past a right answer whose space was full, into this question."""
        asked, before = self.question, earlier.question
        if (asked.player, asked.right) == (before.player, before.right):
            self._broken_off = earlier._broken_off

    def listen(self) -> Script[Answer]:
        question, talk, key = self.question, self.question.opening(), ""
        while True:
            rest = max(0.0, self._finger.due - self._now())
            if question.help_had and question.shows_answer(self._help):
                self._shown_at = min(self._shown_at, self._now())
            if self._is_known() and not self._finger.path:
                talk = (*talk, Line("poorly-answer"))
            elif key == "help" and self._stood_in_for():
                talk = [Line("poorly-answer-maybe")]
            is_shown = self._shown_at < math.inf and question.right_keys() != ["dice"]
            reminder = [Line("press-blinking")] if is_shown else question.reminder()
            key = yield Wait(*talk, seconds=rest, reminder=reminder)
            if key in question.right_keys():
                self._shown_at = math.inf  # it works
            if key:
                self._touches.add(key)
            verdict = yield from self._read(key)
            answer, talk = self._note(verdict), verdict.talk
            self._misses_told += isinstance(verdict, Wrong)
            if (
                isinstance(verdict, Right | Withdrawn)
                or self._misses_told > question.misses_allowed
            ):
                # To a game, as when it offers the next level, a clue is as good as a hint.
                was_hinted = question.had_a_clue and question.chance < 1
                return replace(answer, help=max(answer.help, HINT)) if was_hinted else answer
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
        held: Paint = Breathe(WHITE) if finger.rests_on is Rest.PROVISIONAL else WHITE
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

    @property
    def _can_earn(self) -> bool:
        question = self.question
        return not (self._help or question.had_a_clue or question.is_answered)

    def _hint_lights(self) -> dict[str, Paint]:
        route = self._routes[0] if self._routes else ()
        start = self.question.keys_of([route[0].number]) if len(route) > 1 else []
        counted = [light for stop in route if len(stop.uses) == 1 for light in stop.uses]
        return shows.one_by_one(counted) | dict.fromkeys(start, Breathe(WHITE))

    def _after_a_miss(self, verdict: Verdict) -> Talk:
        """Once the answer blinks and she has been told so, more words would only nag."""
        question = self.question
        sign = shows.miss(question.keys_of(verdict.given) or ["help"])
        costs_a_try = question.misses_allowed < math.inf
        misses = self._misses_told if costs_a_try else question.misses
        if misses > SHOW:
            return _beginning_with((), Effect.MISS, sign)
        why = verdict.talk if misses <= (1 if question.keys else 2) else ()
        return _beginning_with((*why, *question.help(self.question.help_had)), Effect.MISS, sign)

    def _read(self, key: str) -> Script[Verdict]:
        question, finger = self.question, self._finger
        if key == "dice" and not finger.is_on_an_answer and self._stood_in_for():
            return (yield from self._stand_in())
        if key in question.keys:
            return (yield from self._touch(key))
        if not key and finger.awaits_a_prompt:
            question.had_a_clue = True
            return Verdict(finger.prompt(self._now()))
        if finger.on and question.refuses(finger.on) and key in ("help", "undo"):
            self._lift()
        if key == "undo":
            if self._lift() or question.take_back():
                return Verdict()
        elif finger.path and key in ("", "dice"):
            return self._judge_where_she_is()
        elif self._finger.is_on_an_answer:  # no other key takes it from her, or lets her off it
            return self._judge_where_she_is() if key == "help" else Verdict()
        return (yield from self._read_another(key))

    def _read_another(self, key: str) -> Script[Verdict]:
        """A key that her finger cannot rest on."""
        question = self.question
        if key == "help":
            self._break_off()
            question.help_had = min(SHOW, question.help_had + 1)
            return Verdict(*_beginning_with(question.help(question.help_had), Effect.HINT))
        is_judged_at_once = question.right and not question.keys
        if is_judged_at_once and (other := (yield from self._under_the_same_finger(key))):
            key = max(in_order(key, other), key=lambda it: it in question.right_keys())
        verdict = yield from question.press(key)
        if verdict.talk:
            self._break_off()
        return verdict

    def _judge_where_she_is(self) -> Verdict:
        self.question.near(number := self._break_off())
        return self.question.verdict(number)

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
        if not (self._now() >= self._shown_at + self._in_vain_after or self._is_known()):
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

    def _touch(self, key: str) -> Script[Verdict]:
        """Of two keys under one finger, in either order, she is given the better."""
        question, keys = self.question, [key]
        last, tapped_at, before = self._last_tap
        if self._finger.path and self._now() - tapped_at <= ONE_FINGER and last in neighbours(key):
            self._finger, question.had_a_clue = copy(before), True
            keys.append(last)
        elif self._finger.is_a_jump(question.keys[key]):
            keys += filter(None, [(yield from self._under_the_same_finger(key))])
        else:
            self._last_tap = (key, self._now(), copy(self._finger))
        numbers = (
            [question.keys[it] for it in in_order(*keys)] if keys[1:] else [question.keys[key]]
        )
        if numbers[1:] and not self._finger.path and self._are_both_meant(*numbers):
            self._tap(numbers.pop(0))
        return self._tap(max(numbers, key=self._merit), keys_pressed=len(keys))

    def _under_the_same_finger(self, key: str) -> Script[str]:
        """Waits a moment for the key beside this one, before anything is called a miss."""
        beside = neighbours(key)
        other = (yield Wait(keys=beside, seconds=ONE_FINGER)) if beside else ""
        if other:
            self._touches.add(other)
            self.question.had_a_clue = True
        return other

    def _are_both_meant(self, low: int, high: int) -> bool:
        """As two dice's faces may be."""
        return high - low == 1 and low in self.question.right and high in self.question.right

    def _merit(self, number: int) -> tuple[bool, ...]:
        finger, is_right = self._finger, number in self.question.right
        is_a_step = finger.goes_on_to(number, self._routes)
        if finger.path:
            return is_a_step, number == finger.on, not finger.is_a_jump(number), is_right
        return is_right, is_a_step or self._broken_off.goes_on_to(number, self._routes)

    def _tap(self, number: int, keys_pressed: int = 1) -> Verdict:
        question, routes = self.question, self._routes
        is_afresh = self._finger.path or self._finger.goes_on_to(number, routes)
        if not is_afresh and self._broken_off.goes_on_to(number, routes):
            self._finger, question.had_a_clue = copy(self._broken_off), True
        last = self._finger.on
        if last and abs(number - last) == 2 and not self._works(between := (number + last) // 2):
            self._finger.tap(between, self._now(), routes)  # she counted it, to no effect
        if self._finger.is_a_jump(number):
            was_counting = self._finger.is_counting
            left = self._lift()
            if not (question.keeps(left) or (was_counting and left in question.right)):
                question.near(left)
                self._note(Wrong(given=[left]), later_keys=keys_pressed)
        finger, guide = self._finger, self._guide
        is_new = number != finger.on
        finger.tap(number, self._now(), self._routes)
        is_led, taps = bool(guide) and finger.is_on(guide), len(finger.path)
        may_end = number in question.right or question.refuses(number)
        if is_led and taps < len(guide):  # she is following the light, however slowly
            may_end = taps == 1 and question.is_ended_by(number)
        finger.rest(may_end=may_end, guide=guide, pace=self._pace(), can_earn=self._can_earn)
        next_step = guide[taps - 1].next_step if is_led and is_new else None
        return Verdict(Line("number", number), *([next_step] if next_step else []))

    def _lift(self) -> int:
        """Gives the number that she was on, or 0."""
        self.question.path = self._finger.path
        self._finger, self._broken_off = Finger(), Finger()
        return self.question.path[-1] if self.question.path else 0

    def _break_off(self) -> int:
        """Lifts her finger, but lets her count go on from there."""
        finger = self._finger if self._finger.path else self._broken_off
        number = self._lift()
        self._broken_off = finger
        return number

    def _tells_nothing(self, keys: Sequence[tuple[str, float]]) -> bool:
        """Whether a child who steps and waits would have given this right answer too."""
        question = self.question
        is_first_step = [question.keys.get(key) for key, _ in keys[-1:]] == question.path == [1]
        is_slow_start = is_first_step and self._pace() >= BEFORE_A_PROMPT
        return not self._help and (question.had_a_clue or is_slow_start)

    def _note(self, verdict: Verdict, later_keys: int = 0) -> Answer:
        question, right = self.question, isinstance(verdict, Right | RightButNoMove)
        is_an_answer = right or isinstance(verdict, Wrong)
        keys = self._touches.end_the_try(leaving=later_keys) if is_an_answer else ()
        is_free = question.is_shown or (right and self._tells_nothing(keys))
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
            chance=1.0 if is_free else question.chance,
            keys=keys,
        )
        if question.is_recorded and is_an_answer:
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
