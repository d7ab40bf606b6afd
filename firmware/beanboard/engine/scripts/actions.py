"""The actions that a script yields.

Play is a generator that yields them, so that a turn reads in the order in which it happens.

Action     Ends by itself               A press
Tell       with its beats               skips on, and goes to the next Wait or Pause
Announce   with its beats               is dropped, unless it is one of `keys`
Pause      with its beats, giving ""    ends it, giving the key
Wait       after `seconds`, giving ""   ends it, giving the key
"""

import math
from collections.abc import Container, Generator, Sequence
from dataclasses import dataclass, field
from typing import TypeAlias, TypeVar

from beanboard.engine.drawing.paint import Scene
from beanboard.engine.scripts.cues import Effect, Line

T = TypeVar("T")


@dataclass(frozen=True)
class Beat:
    """A sentence, lights over the game's own, or both. It lasts `seconds` or its sentence."""

    line: Line | None = None
    lights: Scene = field(default_factory=dict)
    seconds: float = 0.0
    effect: Effect | None = None


Talk: TypeAlias = Sequence[Beat | Line]


class Action:
    """Something that a script yields, for the runner to say, show or wait for."""

    keys: Container[str] | None = None  # those that it takes, if not all

    def __init__(self, *beats: Beat | Line) -> None:
        self.beats = beats


class Tell(Action):
    """Say and show something that a child who is ahead of the board may skip."""


class Announce(Action):
    """Say and show something that nobody may skip, such as a win. `keys` still end it."""

    def __init__(self, *beats: Beat | Line, keys: Container[str] = ()) -> None:
        super().__init__(*beats)
        self.keys = keys


class Pause(Action):
    """Say and show something, and learn which key cut it short, if one did."""


class Wait(Action):
    """Wait for one of `keys`, or for any. `reminder` is for a child who has drifted off.

    `lapses_after` is like `seconds`, for a long wait during which the board counts as settled.
    """

    def __init__(
        self,
        *beats: Beat | Line,
        keys: Container[str] | None = None,
        seconds: float = math.inf,
        lapses_after: float = math.inf,
        reminder: Talk = (),
    ) -> None:
        super().__init__(*beats)
        self.keys, self.reminder = keys, reminder
        self.seconds, self.is_brief = min(seconds, lapses_after), seconds < math.inf


Script: TypeAlias = Generator[Action, str, T]
