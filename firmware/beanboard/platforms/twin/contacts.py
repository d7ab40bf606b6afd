"""How the pages' presses move the mock contacts."""

from collections import deque
from collections.abc import Callable, Hashable, Iterable
from functools import partial
from typing import NamedTuple, Protocol

from beanboard.platforms.page.inputs import completes_the_grown_ups_hold

BOUNCES = 2
BOUNCE = 0.001
MOST_WAITING = 8  # moves of one contact; a flood of taps must not keep it busy for minutes

Later = Callable[[float, Callable[[], None]], object]
WhenRead = Callable[[Callable[[], None]], object]


class Contacts(Protocol):
    """Mock switches that a click can close and open."""

    def close(self, key: str, /) -> None: ...

    def open(self, key: str, /) -> None: ...


class _Move(NamedTuple):
    key: str
    closes: bool


class HeldKeys:
    """A key is down while any page holds it. Use from the thread on which calls come back.

    `when_read` calls back once the keypad has taken in the contacts as they are. Until then no
    move is undone or overtaken, so a click is neither lost nor merged with the next.
    """

    def __init__(
        self, keys: Iterable[str], contacts: Contacts, later: Later, when_read: WhenRead
    ) -> None:
        self._contacts, self._later, self._when_read = contacts, later, when_read
        self._holders: dict[str, set[Hashable]] = {key: set() for key in keys}
        self._faults: dict[str, str] = {}
        self._closed: set[str] = set()
        self._waiting: deque[_Move | Callable[[], object]] = deque()
        self._unread: set[_Move] = set()

    def hold(self, page: Hashable, key: str, *, is_for_a_grown_up: bool = False) -> None:
        held = [name for name, holders in self._holders.items() if holders]
        if is_for_a_grown_up or not completes_the_grown_ups_hold(key, held):
            self._holders[key].add(page)
            self._follow(key)

    def release(self, page: Hashable, key: str) -> None:
        self._holders[key].discard(page)
        self._follow(key)

    def release_all(self, page: Hashable) -> None:
        for key in self._holders:
            self.release(page, key)

    def after_the_moves(self, call: Callable[[], object]) -> None:
        """So that what a page asks for does not overtake its presses."""
        self._waiting.append(call)
        self._go_on()

    def set_fault(self, key: str, fault: str) -> None:
        self._faults[key] = fault
        self._follow(key)

    def faults(self) -> dict[str, str]:
        return {key: fault for key, fault in self._faults.items() if fault != "none"}

    def closed(self) -> list[str]:
        return sorted(self._closed)

    def _follow(self, key: str) -> None:
        wanted = bool(self._holders[key]) or self._faults.get(key) == "stick"
        moves = (_Move(key, closes=True), _Move(key, closes=False))
        places = [at for at, it in enumerate(self._waiting) if it in moves]
        if wanted == ((key in self._closed) != bool(len(places) % 2)):  # moves alternate
            return
        if len(places) == MOST_WAITING:
            del self._waiting[places[-1]]  # the one before ends where we want
        else:
            self._waiting.append(_Move(key, wanted))
        self._go_on()

    def _go_on(self) -> None:
        """Keys that go down together, as under a palm, close together."""
        while self._waiting:
            move = self._waiting[0]
            closes = move.closes if isinstance(move, _Move) else None
            if any(it.closes != closes for it in self._unread):
                return
            self._waiting.popleft()
            if not isinstance(move, _Move):
                move()
                continue
            self._unread.add(move)
            (self._closed.add if move.closes else self._closed.discard)(move.key)
            flips = 2 * BOUNCES if self._faults.get(move.key) == "bounce" else 0
            self._touch(move, move.closes, flips)

    def _touch(self, move: _Move, closes: bool, flips_left: int) -> None:
        (self._contacts.close if closes else self._contacts.open)(move.key)
        if flips_left:
            self._later(BOUNCE, partial(self._touch, move, not closes, flips_left - 1))
        else:
            self._when_read(partial(self._note_read, move))

    def _note_read(self, move: _Move) -> None:
        self._unread.remove(move)
        self._go_on()
