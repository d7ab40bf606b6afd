"""What the runner needs to know of words: each sentence's text, and how long it takes."""

from collections.abc import Sequence
from typing import Protocol

from beanboard.engine.scripts.cues import Line


class Wording(Protocol):
    """The words of each sentence, in the language that is being spoken."""

    @property
    def languages(self) -> Sequence[str]: ...

    def speak(self, language: str) -> None: ...

    def own(self, game: str, line: Line) -> Line:
        """What a game means by a line, where another game has a phrase of the same name."""

    def variants(self, line: Line) -> Sequence[Line]:
        """The line, and its other wordings. They are said in turn."""

    def text(self, line: Line) -> str: ...

    def seconds(self, line: Line) -> float: ...
