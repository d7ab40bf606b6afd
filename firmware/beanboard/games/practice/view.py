"""Practice's view: what is on the table, as plain data."""

from dataclasses import dataclass

from beanboard.api import View


@dataclass(frozen=True)
class Shown:
    """The things that a question puts on the table."""

    dice: tuple[int, ...] = ()  # one that is taken away is negative
    sign: int = 0  # 1 for adding or "more", and -1 for taking away or "less"
    row: int = 0  # things in a row
    has_ten_places: bool = False  # the row's empty places show too
    marked: tuple[int, ...] = ()  # spaces on the number line, lowest first


@dataclass(frozen=True, kw_only=True)
class PracticeView(View):
    """A game of Practice. What happens in it is "asked", "answered" and "won"."""

    done: int
    questions: int
    step: str | None  # of the open question
    shown: Shown | None  # None between questions, and once a glimpse is over
