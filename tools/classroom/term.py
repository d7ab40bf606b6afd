"""A term of Practice, for children who know different skills, and some who learn or forget."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from beanboard.engine.children import key_and_presses
from beanboard.learning.course import BUILT_IN
from beanboard.learning.knowledge import SECURE
from beanboard.testing import Bench
from tools.classroom.children import SLOW_COUNTERS, STEPPER
from tools.classroom.hands import SLOW_PACE

ASKED = tuple(step.name for step in BUILT_IN.practised)
GAMES = 15
_SETTLING_GAMES, _CHANGE_AT = 2, 7
_LEAST_RIGHT, _MOST_RIGHT = 0.65, 0.85
_SECURE_THAT_ARE_KNOWN, _KNOWN_THAT_ARE_SECURE = 0.9, 0.8
_SLOW = SLOW_COUNTERS[0].name
_SLIPS = 0.07  # in a skill that she knows


@dataclass(frozen=True)
class Pupil:
    number: int
    kind: str
    at_first: frozenset[str]
    at_last: frozenset[str]


@dataclass(frozen=True)
class Term:
    pupil: Pupil
    share_right: float  # of her first answers, once Practice has settled
    secure: frozenset[str]
    ever_secure: frozenset[str]


def pupils() -> list[Pupil]:
    chance = random.Random("pupils")
    knowing: list[tuple[str, Sequence[str], Sequence[str]]] = [("guesses", (), ())] * 3
    for count in range(1, len(ASKED) + 1):
        knowing.append(("knows the easiest", ASKED[:count], ASKED[:count]))
    for count in (1, 2, 3, 5, 7, 9):
        some = chance.sample(ASKED, count)
        knowing.append(("knows a scattering", some, some))
    for count in (2, 4, 6):
        knowing.append(("learns two", ASKED[:count], ASKED[: count + 2]))
        knowing.append(("forgets two", ASKED[: count + 2], ASKED[:count]))
    knowing += [(STEPPER.name, (), ()), (_SLOW, ASKED, ASKED)]
    return [
        Pupil(number, kind, frozenset(first), frozenset(last))
        for number, (kind, first, last) in enumerate(knowing, 1)
    ]


def play_a_term(pupil: Pupil, state_dir: Path | None = None) -> Term:
    """Plays one child's term of Practice.

    She says who she is before each game. Unless she counts, she hands each answer in at once.
    """
    chance, rights = random.Random(pupil.number), []
    ever: set[str] = set()
    square, presses = key_and_presses(pupil.number)
    with Bench(state_dir, seed=pupil.number) as board:
        _press(board, "a8", *[square] * presses, "dice")
        for game in range(GAMES):
            _press(board, *[square] * (presses if game else 0), "dice")
            known = pupil.at_first if game < _CHANGE_AT else pupil.at_last
            while question := board.question():
                is_known = question["skill"] in known and chance.random() > _SLIPS
                spaces = question["numbers"] if question["skill"] == "compare" else range(1, 13)
                given = question["answer"] if is_known else chance.choice(spaces)
                is_counted = pupil.kind in (STEPPER.name, _SLOW) and question["skill"] != "compare"
                rights += [is_counted or given == question["answer"]] * (game >= _SETTLING_GAMES)
                if is_counted:
                    _count_to(board, question["answer"], pupil)
                    continue
                for number in dict.fromkeys([given, question["answer"]]):
                    board.press(f"a{number}")
                    _press(board, "dice")
            secure = {it for it, state in board.progress(pupil.number).items() if state == SECURE}
            ever |= secure
    return Term(pupil, sum(rights) / len(rights), frozenset(secure), frozenset(ever))


def table(terms: Sequence[Term]) -> Iterator[str]:
    yield f"\npractice, after {GAMES} games"
    yield f"{'child':<24}{'knows':>6}{'right':>7}{'secure':>8}{'of them known':>15}"
    for term in terms:
        pupil, both = term.pupil, term.secure & term.pupil.at_last
        name = f"{pupil.number} {pupil.kind}"
        counts = f"{len(term.secure):>8}{len(both):>15}"
        yield f"{name:<24}{len(pupil.at_last):>6}{term.share_right:>7.0%}{counts}"
    yield "In all, {} skills are both secure and known, of {} secure and {} known.".format(
        *_totals(terms)
    )


def faults(terms: Sequence[Term]) -> dict[str, list[str]]:
    both, secure, known = _totals(terms)
    partly = (it for it in terms if 0 < len(it.pupil.at_last) < len(ASKED))
    return {
        "Practice settles at 65 to 85% right for a child who knows some skills": [
            f"child {it.pupil.number} got {it.share_right:.0%}"
            for it in partly
            if not _LEAST_RIGHT <= it.share_right <= _MOST_RIGHT
        ],
        "Nine in ten of the skills called secure are known": (
            [f"{both} of {secure}"] if both < _SECURE_THAT_ARE_KNOWN * secure else []
        ),
        "Eight in ten of the known skills are called secure": (
            [f"{both} of {known}"] if both < _KNOWN_THAT_ARE_SECURE * known else []
        ),
        "A child who always counts slowly becomes secure in eight in ten of her skills": [
            f"{len(it.secure)} of {len(ASKED)}"
            for it in terms
            if it.pupil.kind == _SLOW and len(it.secure) < _KNOWN_THAT_ARE_SECURE * len(ASKED)
        ],
        "A guesser is never secure in anything": [
            f"child {it.pupil.number} in {', '.join(it.ever_secure)}"
            for it in terms
            if it.ever_secure and not it.pupil.at_last
        ],
    }


def _totals(terms: Sequence[Term]) -> tuple[int, int, int]:
    """The skills that are both secure and known, those secure, and those known."""
    return (
        sum(len(it.secure & it.pupil.at_last) for it in terms),
        sum(len(it.secure) for it in terms),
        sum(len(it.pupil.at_last) for it in terms),
    )


def _count_to(board: Bench, answer: int, pupil: Pupil) -> None:
    """Counts from 1 to a number.

    From 1. She who steps and waits goes on only when the board speaks, so it stops her there.
    """
    for number in range(1, answer):
        board.press(f"a{number}")
        heard = len(board.said)
        if pupil.kind == _SLOW:
            board.advance(SLOW_PACE)
        while pupil.kind != _SLOW and len(board.said) == heard:
            board.advance(1.0)
    _press(board, f"a{answer}")


def _press(board: Bench, *keys: str) -> None:
    for key in keys:
        board.press(key)
        board.settle()
