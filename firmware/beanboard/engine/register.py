"""What the engine knows of each child, and the record in which it keeps her answers."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Protocol

from beanboard.engine.skills import Answer, Knowledge


class Record(Protocol):
    """Where answers are kept. Only `load` may block."""

    def load(self) -> Mapping[int, Knowledge]: ...

    def note(self, game: str, answer: Answer, knowledge: Knowledge) -> None:
        """`knowledge` is the child's, after this answer."""

    def forget(self, child: int) -> None: ...


class Register:
    """What is known of each child, kept up to date with her answers."""

    def __init__(self, record: Record | None) -> None:
        self.known = dict(record.load()) if record else {}
        self.guest = Knowledge()  # only until the menu opens again
        self.on_forget: Callable[[int], None] = lambda _: None  # so that play lets go of her too
        self._record = record

    def of(self, child: int | None) -> Knowledge:
        return self.guest if child is None else self.known.get(child, Knowledge())

    def begin_a_game(self, children: Iterable[int]) -> None:
        for child in children:
            self.known[child] = replace(self.of(child), games=self.of(child).games + 1)

    def note(self, game: str, answer: Answer) -> None:
        if answer.child is None:
            self.guest = self.guest.after(answer)
        else:
            knowledge = self.known[answer.child] = self.of(answer.child).after(answer)
            if self._record:
                self._record.note(game, answer, knowledge)

    def forget(self, child: int) -> None:
        self.known.pop(child, None)
        self.on_forget(child)
        if self._record:
            self._record.forget(child)
