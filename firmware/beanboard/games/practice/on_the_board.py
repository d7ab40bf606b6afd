"""How the board plays each mechanic: what it shows, how she may count, and what it says to help.

Nothing here names a step. A mechanic is given only a question's numbers.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from beanboard.api import Line, counting, learning
from beanboard.api.asking import name_the_miss
from beanboard.api.counting import Route, Term, count_from_one
from beanboard.api.layout import FACES
from beanboard.games.practice.options import ROW
from beanboard.games.practice.view import Shown


class OnTheBoard(ABC):
    """One question, as its mechanic puts it on the board."""

    def __init__(self, numbers: learning.Numbers, answer: int) -> None:
        self.numbers, self.answer = numbers, answer

    @abstractmethod
    def shown(self) -> Shown: ...

    @abstractmethod
    def hint(self) -> list[Line]: ...

    def routes(self) -> Sequence[Route]:
        """Every fair way of counting to the answer. Help teaches the first."""
        return [count_from_one(self.answer)]

    def miss(self, given: int, *, was_counting: bool) -> Line:
        return name_the_miss(given, self.answer)

    def working(self) -> list[Line]:
        """The whole fact, which is said once she has found the answer."""
        return []


class _Find(OnTheBoard):
    def shown(self) -> Shown:
        return Shown(dice=tuple(min(6, left) for left in range(self.answer, 0, -6)))

    def hint(self) -> list[Line]:
        return [Line("hint-find")]


class _Count(OnTheBoard):
    def shown(self) -> Shown:
        return Shown(row=self.answer) if self._is_a_row else Shown(dice=self.numbers)

    def hint(self) -> list[Line]:
        return [Line("hint-chips" if self._is_a_row else "hint-dots")]

    def routes(self) -> Sequence[Route]:
        if self._is_a_row:
            return [count_from_one(self.answer, ROW)]
        return counting.routes(_terms(self.numbers))

    @property
    def _is_a_row(self) -> bool:
        return self.numbers[0] not in FACES


class _Compare(OnTheBoard):
    def shown(self) -> Shown:
        return Shown(sign=1 if self._wants_more else -1, marked=tuple(sorted(self.numbers)))

    def hint(self) -> list[Line]:
        return [Line("hint-bigger" if self._wants_more else "hint-smaller")]

    def routes(self) -> Sequence[Route]:
        return []

    def miss(self, given: int, *, was_counting: bool) -> Line:
        return Line("not-yet")

    @property
    def _wants_more(self) -> bool:
        return self.answer == max(self.numbers)


class _Sum(OnTheBoard):
    def shown(self) -> Shown:
        only_takes_away = self.numbers[1] < 0
        marked = self.numbers[:1] if only_takes_away else ()
        return Shown(dice=self.numbers, sign=self._last_sign, marked=marked)

    def hint(self) -> list[Line]:
        first, *rest = self._larger_first()
        return [Line("start-on", first.face), *map(counting.count_line, rest)]

    def routes(self) -> Sequence[Route]:
        return [counting.counting_on(self._larger_first()), *counting.routes(_terms(self.numbers))]

    def miss(self, given: int, *, was_counting: bool) -> Line:
        return name_the_miss(given, self.answer, self._last_sign if was_counting else 1)

    def working(self) -> list[Line]:
        last = self.numbers[-1]
        return [Line("plus" if last > 0 else "minus", self.answer - last, abs(last), self.answer)]

    @property
    def _last_sign(self) -> int:
        return -1 if self.numbers[-1] < 0 else 1

    def _larger_first(self) -> tuple[Term, ...]:
        terms = _terms(self.numbers)
        return (*sorted(terms[:2], key=lambda it: -it.sign * it.face), *terms[2:])


class _MissingPart(OnTheBoard):
    def shown(self) -> Shown:
        return Shown(dice=self.numbers[:1], marked=self.numbers)

    def hint(self) -> list[Line]:
        return [Line("hint-hidden")]

    def working(self) -> list[Line]:
        known, found = self.numbers[0], self.answer
        parts = (known, found) if found in FACES else (found, known)
        return [Line("plus", *parts, known + found)]


class _FillTen(_MissingPart):
    def shown(self) -> Shown:
        return Shown(row=self.numbers[0], has_ten_places=True)

    def hint(self) -> list[Line]:
        return [Line("hint-ten")]

    def routes(self) -> Sequence[Route]:
        return [count_from_one(self.answer, ROW[self.numbers[0] :])]


_KINDS: dict[learning.Mechanic, type[OnTheBoard]] = {
    learning.FIND: _Find,
    learning.COUNT: _Count,
    learning.COMPARE: _Compare,
    learning.SUM: _Sum,
    learning.MISSING_PART: _MissingPart,
    learning.FILL_TEN: _FillTen,
}


def on_the_board(mechanic: learning.Mechanic, numbers: learning.Numbers) -> OnTheBoard:
    return _KINDS[mechanic](numbers, mechanic.answer(numbers))


def _terms(dice: learning.Numbers) -> tuple[Term, ...]:
    return tuple(Term(die, 1 if it > 0 else -1, abs(it)) for die, it in enumerate(dice))
