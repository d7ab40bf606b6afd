"""What a platform hands the engine. Times are seconds on the platform's clock."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple, Protocol, TypeVar

from beanboard.engine.drawing.paint import Scene
from beanboard.engine.known_children import Record
from beanboard.engine.saved_state import SavedState
from beanboard.engine.scripts.cues import Cue
from beanboard.engine.scripts.wording import Wording

T = TypeVar("T")


class Stroke(Enum):
    """The kinds of thing that can happen to a key."""

    TOUCH = auto()  # the key went down: answer with light, now
    PRESS = auto()  # the touch proved deliberate: act on it
    HOLD = auto()  # it has been down for two seconds
    RELEASE = auto()  # it came up, or was set aside
    BROKEN = auto()  # it is stuck or flickers, and is set aside
    MENDED = auto()  # it has been open and quiet again


class KeyEvent(NamedTuple):
    """One thing that has happened to one key."""

    stroke: Stroke
    key: str


class Clock(Protocol):
    """A monotonic clock. The date is no use, since a Pi's jumps when it finds a network."""

    def now(self) -> float: ...

    def sleep(self, seconds: float) -> None: ...


class Keys(Protocol):
    """Where key events come from: a keypad, or a touch screen."""

    @property
    def busy(self) -> bool:
        """Whether a contact has moved, and its events are still to come."""

    @property
    def is_idle(self) -> bool:
        """Whether there will be no event until a contact closes."""

    def poll(self, now: float) -> Sequence[KeyEvent]: ...

    def next_poll(self, now: float, *, is_asleep: bool) -> float:
        """When to poll next: infinity for keys that need no poll until they move."""

    def wait(self, until: float, *, is_asleep: bool) -> None:
        """Pass the time until then, but no longer than until `poll` may have news."""

    def wake(self) -> None:
        """Ends this wait, or else the next. Safe from any thread, and from a signal handler."""


class Pixels(Protocol):
    """The lights, which show a scene."""

    @property
    def due(self) -> float:
        """When `refresh` is next needed."""

    def show(self, scene: Scene) -> None: ...

    def touch(self, key: str, now: float) -> None: ...

    def release(self, key: str, now: float) -> None: ...

    def refresh(self, now: float) -> None: ...

    def set_brightness(self, level: int) -> None: ...


class Sound(Protocol):
    """The voice and the effects."""

    @property
    def is_missing(self) -> bool:
        """Whether there is known to be nothing to play on."""

    def hear(self, cue: Cue) -> None:
        """Plays a cue, and never blocks."""


class Storage(Protocol):
    """Where the save is kept."""

    def recall(self, use: Callable[[SavedState], T]) -> T | None:
        """What `use` makes of the newest memory at which it does not raise."""

    def keep(self, memory: SavedState) -> None:
        """Saves this state soon, and never blocks."""


class Platform(NamedTuple):
    """All that an engine runs on."""

    clock: Clock
    keys: Keys
    pixels: Pixels
    sound: Sound
    wording: Wording
    storage: Storage | None = None
    record: Record | None = None
