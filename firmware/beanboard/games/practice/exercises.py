"""The kinds of question: their numbers, and how each is asked, shown, counted and hinted at."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

from beanboard.engine.answers import counting
from beanboard.engine.answers.counting import Term
from beanboard.engine.answers.finger import Route, count_from_one
from beanboard.engine.drawing.paint import COLOURS, WHITE, Paint, dim
from beanboard.engine.gamekit.spec import Blanks
from beanboard.engine.layout import FACES, GLOW, SPACES, die_face, space_keys, track
from beanboard.engine.scripts.cues import Line

ROW = track("red")  # things to count

_ROLLS = list(product(FACES, FACES))
_Numbers = tuple[int, ...]

# Each skill's questions, easiest first. A number that is taken away is negative.
FACTS: dict[str, list[_Numbers]] = {
    "numerals": list(product(SPACES)),
    "count-6": list(product(FACES)),
    "count-12": sorted([it for it in _ROLLS if sum(it) > 6] + list(product(range(7, 11))), key=sum),
    "compare": sorted(  # the answer comes first
        ((one, other) for one, other in product(SPACES, SPACES) if one != other),
        key=lambda pair: -abs(pair[0] - pair[1]),
    ),
    "add-6": sorted((roll for roll in _ROLLS if sum(roll) <= 6), key=sum),
    "add-12": sorted((roll for roll in _ROLLS if sum(roll) > 6), key=min),
    "subtract": [(start, -face) for face in FACES for start in range(face + 1, 11)],
    "make-ten": list(product(range(9, 0, -1))),
    "missing-addend": [(known, known + hidden) for hidden, known in _ROLLS],
    "three-dice": sorted(
        (
            (*roll, sign * third)
            for roll, third, sign in product(_ROLLS, FACES, (1, -1))
            if sum(roll) + sign * third in SPACES
        ),
        key=lambda faces: sum(map(abs, faces)),
    ),
}
_SUMS = ("add-6", "add-12", "subtract", "three-dice")


@dataclass(frozen=True)
class Exercise:
    skill: str
    numbers: _Numbers
    is_varied: bool = False  # told as a story, or shown for only a moment

    def __post_init__(self) -> None:
        object.__setattr__(self, "numbers", tuple(self.numbers))
        if self.numbers not in FACTS[self.skill]:
            raise ValueError(f"{self.numbers} is no question of {self.skill}")

    @property
    def answer(self) -> int:
        first, last = self.numbers[0], self.numbers[-1]
        answers = {"compare": first, "make-ten": 10 - first, "missing-addend": last - first}
        return answers.get(self.skill, sum(self.numbers))

    @property
    def is_a_glimpse(self) -> bool:
        return self.is_varied and self.skill == "count-6"

    @property
    def direction(self) -> int:
        """Of the last stretch of her count."""
        return -1 if self.numbers[-1] < 0 else 1

    @property
    def marked_spaces(self) -> _Numbers:
        shown = {"compare": 2, "missing-addend": 2, "subtract": 1}
        return self.numbers[: shown.get(self.skill, 0)]

    def question(self) -> list[Line]:
        first, last = self.numbers[0], self.numbers[-1]
        if self.skill == "add-6" and self.is_varied:
            return [Line("have-beans", first), Line("get-beans", last)]
        lines = {
            "numerals": Line("find-number", first),
            "count-6": Line("quick-look" if self.is_a_glimpse else "how-many-dots"),
            "count-12": Line("how-many-chips" if self._is_a_row else "how-many-altogether"),
            "compare": Line("which-is-more" if first > last else "which-is-less"),
            "subtract": Line("what-is-left", first, -last),
            "make-ten": Line("make-ten", first),
            "missing-addend": Line("and-what", first, last),
            "three-dice": Line("add-three" if last > 0 else "add-and-take"),
        }
        return [lines.get(self.skill, Line("what-is-sum", first, last))]

    def lights(self) -> dict[str, Paint]:
        """All that she needs with the sound off."""
        first, last = self.numbers[0], self.numbers[-1]
        lights: dict[str, Paint] = {}
        for die, sign, face in self._terms():
            lights |= (
                die_face(die, face, WHITE if sign > 0 else COLOURS["orange"]) if face <= 6 else {}
            )
        if self.skill in _SUMS or self.skill == "compare":
            is_down = last < 0 or (self.skill == "compare" and first < last)
            lights["minus" if is_down else "plus"] = WHITE
        if self._is_a_row or self.skill == "make-ten":
            lights |= dict.fromkeys(ROW, dim(WHITE, GLOW)) if self.skill == "make-ten" else {}
            lights |= dict.fromkeys(ROW[:first], COLOURS["red"])
        return lights | dict.fromkeys(space_keys(0, self.marked_spaces), COLOURS["yellow"])

    def routes(self) -> Sequence[Route]:
        terms = self._terms()
        if self.skill in _SUMS:
            return [counting.counting_on(self._larger_first()), *counting.routes(terms)]
        if self.skill == "compare":
            return []
        if self._is_a_row or self.skill == "make-ten":
            counted = ROW if self._is_a_row else ROW[self.numbers[0] :]
            return [count_from_one(self.answer, counted)]
        is_counted = self.skill in ("count-6", "count-12")
        return counting.routes(terms) if is_counted else [count_from_one(self.answer)]

    def hint(self) -> list[Line]:
        if self.skill in _SUMS:
            first, *rest = self._larger_first()
            return [Line("start-on", first.face), *map(counting.count_line, rest)]
        hints = {
            "numerals": "hint-find",
            "compare": "hint-bigger" if self.numbers[0] > self.numbers[-1] else "hint-smaller",
            "make-ten": "hint-ten",
            "missing-addend": "hint-hidden",
        }
        return [Line("hint-chips" if self._is_a_row else hints.get(self.skill, "hint-dots"))]

    def working(self) -> list[Line]:
        """The whole fact, once she has found it."""
        first, last, answer = self.numbers[0], self.numbers[-1], self.answer
        if self.skill in ("make-ten", "missing-addend"):
            parts = (first, answer) if answer in FACES else (answer, first)
            return [Line("plus", *parts, first + answer)]
        if self.skill in _SUMS:
            return [Line("plus" if last > 0 else "minus", answer - last, abs(last), answer)]
        return []

    @property
    def _is_a_row(self) -> bool:
        return self.skill == "count-12" and len(self.numbers) == 1

    def _terms(self) -> tuple[Term, ...]:
        """The dice that show. A number to take from is on the line, and on a die if it fits."""
        faces: Sequence[int] = self.numbers
        if self.skill == "numerals":
            faces = [min(6, left) for left in range(self.answer, 0, -6)]
        elif self.skill in ("compare", "make-ten") or self._is_a_row:
            faces = []
        elif self.skill == "missing-addend":
            faces = self.numbers[:1]
        return tuple(Term(die, 1 if it > 0 else -1, abs(it)) for die, it in enumerate(faces))

    def _larger_first(self) -> tuple[Term, ...]:
        terms = self._terms()
        return (*sorted(terms[:2], key=lambda it: -it.sign * it.face), *terms[2:])


def blanks() -> Blanks:
    return {
        "find-number": FACTS["numerals"],
        "what-is-sum": _ROLLS,
        "have-beans": product(range(1, 6)),
        "get-beans": product(range(1, 6)),
        "what-is-left": [(start, -taken) for start, taken in FACTS["subtract"]],
        "make-ten": FACTS["make-ten"],
        "and-what": FACTS["missing-addend"],
    }
