"""A step's declaration: all that the board knows of one thing to learn."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from beanboard.learning.mechanics import Mechanic, Numbers
from beanboard.learning.slips import Miss, Slip

EASIER, HARDER = 1, 2  # the parts of a range, as bits, so that what she has shown is one number
WHOLE = EASIER | HARDER

Sentence = tuple[str, *tuple[int, ...]]  # a phrase's name, and then its blanks
Wording = Callable[[Numbers], Sequence[Sentence]]


@dataclass(frozen=True)
class Variation:
    """A second way of asking a step's questions, which comes up half the time."""

    ask: Wording
    is_a_glimpse: bool = False  # the question shows for only a moment
    waits_until_secure: bool = True


@dataclass(frozen=True, kw_only=True, eq=False)
class Step:
    """One thing to learn, such as adding to 6. docs/adding-a-step.md explains each field."""

    name: str
    needs: tuple[str, ...] = ()
    mechanic: Mechanic | None = None  # without one, only games ask it
    questions: Callable[[], Iterable[Numbers]] = tuple  # easiest first
    is_harder: Callable[[Numbers], bool] | None = None
    ask: Wording = lambda _: ()
    hint: Wording | None = None  # in place of the mechanic's own
    variation: Variation | None = None
    slips: tuple[Slip, ...] = ()
    standards: tuple[str, ...] = ()

    @cached_property
    def all_questions(self) -> tuple[Numbers, ...]:
        """The list is made when it is first wanted, so that steps do not slow the start."""
        return tuple(self.questions())

    def part_of(self, numbers: Numbers) -> int:
        """The part of the range that a question lies in. One that cannot be placed is all of it."""
        if not numbers or self.is_harder is None:
            return WHOLE
        try:
            return HARDER if self.is_harder(numbers) else EASIER
        except (LookupError, ValueError):  # a game, or an earlier version, gave other numbers
            return WHOLE

    def slip_in(self, miss: Miss) -> Slip | None:
        return next((slip for slip in self.slips if slip.fits(miss)), None)

    def sentences(self) -> Iterator[Sentence]:
        """Every sentence that the declaration can lead to, some of them more than once."""
        wordings = (self.ask, self.hint, self.variation.ask if self.variation else None)
        for wording in filter(None, wordings):
            for numbers in self.all_questions:
                yield from wording(numbers)

    def check(self) -> None:
        """Raises ValueError if the step could not be asked, or could never become secure."""
        if not re.fullmatch(r"[a-z][a-z0-9-]*", self.name):
            raise ValueError(f"the step {self.name!r} needs a name in small letters, digits and -")
        if self.mechanic is None:
            return
        if not self.all_questions:
            raise ValueError(f"the step {self.name} has no questions")
        for numbers in self.all_questions:
            if not (isinstance(numbers, tuple) and self.mechanic.can_ask(numbers)):
                kind = self.mechanic.name
                raise ValueError(f"the step {self.name} has {numbers}, which {kind} cannot ask")
            if not self.ask(numbers):
                raise ValueError(f"the step {self.name} has no sentence that asks {numbers}")
        if set(map(self.part_of, self.all_questions)) in ({EASIER}, {HARDER}):
            raise ValueError(f"the step {self.name} needs both easier and harder questions")


def blanks_of(steps: Iterable[Step]) -> dict[str, list[Numbers]]:
    """Every way in which these steps fill each phrase's blanks, so that each can have a clip."""
    ways: dict[str, set[Numbers]] = {}
    for step in steps:
        for phrase, *blanks in step.sentences():
            ways.setdefault(phrase, set()).add(tuple(blanks))
    return {phrase: sorted(each) for phrase, each in ways.items()}
