"""An answer: the value that goes from the judge, through learning, to the record."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Answer:
    """One try at a question. The judge makes it, learning rates it, and the record keeps it."""

    player: int
    child: int | None
    skill: str  # the name of its step
    given: tuple[int, ...]
    right: bool
    help: int  # the steps of it that she had before
    numbers: tuple[int, ...] = ()  # in the question. One that is taken away is negative.
    expected: int | None = None  # the right answer that she was nearest to
    is_first: bool = True  # to its question
    chance: float = 0.0  # of guessing right. At 1 the answer tells nothing.
    keys: tuple[tuple[str, float], ...] = ()  # of this try, in seconds from when it was asked

    @property
    def is_unaided(self) -> bool:
        return self.right and not self.help
