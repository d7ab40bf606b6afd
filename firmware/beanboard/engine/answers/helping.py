"""The three steps of help. Each miss, and each press of `help`, brings the next.

HINT             a word on how to begin, and a light where the count begins
COUNT_TOGETHER   each key of the count blinks in turn, and she presses it
SHOW             the right key blinks
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from beanboard.engine.answers.finger import Finger, Route
from beanboard.engine.answers.question import (
    COUNT_TOGETHER,
    HINT,
    SHOW,
    Question,
    Verdict,
)
from beanboard.engine.drawing.paint import WHITE, Breathe, Scene, blink
from beanboard.engine.scripts import shows
from beanboard.engine.scripts.actions import Beat, Talk
from beanboard.engine.scripts.cues import Effect, Line


def step_of(question: Question) -> int:
    return SHOW if question.is_shown else question.help_had


def take_a_step(question: Question) -> None:
    question.help_had = min(SHOW, question.help_had + 1)


def routes_of(question: Question) -> Sequence[Route]:
    return question.routes() if question.keys else ()


def guide_of(question: Question) -> Route:
    """The count that is being done together, if one is."""
    routes = routes_of(question) if question.help_had == COUNT_TOGETHER else ()
    return routes[0] if routes else ()


def when_asked(question: Question) -> Talk:
    return _beginning_with(question.help(question.help_had), Effect.HINT)


def after_a_miss(question: Question, verdict: Verdict, misses_told: int) -> Talk:
    """Why it was wrong, and the next help. Once the answer blinks, more words would only nag."""
    sign = shows.miss(question.keys_of(verdict.given) or ["help"])
    costs_a_try = question.misses_allowed < math.inf
    misses = misses_told if costs_a_try else question.misses
    if misses > SHOW:
        return _beginning_with((), Effect.MISS, sign)
    why = verdict.talk if misses <= (1 if question.keys else 2) else ()
    return _beginning_with((*why, *question.help(question.help_had)), Effect.MISS, sign)


def lights(question: Question, finger: Finger, works: Callable[[int], bool]) -> Scene:
    """What this step of help shows. `works` says whether a number's key does."""
    if question.shows_answer(step_of(question)):
        right = question.right_keys()
        is_there = any(key in right for key in question.keys_of([finger.on]))
        return {} if is_there else dict.fromkeys(right, blink(WHITE))
    if (guide := guide_of(question)) and finger.is_on(guide):
        ahead = [it.number for it in guide[len(finger.path) :] if works(it.number)]
        return dict.fromkeys(question.keys_of(ahead[:1]), blink(WHITE))
    return _hint_lights(question) if question.help_had == HINT and not finger.path else {}


def _hint_lights(question: Question) -> Scene:
    route = next(iter(routes_of(question)), ())
    start = question.keys_of([route[0].number]) if len(route) > 1 else []
    counted = [light for stop in route if len(stop.uses) == 1 for light in stop.uses]
    return shows.one_by_one(counted) | dict.fromkeys(start, Breathe(WHITE))


def _beginning_with(talk: Talk, effect: Effect, lights: Scene | None = None) -> Talk:
    first = talk[0] if talk else Beat(seconds=0.5)
    beat = Beat(first) if isinstance(first, Line) else first
    return (replace(beat, effect=effect, lights={**beat.lights, **(lights or {})}), *talk[1:])
